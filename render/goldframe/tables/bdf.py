"""Reads a BDF font, with FreeType, into glyphs that are trimmed to their ink."""

from __future__ import annotations

from bisect import bisect_left
from functools import reduce
from operator import or_
from typing import NamedTuple

import freetype

from goldframe.errors import CannotRun
from goldframe.tables.bdf_text import excerpt, font_text
from goldframe.tables.charsets import code_points

MAX_OFFSET = 127
MAX_METRIC = 255
# FreeType's Invalid_Stream_Operation, Corrupted_Font_Header and _Glyphs: the text ended too soon.
_CUT_SHORT = (0x55, 0xB9, 0xBA)
_CHARMAP_SIZE = 0x10000


class Glyph(NamedTuple):
    """`left` is from the pen, `top` from the top of the line. Rows have the high bit leftmost."""

    width: int
    height: int
    left: int
    top: int
    advance: int
    rows: bytes


class Fault(NamedTuple):
    line: int
    cause: str


class Face(NamedTuple):
    ascent: int
    descent: int
    glyphs: dict[int, Glyph]
    too_large: dict[int, Fault]  # glyphs that the tables cannot hold, and that `glyphs` lacks
    damaged: dict[int, Fault]  # glyphs that may not be as they were meant
    unknown_charset: str | None  # its glyphs' numbers were then taken for code points


def parse_bdf(data: bytes, name: str) -> Face:
    text = font_text(data, name)
    font = _open(text.lines, name)
    ascent, descent = font.size.ascender // 64, max(0, -font.size.descender // 64)
    if not (0 <= ascent <= MAX_METRIC and descent <= MAX_METRIC):
        cause = f"FONT_ASCENT and FONT_DESCENT must be from 0 to {MAX_METRIC}"
        raise CannotRun.at(name, text.line_of(b"FONT_ASCENT"), cause)
    numbers = {glyph.number for glyph in text.glyphs}
    codes = code_points(text.charset, numbers)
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
            face.damaged[code] = Fault(source.line, "is a second one for its code point")
        if font.get_char_index(source.number) != index % _CHARMAP_SIZE:
            continue
        if damage := source.damage(slot.bitmap.pitch, slot.bitmap.rows):
            face.damaged[code] = Fault(source.line, damage)
        if excess := _past_limits(glyph):
            face.too_large[code] = Fault(source.line, excess)
        else:
            face.glyphs[code] = glyph
    return face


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
        shown = excerpt(lines[line - 1].rpartition(b"\n")[2])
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
