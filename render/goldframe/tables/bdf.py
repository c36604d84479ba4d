"""Reads a BDF font into glyphs that are trimmed to their ink."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterator
from typing import NamedTuple, TextIO, cast

from bdffont import BdfFont, BdfGlyph
from bdffont.error import BdfError

from goldframe.errors import CannotRun

MAX_GLYPH_SIDE = 127
# Lines that say nothing about pixels, and that bdffont refuses.
_IGNORED = re.compile(r"(CONTENTVERSION|METRICSSET|SWIDTH1|DWIDTH1|VVECTOR)\b")
_UNICODE_CHARSETS = re.compile(r"ISO10646.*|UNICODE.*|ISO8859-1|FONTSPECIFIC.*|ISO646.*|-.*")


class Glyph(NamedTuple):
    """`left` is from the pen, `top` from the top of the line. Rows have the high bit leftmost."""

    width: int
    height: int
    left: int
    top: int
    advance: int
    rows: bytes


class Face(NamedTuple):
    ascent: int
    descent: int
    glyphs: dict[int, Glyph]


def parse_bdf(data: bytes, name: str) -> Face:
    # Only names and comments are ever outside ASCII, and they may be in any charset.
    lines = _Lines(data.decode("utf-8-sig", "replace"))
    try:
        font = BdfFont.parse(cast(TextIO, lines))
    except (BdfError, ValueError, IndexError) as error:
        cause = "too few numbers" if isinstance(error, IndexError) else str(error)
        raise CannotRun.at(name, lines.number, f"not a readable BDF font: {cause}") from None
    ascent, descent = _line_metrics(font, name)
    decode = _charset(font, name)
    glyphs: dict[int, Glyph] = {}
    for glyph, line in zip(font.glyphs, lines.glyph_lines, strict=True):
        code = decode(glyph.encoding)
        if code is None:
            continue
        if code in glyphs:
            raise CannotRun.at(name, line, f"a second glyph for U+{code:04X}")
        try:
            glyphs[code] = _trim(glyph, ascent)
        except ValueError as error:
            raise CannotRun.at(name, line, f"glyph U+{code:04X} {error}") from None
    return Face(ascent, descent, glyphs)


class _Lines:
    """Feeds bdffont, mending what real fonts get wrong, and knows which line it is at."""

    def __init__(self, text: str) -> None:
        self._lines = [line.strip() for line in re.split(r"\r\n|\r|\n", text.rstrip())]
        self.glyph_lines = [
            number for number, line in enumerate(self._lines, 1) if line.startswith("STARTCHAR")
        ]
        self.number = 0

    def __iter__(self) -> Iterator[str]:
        for self.number, line in enumerate(self._lines, 1):  # noqa: B020
            word, *rest = line.split() or [""]
            if word == "STARTFONT":
                yield "STARTFONT 2.1"
            elif word == "CHARS":
                yield f"CHARS {len(self.glyph_lines)}"
            elif word == "STARTPROPERTIES":
                yield f"STARTPROPERTIES {self._count_properties()}"
            elif word == "ENCODING":
                yield " ".join([word, *rest[:1]])
            elif word == "BBX" and any(abs(int(side)) > 255 for side in rest):
                raise ValueError("a glyph's box is over 255 px")
            elif not _IGNORED.match(word):
                yield line

    def _count_properties(self) -> int:
        names: set[str] = set()
        for line in self._lines[self.number :]:
            if line == "ENDPROPERTIES":
                break
            names.update(line.upper().split()[:1])
        return len(names - {"COMMENT"})


def _line_metrics(font: BdfFont, name: str) -> tuple[int, int]:
    ascent = font.properties.get("FONT_ASCENT", font.height + font.offset_y)
    descent = font.properties.get("FONT_DESCENT", max(0, -font.offset_y))
    if not (isinstance(ascent, int) and isinstance(descent, int)) or not (
        0 <= ascent <= MAX_GLYPH_SIDE and 0 <= descent <= MAX_GLYPH_SIDE
    ):
        raise CannotRun.at(name, None, f"ascent and descent must be from 0 to {MAX_GLYPH_SIDE}")
    return ascent, descent


def _charset(font: BdfFont, name: str) -> Callable[[int], int | None]:
    """From a glyph's ENCODING to its code point, or to None where it has none."""
    registry = font.properties.get("CHARSET_REGISTRY", "")
    charset = f"{registry}-{font.properties.get('CHARSET_ENCODING', '')}".upper()
    if _UNICODE_CHARSETS.fullmatch(charset):
        return lambda code: code if 0 <= code <= 0x10FFFF else None
    try:
        letters = bytes(range(256)).decode(charset.removeprefix("MICROSOFT-"), "replace")
    except LookupError:
        letters = ""
    if len(letters) != 256:
        raise CannotRun.at(name, None, f"charset {charset} is not known; convert it to ISO10646")
    return {n: ord(letter) for n, letter in enumerate(letters) if letter != "\ufffd"}.get


def _trim(glyph: BdfGlyph, ascent: int) -> Glyph:
    if len(glyph.bitmap) != glyph.height and glyph.width:
        raise ValueError(f"has {len(glyph.bitmap)} bitmap rows, but its BBX says {glyph.height}")
    if not 0 <= glyph.device_width_x <= 255:
        raise ValueError(f"has DWIDTH {glyph.device_width_x}, which is outside 0..255")
    inked_rows = [y for y, row in enumerate(glyph.bitmap) if any(row)]
    if not inked_rows:
        return Glyph(0, 0, 0, 0, glyph.device_width_x, b"")
    inked_columns = [x for x, column in enumerate(zip(*glyph.bitmap, strict=True)) if any(column)]
    x0, x1, y0, y1 = inked_columns[0], inked_columns[-1] + 1, inked_rows[0], inked_rows[-1] + 1
    left, top = glyph.offset_x + x0, ascent - glyph.offset_y - glyph.height + y0
    if max(abs(left), abs(top)) > MAX_GLYPH_SIDE:
        raise ValueError(f"lies more than {MAX_GLYPH_SIDE} px from its origin")
    rows = b"".join(_pack(row[x0:x1]) for row in glyph.bitmap[y0:y1])
    return Glyph(x1 - x0, y1 - y0, left, top, glyph.device_width_x, rows)


def _pack(bits: list[int]) -> bytes:
    size = (len(bits) + 7) // 8
    return int("".join(map(str, bits)).ljust(size * 8, "0"), 2).to_bytes(size)
