"""What the page is told of the app's strings and fonts."""

from __future__ import annotations

import sys
import unicodedata
from functools import cache

from goldframe.config.model import Config
from goldframe.pages.inline import packed
from goldframe.tables.bdf import parse_bdf
from goldframe.tables.emit import folded_glyphs
from goldframe.tables.inputs import Inputs
from goldframe.tables.model import Message

Json = dict[str, object]

_UNSEEN = ("Cc", "Cf", "Zs", "Zl", "Zp")
_ALSO_UNSEEN = (*range(0x0300, 0x0370), *range(0xFE00, 0xFE10), 0x115F, 0x1160, 0x2800, 0x3164)


def describe_message(message: Message) -> Json:
    values = [
        {
            "name": value.name,
            "range": value.numbers and value.numbers[:2],
            "plus": bool(value.numbers and value.numbers.plus),
            "keys": value.keys,
        }
        for value in message.values
    ]
    fields = ("key", "source", "notes", "counted", "family", "bare")
    return {"values": values, **{name: getattr(message, name) for name in fields}}


def describe_fonts(config: Config, inputs: Inputs) -> list[Json]:
    """Each glyph comes once, with every character that is drawn as it."""
    fonts: list[Json] = []
    for font in config.fonts:
        face = parse_bdf(inputs.data[font.file], font.file)
        characters: dict[int, str] = {}
        glyphs = folded_glyphs(font, face)
        for code, glyph in glyphs.items():
            characters[id(glyph)] = chr(code) + characters.get(id(glyph), "")
        drawn = [
            {**glyph._asdict(), "rows": packed(glyph.rows), "characters": characters[id(glyph)]}
            for _, glyph in sorted(face.glyphs.items())
        ]
        height = face.ascent + face.descent
        fonts.append({"name": font.name, "file": font.file, "height": height, "glyphs": drawn})
    return fonts


@cache
def unseen_characters() -> dict[int, str]:
    """Those that a translator cannot see, or not by themselves, with their names."""
    every = map(chr, range(sys.maxunicode + 1))
    unseen = [character for character in every if unicodedata.category(character) in _UNSEEN]
    return {
        ord(character): unicodedata.name(character, "TAB" if character == "\t" else "").lower()
        for character in (*unseen, *map(chr, _ALSO_UNSEEN))
    }
