# SPDX-License-Identifier: GPL-3.0-or-later
"""What the game costs while it has nothing to show."""

import time
from typing import NamedTuple

from lab import Lab
from program import Program
from table import Rows, limit

# Together they end before the bar's first guest pays, which the ticket counter would show.
SETTLE_SECONDS = 3
SECONDS = 5
UNTIL_TAKINGS_SECONDS = 10

# The shop's countdown may move on a minute while the page is watched.
CLOCK_FRAMES = 1

STILL_PAGES = "home games shop collection sets rooms build islands tournament battle"


class Cost(NamedTuple):
    frames: int
    cpu_percent: float


def _cost(game: Program, settle: float = SETTLE_SECONDS) -> Cost:
    game.put_pointer_away()
    time.sleep(settle)
    seconds = game.watch(SECONDS)

    # Totals, since a median would hide work that comes in bursts.
    return Cost(
        sum(len(second.frames) for second in seconds),
        sum(second.cpu_percent for second in seconds) / SECONDS,
    )


def _start_music(game: Program) -> None:
    game.focus()
    game.do("key Shift_L", "sleep 1")  # It waits for a first key or click.


def _rows(title: str, costs: dict[str, Cost], frames_allowed: int) -> Rows:
    """The worst of the pages, which may be a different one for each row."""
    page = max(costs, key=lambda name: costs[name].frames)
    yield limit(
        f"{title}: frames in {SECONDS} s",
        "frames",
        [costs[page].frames],
        at_most=frames_allowed,
        note=page if costs[page].frames else "",
    )
    page = max(costs, key=lambda name: costs[name].cpu_percent)
    yield limit(f"{title}: CPU", "%", [costs[page].cpu_percent], under=1, note=page)


def minimised(lab: Lab) -> Rows:
    """Frames and CPU while minimised with the music on, on Home and in the bar"""
    costs = {}
    for page in "home", "sushi-bar":
        with lab.game(f"--page={page}") as game:
            _start_music(game)
            game.minimise()
            costs[page] = _cost(game)
    return _rows("Minimised, worst page", costs, frames_allowed=0)


def still(lab: Lab) -> Rows:
    """Frames and CPU with reduced motion: on each still page, and with music and takings"""
    costs = {}
    for page in STILL_PAGES.split():
        with lab.game("--reduced-motion", f"--page={page}") as game:
            game.focus()
            costs[page] = _cost(game)
    yield from _rows("Reduced motion, worst page", costs, frames_allowed=CLOCK_FRAMES)

    # The bar pays by a clock of seconds, and the ticket counter shows it.
    with lab.game("--reduced-motion") as game:
        _start_music(game)
        costs = {"home": _cost(game, settle=UNTIL_TAKINGS_SECONDS)}
    yield from _rows("The same with music and takings", costs, frames_allowed=SECONDS)
