"""The layouts in which a framebuffer may hold its pixels.

A new layout is an entry of LAYOUTS, and a case of the same name in probe/parts/layouts.h. The probe
needs its own because it reads thousands of frames during the fit search, and in a browser too.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from goldframe.model.frame import Frame, Size
from goldframe.model.mono_frame import MonoFrame, row_bytes


class Layout(NamedTuple):
    buffer_bytes: Callable[[int, int], int]  # for a width and a height
    unpack: Callable[[bytes, Size], bytes]  # to a byte for each pixel; may raise ValueError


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
        raise ValueError(
            f"{cause}, but grey is not supported; use 0 for blank and one value for ink"
        )
    if len(values) == 2 and values[0]:
        cause = f"the framebuffer has the values {values[0]} and {values[1]}, which are both ink"
        raise ValueError(f"{cause}; grey is not supported, so use 0 for blank")
    return buffer


LAYOUTS = {
    "xbm": Layout(lambda width, height: row_bytes(width) * height, _unpack_xbm),
    "rows": Layout(lambda width, height: row_bytes(width) * height, _unpack_rows),
    "pages": Layout(lambda width, height: width * ((height + 7) // 8), _unpack_pages),
    "bytes": Layout(lambda width, height: width * height, _unpack_bytes),
}


def read_framebuffer(buffer: bytes, size: Size, layout: str, inverted: bool) -> Frame:
    """Raises ValueError with the cause."""
    length = LAYOUTS[layout].buffer_bytes(*size)
    if len(buffer) != length:
        wanted = f"{size[0]}x{size[1]} in the {layout} layout takes {length}"
        raise ValueError(f"the framebuffer has {len(buffer)} bytes, but {wanted}")
    pixels = LAYOUTS[layout].unpack(buffer, size)
    return MonoFrame.pack(size, pixels.translate(b"\1" + bytes(255)) if inverted else pixels)
