# SPDX-License-Identifier: GPL-3.0-or-later
"""The rows of the table. Each takes samples, and shows their median."""

from statistics import median

HEADING = "| Measure | Pack Party | Reference | Ratio | Target | Result |\n|---|---|---|---|---|---|"


def _figure(value, unit):
    digits = 1 if value < 10 and value != int(value) else 0
    return f"{value:,.{digits}f}{'' if unit == '%' else ' '}{unit}"


def _row(*cells, met):
    return f"| {' | '.join(cells)} | {'met' if met else '**missed**'} |"


def compare(title, unit, samples, reference, reference_samples, *, at_most=None, at_least=None, note=""):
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


def limit(title, unit, samples, *, at_most=None, under=None):
    """A row whose target is a figure of its own."""
    ours = median(samples)
    return _row(
        title,
        _figure(ours, unit),
        "",
        "",
        f"< {_figure(under, unit)}" if at_most is None else f"≤ {_figure(at_most, unit)}",
        met=ours < under if at_most is None else ours <= at_most,
    )
