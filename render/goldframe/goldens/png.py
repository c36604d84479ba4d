"""Goldens as files: any PNG with the same pixels reads as the same frame.

The container is checked here, since Pillow accepts a wrong checksum, a missing end and missing
rows. Plain goldens, whose rows have no PNG filter, are read here too, so that a green run need not
load Pillow. They are also written here, because Pillow always filters the rows.
"""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator
from functools import lru_cache

from goldframe.model.colour_frame import FORMATS, ColourFrame, channels_of
from goldframe.model.frame import MONO, Frame, Size
from goldframe.model.layouts import NEGATIVE
from goldframe.model.mono_frame import MonoFrame, row_bytes

SIGNATURE = b"\x89PNG\r\n\x1a\n"
_CHUNK_HEAD = struct.Struct(">I4s")
_HEADER = struct.Struct(">2I5B")  # size, bit depth, colour type, two zeros, interlace
_GREY, _RGB = 0, 2
# What each format of frame is written as.
_FORMS = {MONO: (1, _GREY, 0, 0, 0)} | {
    name: (8, _GREY if channels_of(name) == 1 else _RGB, 0, 0, 0) for name in FORMATS
}
# A text chunk has this and the format. Nothing else tells a colour golden from somebody's picture.
_MARK = b"goldframe\0"
_CHANNELS = {_RGB: 3, 4: 2, 6: 4}
_ADAM7 = (
    *((0, 0, 8, 8), (4, 0, 8, 8), (0, 4, 4, 8), (2, 0, 4, 4)),
    *((0, 2, 2, 4), (1, 0, 2, 2), (0, 1, 1, 2)),
)

Chunks = dict[bytes, bytearray]  # those of one name are joined


class NotAGolden(Exception):
    """The message is the cause, to follow "the golden"."""


class OtherScreen(NotAGolden):
    """It is sound, but of another size or format."""


def encode(frame: Frame, quickly: bool = False) -> bytes:
    """In colour, zlib's last levels take several times as long and save little."""
    is_mono, rows = frame.format == MONO, frame.data
    rows, stride = rows.translate(NEGATIVE) if is_mono else rows, len(rows) // frame.size[1]
    lines = b"".join(b"\0" + rows[at : at + stride] for at in range(0, len(rows), stride))
    header = _HEADER.pack(*frame.size, *_FORMS[frame.format])
    mark = [] if is_mono else [b"tEXt" + _MARK + frame.format.encode()]
    packed = zlib.compress(lines, 9 if is_mono else 1 if quickly else 6)
    return _file(b"IHDR" + header, *mark, b"IDAT" + packed)


def _file(*chunks: bytes) -> bytes:
    framed = ((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in (*chunks, b"IEND"))
    return SIGNATURE + b"".join(framed)


def size_of(data: bytes) -> Size:
    width, height, *_ = _header(_chunks(data))
    return width, height


def written_format(data: bytes) -> str | None:
    """That of the frame from which goldframe wrote the file, if it can have."""
    chunks = _chunks(data)
    return _marked_format(chunks) or (MONO if _header(chunks)[2] == 1 else None)


def _marked_format(chunks: Chunks) -> str | None:
    texts = chunks.get(b"tEXt", b"")
    return next((name for name in FORMATS if _MARK + name.encode() in texts), None)


def decode(data: bytes, size: Size, format: str = MONO) -> Frame:
    """The size is compared before any pixel is decoded. No sample is rounded to fit the format."""
    chunks = _chunks(data)
    if b"acTL" in chunks:
        raise NotAGolden("is an animated PNG")
    width, height, *form = _header(chunks)
    if (width, height) != size:
        raise OtherScreen(f"is {width}x{height}, but the screen is {size[0]}x{size[1]}")
    lines = _inflate(chunks.get(b"IDAT", b""), _data_length(size, *form))
    step = len(lines) // height
    if tuple(form) != _FORMS[format] or b"tRNS" in chunks or any(lines[::step]):
        return _decode_unusual(data, chunks, lines, format)
    if format == MONO:
        return MonoFrame(size, _plain_rows(lines, width))
    rows = memoryview(lines)
    return ColourFrame(
        size, format, b"".join([rows[at + 1 : at + step] for at in range(0, len(lines), step)])
    )


def _decode_unusual(data: bytes, chunks: Chunks, lines: bytes, format: str) -> Frame:
    from goldframe.goldens.images import TooRich, decode_with_pillow

    depth = _header(chunks)[2]
    narrowed = _in_eight_bits(chunks, lines) if depth == 16 else data
    try:
        frame = decode_with_pillow(narrowed or data, format, min(depth, 8))
    except ValueError as error:
        marked = _marked_format(chunks)
        if isinstance(error, TooRich) and marked not in (None, format):
            raise OtherScreen(f"is {marked}, but the screen is {format}") from None
        raise NotAGolden(str(error)) from None
    if narrowed is None:
        raise NotAGolden("has 16-bit values that lie between those of 8 bits")
    return frame


def _in_eight_bits(chunks: Chunks, lines: bytes) -> bytes | None:
    """The same picture, unless the two bytes of some sample differ. Pillow would drop the low one.

    A filter treats high bytes and low bytes apart and alike, so filtered rows can be compared.
    """
    width, height, depth, *form = _header(chunks)
    rows, at = [], 0
    for length, count in _passes((width, height), depth, *form):
        for _ in range(count):
            row, at = lines[at : at + length], at + length
            if row[1::2] != row[2::2]:
                return None
            rows.append(row[:1] + row[1::2])
    key = chunks.get(b"tRNS", b"")  # a colour that stands for transparent
    is_used = key and key[::2] == key[1::2]
    return _file(
        b"IHDR" + _HEADER.pack(width, height, 8, *form),
        *[b"tRNS" + b"".join(bytes((0, byte)) for byte in key[::2])] * bool(is_used),
        b"IDAT" + zlib.compress(b"".join(rows), 0),
    )


def _header(chunks: Chunks) -> tuple[int, ...]:
    if len(chunks.get(b"IHDR", b"")) != _HEADER.size:
        raise NotAGolden("is a damaged PNG (it has no header)")
    return _HEADER.unpack(chunks[b"IHDR"])


def _plain_rows(lines: bytes, width: int) -> bytes:
    stride, spare = row_bytes(width), -width % 8
    rows = bytearray(lines.translate(NEGATIVE))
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


def _chunks(data: bytes) -> Chunks:
    _require_signature(data)
    chunks: Chunks = {}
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


def _passes(size: Size, depth: int, colour: int, *methods: int) -> Iterator[tuple[int, int]]:
    """The length of each one's rows, with their filter's byte, and how many it has."""
    bits = depth * _CHANNELS.get(colour, 1)
    for x, y, dx, dy in _ADAM7 if methods[-1] else [(0, 0, 1, 1)]:
        if width := len(range(x, size[0], dx)):
            yield 1 + row_bytes(width * bits), len(range(y, size[1], dy))


@lru_cache
def _data_length(size: Size, *form: int) -> int:
    return sum(length * count for length, count in _passes(size, *form))


def _inflate(packed: bytes | bytearray, length: int) -> bytes:
    stream = zlib.decompressobj()
    try:
        lines = stream.decompress(packed, length + 1)
    except zlib.error as error:
        raise NotAGolden(f"is a damaged PNG ({error})") from None
    if len(lines) != length or not stream.eof:
        raise NotAGolden("is a damaged PNG (its pixel data has the wrong length)")
    return lines
