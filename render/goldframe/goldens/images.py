"""Between Pillow's images and frames. A picture that is no frame raises ValueError."""

from __future__ import annotations

import io
import struct

from PIL import Image, ImageChops, PngImagePlugin

from goldframe.model.colour_frame import ColourFrame, channels_of
from goldframe.model.frame import MONO, Frame
from goldframe.model.mono_frame import MonoFrame

_BLACK, _WHITE = (0, 0, 0, 255), (255, 255, 255, 255)


class TooRich(ValueError):
    """It has grey where the format has 1 bit, or colour where the format has none."""


def decode_with_pillow(data: bytes, format: str, depth: int) -> Frame:
    try:
        image = PngImagePlugin.PngImageFile(io.BytesIO(data))
        image.load()
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise ValueError(f"is a damaged PNG ({error})") from None
    if image.mode == "L" and image.info.get("transparency", 256) < 1 << depth:
        image.info["transparency"] *= 255 // ((1 << depth) - 1)  # as Pillow has scaled the pixels
    if image.mode == "P" and any(image.histogram()[len(image.getpalette() or ()) // 3 :]):
        raise ValueError("is a damaged PNG (a pixel is not in its palette)")
    return frame_of(image, format)


def frame_of(image: Image.Image, format: str = MONO) -> Frame:
    if format == MONO and image.mode == "1" and "transparency" not in image.info:
        return MonoFrame(image.size, image.tobytes("raw", "1;I"))
    coloured = _deep_grey_as_rgba(image) if image.mode[0] == "I" else image.convert("RGBA")
    red, green, blue, alpha = coloured.split()
    _refuse(ImageChops.invert(alpha), ValueError, "transparent")
    if channels_of(format) == 3:
        return ColourFrame(image.size, format, coloured.tobytes("raw", "RGB"))
    unlike = (ImageChops.difference(red, other) for other in (green, blue))
    _refuse(ImageChops.lighter(*unlike), TooRich, "coloured")
    if format != MONO:
        return ColourFrame(image.size, format, red.tobytes())
    _refuse(red.point([*range(255), 0]), TooRich, "grey")
    return MonoFrame(image.size, red.convert("1", dither=Image.Dither.NONE).tobytes("raw", "1;I"))


def _deep_grey_as_rgba(image: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit grey, so that all but the darkest became white."""
    levels = memoryview(image.convert("I").tobytes()).cast("i")
    colours = {0: _BLACK, 0xFFFF: _WHITE, image.info.get("transparency"): (0, 0, 0, 0)}
    pixels = b"".join(bytes(colours.get(level, (128, 128, 128, 255))) for level in levels)
    return Image.frombytes("RGBA", image.size, pixels)


def _refuse(mask: Image.Image, error: type[ValueError], shade: str) -> None:
    """Unless the mask is all 0."""
    if mask.getbbox():
        pixels = mask.tobytes()
        y, x = divmod(len(pixels) - len(pixels.lstrip(b"\0")), mask.width)
        raise error(f"has {shade} pixels, the first at {x},{y}")
