"""Turns strings and fonts into C. The same inputs give the same text, whatever their order."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

import jinja2

from goldframe.codegen.bdf import Face, Glyph
from goldframe.codegen.pack import pack
from goldframe.codegen.repertoire import Repertoire
from goldframe.strings.catalog import Message, Translation
from goldframe.strings.keyed_catalog import KeyedCatalog
from goldframe.strings.placeholders import Pattern, Placeholder
from goldframe.strings.scripts import is_visible

ALWAYS_KEPT = "0123456789 +-\ufffd"
_PLACEHOLDER_BYTE = b"\377"  # never part of UTF-8
_BLANK, _DROPPED, _DRAFTED = 1, 2, 4  # the flaws of gf_host_glyph


class FontTable(NamedTuple):
    name: str
    face: Face
    codes: list[tuple[int, Glyph]]
    offsets: dict[bytes, int]


def emit_strings(
    strings: KeyedCatalog,
    translations: Sequence[Translation],
    unpacked_bytes: int,
    *,
    packed: bool = False,
) -> dict[str, str]:
    """`unpacked_bytes` is the buffer that the device's strings need if they are packed, or 0."""
    widest = max(len(message.values) for message in strings.messages)
    context: dict[str, object] = {
        "messages": strings.messages,
        "translations": list(translations),
        "max_values": widest or 1,
        "unpacked_bytes": unpacked_bytes,
        "packs": [pack(_raw_texts(strings, translation)) for translation in translations if packed],
    }
    return {name: render_template(name, context) for name in ("gf_strings.h", "gf_strings.c")}


def longest_text(strings: KeyedCatalog, translations: Iterable[Translation]) -> int:
    """In bytes, with the zero that ends it."""
    texts = (text for each in translations for text in _raw_texts(strings, each).values())
    return 1 + max((len(form) for text in texts for form in text.split(b"\0")), default=0)


def emit_device_fonts(fonts: Sequence[Repertoire], used: frozenset[str] | None) -> dict[str, str]:
    """With `used`, each font is cut down to those characters and to what it is told to keep."""
    return _emit_fonts([_font_table(font, font.kept(used)) for font in fonts], {})


def emit_host_fonts(
    fonts: Sequence[Repertoire], used: frozenset[str] | None, drafted: frozenset[str]
) -> dict[str, str]:
    """Whole fonts, which tell the probe of each glyph that the device would not show."""
    tables = [_font_table(font, None) for font in fonts]
    flaws = {
        table.name: bytes(_flaws(table, font.kept(used), drafted))
        for font, table in zip(fonts, tables, strict=True)
    }
    return _emit_fonts(tables, {name: each for name, each in flaws.items() if any(each)})


def _emit_fonts(tables: list[FontTable], flaws: dict[str, bytes]) -> dict[str, str]:
    context: dict[str, object] = {
        "fonts": tables,
        "flaws": flaws,
        # Judged by the whole fonts, so that the device and goldframe share one GfGlyph.
        "index_bits": 16 if all(_is_small(table.face) for table in tables) else 32,
    }
    return {name: render_template(name, context) for name in ("gf_fonts.h", "gf_fonts.c")}


def characters_in(translations: Iterable[Translation]) -> frozenset[str]:
    patterns = (form for each in translations for forms in each.texts.values() for form in forms)
    parts = (part for pattern in patterns for part in pattern if isinstance(part, str))
    return frozenset(ALWAYS_KEPT).union(*parts)


def _is_small(face: Face) -> bool:
    bitmap_bytes = sum(len(glyph.rows) for glyph in face.glyphs.values())
    return max(bitmap_bytes, *face.glyphs, 0) <= 0xFFFF


def _flaws(table: FontTable, kept: frozenset[str] | None, drafted: frozenset[str]) -> Iterator[int]:
    for code, glyph in table.codes:
        character = chr(code)
        flaws = _BLANK if not glyph.rows and is_visible(character) else 0
        if kept is not None and character not in kept:
            flaws |= _DROPPED | (_DRAFTED if character in drafted else 0)
        yield flaws


def _font_table(font: Repertoire, kept: frozenset[str] | None) -> FontTable:
    codes = [
        (ord(character), font.face.glyphs[ord(own)])
        for character, own in sorted(font.draws.items())
        if (kept is None or character in kept) and ord(own) in font.face.glyphs
    ]
    offsets: dict[bytes, int] = {}
    size = 0
    for _, glyph in codes:
        if glyph.rows not in offsets:
            offsets[glyph.rows] = size
            size += len(glyph.rows)
    return FontTable(font.font.name, font.face, codes, offsets)


def _c_text(text: str) -> str:
    """For the inside of a C literal. Three octal digits never run into a digit that follows."""

    def escape(letter: str) -> str:
        if letter in '"\\?':  # ? could begin a trigraph
            return f"\\{letter}"
        return letter if letter.isprintable() else "".join(f"\\{b:03o}" for b in letter.encode())

    return "".join(map(escape, text))


def _c_bytes(data: bytes) -> str:
    return "".join(_c_text(chr(byte)) if byte < 0x80 else f"\\{byte:03o}" for byte in data)


def _mark(placeholder: Placeholder, message: Message) -> bytes:
    place = [value.name for value in message.values].index(placeholder.name)
    value = message.values[place]
    how = "k" if value.keys else "+" if value.numbers and value.numbers.plus else "d"
    return _PLACEHOLDER_BYTE + f"{how}{place}".encode()


def _c_pattern(pattern: Pattern, message: Message) -> str:
    return "".join(
        _c_text(part) if isinstance(part, str) else _c_bytes(_mark(part, message))
        for part in pattern
    )


def _distinct(forms: tuple[Pattern, ...]) -> tuple[Pattern, ...]:
    """Forms that are all alike are written once."""
    return forms if len(set(forms)) > 1 else forms[:1]


def _c_forms(forms: tuple[Pattern, ...], message: Message) -> str:
    """Plural forms end with an empty one."""
    if message.counted is None:
        return f'"{_c_pattern(forms[0], message)}"'
    return " ".join(f'"{_c_pattern(form, message)}\\000"' for form in _distinct(forms))


def _raw_texts(strings: KeyedCatalog, translation: Translation) -> dict[str, bytes]:
    """By key: the bytes of what _c_forms writes."""

    def raw(pattern: Pattern, message: Message) -> bytes:
        parts = (p.encode() if isinstance(p, str) else _mark(p, message) for p in pattern)
        return b"".join(parts) + (b"" if message.counted is None else b"\0")

    return {
        message.key: b"".join(
            raw(form, message) for form in _distinct(translation.texts[message.key])
        )
        for message in strings.messages
        if message.key in translation.texts
    }


def _needs_plural_rule(translation: Translation) -> bool:
    return any(len(set(forms)) > 1 for forms in translation.texts.values())


_ENVIRONMENT = jinja2.Environment(  # it keeps each template that it has compiled
    loader=jinja2.FileSystemLoader(Path(__file__).with_name("templates")),
    undefined=jinja2.StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    keep_trailing_newline=True,
)
_ENVIRONMENT.filters |= {"c_forms": _c_forms, "c_bytes": _c_bytes}
_ENVIRONMENT.tests["inflected"] = _needs_plural_rule


def render_template(name: str, context: dict[str, object]) -> str:
    return _ENVIRONMENT.get_template(f"{name}.jinja").render(context)
