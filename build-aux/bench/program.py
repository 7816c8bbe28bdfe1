# SPDX-License-Identifier: GPL-3.0-or-later
"""A running program, seen from outside: its frames from the screen, the rest from /proc."""

import subprocess
import time
from collections.abc import Sequence
from ctypes import CDLL, byref, c_int
from dataclasses import dataclass
from functools import cached_property
from pathlib import Path
from typing import Self

from screen import Screen

PATIENCE_SECONDS = 60


class BenchError(Exception):
    pass


@dataclass
class Second:
    frames: list[float]  # their times
    length: float
    cpu_seconds: float

    @property
    def frame_rate(self) -> float:
        return len(self.frames) / self.length

    @property
    def cpu_percent(self) -> float:
        return 100 * self.cpu_seconds / self.length


class Program:
    """Use it in a `with`, which is entered once the first frame is on the screen."""

    def __init__(
        self,
        screen: Screen,
        command: Sequence[str | Path],
        environment: dict[str, str],
        folder: Path,
    ) -> None:
        self._screen, self._command, self._environment = screen, command, environment
        self._folder = folder
        self._log = folder / "output.txt"
        self._hands: list[subprocess.Popen[bytes]] = []

    def __enter__(self) -> Self:
        self._screen.take_frames()
        with self._log.open("w") as log:
            self._started = time.monotonic()
            self._process = subprocess.Popen(
                self._command, env=self._environment, stdout=log, stderr=log
            )
        try:
            self.start_seconds = self.wait_for_frame()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_: object) -> None:
        self._process.kill()
        self._process.wait()
        # Cut short, input would leave a key or a button held down.
        for hand in self._hands:
            hand.wait()
        # The window's going is damage too, and must not pass for the next program's first frame.
        while self._screen.wait_for_frame(0.1):
            pass

    def _check_alive(self) -> None:
        if self._process.poll() is not None:
            raise BenchError(f"{self._command[0]} ended early: {self._log.read_text()}")

    def wait_for_frame(self) -> float:
        """The seconds from its start to its next painted frame."""
        for _ in range(PATIENCE_SECONDS):
            # Mapping the window is damage too, long before anything is painted in it.
            if (moment := self._screen.wait_for_frame(1)) and not self._screen.is_blank():
                return moment - self._started
            self._check_alive()
        raise BenchError(f"{self._command[0]} painted nothing in {PATIENCE_SECONDS} s")

    @cached_property
    def window(self) -> int:
        search = ["xdotool", "search", "--sync", "--onlyvisible", "--pid", str(self._process.pid)]
        return int(subprocess.check_output(search, timeout=PATIENCE_SECONDS).split()[0])

    def do(self, *commands: str) -> None:
        """Sends real input, in xdotool's words: do("key ctrl+f", "type tuna")."""
        if self.begin(*commands).wait() != 0:
            raise BenchError(f"xdotool could not do: {' '.join(commands)}")

    def begin(self, *commands: str) -> subprocess.Popen[bytes]:
        """The same, without waiting for it to end."""
        self._hands.append(subprocess.Popen(["xdotool", *" ".join(commands).split()]))
        return self._hands[-1]

    def focus(self) -> None:
        self.do(f"windowfocus --sync {self.window}")

    def put_pointer_away(self) -> None:
        """Where an earlier measure left it, it may light a button or bring up a tooltip."""
        self.do("mousemove 1900 1000")

    def minimise(self) -> None:
        self._screen.minimise(self.window)

    def cpu_seconds(self) -> float:
        """Of all threads, to the nanosecond; /proc/PID/stat counts only whole ticks."""
        clock = c_int()
        self._check_alive()
        CDLL(None).clock_getcpuclockid(self._process.pid, byref(clock))
        return time.clock_gettime(clock.value)

    def megabytes(self) -> float:
        """Resident memory."""
        self._check_alive()
        status = Path(f"/proc/{self._process.pid}/status").read_text()
        return int(status.split("VmRSS:")[1].split()[0]) * 1024 / 1e6

    def take_frames(self) -> list[float]:
        """When each frame since the last call reached the screen."""
        return self._screen.take_frames()

    def watch(self, seconds: int) -> list[Second]:
        """A Second for each of the next so many."""
        watched = []
        self._screen.take_frames()
        for _ in range(seconds):
            began, cpu = time.monotonic(), self.cpu_seconds()
            time.sleep(1)
            frames = self._screen.take_frames()
            watched.append(Second(frames, time.monotonic() - began, self.cpu_seconds() - cpu))
        return watched

    @property
    def save_folder(self) -> Path:
        return Path(self._environment["XDG_DATA_HOME"]) / "pack-party"

    def photograph(self, name: str) -> None:
        """Keeps a picture, since nothing else shows from outside that the right scene was up."""
        path = self._folder / f"{name}.jpg"
        subprocess.run(["import", "-silent", "-window", str(self.window), path], check=True)
