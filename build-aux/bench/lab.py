# SPDX-License-Identifier: GPL-3.0-or-later
"""Starts the game and its references, all alike and away from the user's own files."""

import os
import shutil
import subprocess
import tempfile
from collections.abc import Callable
from functools import cached_property
from pathlib import Path
from typing import Self

from program import BenchError, Program
from screen import Screen
from table import Rows

Size = tuple[int, int]

SMALL = (1280, 720)
LARGE = (1920, 1080)


class Lab:
    def __init__(self, folder: Path) -> None:
        self._folder = folder
        self._screen = Screen()
        self._scratch = Path(tempfile.mkdtemp(prefix="pack-party-bench-"))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        shutil.rmtree(self._scratch)

    def new_home(self, like: Path | None = None) -> Path:
        """An empty home folder, or a copy of one. The save is in its `pack-party`."""
        home = Path(tempfile.mkdtemp(dir=self._scratch))
        if like is not None:
            shutil.copytree(like, home, dirs_exist_ok=True)
        return home

    @cached_property
    def usual_home(self) -> Path:
        """A player who has opened the free sushi pack and 30 others."""
        home = self.new_home()
        self.cli(home, "open", "booster", "--set=Neta")
        self.cli(home, "open", "starter", "--count=30", "--seed=1")
        return home

    def _environment(self, home: Path) -> dict[str, str]:
        # Fonts and compiled shaders stay cached between runs, as they do on a desktop.
        return os.environ | {
            "HOME": str(home),
            "XDG_DATA_HOME": str(home),
            "XDG_CONFIG_HOME": str(home),
            "XDG_STATE_HOME": str(home),
            "XDG_CACHE_HOME": str(self._folder / "cache"),
            # A part that has failed may be quick only because it draws nothing.
            "G_DEBUG": "fatal-criticals",
            "GSETTINGS_BACKEND": "keyfile",
            "GTK_A11Y": "none",
            "LANGUAGE": "",
            "LC_ALL": "C.UTF-8",
        }

    def cli(self, home: Path, *arguments: str | Path) -> str:
        """What pack-party-cli prints."""
        command = ["pack-party-cli", *map(str, arguments)]
        result = subprocess.run(
            command, env=self._environment(home), capture_output=True, text=True
        )
        if result.returncode != 0:
            raise BenchError(f"{' '.join(command)}: {result.stderr}")
        return result.stdout

    def _program(self, home: Path, *command: str | Path) -> Program:
        return Program(self._screen, command, self._environment(home), self._folder)

    def game(self, *options: str, size: Size = SMALL, home: Path | None = None) -> Program:
        home = home or self.new_home(like=self.usual_home)
        return self._program(home, "pack-party", "--window-size={}x{}".format(*size), *options)

    def floor(self, size: Size = SMALL) -> Program:
        return self._program(self.new_home(), self._folder / "floor", *map(str, size))

    def mahjongg(self) -> Program:
        path = shutil.which("gnome-mahjongg", path=f"{os.environ['PATH']}:/usr/games")
        if path is None:
            raise BenchError("gnome-mahjongg is not installed")

        home = self.new_home()
        settings = home / "glib-2.0/settings/keyfile"
        settings.parent.mkdir(parents=True)
        settings.write_text(
            "[org/gnome/Mahjongg]\nwindow-width={}\nwindow-height={}\n".format(*SMALL)
        )
        return self._program(home, path)


Measure = Callable[[Lab], Rows]
