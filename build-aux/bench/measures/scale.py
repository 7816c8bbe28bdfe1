# SPDX-License-Identifier: GPL-3.0-or-later
"""Large collections, large saves and long simulations."""

import time
from collections import defaultdict
from collections.abc import Callable
from itertools import product
from pathlib import Path

import saves
from keyboard import Keyboard
from lab import Lab
from program import BenchError, Program
from table import Rows, compare, limit

RUNS = 5
FEW, MANY = 30, 10_000

# A search waits this long for another letter, however many cards there are.
SEARCH_DELAY_MS = 60

# With no frame for this long, a key has done all that it will.
STILL_SECONDS = 0.2

# From where the focus starts in the lounge, and in the trade.
TO_TRADE = "Tab Tab Tab Return"
TO_ADD_CARDS = "Tab"

# A well-played save. The large one has ten times the cards and the islands.
PLAYERS, SETS, CARDS_A_SET, ISLANDS_A_PLAYER = 8, 5, 200, 10
TO_BOOSTER = "Tab"
PURCHASES = 3  # in each run
PURCHASE_SECONDS = 0.7
TWO_FRAMES_MS = 2 * 1000 / 60

BOOSTERS = 1_000_000

Times = dict[str, float]

# Opens a list of cards, leaves the focus in its search, and returns how long the opening took.
Enter = Callable[[Program, Keyboard], float]


def _settle(game: Program, keyboard: Keyboard) -> float | None:
    """Waits for a still window, and returns when the last frame came, if any did."""
    last = None
    while True:
        keyboard.ping()
        frames = game.take_frames()
        if not frames:
            time.sleep(STILL_SECONDS)
            keyboard.ping()
            frames = game.take_frames()
        if not frames:
            return last
        last = frames[-1]


def time_key(game: Program, keyboard: Keyboard, chord: str) -> float:
    """Milliseconds from a key to the last frame that it brings."""
    _settle(game, keyboard)
    pressed = keyboard.press(chord)
    shown = _settle(game, keyboard)
    if shown is None:
        raise BenchError(f"{chord} changed nothing on the screen")
    return 1000 * (shown - pressed)


def _search(game: Program, keyboard: Keyboard, name: str) -> Times:
    times = {"search": time_key(game, keyboard, "z") - SEARCH_DELAY_MS}
    game.photograph(f"{name}-search")
    return times


def _scroll(game: Program, keyboard: Keyboard, name: str) -> Times:
    _settle(game, keyboard)
    keyboard.type("Return")
    times = {"scroll a page": time_key(game, keyboard, "Page_Down")}
    times["scroll to the end"] = time_key(game, keyboard, "End")
    game.photograph(f"{name}-end")
    return times


def _compare_sizes(lab: Lab, title: str, page: str, enter: Enter) -> Rows:
    # With one tier both begin with the same cards, so the same pictures have to be drawn.
    homes = {
        size: saves.new_home(lab, [saves.card_set(1, size, ["rare"])], players=2)
        for size in (FEW, MANY)
    }
    samples: dict[str, dict[int, list[float]]] = defaultdict(lambda: defaultdict(list))

    # A blinking cursor would pass for the end of a search.
    for home in homes.values():
        (home / "gtk-4.0").mkdir()
        (home / "gtk-4.0/settings.ini").write_text("[Settings]\ngtk-cursor-blink=false\n")

    # In separate runs: a search of a few cards would have drawn those at their end already.
    name = title.split()[0].lower()
    for _, use, (size, home) in product(range(RUNS), (_search, _scroll), homes.items()):
        with lab.game(f"--page={page}", "--reduced-motion", home=home) as game:
            game.focus()
            game.put_pointer_away()
            with Keyboard(game.window) as keyboard:
                samples["open"][size].append(enter(game, keyboard))
                for step, taken in use(game, keyboard, f"{name}-{size}").items():
                    samples[step][size].append(taken)

    for step, times in samples.items():
        yield compare(
            f"{title} of {MANY:,} cards: {step}",
            "ms",
            times[MANY],
            f"{FEW} cards",
            times[FEW],
            at_most=1.5,
        )


def collection(lab: Lab) -> Rows:
    """Opening, searching and scrolling a collection of 10,000 cards"""

    def enter(game: Program, keyboard: Keyboard) -> float:
        taken = time_key(game, keyboard, "Control_L+3")
        keyboard.type("Control_L+f")
        return taken

    return _compare_sizes(lab, "Collection", "home", enter)


def trade(lab: Lab) -> Rows:
    """Opening, searching and scrolling 10,000 cards to offer in a trade"""

    def enter(game: Program, keyboard: Keyboard) -> float:
        _settle(game, keyboard)
        keyboard.type(TO_TRADE)
        _settle(game, keyboard)
        keyboard.type(TO_ADD_CARDS)
        return time_key(game, keyboard, "Return")

    return _compare_sizes(lab, "Trade picker", "rooms", enter)


def _played_home(lab: Lab, scale: int) -> Path:
    sets = [saves.card_set(number, scale * CARDS_A_SET) for number in range(SETS)]
    return saves.new_home(lab, sets, players=PLAYERS, islands=scale * ISLANDS_A_PLAYER)


def _longest_stall(keyboard: Keyboard, since: float) -> float:
    """The most milliseconds that the main loop spends on one turn, in the time of a purchase."""
    longest = 0.0
    while time.monotonic() < since + PURCHASE_SECONDS:
        longest = max(longest, keyboard.ping())
        time.sleep(0.001)
    return 1000 * longest


def _longest_stalls(lab: Lab, home: Path) -> list[float]:
    """That of the shop left alone, then that of each purchase."""
    bought = saves.count_packs(home)

    with lab.game("--page=shop", "--seed=1", home=home) as game:
        game.focus()
        with Keyboard(game.window) as keyboard:
            time.sleep(1)
            stalls = [_longest_stall(keyboard, time.monotonic())]
            keyboard.type(TO_BOOSTER)
            for count in range(1, PURCHASES + 1):
                time.sleep(PURCHASE_SECONDS)
                stalls.append(_longest_stall(keyboard, keyboard.press("Return")))
                if count == PURCHASES:
                    game.photograph("purchase")
                keyboard.type("Escape")

    if saves.count_packs(home) != bought + PURCHASES:
        raise BenchError(
            f"{saves.count_packs(home) - bought} packs were bought instead of {PURCHASES}"
        )
    return stalls


def purchase(lab: Lab) -> Rows:
    """The longest frame of a purchase, with a well-played save and one ten times its size"""
    for scale, title in (1, "the usual save"), (10, "ten times the save"):
        home = _played_home(lab, scale)
        runs = [_longest_stalls(lab, home) for _ in range(RUNS)]
        for which, stalls in (
            ("the shop left alone", [run[0] for run in runs]),
            ("the first purchase", [run[1] for run in runs]),
            ("a later purchase", [stall for run in runs for stall in run[2:]]),
        ):
            row = f"Longest frame of {which}, {title}"
            yield limit(row, "ms", stalls, at_most=round(TWO_FRAMES_MS))


def simulation(lab: Lab) -> Rows:
    """pack-party-cli simulating a million boosters"""
    home = lab.new_home()
    times = []
    for seed in range(RUNS):
        began = time.monotonic()
        lab.cli(home, "simulate", "packs", f"--count={BOOSTERS}", f"--seed={seed}")
        times.append(1000 * (time.monotonic() - began))
    yield limit(f"{BOOSTERS:,} boosters simulated", "ms", times, under=1000)
