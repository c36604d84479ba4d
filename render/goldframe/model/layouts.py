"""The layouts in which a framebuffer may hold its pixels.

A new layout is an entry of LAYOUTS, and a case of the same name in probe/parts/layouts.h. The probe
needs its own because it reads thousands of frames during the fit search, and in a browser too.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import NamedTuple

from goldframe.model.colour_frame import ColourFrame, samples_of
from goldframe.model.frame import MONO, Frame, Size
from goldframe.model.mono_frame import MonoFrame, row_bytes

NEGATIVE = bytes(range(255, -1, -1))  # for translate()


class Layout(NamedTuple):
    buffer_bytes: Callable[[int, int], int]  # for a width and a height
    unpack: Callable[[bytes, Size], bytes]  # as Frame.unpacked(); may raise ValueError
    format: str = MONO  # of its frames


def _unpack_xbm(buffer: bytes, size: Size) -> bytes:
    reversed_bits = bytes(int(f"{byte:08b}"[::-1], 2) for byte in range(256))
    return _unpack_rows(buffer.translate(reversed_bits), size)


def _unpack_rows(buffer: bytes, size: Size) -> bytes:
    return MonoFrame(size, buffer).unpacked()


def _unpack_pages(buffer: bytes, size: Size) -> bytes:
    width, height = size
    bits = [bytes(byte >> bit & 1 for byte in range(256)) for bit in range(8)]
    pages = [buffer[at : at + width] for at in range(0, len(buffer), width)]
    return b"".join(pages[y // 8].translate(bits[y % 8]) for y in range(height))


def _unpack_bytes(buffer: bytes, size: Size) -> bytes:
    """Every value but 0 is ink, so a change from one grey to another would pass unseen."""
    values = sorted(set(buffer))
    if len(values) > 2:
        listed = ", ".join(map(str, values[:4])) + ", ..." * (len(values) > 4)
        cause = f"the framebuffer has {len(values)} different values ({listed})"
        raise ValueError(f"{cause}, but grey needs the layout grey8; bytes has one value for ink")
    if len(values) == 2 and values[0]:
        cause = f"the framebuffer has the values {values[0]} and {values[1]}, which are both ink"
        raise ValueError(f"{cause}; use 0 for blank, or the layout grey8")
    return buffer


def _field(bits: int, shift: int) -> bytes:
    """For each byte, the sample of some of its bits."""
    samples = samples_of(bits)
    return bytes(samples[byte >> shift & (1 << bits) - 1] for byte in range(256))


def _interleaved(*planes: bytes) -> bytes:
    whole = bytearray(len(planes) * len(planes[0]))
    for at, plane in enumerate(planes):
        whole[at :: len(planes)] = plane
    return bytes(whole)


def _unpack_grey(bits: int, buffer: bytes, size: Size) -> bytes:
    shifts = range(8 - bits, -1, -bits)
    padded = _interleaved(*(buffer.translate(_field(bits, shift)) for shift in shifts))
    width, height = size
    return b"".join(padded[at : at + width] for at in range(0, len(padded), len(padded) // height))


def _unpack_rgb565(high_at: int, buffer: bytes, size: Size) -> bytes:
    """Green lies in both bytes. Its halves are joined as two long numbers, all pixels at once."""
    high, low = buffer[high_at::2], buffer[1 - high_at :: 2]
    upper = int.from_bytes(high.translate(bytes((byte & 7) << 3 for byte in range(256))))
    lower = int.from_bytes(low.translate(bytes(byte >> 5 for byte in range(256))))
    green = (upper | lower).to_bytes(len(low)).translate(_field(6, 0))
    return _interleaved(high.translate(_field(5, 3)), green, low.translate(_field(5, 0)))


def _as_it_is(buffer: bytes, size: Size) -> bytes:
    return buffer


def _rows_of(bits: int) -> Callable[[int, int], int]:
    return lambda width, height: row_bytes(bits * width) * height


ONE_BIT_LAYOUTS = {
    "xbm": Layout(_rows_of(1), _unpack_xbm),
    "rows": Layout(_rows_of(1), _unpack_rows),
    "pages": Layout(lambda width, height: width * ((height + 7) // 8), _unpack_pages),
    "bytes": Layout(_rows_of(8), _unpack_bytes),
}
COLOUR_LAYOUTS = {
    "grey2": Layout(_rows_of(2), partial(_unpack_grey, 2), "grey2"),
    "grey4": Layout(_rows_of(4), partial(_unpack_grey, 4), "grey4"),
    "grey8": Layout(_rows_of(8), _as_it_is, "grey8"),
    "rgb565": Layout(_rows_of(16), partial(_unpack_rgb565, 1), "rgb565"),
    "rgb565be": Layout(_rows_of(16), partial(_unpack_rgb565, 0), "rgb565"),
    "rgb888": Layout(_rows_of(24), _as_it_is, "rgb888"),
}
LAYOUTS = ONE_BIT_LAYOUTS | COLOUR_LAYOUTS


def read_framebuffer(buffer: bytes, size: Size, layout: str, inverted: bool) -> Frame:
    """Raises ValueError with the cause."""
    length = LAYOUTS[layout].buffer_bytes(*size)
    if len(buffer) != length:
        wanted = f"{size[0]}x{size[1]} in the {layout} layout takes {length}"
        raise ValueError(f"the framebuffer has {len(buffer)} bytes, but {wanted}")
    pixels = LAYOUTS[layout].unpack(buffer, size)
    if layout in COLOUR_LAYOUTS:
        samples = pixels.translate(NEGATIVE) if inverted else pixels
        return ColourFrame(size, LAYOUTS[layout].format, samples)
    return MonoFrame.pack(size, pixels.translate(b"\1" + bytes(255)) if inverted else pixels)
