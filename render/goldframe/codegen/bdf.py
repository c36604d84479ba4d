"""Reads a BDF font, with FreeType, into glyphs that are trimmed to their ink.

The text is tidied before FreeType sees it, and is kept to find the damage that FreeType passes
over. The glyphs' numbers are then mapped from the font's charset to code points.
"""

from __future__ import annotations

import re
from bisect import bisect_left
from collections.abc import Collection, Iterator
from functools import reduce
from operator import or_
from typing import NamedTuple

import freetype

from goldframe.model.errors import CannotRun

MAX_OFFSET = 127
MAX_METRIC = 255
# FreeType's Invalid_Stream_Operation, Corrupted_Font_Header and _Glyphs: the text ended too soon.
_CUT_SHORT = (0x55, 0xB9, 0xBA)
_CHARMAP_SIZE = 0x10000

# None of these says anything about pixels, and FreeType refuses most of them.
_IDLE = re.compile(
    rb"(COMMENT|CHARS|ATTRIBUTES|CONTENTVERSION|METRICSSET|SWIDTH1|DWIDTH1|VVECTOR)\b|#"
)
_NAMED = {b"FONT": b"FONT unnamed", b"STARTCHAR": b"STARTCHAR unnamed"}
_ENCODING = re.compile(rb"^ENCODING\b(?: -\d+(?= ))?(?: (-?\d{1,18}))?", re.M)
_MISTYPED = re.compile(rb"^(?:BBX(?! \d+ \d+ -?\d+ -?\d+\b)|DWIDTH(?! \d+\b)).*", re.M)
_ROWS = re.compile(rb"^BITMAP\b[^\n]*(.*?)^ENDCHAR", re.M | re.S)

_UNICODE = re.compile(r"ISO-?10646.*|UNICODE.*|ISO-?8859-1|FONTSPECIFIC.*|ISO646.*|-.*")
_ONE_BYTE = {"JISX0201": "shift_jis_2004", "TIS620": "tis_620"}
# A font numbers these by row and cell, and EUC sets the high bit of both.
_ROW_AND_CELL = {"GB2312": "gb2312", "JISX0208": "euc_jp", "KSC5601": "euc_kr", "KSX1001": "euc_kr"}
_TWO_BYTES = {"BIG5": "cp950", "GBK": "gbk"}


class Glyph(NamedTuple):
    """`left` is from the pen, `top` from the top of the line. Rows have the high bit leftmost."""

    width: int
    height: int
    left: int
    top: int
    advance: int
    rows: bytes


class GlyphProblem(NamedTuple):
    line: int
    cause: str


class Face(NamedTuple):
    ascent: int
    descent: int
    glyphs: dict[int, Glyph]
    too_large: dict[int, GlyphProblem]  # the tables cannot hold these, so `glyphs` lacks them
    damaged: dict[int, GlyphProblem]  # glyphs that may not be as they were meant
    unknown_charset: str | None  # its glyphs' numbers were then taken for code points


def parse_bdf(data: bytes, name: str) -> Face:
    text = _font_text(data, name)
    font = _open(text.lines, name)
    ascent, descent = font.size.ascender // 64, max(0, -font.size.descender // 64)
    if not (0 <= ascent <= MAX_METRIC and descent <= MAX_METRIC):
        cause = f"FONT_ASCENT and FONT_DESCENT must be from 0 to {MAX_METRIC}"
        raise CannotRun.at(name, text.line_of(b"FONT_ASCENT"), cause)
    numbers = {glyph.number for glyph in text.glyphs}
    codes = _code_points(text.charset, numbers)
    face = Face(ascent, descent, {}, {}, {}, text.charset if codes is None else None)
    first_of: dict[int, Glyph] = {}
    # By index, since FreeType's charmap hides twins, and wraps round at 65,536 glyphs.
    for index, source in enumerate(text.glyphs, 1):
        code = source.number if codes is None else codes.get(source.number)
        if code is None:
            continue
        font.load_glyph(index, freetype.FT_LOAD_DEFAULT)
        slot = font.glyph
        if slot.bitmap.pixel_mode != freetype.FT_PIXEL_MODE_MONO:
            raise CannotRun.at(name, text.line_of(b"SIZE"), "has grey pixels; save it with 1 bit")
        glyph = _trim(slot, ascent)
        if first_of.setdefault(code, glyph) != glyph:
            face.damaged[code] = GlyphProblem(source.line, "is a second one for its code point")
        if font.get_char_index(source.number) != index % _CHARMAP_SIZE:
            continue
        if damage := source.damage(slot.bitmap.pitch, slot.bitmap.rows):
            face.damaged[code] = GlyphProblem(source.line, damage)
        if excess := _past_limits(glyph):
            face.too_large[code] = GlyphProblem(source.line, excess)
        else:
            face.glyphs[code] = glyph
    return face


class _GlyphText(NamedTuple):
    number: int  # its ENCODING
    line: int
    text: bytes

    def damage(self, pitch: int, height: int) -> str | None:
        """FreeType fills in a missing row, and reads a mistyped number as zero, without a word."""
        if mistyped := _MISTYPED.search(self.text):
            return f"has a mistyped line, {_excerpt(mistyped[0])}"
        bitmap = _ROWS.search(self.text)
        if not bitmap:
            return "has no BITMAP" if height else None
        rows = [row for row in bitmap[1].split(b"\n") if row]
        if pitch and (len(rows) < height or any(row.strip(b"0") for row in rows[height:])):
            return f"has {len(rows)} bitmap rows, but its BBX says {height}"
        for row in (row[: 2 * pitch] for row in rows):
            if row.strip(b"0123456789ABCDEFabcdef") or (len(row) % 2 and row.strip(b"0")):
                return f"has a bitmap row, {_excerpt(row)}, that is not whole bytes in hexadecimal"
        return None


class _FontText(NamedTuple):
    lines: list[bytes]  # for FreeType, each in its place in the file
    glyphs: list[_GlyphText]  # those that have a number, in the order that FreeType gives them

    def line_of(self, keyword: bytes) -> int | None:
        numbered = enumerate(self.lines, 1)
        return next((n for n, line in numbered if line.partition(b" ")[0] == keyword), None)

    @property
    def charset(self) -> str:
        lines = map(self.line_of, (b"CHARSET_REGISTRY", b"CHARSET_ENCODING"))
        values = (self.lines[line - 1].partition(b" ")[2] if line else b"" for line in lines)
        return b"-".join(value.strip(b'"') for value in values).decode("ascii", "replace").upper()


def _font_text(data: bytes, name: str) -> _FontText:
    given = [b" ".join(line.split()) for line in data.removeprefix(b"\xef\xbb\xbf").splitlines()]
    lines = [b"" if _IDLE.match(line) else _NAMED.get(line, line) for line in given]
    if not next(filter(None, lines), b"").startswith(b"STARTFONT"):
        raise CannotRun.at(name, 1, "not a BDF font: it does not begin with STARTFONT")
    font = _FontText(lines, [])
    end = font.line_of(b"ENDFONT")
    font.glyphs.extend(sorted(_glyphs(lines[:end], name)))
    first = font.line_of(b"STARTCHAR") or end or len(lines)
    # u8g2's icon fonts have neither a count nor an end. One that has only a count was cut short.
    if not (end or any(line.startswith(b"CHARS ") for line in given[:first])):
        lines[-1] += b"\nENDFONT" if font.glyphs else b""
    # FreeType demands the count, and cannot look glyphs up if it is too high.
    lines[first - 1] = b"CHARS %d\n%s" % (len(font.glyphs), lines[first - 1])
    return font


def _glyphs(lines: list[bytes], name: str) -> Iterator[_GlyphText]:
    starts = [at for at, line in enumerate(lines) if line.startswith(b"STARTCHAR")]
    for start, stop in zip(starts, [*starts[1:], None], strict=False):
        text = b"\n".join(lines[start:stop])
        numbers = [int(digits or 0) for digits in _ENCODING.findall(text)]
        if len(numbers) > 1:
            raise CannotRun.at(name, start + 1, "this glyph has a second ENCODING")
        yield from (_GlyphText(n, start + 1, text) for n in numbers if 0 <= n <= 0x10FFFF)


def _open(lines: list[bytes], name: str) -> freetype.Face:
    def load(count: int) -> freetype.Face:
        return freetype.Face.from_bytes(b"\n".join(lines[:count]) + b"\n")

    def fails_within(count: int) -> bool:
        try:
            load(count)
        except freetype.FT_Exception as error:
            return error.errcode not in _CUT_SHORT
        return False

    try:
        font = load(len(lines))
    except freetype.FT_Exception as error:
        if error.errcode in _CUT_SHORT:
            cause = "it ends without ENDCHAR or ENDFONT, so it may have been cut short"
            raise CannotRun.at(name, len(lines), f"not a readable BDF font: {cause}") from None
        # FreeType names no line, so this is the shortest beginning that it refuses.
        start = next(number for number, text in enumerate(lines, 1) if text)
        line = bisect_left(range(len(lines)), True, lo=start, key=fails_within)
        shown = _excerpt(lines[line - 1].rpartition(b"\n")[2])
        cause = f"{str(error).removeprefix('FT_Exception:').strip(' ()')}, at {shown}"
        raise CannotRun.at(name, line, f"not a readable BDF font: {cause}") from None
    font.select_size(0)
    font.set_charmap(font.charmaps[0])
    return font


def _trim(slot: freetype.GlyphSlot, ascent: int) -> Glyph:
    bitmap, advance = slot.bitmap, slot.metrics.horiAdvance // 64
    data, pitch = bytes(bitmap.buffer), bitmap.pitch
    rows = [int.from_bytes(data[at : at + pitch]) for at in range(0, len(data), pitch or 1)]
    inked = [y for y, row in enumerate(rows) if row]
    if not inked:
        return Glyph(0, 0, 0, 0, advance, b"")
    columns = reduce(or_, rows)
    blank_right = (columns & -columns).bit_length() - 1
    width = columns.bit_length() - blank_right
    kept = rows[inked[0] : inked[-1] + 1]
    packed = b"".join((r >> blank_right << -width % 8).to_bytes((width + 7) // 8) for r in kept)
    left = slot.bitmap_left + 8 * pitch - columns.bit_length()
    return Glyph(width, len(kept), left, ascent - slot.bitmap_top + inked[0], advance, packed)


def _past_limits(glyph: Glyph) -> str | None:
    """Those of GfGlyph's fields."""
    if max(glyph.width, glyph.height) > MAX_METRIC:
        return f"is over {MAX_METRIC} px wide or high"
    if glyph.advance > MAX_METRIC:
        return f"has DWIDTH {glyph.advance}, and the limit is {MAX_METRIC}"
    if max(abs(glyph.left), abs(glyph.top)) > MAX_OFFSET:
        return f"begins more than {MAX_OFFSET} px from the pen or from the top of the line"
    return None


def _code_points(charset: str, numbers: Collection[int]) -> dict[int, int] | None:
    """By each number that stands for a character. None if the charset is unknown or belied."""
    if _UNICODE.fullmatch(charset):
        return {number: number for number in numbers}
    family = re.split(r"[.-]", charset)[0]
    wide = [number for number in numbers if number > 0xFF]
    encoded = {number: bytes([number]) for number in numbers if number <= 0xFF}
    beyond: list[int] = []
    if family in _ROW_AND_CELL and all(map(_is_row_and_cell, wide)):
        codec = _ROW_AND_CELL[family]
        encoded |= {number: (number | 0x8080).to_bytes(2) for number in wide}
    elif family in _TWO_BYTES and all(0x8140 <= number <= 0xFEFE for number in wide):
        codec = _TWO_BYTES[family]
        encoded |= {number: number.to_bytes(2) for number in wide}
    else:
        codec = _ONE_BYTE.get(family, re.sub(r"^(MICROSOFT|IBM)-", "", charset))
        if not _has_upper_half(codec):
            return None
        beyond = wide  # symbols that were added by their code points, such as Powerline's
    letters = {number: data.decode(codec, "ignore") for number, data in encoded.items()}
    codes = {number: ord(letter) for number, letter in letters.items() if len(letter) == 1}
    return codes | {number: number for number in set(beyond).difference(codes.values())}


def _is_row_and_cell(number: int) -> bool:
    return number <= 0xFFFF and all(0x21 <= byte <= 0x7E for byte in (number & 0x7F7F).to_bytes(2))


def _has_upper_half(codec: str) -> bool:
    """Fonts that say ASCII often go on into Latin-1, or into something else."""
    try:
        return any(bytes([byte]).decode(codec, "ignore") for byte in range(0x80, 0x100))
    except (LookupError, ValueError):
        return False


def _excerpt(text: bytes) -> str:
    return repr(text[:40].decode("ascii", "replace"))
