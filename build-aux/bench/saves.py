# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes saves of a chosen size, in the format of docs/reference/saves.md, and reads them back."""

import hashlib
import json
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from lab import Lab

Json = dict[str, Any]

TIERS = ("common", "uncommon", "rare", "epic", "legendary", "mythic")
FINISHES = ("ink", "retro", "stained-glass", "gilded", "full-art")

# Every second name holds a Z, and every third an accent, which a search has to fold.
FIRST_NAMES = ("Zoë", "Otter", "Hazel", "Renée", "Fizz", "Maple")


def _write_blob(folder: Path, text: str) -> str:
    digest = hashlib.sha256(text.encode()).hexdigest()
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{digest}.json").write_bytes(text.encode())
    return digest


def card_set(number: int, size: int, tiers: Sequence[str] = TIERS) -> Json:
    cards = [
        {
            "id": f"card-{i}",
            "name": f"{FIRST_NAMES[i % len(FIRST_NAMES)]} {i}",
            "rarity": tiers[i % len(tiers)],
        }
        for i in range(size)
    ]
    return {"id": f"set-{number:08x}", "name": f"Crowd {number}", "cards": cards}


def _album(of_set: Json) -> Json:
    """Two of every card, one of them in a finish. The finishes take turns."""
    ids = [card["id"] for card in of_set["cards"]]
    finishes = {name: dict.fromkeys(ids[i :: len(FINISHES)], 1) for i, name in enumerate(FINISHES)}
    return {"set": of_set["id"], "owned": dict.fromkeys(ids, 2), **finishes}


def new_home(lab: Lab, sets: Sequence[Json], *, players: int, islands: int = 0) -> Path:
    """A room that plays the first set. Each player has so many islands and two of every card."""
    home = lab.new_home()
    folder = home / "pack-party"
    seeds = [str(seed) for seed in range(players * islands)]
    worlds = lab.cli(home, "island", "generate", *seeds).splitlines() if seeds else []
    hashes = [_write_blob(folder / "islands", world) for world in worlds]
    albums = [_album(each) for each in sets]
    ids = range(1, players + 1)
    save = {
        "version": 2,
        "sets": [_write_blob(folder / "sets", json.dumps(each)) for each in sets],
        "active_player": 1,
        "last_player_id": players,
        "players": [
            {
                "id": number,
                "name": f"Player {number}",
                "set": sets[0]["id"],
                "room": "RX9M",
                "albums": albums,
                "islands": [{"world": digest} for digest in hashes[number - 1 :: players]],
            }
            for number in ids
        ],
        "rooms": [
            {"code": "RX9M", "host": 1, "set": sets[0]["id"], "seats": [{"player": i} for i in ids]}
        ],
    }
    (folder / "save.json").write_text(json.dumps(save))

    # A purchase has the game write it all in its own way, and the backup too.
    lab.cli(home, "open", "starter", "--seed=1")
    return home


def read(home: Path) -> Json:
    """From the backup, which is written last."""
    save: Json = json.loads((home / "pack-party/backup/save.json").read_bytes())
    return save


def count_packs(home: Path) -> int:
    return int(read(home)["players"][0]["packs_opened"])


def count_honours(home: Path) -> int:
    """Each comes with a ceremony."""
    return sum(int(album.get("honour", 0)) for album in read(home)["players"][0].get("albums", []))


def count_rounds(home: Path) -> int:
    return int(read(home)["rooms"][0]["seats"][0].get("rounds", 0))
