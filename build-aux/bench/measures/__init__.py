# SPDX-License-Identifier: GPL-3.0-or-later
"""Every measure, in the order of the table.

A measure takes the Lab and yields rows from table.py. Its one-line docstring is its help.
"""

from lab import Measure

from . import endurance, frame_rates, home, islands, large_saves, rest, scale

MEASURES: dict[str, Measure] = {
    "start": home.start,
    "reveal": frame_rates.reveal,
    **{name: frame_rates.mini_game(name) for name in frame_rates.GAMES},
    "together": frame_rates.together,
    "bar": frame_rates.bar,
    "tally": frame_rates.tally,
    "island": islands.island,
    "largest-island": islands.largest_island,
    "home": home.cpu_and_memory,
    "caret": home.caret,
    "minimised": rest.minimised,
    "still": rest.still,
    "collection": scale.collection,
    "trade": scale.trade,
    "purchase": scale.purchase,
    "large-saves": large_saves.large_saves,
    "simulation": scale.simulation,
    "endurance": endurance.memory,
}
