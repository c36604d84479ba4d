"""Turns strings and fonts into C. The same inputs give the same text, whatever their order."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

import jinja2

from goldframe.config.model import Font
from goldframe.tables.bdf import Face, Glyph
from goldframe.tables.model import Catalog, Message, StringSet
from goldframe.tables.patterns import Pattern, Placeholder

ALWAYS_KEPT = "0123456789 +-\ufffd"
_PLACEHOLDER_BYTE = "\\377"  # never part of UTF-8


class FontTable(NamedTuple):
    name: str
    face: Face
    codes: list[tuple[int, Glyph]]
    offsets: dict[bytes, int]


def emit_strings(strings: StringSet, catalogs: Iterable[Catalog]) -> dict[str, str]:
    widest = max(len(message.values) for message in strings.messages)
    context: dict[str, object] = {
        "messages": strings.messages,
        "catalogs": list(catalogs),
        "max_values": widest or 1,
    }
    return {name: _render(name, context) for name in ("gf_strings.h", "gf_strings.c")}


def emit_fonts(faces: dict[Font, Face], used: frozenset[str] | None) -> dict[str, str]:
    """With `used`, each font is cut down to those characters and to what it is told to keep."""
    context: dict[str, object] = {
        "fonts": [_font_table(font, face, used) for font, face in faces.items()]
    }
    return {name: _render(name, context) for name in ("gf_fonts.h", "gf_fonts.c")}


def characters_in(catalogs: Iterable[Catalog]) -> frozenset[str]:
    patterns = (form for catalog in catalogs for forms in catalog.texts.values() for form in forms)
    parts = (part for pattern in patterns for part in pattern if isinstance(part, str))
    return frozenset(ALWAYS_KEPT).union(*parts)


def _font_table(font: Font, face: Face, used: frozenset[str] | None) -> FontTable:
    glyphs = dict(face.glyphs)
    if font.fold:
        for code, glyph in face.glyphs.items():
            if len(small := chr(code).lower()) == 1:
                glyphs.setdefault(ord(small), glyph)
    kept = None if used is None else used.union(font.keep)
    codes = [(code, glyphs[code]) for code in sorted(glyphs) if kept is None or chr(code) in kept]
    offsets: dict[bytes, int] = {}
    size = 0
    for _, glyph in codes:
        if glyph.rows not in offsets:
            offsets[glyph.rows] = size
            size += len(glyph.rows)
    return FontTable(font.name, face, codes, offsets)


def _c_text(text: str) -> str:
    """For the inside of a C literal. Three octal digits never run into a digit that follows."""

    def escape(letter: str) -> str:
        if letter in '"\\?':  # ? could begin a trigraph
            return f"\\{letter}"
        return letter if letter.isprintable() else "".join(f"\\{b:03o}" for b in letter.encode())

    return "".join(map(escape, text))


def _c_pattern(pattern: Pattern, message: Message) -> str:
    def mark(placeholder: Placeholder) -> str:
        place = [value.name for value in message.values].index(placeholder.name)
        value = message.values[place]
        how = "k" if value.keys else "+" if value.numbers and value.numbers.plus else "d"
        return f"{_PLACEHOLDER_BYTE}{how}{place}"

    return "".join(_c_text(part) if isinstance(part, str) else mark(part) for part in pattern)


def _c_forms(forms: tuple[Pattern, ...], message: Message) -> str:
    """Plural forms end with an empty one. Forms that are all alike are written once."""
    if message.counted is None:
        return f'"{_c_pattern(forms[0], message)}"'
    distinct = forms if len(set(forms)) > 1 else forms[:1]
    return " ".join(f'"{_c_pattern(form, message)}\\000"' for form in distinct)


def _needs_plural_rule(catalog: Catalog) -> bool:
    return any(len(set(forms)) > 1 for forms in catalog.texts.values())


def _render(name: str, context: dict[str, object]) -> str:
    environment = jinja2.Environment(
        loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
        undefined=jinja2.StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
        keep_trailing_newline=True,
    )
    environment.filters["c_forms"] = _c_forms
    environment.tests["inflected"] = _needs_plural_rule
    return environment.get_template(f"{name}.jinja").render(context)
