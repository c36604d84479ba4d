"""The frame of a screen whose pixels are either ink or blank."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.model.frame import MONO, Size

_FROM_DIGITS = bytes.maketrans(b"01", b"\0\1")
_TO_DIGITS = b"0" + b"1" * 255


class MonoFrame(NamedTuple):
    size: Size
    data: bytes  # whole bytes for each row, the high bit leftmost; 1 is ink, and spare bits are 0

    @classmethod
    def pack(cls, size: Size, pixels: bytes) -> MonoFrame:
        """From a byte for each pixel, of which all but 0 are ink."""
        width, height = size
        digits, spare = pixels.translate(_TO_DIGITS), b"0" * (-width % 8)
        rows = (digits[y * width : (y + 1) * width] + spare for y in range(height))
        return cls(size, int(b"".join(rows), 2).to_bytes(row_bytes(width) * height))

    @property
    def format(self) -> str:
        return MONO

    def unpacked(self) -> bytes:
        width, count = self.size[0], 8 * len(self.data)
        bits = f"{int.from_bytes(self.data):0{count}b}".encode().translate(_FROM_DIGITS)
        starts = range(0, count, 8 * row_bytes(width))
        return b"".join([bits[at : at + width] for at in starts]) if width % 8 else bits


def row_bytes(width: int) -> int:
    return (width + 7) // 8
