# SPDX-License-Identifier: GPL-3.0-or-later
"""Runs the measures that are named, or all, and prints a Markdown table.

`build-aux/dev bench` starts this on a virtual display. A missed target is a finding, not a
failure: the status is 1 only if something could not be measured.
"""

import argparse
import sys
from pathlib import Path

from lab import Lab
from measures import MEASURES
from program import BenchError
from table import HEADING


def parse_arguments() -> argparse.Namespace:
    listing = "\n".join(f"  {name:18}{measure.__doc__}" for name, measure in MEASURES.items())
    parser = argparse.ArgumentParser(
        prog="build-aux/dev bench",
        epilog=f"measures:\n{listing}",
        formatter_class=argparse.RawDescriptionHelpFormatter,
    )
    parser.add_argument("measures", metavar="MEASURE", nargs="*", help="by default, all")
    parser.add_argument("--check", action="store_true", help=argparse.SUPPRESS)
    parser.add_argument("--folder", type=Path, help=argparse.SUPPRESS)
    arguments = parser.parse_args()

    for name in arguments.measures:
        if name not in MEASURES:
            parser.error(f"there is no measure '{name}'; there are:\n{listing}")
    return arguments


def main() -> int:
    arguments = parse_arguments()
    if arguments.check:
        return 0

    status = 0
    with Lab(arguments.folder) as lab:
        print(HEADING, flush=True)
        for name in arguments.measures or MEASURES:
            try:
                for row in MEASURES[name](lab):
                    print(row, flush=True)
            except BenchError as error:
                print(f"dev: '{name}' could not be measured: {error}", file=sys.stderr)
                status = 1
    return status


sys.exit(main())
