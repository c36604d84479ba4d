"""Goldens as files: any PNG of pure black and white reads as the same rows of bits."""

from __future__ import annotations

import io
import struct
import zlib
from collections.abc import Iterator

from PIL import Image, PngImagePlugin

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHUNK_HEAD = struct.Struct(">I4s")
_BLACK, _WHITE = (0, 0, 0, 255), (255, 255, 255, 255)


class NotAGolden(Exception):
    """The message is the cause, to follow "the golden"."""


class WrongSize(NotAGolden):
    pass


def image_of(rows: bytes, size: tuple[int, int]) -> Image.Image:
    return Image.frombytes("1", size, rows, "raw", "1;I")


def encode(rows: bytes, size: tuple[int, int]) -> bytes:
    file = io.BytesIO()
    image_of(rows, size).save(file, "PNG")
    return file.getvalue()


def decode(data: bytes, size: tuple[int, int]) -> bytes:
    """The size is compared before any pixel is decoded."""
    _require_signature(data)
    if b"acTL" in set(_chunk_names(data)):
        raise NotAGolden("is an animated PNG")
    try:
        image = PngImagePlugin.PngImageFile(io.BytesIO(data))
        if image.size != size:
            raise WrongSize("is {}x{}, but the screen is {}x{}".format(*image.size, *size))
        image.load()
    except (OSError, SyntaxError, ValueError, EOFError, struct.error) as error:
        raise NotAGolden(f"is a damaged PNG ({error})") from None
    return rows_of(image)


def rows_of(image: Image.Image) -> bytes:
    if image.mode != "1" or "transparency" in image.info:
        coloured = _deep_grey_as_rgba(image) if image.mode[0] == "I" else image.convert("RGBA")
        _require_black_and_white(coloured)
        image = coloured.getchannel("R").convert("1", dither=Image.Dither.NONE)
    return image.tobytes("raw", "1;I")


def _require_signature(data: bytes) -> None:
    if data.startswith(SIGNATURE):
        return
    if not data:
        raise NotAGolden("is empty")
    if data.startswith(b"version https://git-lfs"):
        raise NotAGolden("is a Git LFS pointer; `git lfs pull` fetches the picture")
    if SIGNATURE.startswith(data):
        raise NotAGolden("is cut short")
    if data.startswith(SIGNATURE[:4]):
        raise NotAGolden("had its line endings converted; add `*.png binary` to .gitattributes")
    raise NotAGolden("is not a PNG")


def _chunk_names(data: bytes) -> Iterator[bytes]:
    """Pillow reads a file whose end is missing, or whose pixel data has a wrong checksum."""
    at, name = len(SIGNATURE), b""
    while name != b"IEND":
        length, name = _CHUNK_HEAD.unpack(data[at : at + 8].ljust(8))
        end = at + 8 + length
        if end + 4 > len(data):
            raise NotAGolden("is cut short")
        if zlib.crc32(data[at + 4 : end]) != int.from_bytes(data[end : end + 4]):
            raise NotAGolden("is a damaged PNG (a checksum is wrong)")
        yield name
        at = end + 4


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
            raise NotAGolden(f"has {shade} pixels, the first at {x},{y}")
