"""The checks that a run could not make, and why. Silence about them would pass for a verdict."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.model.findings import Kind, NotChecked


class Probing(NamedTuple):
    """The probe's macros that the app's code has, whether or not the selected scenes reach them."""

    macros: frozenset[str]

    @property
    def reports_text(self) -> bool:
        return not self.macros.isdisjoint(("GF_TEXT", "GF_TEXT_BEGIN"))

    @property
    def reports_glyph_ink(self) -> bool:
        return self.macros >= {"GF_TEXT_BEGIN", "GF_PIXEL"}

    @property
    def tells_what_is_shown(self) -> bool:
        return self.reports_glyph_ink or self.macros & {"GF_TEXT", "GF_TEXT_BEGIN"} == {"GF_TEXT"}


def check_probe(evidence: Evidence) -> CheckResult:
    probing, has_strings = Probing(evidence.probe_macros), evidence.tables.strings is not None
    saw_all = all(map(evidence.saw_whole, evidence.languages))
    unmeasured = saw_all and not any(evidence.measures.values())
    reasons: dict[Kind, str] = {}
    for reason, kinds in _gaps(probing, unmeasured, has_strings):
        for kind in kinds:
            reasons.setdefault(kind, reason)
    return CheckResult(not_checked=[NotChecked(*entry) for entry in reasons.items()])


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
