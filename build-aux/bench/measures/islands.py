# SPDX-License-Identifier: GPL-3.0-or-later
"""Turning islands, and building on the largest."""

import json
import math
import time
from pathlib import Path

from keyboard import Keyboard
from lab import LARGE, SMALL, Lab, Size
from program import BenchError, Program
from table import Rows, limit

from .frame_rates import SECONDS, rows
from .scale import time_key

# Twice a refresh, so that no frame waits for the pointer.
DRAG_STEP_SECONDS = 0.008

LARGEST = 64
PAINTED_CELLS = 15


def _orbit_default(game: Program, size: Size) -> None:
    game.do("sleep 0.7", "key Tab Return", "sleep 2")  # Create default
    drafts = (game.save_folder / "worlds").glob("*.json")
    if not any("Party Isle" in draft.read_text() for draft in drafts):
        raise BenchError("the keys did not create the default island")
    _orbit(game, size)


def _open_draft(game: Program) -> None:
    game.do("sleep 0.7", "key Tab Tab Tab Return", "sleep 2")  # Past the ways to start
    if len(list((game.save_folder / "worlds").glob("*.json"))) != 1:
        raise BenchError("the keys made a new island instead of opening the draft")


def _orbit_draft(game: Program, size: Size) -> None:
    _open_draft(game)
    _orbit(game, size)


def _home_with_tiled_island(lab: Lab, side: int) -> Path:
    """The one draft is a generated island, repeated to fill a larger grid."""
    home = lab.new_home(like=lab.usual_home)
    world = json.loads(lab.cli(home, "island", "generate", "1"))
    starts = range(0, side, world["gridSize"])
    cells = [
        cell | {"x": cell["x"] + x, "z": cell["z"] + z}
        for x in starts
        for z in starts
        for cell in world["cells"]
        if cell["x"] + x < side and cell["z"] + z < side
    ]
    for cell in cells:
        if side == LARGEST and cell["terrain"] == "path" and side // 2 in (cell["x"], cell["z"]):
            cell["terrain"] = "sand"  # Where paths are to be painted.
    folder = home / "pack-party/worlds"
    folder.mkdir(exist_ok=True)
    (folder / "tiled.json").write_text(json.dumps(world | {"gridSize": side, "cells": cells}))
    return home


def _orbit(game: Program, size: Size) -> None:
    x, y = size[0] // 2, size[1] // 2
    if any(second.frame_rate > 5 for second in game.watch(1)):
        raise BenchError("the island moves before it is dragged, so this is another page")

    steps = range(int((SECONDS + 0.7) / DRAG_STEP_SECONDS))
    moves = (
        f"mousemove {x + round(250 * math.sin(i / 50))} {y + round(30 * math.cos(i / 50))} "
        f"sleep {DRAG_STEP_SECONDS}"
        for i in steps
    )
    game.begin(f"mousemove {x} {y}", "mousedown 3", *moves, "mouseup 3", "mousemove 0 0")
    time.sleep(0.5)


def island(lab: Lab) -> Rows:
    """Frame rate of the default island, and of 8×8 and 20×20 ones, orbited in Build by a drag"""
    page = "--page=build"
    yield from rows(lab, "island", "Orbiting an island", page, _orbit_default, at_least=0.8)
    for side in 8, 20:
        title = f"Orbiting a generated island of {side}×{side}"
        home = _home_with_tiled_island(lab, side)
        yield from rows(lab, f"island-{side}", title, page, _orbit_draft, at_least=0.8, home=home)


def _count_paths(home: Path) -> int:
    return (home / "pack-party/worlds/tiled.json").read_text().count('"path"')


def largest_island(lab: Lab) -> Rows:
    """Painting cells of a full 64×64 island, and its memory"""
    for size in SMALL, LARGE:
        home = _home_with_tiled_island(lab, LARGEST)
        paths = _count_paths(home)
        with lab.game("--page=build", "--reduced-motion", size=size, home=home) as game:
            game.focus()
            game.put_pointer_away()
            _open_draft(game)
            times = []
            with Keyboard(game.window) as keyboard:
                for _ in range(PAINTED_CELLS):
                    time_key(game, keyboard, "Right")
                    times.append(time_key(game, keyboard, "space"))
            time.sleep(2)  # For the draft to be written.
            game.photograph(f"island-{LARGEST}-{size[0]}")
            megabytes = game.megabytes()
        if _count_paths(home) != paths + PAINTED_CELLS:
            raise BenchError("the keys did not paint a path on each cell")

        title = f"{LARGEST}×{LARGEST} island, {size[0]}×{size[1]}"
        note = f"worst {max(times):.0f}"
        yield limit(f"{title}: a painted cell", "ms", times, at_most=100, note=note)
        yield limit(f"{title}: memory", "MB", [megabytes], under=400)
