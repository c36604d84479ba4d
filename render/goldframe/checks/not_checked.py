"""The checks that a run could not make, and why. Silence about them would pass for a verdict."""

from __future__ import annotations

from collections.abc import Iterator
from typing import NamedTuple

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.model.findings import Kind, NotChecked
from goldframe.model.layouts import COLOUR_LAYOUTS

FLIPPER_CLIPS = "a Flipper clips all drawing to its screen, and only cut texts are reported"
_WITHOUT_INK = ("no GF_TEXT", "no scene drew text", "no screen.buffer")


class Probing(NamedTuple):
    """The probe's macros that the app's code has, whether or not the selected scenes reach them."""

    macros: frozenset[str]

    @property
    def reports_text(self) -> bool:
        return not self.macros.isdisjoint(("GF_TEXT", "GF_TEXT_BEGIN", "GF_HOOKED_TEXT"))

    @property
    def reports_glyph_ink(self) -> bool:
        return self.macros >= {"GF_TEXT_BEGIN", "GF_PIXEL"}

    @property
    def tells_what_is_shown(self) -> bool:
        return self.reports_glyph_ink or (self.reports_text and "GF_TEXT_BEGIN" not in self.macros)


def check_probe(evidence: Evidence) -> CheckResult:
    probing, has_strings = Probing(evidence.probe_macros), evidence.tables.strings is not None
    saw_all = all(map(evidence.saw_whole, evidence.languages))
    unmeasured = saw_all and not any(evidence.measures.values())
    config = evidence.config
    has_screen = bool(config.screen.is_named or config.c.hooks or config.state)
    has_screen |= evidence.watches_buffer
    reasons: dict[Kind, str] = {}
    for reason, kinds in _gaps(probing, unmeasured, has_strings, has_screen, bool(config.catalog)):
        for kind in kinds:
            reasons.setdefault(kind, reason)
    if config.flipper:
        reasons = _for_a_flipper(reasons)
    if config.screen.layout in COLOUR_LAYOUTS and reasons.get(Kind.COLLISION) in _WITHOUT_INK:
        reasons[Kind.INVISIBLE] = reasons[Kind.COLLISION]
    elif config.screen.layout in COLOUR_LAYOUTS and not probing.tells_what_is_shown:
        reasons[Kind.INVISIBLE] = "no GF_PIXEL"
    elif config.screen.layout in COLOUR_LAYOUTS and "GF_TEXT" in probing.macros:
        reasons[Kind.INVISIBLE] = "GF_TEXT shows it only of a whole text"
    return CheckResult(not_checked=[NotChecked(*entry) for entry in reasons.items()])


def _for_a_flipper(reasons: dict[Kind, str]) -> dict[Kind, str]:
    """Its author has no use for advice on macros or on [strings]."""
    own = {"no GF_PIXEL": FLIPPER_CLIPS, "no [strings]": "no [catalog]"}
    return {kind: own.get(reason, reason) for kind, reason in reasons.items()}


def _gaps(
    probing: Probing, unmeasured: bool, has_strings: bool, has_screen: bool, has_catalog: bool
) -> Iterator[tuple[str, tuple[Kind, ...]]]:
    of_text = (Kind.OVERFLOW, Kind.GLYPH, Kind.COLLISION)
    if not probing.reports_text:
        yield "no GF_TEXT", of_text
    elif unmeasured:
        yield "no scene drew text", of_text
    if "GF_MISSING" not in probing.macros:
        yield "no GF_MISSING", (Kind.GLYPH,)
    if is_hooked := "GF_HOOKED_TEXT" in probing.macros:
        if not has_screen:
            yield "no screen.buffer", (Kind.COLLISION,)
        if has_strings:
            yield "a hooked text's ink is known only for the values drawn", (Kind.COLLISION,)
    if "GF_PIXEL" not in probing.macros:
        has_ink = is_hooked and "GF_TEXT_BEGIN" not in probing.macros
        yield "no GF_PIXEL", (Kind.OFFSCREEN,) if has_ink else (Kind.OFFSCREEN, Kind.COLLISION)
    if "GF_TEXT" in probing.macros:
        yield "GF_TEXT reports no ink", (Kind.COLLISION,)
    if has_catalog:
        if unmeasured or not probing.reports_text:
            why = "no scene drew text" if probing.reports_text else "no GF_TEXT"
            yield why, (Kind.UNTRANSLATED, Kind.UNDRAWN)
    elif not has_strings:
        yield "no [strings]", (Kind.UNTRANSLATED, Kind.UNDRAWN, Kind.PLACEHOLDER)
    elif not probing.reports_text:
        yield "no GF_TEXT", (Kind.UNDRAWN, Kind.PLACEHOLDER)
    elif not probing.tells_what_is_shown:
        yield "no GF_PIXEL", (Kind.UNDRAWN,)
