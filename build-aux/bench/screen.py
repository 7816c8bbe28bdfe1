# SPDX-License-Identifier: GPL-3.0-or-later
"""Watches the X server's screen through XDamage, and stands in for a window manager."""

import select
import time
from collections.abc import Callable
from ctypes import (
    CDLL,
    POINTER,
    Structure,
    byref,
    c_char_p,
    c_int,
    c_long,
    c_uint,
    c_ulong,
    c_void_p,
)
from typing import cast

REPORT_RAW_RECTANGLES = 0
PROPERTY_REPLACE = 0
XA_ATOM = 4
ALL_PLANES = 0xFFFFFFFF
Z_PIXMAP = 2

# With no window manager, every window covers this much of the top left corner.
CORNER_PIXELS = 64

# A frame may reach the server in several pieces. Frames themselves are a refresh apart.
SAME_FRAME_SECONDS = 0.004


class DamageEvent(Structure):
    _fields_ = [
        ("type", c_int),
        ("serial", c_ulong),
        ("send_event", c_int),
        ("display", c_void_p),
        ("drawable", c_ulong),
        ("damage", c_ulong),
        ("level", c_int),
        ("more", c_int),
        ("timestamp", c_ulong),
        ("rest", c_long * 24),
    ]


def _bind(library: CDLL, name: str, result: type, *parameters: type) -> Callable[..., int]:
    function = getattr(library, name)
    function.restype, function.argtypes = result, parameters
    return cast(Callable[..., int], function)


_x11, _damage = CDLL("libX11.so.6"), CDLL("libXdamage.so.1")
open_display = _bind(_x11, "XOpenDisplay", c_void_p, c_char_p)
connection_number = _bind(_x11, "XConnectionNumber", c_int, c_void_p)
root_window = _bind(_x11, "XDefaultRootWindow", c_ulong, c_void_p)
sync = _bind(_x11, "XSync", c_int, c_void_p, c_int)
pending = _bind(_x11, "XPending", c_int, c_void_p)
next_event = _bind(_x11, "XNextEvent", c_int, c_void_p, POINTER(DamageEvent))
intern_atom = _bind(_x11, "XInternAtom", c_ulong, c_void_p, c_char_p, c_int)
change_property = _bind(
    _x11,
    "XChangeProperty",
    c_int,
    c_void_p,
    c_ulong,
    c_ulong,
    c_ulong,
    c_int,
    c_int,
    c_void_p,
    c_int,
)
get_image = _bind(
    _x11, "XGetImage", c_void_p, c_void_p, c_ulong, c_int, c_int, c_uint, c_uint, c_ulong, c_int
)
get_pixel = _bind(_x11, "XGetPixel", c_ulong, c_void_p, c_int, c_int)
destroy_image = _bind(_x11, "XDestroyImage", c_int, c_void_p)
query_damage = _bind(
    _damage, "XDamageQueryExtension", c_int, c_void_p, POINTER(c_int), POINTER(c_int)
)
create_damage = _bind(_damage, "XDamageCreate", c_ulong, c_void_p, c_ulong, c_int)


def _to_monotonic(timestamp: int) -> float:
    """The server's time is the monotonic clock in milliseconds, cut to 32 bits."""
    now = int(time.monotonic() * 1000)
    return (now - c_int(c_uint(now).value - timestamp).value) / 1000


class Screen:
    def __init__(self) -> None:
        self._display = open_display(None)
        self._event_type = c_int()
        self._last_damage = 0.0
        query_damage(self._display, byref(self._event_type), byref(c_int()))
        create_damage(self._display, root_window(self._display), REPORT_RAW_RECTANGLES)

    def take_frames(self) -> list[float]:
        """When each frame since the last call reached the screen, by time.monotonic()."""
        event, frames = DamageEvent(), []
        sync(self._display, False)
        while pending(self._display):
            next_event(self._display, byref(event))
            if event.type != self._event_type.value:
                continue
            moment = _to_monotonic(event.timestamp)
            if moment - self._last_damage > SAME_FRAME_SECONDS:
                frames.append(moment)
            self._last_damage = moment
        return frames

    def wait_for_frame(self, seconds: float) -> float | None:
        """The time of the next frame, or None if there is none so soon."""
        frames = self.take_frames()
        if not frames:
            select.select([connection_number(self._display)], [], [], seconds)
            frames = self.take_frames()
        return frames[0] if frames else None

    def is_blank(self) -> bool:
        """Whether the corner is of one colour, as it is until a window paints its border there."""
        root, size = root_window(self._display), CORNER_PIXELS
        image = get_image(self._display, root, 0, 0, size, size, ALL_PLANES, Z_PIXMAP)
        colours = {get_pixel(image, i, i) for i in range(size)}
        destroy_image(image)
        return len(colours) == 1

    def minimise(self, window: int) -> None:
        """Marks the window as hidden but leaves it mapped, so any frame that it draws is seen."""
        hidden = c_ulong(intern_atom(self._display, b"_NET_WM_STATE_HIDDEN", False))
        state = intern_atom(self._display, b"_NET_WM_STATE", False)
        change_property(
            self._display, window, state, XA_ATOM, 32, PROPERTY_REPLACE, byref(hidden), 1
        )
        sync(self._display, False)
