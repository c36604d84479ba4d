"""Sorts what the probe and the fit search reported into one finding for each thing to mend."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from goldframe.checks.flaw_wording import explain
from goldframe.checks.not_checked import NotChecked
from goldframe.findings import Finding
from goldframe.fit.records import OF_GLYPHS, Flaw
from goldframe.identity import FrameId
from goldframe.probe.log import NONE, FaultKind
from goldframe.tables.generate import Tables
from goldframe.tables.model import StringSet

_WARNINGS = frozenset({FaultKind.NOT_UTF8, FaultKind.MAYBE_OVERLAPPED})
_NOT_CHECKED = frozenset({FaultKind.VEILED, *range(FaultKind.COPY_CHANGED, len(FaultKind))})
_OF_GOLDENS = frozenset(range(FaultKind.OFFSCREEN, FaultKind.VEILED)) - _WARNINGS
_SHOWN_BY_SPECIMENS = (FaultKind.OVERFLOW, FaultKind.UNDECLARED, FaultKind.MALFORMED, *OF_GLYPHS)


class Explained(NamedTuple):
    findings: list[Finding]
    warnings: list[Finding]
    not_checked: list[NotChecked]


def explain_flaws(flaws: Iterable[Flaw], tables: Tables) -> Explained:
    """Of the flaws with one cause, the worst is kept, and of equals one that a golden shows."""
    worst: dict[Hashable, Flaw] = {}
    frames: dict[Hashable, dict[FrameId, None]] = {}
    for flaw in _with_blame((f for f in flaws if not _is_excused(f, tables)), tables.strings):
        cause = _cause(flaw)
        worst[cause] = max(worst.get(cause, flaw), flaw, key=_severity)
        frames.setdefault(cause, {})[flaw.frame] = None
    shown: dict[Hashable, Hashable] = {}
    for cause, flaw in worst.items():
        if flaw.measure and flaw.measure.shown:
            shown.setdefault(flaw.cause, cause)
    told = {(flaw.cause, flaw.frame) for flaw in worst.values() if _is_shown(flaw)}
    for cause, flaw in list(worst.items()):
        if not _is_shown(flaw) and flaw.cause in shown:
            del worst[cause]
            others = (frame for frame in frames[cause] if (flaw.cause, frame) not in told)
            frames[shown[flaw.cause]] |= dict.fromkeys(others)

    explained = Explained([], [], [])
    for cause, flaw in worst.items():
        also_in = tuple(frame for frame in frames[cause] if frame != flaw.frame)
        finding = explain(flaw, tables)._replace(also_in=also_in)
        if flaw.fault.kind in _NOT_CHECKED:
            explained.not_checked.append(NotChecked.of(finding))
        else:
            (explained.findings if is_finding(flaw) else explained.warnings).append(finding)
    return explained


def is_finding(flaw: Flaw) -> bool:
    return flaw.fault.kind not in _WARNINGS and flaw.fault.kind not in _NOT_CHECKED


def _is_shown(flaw: Flaw) -> bool:
    return not flaw.measure or flaw.measure.shown


def _is_excused(flaw: Flaw, tables: Tables) -> bool:
    fault, measure = flaw.fault, flaw.measure
    if flaw.is_of_a_draft and tables.strings and tables.strings.catalog(flaw.frame.lang).draft:
        return True
    has_key = measure and measure.text.key != NONE
    if fault.kind == FaultKind.DROPPED and measure and not has_key:
        is_kept_elsewhere = fault.detail in map(ord, tables.characters or ())
        return flaw.specimen or not is_kept_elsewhere  # find_dropped_glyphs() tells of the rest
    return fault.kind in _SHOWN_BY_SPECIMENS and flaw.specimen and not has_key


def _with_blame(flaws: Iterable[Flaw], strings: StringSet | None) -> Iterator[Flaw]:
    """A glyph is the fault of each entry that has it: the string's own, or a word's in it."""
    for flaw in flaws:
        text = flaw.measure and flaw.measure.text
        if not (strings and text and text.key != NONE and flaw.fault.kind in OF_GLYPHS):
            yield flaw
            continue
        values = zip(strings.messages[text.key].values, text.values, strict=False)
        keys = [text.key, *(given for value, given in values if given in value.keys)]
        guilty = [key for key in keys if _has_character(strings, flaw, key)]
        yield from (flaw._replace(blamed=key) for key in guilty or [text.key])


def _has_character(strings: StringSet, flaw: Flaw, key: int) -> bool:
    name = strings.messages[key].key
    forms = strings.drawn_from(flaw.frame.lang, name).texts.get(name, ())
    letters = (
        letter for form in forms for part in form if isinstance(part, str) for letter in part
    )
    return flaw.fault.detail in map(ord, letters)


def _cause(flaw: Flaw) -> Hashable:
    """What is wrong with a golden is said for each frame; what is wrong with a string, once."""
    if flaw.fault.kind == FaultKind.LANGUAGE:
        return flaw.fault.kind, flaw.frame
    return flaw.cause, flaw.frame if flaw.fault.kind in _OF_GOLDENS and _is_shown(flaw) else None


def _severity(flaw: Flaw) -> tuple[int, int, bool]:
    if flaw.measure is None:
        return 0, 0, True
    text, shown = flaw.measure.text, flaw.measure.shown
    if flaw.fault.kind == FaultKind.TRUNCATED:
        return flaw.fault.detail, 0, shown
    if flaw.fault.kind != FaultKind.OVERFLOW:
        return 0, flaw.blamed == text.key, shown
    too_high = 0 if text.scrolls else max(0, text.need_h - text.h)
    return max(0, text.need_w - text.w), too_high, shown and not text.gone
