# SPDX-License-Identifier: GPL-3.0-or-later
"""What it costs to reach Home, and to stay there."""

import time
from collections.abc import Callable

from lab import Lab
from program import Program
from table import Rows, compare

STARTS = 9
SETTLE_SECONDS = 2
SECONDS = 5


def start(lab: Lab) -> Rows:
    """From starting the process to its first frame"""
    launchers: dict[str, Callable[[], Program]] = {
        "game": lab.game,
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


def _stay(launch: Callable[[], Program]) -> tuple[list[float], list[float]]:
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
