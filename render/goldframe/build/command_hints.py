"""Points from the output of a failed catalog.command to the lines that may be its cause."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator

from goldframe.config.model import CatalogSettings, Config
from goldframe.model.files import read_input

_LAST_LINES = 3
_MOST_PLACES = 3
_LONE_CHARACTER = re.compile(r"(?<!\w)[^\x00-\x7f\ufffd](?!\w)|\bU\+([0-9A-Fa-f]{4,5})\b")


def hints_for(output: str, config: Config, settings: CatalogSettings) -> Iterator[str]:
    """A generator that lacks a glyph names the character, but seldom the string that has it."""
    ending = "\n".join(output.splitlines()[-_LAST_LINES:])
    named = {chr(int(m[1], 16)) if m[1] else m[0]: None for m in _LONE_CHARACTER.finditer(ending)}
    files = {f.name: read_input(config.root / f.name, f.name) for f in settings.files if named}
    for character in named:
        spellings = character.encode(errors="replace"), json.dumps(character)[1:-1].encode()
        places = [
            f"{name}:{number}"
            for name, data in files.items()
            for number, line in enumerate(data.splitlines(), 1)
            if any(each in line for each in spellings)
        ]
        if 0 < len(places) <= _MOST_PLACES:
            yield from (f"{place}: has {character}, which that output names" for place in places)
