# SPDX-License-Identifier: GPL-3.0-or-later
"""What it costs to reach Home, and to stay there."""

import time
from collections.abc import Callable

import saves
from lab import Lab
from program import Program
from table import Rows, compare

STARTS = 25
SETTLE_SECONDS = 2
SECONDS = 5
PHOTOS = 300


def start(lab: Lab) -> Rows:
    """From starting the process to its first painted frame, also with a set of photos"""
    photos = saves.home_with_photos(lab, PHOTOS)
    launchers: dict[str, Callable[[], Program]] = {
        "game": lab.game,
        "photos": lambda: lab.game(home=photos),
        "floor": lab.floor,
        "mahjongg": lab.mahjongg,
    }
    times: dict[str, list[float]] = {name: [] for name in launchers}

    # A first run fills the caches.
    for name, launch in launchers.items():
        with launch() as program:
            time.sleep(1)
            program.photograph(f"start-{name}")

    # In turns, so that a busy moment falls on all alike.
    for _ in range(STARTS):
        for name, launch in launchers.items():
            with launch() as program:
                times[name].append(1000 * program.start_seconds)

    title = "Start to the first frame of Home"
    yield compare(title, "ms", times["game"], "Mahjongg", times["mahjongg"], at_most=1)
    yield compare(title, "ms", times["game"], "floor", times["floor"], at_most=1.15)
    title = f"The same with {PHOTOS} photos in a set"
    yield compare(title, "ms", times["photos"], "Mahjongg", times["mahjongg"], at_most=1)


def _stay(launch: Callable[[], Program]) -> tuple[list[float], list[float]]:
    # Filling the shader cache takes memory that a later run does not need.
    with launch():
        time.sleep(SETTLE_SECONDS)

    cpu, memory = [], []
    with launch() as program:
        program.focus()
        time.sleep(SETTLE_SECONDS)
        for _ in range(SECONDS):
            cpu += [second.cpu_percent for second in program.watch(1)]
            memory.append(program.megabytes())
    return cpu, memory


def cpu_and_memory(lab: Lab) -> Rows:
    """CPU and memory on Home, with the backdrop moving"""
    cpu, memory = _stay(lab.game)
    floor_cpu, floor_memory = _stay(lab.floor)

    yield compare("CPU on Home", "%", cpu, "floor", floor_cpu, at_most=1)
    yield compare("Memory on Home", "MB", memory, "floor", floor_memory, at_most=1.2)
