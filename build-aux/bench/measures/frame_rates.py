# SPDX-License-Identifier: GPL-3.0-or-later
"""Frames a second wherever the whole picture moves, beside the floor at the same size."""

import json
import time
from collections.abc import Callable
from pathlib import Path

import saves
from lab import LARGE, SMALL, Lab, Measure, Size
from program import Program
from table import Rows, compare

SECONDS = 4

# The preview leaves the pack sealed, and then takes this long to reach the summary.
SEALED_SECONDS = 1.5
MYTHIC_SECONDS = 11

# A title, and the keys that are pressed in turn while the game is watched.
GAMES = {
    "signal-hack": ("Signal Hack", "1 2 1 2"),
    "treasure-fishing": ("Treasure Fishing", "Left space Down space Right space Up space"),
    "memory-mix": ("Memory Mix", "space Right space Down space Right space Up"),
    "coin-drop": ("Coin Drop", "Left Right"),
    "card-quiz": ("Card Quiz", "1"),
}
KEY_SECONDS = 0.5

# A title, and the seconds of play before it is watched, by when there is most to draw.
RACES = {
    "signal-race": ("Code Race", 1),
    "fishing-race": ("Hook Race", 1),
    "memory-race": ("Memory Spotlight", 4),
    "cart-race": ("Bumper Carts", 1),
}
COUNTDOWN_SECONDS = 2.7
TAPS_A_SECOND = 8  # One from each player.


def _rates(program: Program, seconds: int) -> list[float]:
    return [second.frame_rate for second in program.watch(seconds)]


def _floor_rates(lab: Lab, size: Size) -> list[float]:
    """Afresh for each row, since the machine's speed drifts."""
    with lab.floor(size) as floor:
        time.sleep(1)
        return _rates(floor, SECONDS)


def rows(
    lab: Lab,
    name: str,
    title: str,
    option: str,
    act: Callable[[Program, Size], None],
    *,
    seconds: int = SECONDS,
    at_least: float = 0.9,
    home: Path | None = None,
) -> Rows:
    """`act` takes the game and the window's size, and returns once the scene is under way."""
    for size in SMALL, LARGE:
        with lab.game(option, size=size, home=home) as game:
            game.focus()
            act(game, size)
            rates = _rates(game, seconds)
            game.photograph(f"{name}-{size[0]}")
        yield compare(
            f"{title}, {size[0]}×{size[1]}",
            "fps",
            rates,
            "floor",
            _floor_rates(lab, size),
            at_least=at_least,
            note=f"worst {min(rates):.0f}",
        )


def reveal(lab: Lab) -> Rows:
    """Frame rate of a booster with a mythic card in a finish, from the tear to the summary"""

    def wait_for_tear(game: Program, size: Size) -> None:
        time.sleep(SEALED_SECONDS)

    option = "--preview-reveal=mythic:stained-glass"
    return rows(lab, "reveal", "Mythic reveal", option, wait_for_tear, seconds=MYTHIC_SECONDS)


def mini_game(name: str) -> Measure:
    title, keys = GAMES[name]
    presses = [
        f"keydown {key} sleep 0.2 keyup {key} sleep {KEY_SECONDS - 0.2}" for key in keys.split()
    ]

    def play(game: Program, size: Size) -> None:
        game.do("sleep 0.5", "key space", "sleep 1")  # The key starts the round.
        game.begin(*(presses[i % len(presses)] for i in range(int(SECONDS / KEY_SECONDS) - 1)))

    def measure(lab: Lab) -> Rows:
        return rows(lab, name, title, f"--page={name}", play)

    measure.__doc__ = f"Frame rate of {title}, played by keyboard"
    return measure


def together(lab: Lab) -> Rows:
    """Frame rate of each one-button mini-game, with eight players who each tap once a second"""
    for name, (title, lead_in) in RACES.items():

        def play(game: Program, size: Size, lead_in: int = lead_in) -> None:
            game.do("sleep 0.7", "key Return", f"sleep {COUNTDOWN_SECONDS}")  # Start
            taps = range((lead_in + SECONDS) * TAPS_A_SECOND)
            game.begin(*(f"key {i * 3 % 8 + 1} sleep {0.85 / TAPS_A_SECOND}" for i in taps))
            time.sleep(lead_in)

        yield from rows(lab, name, f"{title} for eight", f"--page=try-{name}", play)


def bar(lab: Lab) -> Rows:
    """Frame rate of the sushi bar"""
    return rows(lab, "bar", "Sushi bar", "--page=sushi-bar", lambda game, size: time.sleep(1.5))


def tally(lab: Lab) -> Rows:
    """Frame rate of omakase while a course of five dishes is counted out"""
    # Dishes with many bonuses keep the tally going for as long as it is watched.
    recipe = {"rice": "red", "prep": "sear", "sauce": "nikiri", "garnish": "wasabi"}
    toppings = ("hokkigai", "kinmedai", "hamachi", "kani", "tako", "awabi", "uni", "wagyu")
    menu = [{"topping": each, **recipe, "stars": 5, "level": 5} for each in toppings]
    night = {"seed": 1, "level": 0, "season": 3, "day": 0, "supply": 3, "supply_grade": 3}
    home = lab.new_home(like=lab.usual_home)
    save = saves.read(home)
    save["players"][0]["omakase"] = {"night": night | {"menu": menu}}
    (home / "pack-party/save.json").write_text(json.dumps(save))

    def serve(game: Program, size: Size) -> None:
        game.do("sleep 1.5", "key 1 3 5 7 8", "sleep 0.5", "key Return", "sleep 0.2")

    return rows(lab, "tally", "Omakase tally", "--page=omakase", serve, home=home)
