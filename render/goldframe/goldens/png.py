"""Goldens as files: any PNG of pure black and white reads as the same frame.

The container is checked here, since Pillow accepts a wrong checksum, a missing end and missing
rows. Plain goldens, whose rows have no PNG filter, are read here too, so that a green run need not
load Pillow. They are also written here, because Pillow filters the rows of every 1-bit grey image.
"""

from __future__ import annotations

import struct
import zlib
from functools import lru_cache

from goldframe.model.frame import Frame, Size
from goldframe.model.mono_frame import MONO, MonoFrame, row_bytes

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHUNK_HEAD = struct.Struct(">I4s")
_HEADER = struct.Struct(">2I5B")  # size, bit depth, colour type, two zeros, interlace
_PLAIN = (1, 0, 0, 0, 0)
_FORMS = {MONO: _PLAIN}  # what each format of frame is written as
_CHANNELS = {2: 3, 4: 2, 6: 4}
_ADAM7 = (
    *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
    *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
)
_INVERT = bytes(range(255, -1, -1))  # in a PNG, 0 is black


class NotAGolden(Exception):
    """The message is the cause, to follow "the golden"."""


class WrongSize(NotAGolden):
    pass


def encode(frame: Frame) -> bytes:
    stride, rows = row_bytes(frame.size[0]), frame.data.translate(_INVERT)
    lines = b"".join(b"\0" + rows[at : at + stride] for at in range(0, len(rows), stride))
    header = _HEADER.pack(*frame.size, *_FORMS[frame.format])
    return _file(b"IHDR" + header, b"IDAT" + zlib.compress(lines, 9))


def _file(*chunks: bytes) -> bytes:
    framed = ((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in (*chunks, b"IEND"))
    return SIGNATURE + b"".join(framed)


def size_of(data: bytes) -> Size:
    width, height, *_ = _header(_chunks(data))
    return width, height


def is_one_bit(data: bytes) -> bool:
    return _header(_chunks(data))[2] == 1


def decode(data: bytes, size: Size) -> Frame:
    """The size is compared before any pixel is decoded."""
    chunks = _chunks(data)
    if b"acTL" in chunks:
        raise NotAGolden("is an animated PNG")
    width, height, *form = _header(chunks)
    if (width, height) != size:
        raise WrongSize(f"is {width}x{height}, but the screen is {size[0]}x{size[1]}")
    lines = _inflate(chunks.get(b"IDAT", b""), _data_length(size, *form))
    stride = row_bytes(width)
    if tuple(form) == _PLAIN and b"tRNS" not in chunks and not any(lines[:: stride + 1]):
        return MonoFrame(size, _plain_rows(lines, width))
    from goldframe.goldens.images import decode_with_pillow

    try:
        return decode_with_pillow(data)
    except ValueError as error:
        raise NotAGolden(str(error)) from None


def _header(chunks: dict[bytes, bytearray]) -> tuple[int, ...]:
    if len(chunks.get(b"IHDR", b"")) != _HEADER.size:
        raise NotAGolden("is a damaged PNG (it has no header)")
    return _HEADER.unpack(chunks[b"IHDR"])


def _plain_rows(lines: bytes, width: int) -> bytes:
    stride, spare = row_bytes(width), -width % 8
    rows = bytearray(lines.translate(_INVERT))
    del rows[:: stride + 1]
    if spare:
        rows[stride - 1 :: stride] = bytes(b >> spare << spare for b in rows[stride - 1 :: stride])
    return bytes(rows)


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


def _chunks(data: bytes) -> dict[bytes, bytearray]:
    """Chunks of one name are joined."""
    _require_signature(data)
    chunks: dict[bytes, bytearray] = {}
    at = len(SIGNATURE)
    while b"IEND" not in chunks:
        length, name = _CHUNK_HEAD.unpack(data[at : at + 8].ljust(8))
        end = at + 8 + length
        if end + 4 > len(data):
            raise NotAGolden("is cut short")
        if zlib.crc32(data[at + 4 : end]) != int.from_bytes(data[end : end + 4]):
            raise NotAGolden("is a damaged PNG (a checksum is wrong)")
        chunks.setdefault(name, bytearray()).extend(data[at + 8 : end])
        at = end + 4
    return chunks


@lru_cache
def _data_length(size: Size, depth: int, colour: int, *methods: int) -> int:
    bits = depth * _CHANNELS.get(colour, 1)
    passes = (
        (len(range(x, size[0], dx)), len(range(y, size[1], dy)))
        for x, y, dx, dy in (_ADAM7 if methods[-1] else [(0, 0, 1, 1)])
    )
    return sum(height * (1 + (width * bits + 7) // 8) for width, height in passes if width)


def _inflate(packed: bytes | bytearray, length: int) -> bytes:
    stream = zlib.decompressobj()
    try:
        lines = stream.decompress(packed, length + 1)
    except zlib.error as error:
        raise NotAGolden(f"is a damaged PNG ({error})") from None
    if len(lines) != length or not stream.eof:
        raise NotAGolden("is a damaged PNG (its pixel data has the wrong length)")
    return lines
