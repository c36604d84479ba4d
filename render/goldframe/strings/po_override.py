"""Works out which language a PO file from elsewhere is in."""

from __future__ import annotations

import re
from pathlib import Path

from goldframe.config.model import Config
from goldframe.config.read import LANGUAGE_CODE
from goldframe.model.errors import CannotRun
from goldframe.model.files import read_input
from goldframe.strings.inputs import PoOverride, read_inputs
from goldframe.strings.po import parse_po


def override_for(config: Config, path: Path, lang: str | None) -> PoOverride:
    """By its header, or else its name. Editors write ka_GE for a project's ka."""
    header = parse_po(read_input(path, str(path)), str(path)).header_field("Language")
    if lang is None:
        claimed = [name for name in (header and header[0], path.stem) if name]
        codes = [name for name in claimed if LANGUAGE_CODE.fullmatch(name)]
        if not codes:
            raise CannotRun.at(str(path), None, "its header names no Language; give --lang")
        known, general = read_inputs(config).languages, re.split(r"[_@-]", codes[0])[0]
        lang = general if general in known and codes[0] not in known else codes[0]
    return PoOverride(lang, path.absolute())
