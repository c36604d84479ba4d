"""Tells a framebuffer's layout, and which way up it is, from frames that were read in another."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cache

import numpy as np
from numpy.typing import NDArray

from goldframe.adopt.draft import DraftScreen
from goldframe.model.colour_frame import channels_of
from goldframe.model.frame import Frame, Size
from goldframe.model.layouts import LAYOUTS

DOTS = ((1, 2), (10, 5))  # no two arrangements put both in the same places
_ONE_BIT = ("pages", "rows", "xbm")
_ALONG_ROWS = r"\bx\w*\)?\s*(/\s*8|>>\s*3)"
_SIGNS = {
    "pages": r"\b(y\w*|\w*height)\)?\s*(/\s*8|>>\s*3)|ssd130|sh110|st756|pcd8544",
    "rows": _ALONG_ROWS,
    "xbm": _ALONG_ROWS,
}
_TURNS = ((0, None), (180, None), (0, "x"), (0, "y"), (90, None), (270, None))

Pixels = NDArray[np.int64]


def by_dots(screen: DraftScreen, dotted: Frame, blank: Frame) -> DraftScreen | None:
    """The frames differ in that the firmware was asked to paint DOTS."""
    changed = _pixels(dotted) ^ _pixels(blank)
    for layout, upright in _readings(screen, changed):
        for rotate, flip in _TURNS:
            turned = np.rot90(upright, -rotate // 90)
            turned = np.flip(turned, "yx".index(flip)) if flip else turned
            if sorted((x, y) for y, x in np.argwhere(turned).tolist()) == list(DOTS):
                return replace(screen, layout=layout, rotate=rotate, flip=flip)
    return None


def by_looks(screen: DraftScreen, frames: Sequence[Frame], code: str) -> DraftScreen:
    """A wrong layout mostly scatters the pixels, so the right one has the fewest edges.

    That can mislead where the pictures are sparse, so the driver's `code` is asked first.
    """
    likely = [layout for layout, sign in _SIGNS.items() if re.search(sign, code, re.I)]
    edges: dict[str, int] = {}
    for frame in frames:
        for layout, pixels in _readings(screen, _pixels(frame)):
            count = sum(np.count_nonzero(np.diff(pixels, axis=axis)) for axis in (0, 1))
            edges[layout] = edges.get(layout, 0) + int(count)
    layouts = [each for each in edges if each in likely] or edges
    return replace(screen, layout=min(layouts, key=edges.__getitem__, default=screen.layout))


def is_blank(frame: Frame) -> bool:
    samples = frame.unpacked()
    return samples == samples[: channels_of(frame.format)] * frame.size[0] * frame.size[1]


def _pixels(frame: Frame) -> Pixels:
    return np.frombuffer(frame.unpacked(), np.uint8).reshape(frame.size[::-1]).astype(np.int64)


def _readings(screen: DraftScreen, pixels: Pixels) -> Iterator[tuple[str, Pixels]]:
    """The same bytes, in each layout that takes as many."""
    assert screen.layout
    size = screen.width, screen.height
    yield screen.layout, pixels
    if screen.layout in _ONE_BIT:
        length = LAYOUTS[screen.layout].buffer_bytes(*size)
        bits = np.zeros(8 * length, np.int64)
        bits[_places(screen.layout, size)] = pixels
        for layout in _ONE_BIT:
            if layout != screen.layout and LAYOUTS[layout].buffer_bytes(*size) == length:
                yield layout, bits[_places(layout, size)]


@cache
def _places(layout: str, size: Size) -> Pixels:
    """Each pixel's bit in the buffer. The layout is asked for one binary digit of it at a time."""
    numbers = np.arange(8 * LAYOUTS[layout].buffer_bytes(*size))
    places = np.zeros(size[::-1], np.int64)
    for digit in range(len(numbers).bit_length()):
        unpacked = LAYOUTS[layout].unpack(np.packbits(numbers >> digit & 1).tobytes(), size)
        places |= np.frombuffer(unpacked, np.uint8).reshape(size[::-1]).astype(np.int64) << digit
    return places
