# SPDX-License-Identifier: GPL-3.0-or-later
"""Whether memory stays level through a long evening's play."""

import subprocess
import time
from collections.abc import Callable
from pathlib import Path

import saves
from keyboard import Keyboard
from lab import Lab
from program import PATIENCE_SECONDS, BenchError, Program
from table import Rows, compare

# Software GL takes its time by the pixel.
SIZE = (800, 600)

LAPS = 10
PACKS_A_LAP = 50

# Memory rises for about this long, and the row shows from where.
WARM_LAPS = 4

# So many that most packs bring cards which have not been drawn before.
CARDS = 5000

# Only Signal Hack can be finished in a moment. The others are played for a while, and quit.
GAMES = ("treasure-fishing", "memory-mix", "coin-drop", "card-quiz", *["signal-hack"] * 6)
FLOURISH_SECONDS = 1.8
ARRIVAL_SECONDS = 0.12
LONGEST_FRAME_SECONDS = 0.1  # of a longer one, the game counts no more
MOVES = "space Right space Down space Left 1 space"
QUIT = "Escape Shift_L+Tab Return"
TEAR = "space"
REVEAL_ALL = "Tab Return"
TO_BOOSTER = "Tab"

APP_ID = "io.github.packparty.PackParty"


class Player:
    """Plays as fast as the game shows it, and checks each step against the save."""

    def __init__(self, game: Program, keyboard: Keyboard, home: Path) -> None:
        self._game, self._keyboard, self._home = game, keyboard, home

    def _wait_until(self, what: str, is_done: Callable[[], bool]) -> None:
        deadline = time.monotonic() + PATIENCE_SECONDS
        while not is_done():
            if time.monotonic() > deadline:
                self._game.photograph("endurance-stuck")
                raise BenchError(f"waited in vain until {what}")
            time.sleep(0.005)

    def _type_and_watch(self, keys: str) -> None:
        self._game.take_frames()
        self._keyboard.type(keys)
        self._wait_until(f"{keys} showed", lambda: bool(self._game.take_frames()))

    def _let_pass(self, seconds: float) -> None:
        """Waits by the game's clock, which runs slow on a busy machine."""
        while seconds > 0:
            time.sleep(0.01)
            seconds -= min(0.01 + self._keyboard.ping(), LONGEST_FRAME_SECONDS)

    def _show(self, page: str) -> None:
        """As a second launch with --page does. The game ignores it during a round."""
        call = ["gdbus", "call", "-e", "-d", APP_ID, "-o", "/" + APP_ID.replace(".", "/")]
        call += ["-m", "org.gtk.Actions.Activate", "show", f"[<'{page}'>]", "{}"]
        subprocess.run(call, check=True, capture_output=True)
        self._let_pass(ARRIVAL_SECONDS)

    def open_packs(self, count: int) -> None:
        self._show("shop")
        self._keyboard.type(TO_BOOSTER)
        for _ in range(count):
            self._open_pack()

    def _open_pack(self) -> None:
        before = saves.count_packs(self._home)
        honours = saves.count_honours(self._home)
        self._keyboard.type("Return")
        self._wait_until("a pack was bought", lambda: saves.count_packs(self._home) > before)
        self._let_pass(ARRIVAL_SECONDS)
        for keys in TEAR, REVEAL_ALL, "Escape":
            self._type_and_watch(keys)
        if saves.count_honours(self._home) > honours:
            self._type_and_watch("Escape")

    def play_round(self, name: str) -> None:
        before = saves.count_rounds(self._home)
        self._show(name)
        if name == "signal-hack":
            self._keyboard.type("space 1 2 3 4")
            self._wait_until("a round paid", lambda: saves.count_rounds(self._home) > before)
            self._let_pass(FLOURISH_SECONDS)
        else:
            for key in MOVES.split():
                self._keyboard.type(key)
                self._let_pass(0.05)
            self._keyboard.type(QUIT)


def memory(lab: Lab) -> Rows:
    """Memory through 500 boosters and 100 rounds; this takes some minutes"""
    home = saves.new_home(lab, [saves.card_set(1, CARDS)], players=1)
    megabytes = []

    with lab.game("--seed=1", "--reduced-motion", size=SIZE, home=home) as game:
        game.focus()
        with Keyboard(game.window) as keyboard:
            player = Player(game, keyboard, home)
            for _ in range(LAPS):
                player.open_packs(PACKS_A_LAP)
                for name in GAMES:
                    player.play_round(name)
                megabytes.append(game.megabytes())

    yield compare(
        f"Most memory up to {LAPS * PACKS_A_LAP} packs and {LAPS * len(GAMES)} rounds",
        "MB",
        [max(megabytes[WARM_LAPS:])],
        f"after {WARM_LAPS * PACKS_A_LAP} and {WARM_LAPS * len(GAMES)}",
        [megabytes[WARM_LAPS - 1]],
        at_most=1.05,
        note=f"{megabytes[0]:.0f} after {PACKS_A_LAP} and {len(GAMES)}",
    )
