"""A draw log, as the probe left it: bytes that are decoded only when someone asks.

The records are those of gf_host.h.
"""

from __future__ import annotations

import struct
from enum import IntEnum
from typing import Any, NamedTuple

from goldframe.model.colour_frame import FORMATS, ColourFrame, channels_of
from goldframe.model.findings import Place
from goldframe.model.frame import Frame, Size
from goldframe.model.mono_frame import MonoFrame, row_bytes

NONE = -1
MAX_VALUES = 8
SCROLLING, NOTED, TO_EDGE = 1, 2, 3

SITE = struct.Struct("=3i")
TEXT = struct.Struct(f"=8i{4 * MAX_VALUES}s13i")
# Of a TEXT: key; from face to values; first_shown and last_shown; ink; copied.
TEXT_OUTLINE = struct.Struct(f"=i{28 + 4 * MAX_VALUES}s20x8si16xi")
PROBE_ERROR = struct.Struct("=9i")
RUN = struct.Struct("=2sH")
VALUES = struct.Struct(f"={MAX_VALUES}i")


class ErrorKind(IntEnum):
    """The GF_FAULT and GF_DOUBT constants."""

    OVERFLOW = 0
    TRUNCATED = 1
    MISSING = 2
    BLANK = 3
    DROPPED = 4
    MALFORMED = 5
    NOT_UTF8 = 6
    RANGE = 7
    UNDECLARED = 8
    LANGUAGE = 9
    OFFSCREEN = 10
    OVERPAINTED = 11
    TOUCHED = 12
    OVERLAPPED = 13
    MAYBE_OVERLAPPED = 14
    INVISIBLE = 15
    UNFINISHED = 16
    FULL = 17
    GREY = 18
    VEILED = 19
    NOT_DRAWN = 20
    TOO_MANY = 21
    TOO_SLOW = 22
    COPY_CHANGED = 23
    DIGITS = 24
    WRAPS = 25
    NEAR_INK = 26
    COMBINATIONS = 27
    NO_INK = 28
    MARQUEE = 29
    PART_LINE = 30
    ELSEWHERE = 31
    BLANK_PLACE = 32
    DOUBTED_SCREEN = 33
    WRONG_SCREEN = 34


class Text(NamedTuple):
    """One string, drawn into one box."""

    key: int
    face: int
    kind: int
    w: int
    h: int
    need_w: int
    need_h: int
    lines: int
    packed_values: bytes
    x: int
    y: int
    site: int
    language: int
    chars: int
    first_shown: int
    last_shown: int
    ink: int
    ink_left: int
    ink_top: int
    ink_right: int
    ink_bottom: int
    copied: int

    @property
    def values(self) -> tuple[int, ...]:
        return VALUES.unpack(self.packed_values)

    @property
    def second_key(self) -> int:
        """Of a text that the app has made of two strings."""
        return max(self.copied - 2, NONE)

    @property
    def scrolls(self) -> bool:
        return self.kind == SCROLLING

    @property
    def gone(self) -> bool:
        """A text of the one-line probe that the scene drew, and then cleared or drew over."""
        return self.kind >= NOTED and not self.ink

    @property
    def room(self) -> tuple[int, int | None]:
        """The box's width and height. A scrolling box has no height to speak of."""
        return self.w, None if self.kind == SCROLLING else self.h


class ProbeError(NamedTuple):
    kind: int
    text: int
    site: int
    detail: int
    x: int
    y: int
    w: int
    h: int
    chars: int


class DrawLog(NamedTuple):
    packed_sites: bytes
    packed_texts: bytes
    packed_errors: bytes
    chars: bytes

    def texts(self) -> list[Text]:
        return [tuple.__new__(Text, fields) for fields in TEXT.iter_unpack(self.packed_texts)]

    def text(self, index: int) -> Text:
        return tuple.__new__(Text, TEXT.unpack_from(self.packed_texts, index * TEXT.size))

    def errors(self) -> list[ProbeError]:
        return [ProbeError(*fields) for fields in PROBE_ERROR.iter_unpack(self.packed_errors)]

    def string(self, offset: int) -> str:
        if offset == NONE:
            return ""
        return self.chars[offset : self.chars.index(0, offset)].decode(errors="replace")

    def callers(self, site: int) -> tuple[Place, ...]:
        """The calls that led to a site, outermost first."""
        places = []
        while site:
            site, file, line = SITE.unpack_from(self.packed_sites, site * SITE.size)
            if file != NONE:
                places.append(Place(self.string(file), line))
        return tuple(reversed(places))

    def every_chain(self) -> list[tuple[Place, ...]]:
        """The callers of each site. A site comes after its parent."""
        chains: list[tuple[Place, ...]] = [()]
        for parent, file, line in SITE.iter_unpack(self.packed_sites[SITE.size :]):
            own = () if file == NONE else (Place(self.string(file), line),)
            # A call among another's arguments is entered from the same line.
            chains.append(chains[parent] + (() if own == chains[parent][-1:] else own))
        return chains


class Picture(NamedTuple):
    """A frame, and how it was drawn."""

    pixels: Frame
    log: DrawLog
    runs: bytes  # of pixels with one owner, as gf_host_owners() writes them

    @classmethod
    def without_log(cls, pixels: Frame) -> Picture:
        whole, rest = divmod(pixels.size[0] * pixels.size[1], 0xFFFF)
        runs = RUN.pack(b"", 0xFFFF) * whole + RUN.pack(b"", rest)
        return cls(pixels, DrawLog(b"", b"", b"", b""), runs)


def copy_picture(ffi: Any, out: Any, size: Size) -> Picture:
    """Copies a GfLog, without the pixels' owners. A size of (0, 0) leaves out its frame too."""
    log = DrawLog(
        ffi.buffer(out.sites, out.site_count * SITE.size)[:],
        ffi.buffer(out.texts, out.text_count * TEXT.size)[:],
        ffi.buffer(out.errors, out.error_count * PROBE_ERROR.size)[:],
        ffi.buffer(out.chars, out.char_count)[:],
    )
    return Picture(_copy_frame(ffi, out, size), log, b"")


def _copy_frame(ffi: Any, out: Any, size: Size) -> Frame:
    if not out.format:
        return MonoFrame(size, ffi.buffer(out.rows, row_bytes(size[0]) * size[1])[:])
    format = list(FORMATS)[out.format - 1]
    length = size[0] * size[1] * channels_of(format)
    return ColourFrame(size, format, ffi.buffer(out.rows, length)[:])
