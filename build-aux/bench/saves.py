# SPDX-License-Identifier: GPL-3.0-or-later
"""Writes saves of a chosen size, in the format of docs/reference/saves.md, and reads them back."""

import hashlib
import json
import subprocess
from collections.abc import Sequence
from pathlib import Path
from typing import Any
from zipfile import ZipFile

from lab import Lab
from program import BenchError

Json = dict[str, Any]

TIERS = ("common", "uncommon", "rare", "epic", "legendary", "mythic")
FINISHES = ("ink", "retro", "stained-glass", "gilded", "full-art")

# Every second name holds a Z, and every third an accent, which a search has to fold.
FIRST_NAMES = ("Zoë", "Otter", "Hazel", "Renée", "Fizz", "Maple")

# At the size and quality in which the game keeps a photo.
MAKE_PHOTO = "convert -seed 1 -size 650x600 plasma: -quality 88"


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


def _vary(jpeg: bytes, number: int) -> bytes:
    """Equal photos are stored once, and comments are stripped, so this alters two quantisers."""
    end = jpeg.index(b"\xff\xdb") + 69
    return jpeg[: end - 2] + bytes(1 + digit for digit in divmod(number, 100)) + jpeg[end:]


def home_with_photos(lab: Lab, count: int) -> Path:
    """The usual player, whose set has so many cards, each with a photo."""
    home = lab.new_home(like=lab.usual_home)
    photo = subprocess.check_output([*MAKE_PHOTO.split(), "jpeg:-"])
    cards = [
        {"id": str(i), "name": f"Card {i}", "rarity": "common", "picture": f"pictures/{i}.jpg"}
        for i in range(count)
    ]
    with ZipFile(home / "photos.packset", "w") as packset:
        packset.writestr("set.json", json.dumps({"version": 1, "name": "Photos", "cards": cards}))
        for i, card in enumerate(cards):
            packset.writestr(card["picture"], _vary(photo, i))
    lab.cli(home, "import-set", home / "photos.packset")
    if len(list((home / "pack-party/pictures").iterdir())) != count:
        raise BenchError(f"the save does not have {count} different photos")
    return home


def _change_first_player(home: Path, fields: Json) -> None:
    path = home / "pack-party/save.json"
    save = json.loads(path.read_bytes())
    save["players"][0] |= fields
    path.write_text(json.dumps(save))


def home_with_islands(lab: Lab, count: int) -> Path:
    """The usual player, with so many islands."""
    home = lab.new_home(like=lab.usual_home)
    worlds = lab.cli(home, "island", "generate", *map(str, range(count))).splitlines()
    hashes = [_write_blob(home / "pack-party/islands", world) for world in worlds]
    opened_at = 1_798_000_000_000_000
    islands = [{"world": digest, "opened_at": opened_at + i} for i, digest in enumerate(hashes)]
    _change_first_player(home, {"islands": islands})
    # As in new_home().
    lab.cli(home, "open", "starter", "--seed=1")
    return home


def fund(home: Path) -> None:
    _change_first_player(home, {"coins": 1_000_000})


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
