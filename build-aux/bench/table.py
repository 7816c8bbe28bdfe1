# SPDX-License-Identifier: GPL-3.0-or-later
"""The rows of the table. Each takes samples, and shows their median."""

import math
from collections.abc import Iterator, Sequence
from statistics import median

Rows = Iterator[str]

HEADING = (
    "| Measure | Pack Party | Reference | Ratio | Target | Result |\n|---|---|---|---|---|---|"
)


def _figure(value: float, unit: str) -> str:
    digits = 1 if value < 10 and value != int(value) else 0
    return f"{value:,.{digits}f}{'' if unit == '%' else ' '}{unit}"


def _row(*cells: str, met: bool) -> str:
    return f"| {' | '.join(cells)} | {'met' if met else '**missed**'} |"


def compare(
    title: str,
    unit: str,
    samples: Sequence[float],
    reference: str,
    reference_samples: Sequence[float],
    *,
    at_most: float | None = None,
    at_least: float = math.inf,
    note: str = "",
) -> str:
    """A row whose target is a ratio to the `reference`, which is a name such as "floor"."""
    ours, theirs = median(samples), median(reference_samples)
    ratio = ours / theirs
    return _row(
        title,
        _figure(ours, unit) + (f" ({note})" if note else ""),
        f"{reference}, {_figure(theirs, unit)}",
        f"{ratio:.2f}",
        f"≥ {at_least}" if at_most is None else f"≤ {at_most}",
        met=ratio >= at_least if at_most is None else ratio <= at_most,
    )


def limit(
    title: str,
    unit: str,
    samples: Sequence[float],
    *,
    at_most: float | None = None,
    at_least: float | None = None,
    under: float = 0,
    note: str = "",
) -> str:
    """A row whose target is a figure of its own."""
    ours = median(samples)
    if at_most is not None:
        target, met = f"≤ {_figure(at_most, unit)}", ours <= at_most
    elif at_least is not None:
        target, met = f"≥ {_figure(at_least, unit)}", ours >= at_least
    else:
        target, met = f"< {_figure(under, unit)}", ours < under
    return _row(
        title, _figure(ours, unit) + (f" ({note})" if note else ""), "", "", target, met=met
    )
