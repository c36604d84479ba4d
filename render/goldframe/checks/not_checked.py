"""The checks that a run could not make, and why. Silence about them would pass for a verdict."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from goldframe.findings import Finding, Kind

_USES = re.compile(rb"gf-uses:(\w+)")  # as gf_probe.h leaves it


class NotChecked(NamedTuple):
    check: Kind  # the findings that cannot arise
    reason: str
    subject: Finding | None = None  # the one string or frame that this is of

    @classmethod
    def of(cls, subject: Finding) -> NotChecked:
        return cls(subject.kind, subject.message, subject)

    def as_json(self) -> dict[str, object]:
        fields = self.subject.as_json() if self.subject else {}
        place = {name: value for name, value in fields.items() if name not in ("kind", "message")}
        return {"check": str(self.check), "reason": self.reason, **place}


class Probing(NamedTuple):
    """The probe's macros that the app's code has, whether or not the selected scenes reach them."""

    macros: frozenset[str]

    @classmethod
    def of(cls, library: Path) -> Probing:
        return cls(frozenset(name.decode() for name in _USES.findall(library.read_bytes())))

    @property
    def reports_text(self) -> bool:
        return not self.macros.isdisjoint(("GF_TEXT", "GF_TEXT_BEGIN"))

    @property
    def reports_glyph_ink(self) -> bool:
        return self.macros >= {"GF_TEXT_BEGIN", "GF_PIXEL"}

    @property
    def tells_what_is_shown(self) -> bool:
        return self.reports_glyph_ink or self.macros & {"GF_TEXT", "GF_TEXT_BEGIN"} == {"GF_TEXT"}


def find_not_checked(probing: Probing, unmeasured: bool, has_strings: bool) -> list[NotChecked]:
    """`unmeasured` says that every scene ran, and none drew a text."""
    reasons: dict[Kind, str] = {}
    for reason, kinds in _gaps(probing, unmeasured, has_strings):
        for kind in kinds:
            reasons.setdefault(kind, reason)
    return [NotChecked(*entry) for entry in reasons.items()]


def _gaps(
    probing: Probing, unmeasured: bool, has_strings: bool
) -> Iterator[tuple[str, tuple[Kind, ...]]]:
    of_text = (Kind.OVERFLOW, Kind.GLYPH, Kind.COLLISION)
    if not probing.reports_text:
        yield "no GF_TEXT", of_text
    elif unmeasured:
        yield "no scene drew text", of_text
    if "GF_MISSING" not in probing.macros:
        yield "no GF_MISSING", (Kind.GLYPH,)
    if "GF_PIXEL" not in probing.macros:
        yield "no GF_PIXEL", (Kind.OFFSCREEN, Kind.COLLISION)
    if "GF_TEXT" in probing.macros:
        yield "GF_TEXT reports no ink", (Kind.COLLISION,)
    if not has_strings:
        yield "no [strings]", (Kind.UNTRANSLATED, Kind.UNDRAWN, Kind.PLACEHOLDER)
    elif not probing.reports_text:
        yield "no GF_TEXT", (Kind.UNDRAWN, Kind.PLACEHOLDER)
    elif not probing.tells_what_is_shown:
        yield "no GF_PIXEL", (Kind.UNDRAWN,)
