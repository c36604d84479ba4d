"""Between Pillow's images and frames. A picture that is no frame raises ValueError."""

from __future__ import annotations

import io
import struct

from PIL import Image, PngImagePlugin

from goldframe.model.frame import Frame
from goldframe.model.mono_frame import MonoFrame

_BLACK, _WHITE = (0, 0, 0, 255), (255, 255, 255, 255)


def decode_with_pillow(data: bytes) -> Frame:
    try:
        image = PngImagePlugin.PngImageFile(io.BytesIO(data))
        image.load()
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise ValueError(f"is a damaged PNG ({error})") from None
    return frame_of(image)


def frame_of(image: Image.Image) -> Frame:
    if image.mode != "1" or "transparency" in image.info:
        coloured = _deep_grey_as_rgba(image) if image.mode[0] == "I" else image.convert("RGBA")
        _require_black_and_white(coloured)
        image = coloured.getchannel("R").convert("1", dither=Image.Dither.NONE)
    return MonoFrame(image.size, image.tobytes("raw", "1;I"))


def _deep_grey_as_rgba(image: Image.Image) -> Image.Image:
    """Pillow would clip 16-bit grey, so that all but the darkest became white."""
    levels = memoryview(image.convert("I").tobytes()).cast("i")
    colours = {0: _BLACK, 0xFFFF: _WHITE, image.info.get("transparency"): (0, 0, 0, 0)}
    pixels = b"".join(bytes(colours.get(level, (128, 128, 128, 255))) for level in levels)
    return Image.frombytes("RGBA", image.size, pixels)


def _require_black_and_white(image: Image.Image) -> None:
    colours = image.getcolors(2)
    if colours and all(colour in (_BLACK, _WHITE) for _, colour in colours):
        return
    for index, pixel in enumerate(struct.iter_unpack("4B", image.tobytes())):
        if pixel not in (_BLACK, _WHITE):
            grey = "grey" if len(set(pixel[:3])) == 1 else "coloured"
            y, x = divmod(index, image.width)
            shade = "transparent" if pixel[3] < 255 else grey
            raise ValueError(f"has {shade} pixels, the first at {x},{y}")
