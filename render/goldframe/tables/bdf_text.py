"""What FreeType asks of a BDF file's text, and what it does not tell of it: lines and damage."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from goldframe.errors import CannotRun

# None of these says anything about pixels, and FreeType refuses most of them.
_IDLE = re.compile(
    rb"(COMMENT|CHARS|ATTRIBUTES|CONTENTVERSION|METRICSSET|SWIDTH1|DWIDTH1|VVECTOR)\b|#"
)
_NAMED = {b"FONT": b"FONT unnamed", b"STARTCHAR": b"STARTCHAR unnamed"}
_ENCODING = re.compile(rb"^ENCODING\b(?: -\d+(?= ))?(?: (-?\d{1,18}))?", re.M)
_MISTYPED = re.compile(rb"^(?:BBX(?! \d+ \d+ -?\d+ -?\d+\b)|DWIDTH(?! \d+\b)).*", re.M)
_ROWS = re.compile(rb"^BITMAP\b[^\n]*(.*?)^ENDCHAR", re.M | re.S)


class GlyphText(NamedTuple):
    number: int  # its ENCODING
    line: int
    text: bytes

    def damage(self, pitch: int, height: int) -> str | None:
        """FreeType fills in a missing row, and reads a mistyped number as zero, without a word."""
        if mistyped := _MISTYPED.search(self.text):
            return f"has a mistyped line, {excerpt(mistyped[0])}"
        bitmap = _ROWS.search(self.text)
        if not bitmap:
            return "has no BITMAP" if height else None
        rows = [row for row in bitmap[1].split(b"\n") if row]
        if pitch and (len(rows) < height or any(row.strip(b"0") for row in rows[height:])):
            return f"has {len(rows)} bitmap rows, but its BBX says {height}"
        for row in (row[: 2 * pitch] for row in rows):
            if row.strip(b"0123456789ABCDEFabcdef") or (len(row) % 2 and row.strip(b"0")):
                return f"has a bitmap row, {excerpt(row)}, that is not whole bytes in hexadecimal"
        return None


class FontText(NamedTuple):
    lines: list[bytes]  # for FreeType, each in its place in the file
    glyphs: list[GlyphText]  # those that have a number, in the order that FreeType gives them

    def line_of(self, keyword: bytes) -> int | None:
        numbered = enumerate(self.lines, 1)
        return next((n for n, line in numbered if line.partition(b" ")[0] == keyword), None)

    @property
    def charset(self) -> str:
        lines = map(self.line_of, (b"CHARSET_REGISTRY", b"CHARSET_ENCODING"))
        values = (self.lines[line - 1].partition(b" ")[2] if line else b"" for line in lines)
        return b"-".join(value.strip(b'"') for value in values).decode("ascii", "replace").upper()


def font_text(data: bytes, name: str) -> FontText:
    given = [b" ".join(line.split()) for line in data.removeprefix(b"\xef\xbb\xbf").splitlines()]
    lines = [b"" if _IDLE.match(line) else _NAMED.get(line, line) for line in given]
    if not next(filter(None, lines), b"").startswith(b"STARTFONT"):
        raise CannotRun.at(name, 1, "not a BDF font: it does not begin with STARTFONT")
    font = FontText(lines, [])
    end = font.line_of(b"ENDFONT")
    font.glyphs.extend(sorted(_glyphs(lines[:end], name)))
    first = font.line_of(b"STARTCHAR") or end or len(lines)
    # u8g2's icon fonts have neither a count nor an end. One that has only a count was cut short.
    if not (end or any(line.startswith(b"CHARS ") for line in given[:first])):
        lines[-1] += b"\nENDFONT" if font.glyphs else b""
    # FreeType demands the count, and cannot look glyphs up if it is too high.
    lines[first - 1] = b"CHARS %d\n%s" % (len(font.glyphs), lines[first - 1])
    return font


def excerpt(text: bytes) -> str:
    return repr(text[:40].decode("ascii", "replace"))


def _glyphs(lines: list[bytes], name: str) -> Iterator[GlyphText]:
    starts = [at for at, line in enumerate(lines) if line.startswith(b"STARTCHAR")]
    for start, stop in zip(starts, [*starts[1:], None], strict=False):
        text = b"\n".join(lines[start:stop])
        numbers = [int(digits or 0) for digits in _ENCODING.findall(text)]
        if len(numbers) > 1:
            raise CannotRun.at(name, start + 1, "this glyph has a second ENCODING")
        yield from (GlyphText(n, start + 1, text) for n in numbers if 0 <= n <= 0x10FFFF)
