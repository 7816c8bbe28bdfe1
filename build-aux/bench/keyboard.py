# SPDX-License-Identifier: GPL-3.0-or-later
"""Presses keys at a known moment, which xdotool's start would blur, and times the answer."""

import select
import time
from ctypes import CDLL, Structure, byref, c_char_p, c_int, c_long, c_ulong, c_void_p
from typing import Self

from program import PATIENCE_SECONDS, BenchError

CLIENT_MESSAGE = 33
SUBSTRUCTURE_NOTIFY_MASK = 1 << 19


class ClientMessage(Structure):
    _fields_ = (
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("window", c_ulong),
        ("message_type", c_ulong),
        ("format", c_int),
        ("data", c_long * 5),
        ("rest", c_long * 24),
    )


_x11, _xtest = CDLL("libX11.so.6"), CDLL("libXtst.so.6")
_x11.XOpenDisplay.restype = c_void_p
_x11.XDefaultRootWindow.restype = _x11.XInternAtom.restype = _x11.XStringToKeysym.restype = c_ulong


class Keyboard:
    """Use it in a `with`. The window must have the focus."""

    def __init__(self, window: int) -> None:
        self._window = window
        self._display = c_void_p(_x11.XOpenDisplay(None))
        root = c_ulong(_x11.XDefaultRootWindow(self._display))
        _x11.XSelectInput(self._display, root, c_long(SUBSTRUCTURE_NOTIFY_MASK))

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        _x11.XCloseDisplay(self._display)

    def _code(self, name: str) -> int:
        symbol = c_ulong(_x11.XStringToKeysym(c_char_p(name.encode())))
        return int(_x11.XKeysymToKeycode(self._display, symbol)) & 0xFF

    def _atom(self, name: bytes) -> int:
        return int(_x11.XInternAtom(self._display, c_char_p(name), False))

    def press(self, chord: str) -> float:
        """Presses and releases keys such as "Control_L+3", and returns the monotonic time."""
        codes = [self._code(name) for name in chord.split("+")]
        for code in codes:
            _xtest.XTestFakeKeyEvent(self._display, code, True, c_ulong(0))
        for code in reversed(codes):
            _xtest.XTestFakeKeyEvent(self._display, code, False, c_ulong(0))
        pressed = time.monotonic()
        _x11.XSync(self._display, False)
        return pressed

    def type(self, chords: str) -> None:
        """Presses each in turn, once the window has dealt with the one before."""
        for chord in chords.split():
            self.press(chord)
            self.ping()

    def ping(self) -> float:
        """Seconds until the window's main loop answers a window manager's _NET_WM_PING."""
        message = ClientMessage(
            type=CLIENT_MESSAGE,
            window=self._window,
            message_type=self._atom(b"WM_PROTOCOLS"),
            format=32,
        )
        message.data[:3] = [self._atom(b"_NET_WM_PING"), 0, self._window]
        sent = time.monotonic()
        _x11.XSendEvent(self._display, c_ulong(self._window), False, c_long(0), byref(message))

        answer = ClientMessage()
        while answer.type != CLIENT_MESSAGE or answer.message_type != message.message_type:
            if _x11.XPending(self._display):
                _x11.XNextEvent(self._display, byref(answer))
            elif not select.select(
                [_x11.XConnectionNumber(self._display)], [], [], PATIENCE_SECONDS
            )[0]:
                raise BenchError(f"the window did not answer in {PATIENCE_SECONDS} s")
        return time.monotonic() - sent
