"""What the page is told of the app's strings and fonts."""

from __future__ import annotations

import sys
import unicodedata
from collections import defaultdict
from collections.abc import Callable
from functools import cache

from goldframe.codegen.bdf import parse_bdf
from goldframe.codegen.repertoire import repertoire_of
from goldframe.config.model import Config
from goldframe.strings.catalog import Message
from goldframe.strings.cldr import home_regions, plural_rules, script_codes
from goldframe.strings.inputs import Inputs
from goldframe.strings.scripts import is_right_to_left, is_shaped
from goldframe.web.bundle import packed

Json = dict[str, object]

_IDEOGRAPHIC_PLANES = 0x20000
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
    """Each glyph comes once, with every character that is drawn as it, and its own first."""
    fonts: list[Json] = []
    for font in config.fonts:
        face = parse_bdf(inputs.data[font.file], font.file)
        characters: defaultdict[int, str] = defaultdict(str)
        for character, own in repertoire_of(font, face).draws.items():
            characters[ord(own)] += character
        drawn = [
            {**glyph._asdict(), "rows": packed(glyph.rows), "characters": characters[code]}
            for code, glyph in sorted(face.glyphs.items())
        ]
        about = {"name": font.name, "file": font.file, "folds": font.fold}
        fonts.append({**about, "height": face.ascent + face.descent, "glyphs": drawn})
    return fonts


def describe_languages() -> Json:
    plurals = defaultdict(list)
    for code, rule in plural_rules().items():
        plurals[rule].append(code)
    return {"plurals": plurals, "regions": home_regions(), "scripts": script_codes()}


@cache
def describe_scripts() -> Json:
    """JavaScript does not know a character's direction."""
    return {"rightToLeft": _ranges(is_right_to_left), "shaped": _ranges(is_shaped)}


def _ranges(holds: Callable[[str], bool]) -> list[list[int]]:
    ranges: list[list[int]] = []
    for code in map(ord, filter(holds, map(chr, range(_IDEOGRAPHIC_PLANES)))):
        if ranges and ranges[-1][1] == code - 1:
            ranges[-1][1] = code
        else:
            ranges.append([code, code])
    return ranges


@cache
def unseen_characters() -> dict[int, str]:
    """Those that a translator cannot see, or not by themselves, with their names."""
    every = map(chr, range(sys.maxunicode + 1))
    unseen = [character for character in every if unicodedata.category(character) in _UNSEEN]
    return {
        ord(character): unicodedata.name(character, "TAB" if character == "\t" else "").lower()
        for character in (*unseen, *map(chr, _ALSO_UNSEEN))
    }
