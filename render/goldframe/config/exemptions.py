"""Reads [[exempt]]: the calls whose texts may be cut or covered, each with its reason."""

from __future__ import annotations

import re
from pathlib import Path

from goldframe.config.model import Exemption
from goldframe.config.paths import existing_path
from goldframe.config.section import Section

_CHECKS = ("overflow", "collision", "offscreen", "invisible", "glyph")
_AT = re.compile(r"(.*?)(?::(\d{1,9})(?:-(\d{1,9}))?)?", re.S)


def read_exemption(root: Path, entry: Section) -> Exemption:
    entry.allow("at", "text", "checks", "reason")
    found = _AT.fullmatch(entry.get("at", str))
    assert found
    file, first, last = found.groups()
    if not (reason := entry.get("reason", str).strip()):
        raise entry.error("reason", "must say why this is no fault")
    checks = entry.strings("checks") or _CHECKS[:4]
    if unknown := set(checks) - set(_CHECKS):
        raise entry.error("checks", f"may have {', '.join(_CHECKS)}, but not {min(unknown)!r}")
    return Exemption(
        existing_path(root, entry, "at", file),
        range(int(first), int(last or first) + 1) if first else None,
        entry.optional("text", str),
        checks,
        reason,
        entry.line("at"),
    )
