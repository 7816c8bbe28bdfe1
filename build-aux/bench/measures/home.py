# SPDX-License-Identifier: GPL-3.0-or-later
"""What it costs to reach Home, to stay there, and to type over it."""

import time
from collections.abc import Callable

import saves
from lab import Lab
from program import BenchError, Program, Second
from table import Rows, compare, limit

STARTS = 25
SETTLE_SECONDS = 2
SECONDS = 5

# GTK blinks a caret for ten seconds after a key.
CARET_SECONDS = 12
CARET_KEYS = 3
FEWEST_BLINK_FRAMES = 10

PHOTOS = 300


def start(lab: Lab) -> Rows:
    """From starting the process to its first painted frame: played, new, and with photos"""
    photos = saves.home_with_photos(lab, PHOTOS)
    launchers: dict[str, Callable[[], Program]] = {
        "game": lab.game,
        "new": lambda: lab.game(home=lab.new_home()),
        "photos": lambda: lab.game(home=photos),
        "floor": lab.floor,
        "mahjongg": lab.mahjongg,
    }
    times: dict[str, list[float]] = {name: [] for name in launchers}
    whole: list[float] = []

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
                if name == "game":
                    whole.append(1000 * program.wait_for_frame())

    title = "Start to the first frame of Home"
    yield compare(title, "ms", times["game"], "Mahjongg", times["mahjongg"], at_most=0.85)
    yield compare(title, "ms", times["game"], "floor", times["floor"], at_most=1.15)
    title = "Start to the second frame, with art and backdrop"
    yield compare(title, "ms", whole, "Mahjongg", times["mahjongg"], at_most=0.85)
    title = "Start to the first frame for a new player"
    yield compare(title, "ms", times["new"], "Mahjongg", times["mahjongg"], at_most=0.9)
    title = f"The same with {PHOTOS} photos in a set"
    yield compare(title, "ms", times["photos"], "Mahjongg", times["mahjongg"], at_most=1)


def _stay(launch: Callable[[], Program]) -> tuple[list[Second], list[float]]:
    # Filling the shader cache takes memory that a later run does not need.
    with launch():
        time.sleep(SETTLE_SECONDS)

    seconds, memory = [], []
    with launch() as program:
        program.focus()
        time.sleep(SETTLE_SECONDS)
        for _ in range(SECONDS):
            seconds += program.watch(1)
            memory.append(program.megabytes())
    return seconds, memory


def cpu_and_memory(lab: Lab) -> Rows:
    """Frames, CPU and memory on Home, with the backdrop moving"""
    seconds, memory = _stay(lab.game)
    floor_seconds, floor_memory = _stay(lab.floor)
    cpu, floor_cpu = ([second.cpu_percent for second in s] for s in (seconds, floor_seconds))

    yield limit("Home's backdrop", "fps", [second.frame_rate for second in seconds], at_least=30)
    yield compare("CPU on Home", "%", cpu, "floor", floor_cpu, at_most=1)
    yield compare("Memory on Home", "MB", memory, "floor", floor_memory, at_most=1.25)


def caret(lab: Lab) -> Rows:
    """CPU from one key in the set editor until its caret has stopped blinking"""
    milliseconds = []
    with lab.game() as game:
        game.focus()
        game.put_pointer_away()
        game.do("key ctrl+n", f"sleep {SETTLE_SECONDS}")
        for _ in range(CARET_KEYS):
            before = game.cpu_seconds()
            game.do("key a")
            frames = sum(len(second.frames) for second in game.watch(CARET_SECONDS))
            milliseconds.append(1000 * (game.cpu_seconds() - before))
            if frames < FEWEST_BLINK_FRAMES:
                raise BenchError("the caret did not blink")
        game.photograph("caret")
    yield limit("CPU after one key in the editor", "ms", milliseconds, under=500)
