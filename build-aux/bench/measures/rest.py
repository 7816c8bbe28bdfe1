# SPDX-License-Identifier: GPL-3.0-or-later
"""What the game costs while it has nothing to show."""

import time

from lab import Lab
from program import Program
from table import Rows, limit

SETTLE_SECONDS = 3
SECONDS = 5

# A countdown or the ticket counter may move on while the page is watched.
CLOCK_FRAMES = 1


def _rows(title: str, game: Program, frames_allowed: int) -> Rows:
    time.sleep(SETTLE_SECONDS)
    seconds = game.watch(SECONDS)

    # Totals, since a median would hide work that comes in bursts.
    frames = sum(len(second.frames) for second in seconds)
    cpu = sum(second.cpu_percent for second in seconds) / SECONDS
    yield limit(f"{title}: frames in {SECONDS} s", "frames", [frames], at_most=frames_allowed)
    yield limit(f"{title}: CPU", "%", [cpu], under=1)


def minimised(lab: Lab) -> Rows:
    """Frames and CPU while minimised, on Home and in the bar"""
    for page, title in ("home", "Minimised on Home"), ("sushi-bar", "Minimised in the bar"):
        with lab.game(f"--page={page}") as game:
            game.minimise()
            yield from _rows(title, game, frames_allowed=0)


def still(lab: Lab) -> Rows:
    """Frames and CPU on Home with reduced motion"""
    with lab.game("--reduced-motion") as game:
        game.focus()
        yield from _rows("Home with reduced motion", game, frames_allowed=CLOCK_FRAMES)
