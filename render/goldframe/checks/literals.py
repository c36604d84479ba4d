"""Finds a string of the app's own tables in its C, which is where to mend it."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import suppress

from goldframe.build.command_record import last_record
from goldframe.config.flipper import CODE, built_from
from goldframe.config.inputs import INCLUDED, header_folders
from goldframe.config.model import Config
from goldframe.config.ready_hooks import is_of_library
from goldframe.model.findings import Finding, Kind, Place

_COMMENT_OR_LITERAL = re.compile(
    rb"""//[^\n]*|/\*.*?\*/|#\s*include[^\n]*|'(?:[^'\\\n]|\\.)*'|"((?:[^"\\\n]|\\.)*)\"""", re.S
)
_ESCAPE = re.compile(rb"\\(?:([0-7]{1,3})|x([0-9a-fA-F]+)|u([0-9a-fA-F]{4})|(.))", re.S)
_TELLING_LENGTH = 3  # a shorter literal in another file may be the same by chance
_CONTROLS = {b"n": b"\n", b"t": b"\t", b"r": b"\r"}


def at_their_literals(findings: list[Finding], config: Config) -> list[Finding]:
    """One that is written twice, or put together at run time, stays at the line that drew it."""
    if not any(map(_is_about_a_literal, findings)):
        return findings
    places: dict[str | None, set[Place]] = {}
    for text, place in literals_of(config):
        places.setdefault(text, set()).add(place)

    def moved(finding: Finding) -> Finding:
        found = places.get(finding.text, set())
        if not _is_about_a_literal(finding) or len(found) != 1:
            return finding
        [(file, line)] = found
        if len(finding.text or "") < _TELLING_LENGTH and file != finding.file:
            return finding
        elsewhere = finding.file and (file, line) != (finding.file, finding.line)
        drawn_at = f"{finding.file}:{finding.line}" if elsewhere else None
        return finding._replace(file=file, line=line, drawn_at=drawn_at)

    return list(map(moved, findings))


def _is_about_a_literal(finding: Finding) -> bool:
    return finding.kind in (Kind.OVERFLOW, Kind.GLYPH) and bool(finding.text) and not finding.key


def literals_of(config: Config) -> Iterator[tuple[str, Place]]:
    """But for those that catalog.command wrote, which nobody should mend there."""
    generated = last_record(config.root).outputs if config.catalog else {}
    near = (path for folder in header_folders(config) for path in folder.glob("*.*"))
    included = (config.name_of(path) for path in near if path.suffix in INCLUDED)
    built = built_from(config.root, config.flipper) if config.flipper else ()
    of_flipper = (name for name in built if name.endswith(CODE))
    for name in {*config.c.files, *config.c.headers, *included, *of_flipper}:
        if is_of_library(name, config.c.hooks) or str((config.root / name).resolve()) in generated:
            continue
        with suppress(OSError):
            source = (config.root / name).read_bytes()
            yield from ((text, Place(name, line)) for text, line in _literals_in(source))


def _literals_in(source: bytes) -> Iterator[tuple[str, int]]:
    line, counted = 1, 0
    for found in _COMMENT_OR_LITERAL.finditer(source):
        if found[1]:
            line += source.count(b"\n", counted, found.start())
            counted = found.start()
            yield _ESCAPE.sub(_unescape, found[1]).decode(errors="replace"), line


def _unescape(escape: re.Match[bytes]) -> bytes:
    octal, hexadecimal, code, other = escape.groups()
    if code:
        return chr(int(code, 16)).encode(errors="replace")
    if other:
        return _CONTROLS.get(other, other)
    return bytes([(int(octal, 8) if octal else int(hexadecimal, 16)) & 0xFF])
