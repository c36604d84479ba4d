"""The frame of a grey or colour screen."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.model.frame import Size

# The bits that the screen has for each channel. probe/gf_host.h numbers them in this order, from 1.
FORMATS = {
    "grey2": (2,),
    "grey4": (4,),
    "grey8": (8,),
    "rgb565": (5, 6, 5),
    "rgb888": (8, 8, 8),
}


class ColourFrame(NamedTuple):
    """A golden that was edited may have samples that its format cannot, and equals no drawing."""

    size: Size
    format: str
    data: bytes  # row by row, a byte for each channel of each pixel; 0 is black, and 255 is full

    def unpacked(self) -> bytes:
        return self.data

    def fits_format(self) -> bool:
        depths = FORMATS[self.format]
        return not any(
            self.data[channel :: len(depths)].translate(None, samples_of(bits))
            for channel, bits in enumerate(depths)
        )


def channels_of(format: str) -> int:
    return len(FORMATS[format]) if format in FORMATS else 1


def samples_of(bits: int) -> bytes:
    """For each level of a channel, its byte: the bits repeated, as PNG's standard suggests."""
    return bytes(int((f"{level:0{bits}b}" * 8)[:8], 2) for level in range(1 << bits))
