# SPDX-License-Identifier: GPL-3.0-or-later
"""What thousands of photos or islands add to the start, to memory and to a command."""

import resource
import time
from collections import defaultdict
from pathlib import Path

import saves
from lab import Lab
from table import Rows, compare

PHOTOS = 3000
ISLANDS = 10_000

STARTS = 25
BOOSTERS = 25
STAYS = 3
# Long enough for the game to have checked every file, which it begins to do after three seconds.
STAY_SECONDS = 15

SMALL = "small save"


def _prepare(lab: Lab) -> dict[str, Path]:
    homes = {
        SMALL: lab.new_home(like=lab.usual_home),
        f"{PHOTOS:,} photos": saves.home_with_photos(lab, PHOTOS),
        f"{ISLANDS:,} islands": saves.home_with_islands(lab, ISLANDS),
    }
    # A first run fills the caches, and begins the day.
    for home in homes.values():
        with lab.game(home=home):
            time.sleep(2)
    return homes


def _compare(title: str, unit: str, samples: dict[str, list[float]], at_most: float) -> Rows:
    for name, theirs in samples.items():
        if name != SMALL:
            yield compare(f"{name}: {title}", unit, theirs, SMALL, samples[SMALL], at_most=at_most)


def _children_cpu_seconds() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def large_saves(lab: Lab) -> Rows:
    """The start, memory and one booster with 3,000 photos, and with 10,000 islands"""
    homes = _prepare(lab)
    figures: dict[str, dict[str, list[float]]] = defaultdict(lambda: defaultdict(list))

    # In turns, so that a busy moment falls on all alike.
    for _ in range(STARTS):
        for name, home in homes.items():
            with lab.game(home=home) as game:
                figures["cpu"][name].append(1000 * game.cpu_seconds())
                figures["start"][name].append(1000 * game.start_seconds)
    yield from _compare("start to Home", "ms", figures["start"], 1.15)
    yield from _compare("CPU until then", "ms", figures["cpu"], 1.15)

    for _ in range(STAYS):
        for name, home in homes.items():
            with lab.game(home=home) as game:
                time.sleep(STAY_SECONDS)
                figures["memory"][name].append(game.megabytes())
    yield from _compare("memory on Home", "MB", figures["memory"], 1.15)

    for home in homes.values():
        saves.fund(home)
    for _ in range(BOOSTERS):
        for name, home in homes.items():
            before = _children_cpu_seconds()
            lab.cli(home, "open", "booster")
            figures["booster"][name].append(1000 * (_children_cpu_seconds() - before))
    yield from _compare("CPU for one booster by command", "ms", figures["booster"], 2)
