"""What the search could not check on its way, and why."""

from __future__ import annotations

from collections.abc import Iterator

from goldframe.checks.not_checked import FLIPPER_CLIPS, Probing
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.model.findings import Kind, NotChecked

_BUILT = "a Flipper app comes built, so its screens are known by their texts and pixels alone"


def not_checked(
    config: Config, probing: Probing, tables: Tables, has_blocks: bool
) -> list[NotChecked]:
    reasons: dict[Kind, str] = {}
    if config.flipper:
        reasons |= {Kind.OFFSCREEN: FLIPPER_CLIPS, Kind.UNCOVERED: _BUILT}
        reasons |= {} if config.catalog else {Kind.UNDRAWN: "no [catalog]"}
    for reason, kinds in _gaps(probing, tables, has_blocks):
        for kind in kinds:
            reasons.setdefault(kind, reason)
    return [NotChecked(*entry) for entry in reasons.items()]


def _gaps(probing: Probing, tables: Tables, has_blocks: bool) -> Iterator[tuple[str, list[Kind]]]:
    macros = probing.macros
    if not probing.reports_text:
        reason = "no hook and no GF_TEXT, so screens are known by their pixels and branches alone"
        yield reason, [Kind.OVERFLOW, Kind.GLYPH, Kind.COLLISION, Kind.UNDRAWN]
    if "GF_MISSING" not in macros:
        yield "no GF_MISSING", [Kind.GLYPH]
    if "GF_PIXEL" not in macros:
        yield "no GF_PIXEL", [Kind.OFFSCREEN]
        if "GF_HOOKED_TEXT" not in macros or "GF_TEXT_BEGIN" in macros:
            yield "no GF_PIXEL", [Kind.COLLISION]
    if "GF_TEXT" in macros:
        yield "GF_TEXT reports no ink", [Kind.COLLISION]
    if tables.catalog:
        yield "goldframe check tells which entries are never drawn", [Kind.UNDRAWN]
    elif not (tables.strings and probing.tells_what_is_shown):
        yield "no GF_PIXEL" if tables.strings else "no [strings]", [Kind.UNDRAWN]
    if not has_blocks:
        yield "branches are known only on Linux, on x86-64 or AArch64", [Kind.UNCOVERED]
