"""Puts what the probe reported into words, once for each thing to mend."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Hashable, Iterable

from goldframe.checks.change import describe_callers
from goldframe.config.model import FILE_NAME
from goldframe.findings import Exhibit, Finding, Kind
from goldframe.fit.records import Flaw, Measure
from goldframe.probe.log import NONE, TO_EDGE, Fault, FaultKind, Text
from goldframe.tables.generate import Tables
from goldframe.tables.model import Message

_COLLISIONS = (FaultKind.OVERPAINTED, FaultKind.TOUCHED)
_SHOWN_BY_SPECIMENS = (FaultKind.OVERFLOW, FaultKind.MISSING, FaultKind.UNDECLARED)


def explain_flaws(flaws: Iterable[Flaw], tables: Tables) -> list[Finding]:
    """Of the flaws with one cause, the worst is kept, and of equals one that a golden shows."""
    flaws = list(flaws)
    overflowing = {f.measure for f in flaws if f.fault and f.fault.kind == FaultKind.OVERFLOW}
    worst: dict[Hashable, Flaw] = {}
    for flaw in flaws:
        if not _excused(flaw, overflowing):
            cause = _cause(flaw)
            worst[cause] = max(worst.get(cause, flaw), flaw, key=_severity)
    shown = {f.cause for f in worst.values() if f.measure and f.measure.shown}
    return [
        _explain(flaw, tables)
        for flaw in worst.values()
        if not flaw.measure or flaw.measure.shown or flaw.cause not in shown
    ]


def name_character(code: int) -> str:
    """An app that misreads UTF-8 may report any number."""
    name = unicodedata.name(chr(code), "") if 0 <= code <= 0x10FFFF else ""
    return f"U+{code & 0xFFFFFFFF:04X} {name}".rstrip()


def about(measure: Measure, tables: Tables, kind: Kind, message: str) -> Finding:
    """A finding on a string: at its PO line, or for a literal at the line that drew it."""
    frame, drawn_at = measure.frame, measure.callers[0] if measure.callers else None
    finding = Finding(kind, message, frame, frame.lang, text=measure.string)
    key = _message(measure.text, tables)
    if key and tables.strings:
        file, line = tables.strings.place(frame.lang, key)
        at = str(drawn_at) if drawn_at else None
        return finding._replace(key=key.key, file=file, line=line, drawn_at=at)
    return finding._replace(file=drawn_at.file, line=drawn_at.line) if drawn_at else finding


def _excused(flaw: Flaw, overflowing: set[Measure | None]) -> bool:
    if flaw.fault is None or flaw.measure is None:
        return False
    if flaw.fault.kind in _SHOWN_BY_SPECIMENS:
        return flaw.measure.specimen and flaw.measure.text.key == NONE
    return flaw.fault.kind in _COLLISIONS and flaw.measure in overflowing


def _cause(flaw: Flaw) -> Hashable:
    """What is wrong with a golden is said for each frame; what is wrong with a string, once."""
    fault, measure = flaw.fault, flaw.measure
    if fault and fault.kind == FaultKind.LANGUAGE:
        return fault.kind, flaw.frame
    of_frame = fault and fault.kind >= FaultKind.OFFSCREEN and (not measure or measure.shown)
    return flaw.cause, flaw.frame if of_frame else None


def _severity(flaw: Flaw) -> tuple[int, int, bool]:
    if flaw.measure is None:
        return 0, 0, True
    text = flaw.measure.text
    if not flaw.fault or flaw.fault.kind != FaultKind.OVERFLOW:
        return 0, 0, flaw.measure.shown
    too_high = 0 if text.scrolls else max(0, text.need_h - text.h)
    return max(0, text.need_w - text.w), too_high, flaw.measure.shown and not text.gone


def _message(text: Text, tables: Tables) -> Message | None:
    messages = tables.strings.messages if tables.strings else ()
    return messages[text.key] if 0 <= text.key < len(messages) else None


def _explain(flaw: Flaw, tables: Tables) -> Finding:
    fault, measure = flaw.fault, flaw.measure
    if measure is None:
        assert fault
        return _about_shape(flaw, fault)._replace(exhibit=Exhibit(flaw.rows, fault[4:]))
    text = measure.text
    if fault is None:
        kind, message = Kind.UNDRAWN, "cannot be measured: with other values, its box is not drawn"
    else:
        kind, message = _wording(flaw, fault, measure, tables)
    if text.gone:
        earlier = f"{message}; the scene drew it earlier, and this frame no longer shows it"
        return about(measure, tables, kind, earlier)
    exhibit = Exhibit(flaw.rows, (text.x, text.y, text.w, text.h))
    return about(measure, tables, kind, message)._replace(exhibit=exhibit)


def _about_shape(flaw: Flaw, fault: Fault) -> Finding:
    if fault.kind == FaultKind.FULL:
        cause = "drew more than the probe can record; report a cleared screen with GF_FILL"
        return Finding(Kind.CRASH, cause, flaw.frame)
    finding = Finding(Kind.OFFSCREEN, f"paints {_rectangle(fault)}, off screen", flaw.frame)
    if not flaw.callers:
        return finding
    message = f"{finding.message}, drawn by {describe_callers(flaw.callers)}"
    return finding._replace(message=message, file=flaw.callers[0].file, line=flaw.callers[0].line)


def _rectangle(fault: Fault) -> str:
    size = "the pixel" if (fault.w, fault.h) == (1, 1) else f"{fault.w}x{fault.h} px"
    return f"{size} at {fault.x},{fault.y}"


def _wording(flaw: Flaw, fault: Fault, measure: Measure, tables: Tables) -> tuple[Kind, str]:
    other = f"ink of {describe_callers(flaw.callers)}" if flaw.callers else "other ink"
    match FaultKind(fault.kind):
        case FaultKind.OVERFLOW:
            if measure.text.kind == TO_EDGE:
                return Kind.OVERFLOW, _past_the_edge(measure.text)
            return Kind.OVERFLOW, _overflow(measure.text) + _longest_word(measure)
        case FaultKind.TRUNCATED:
            return Kind.OVERFLOW, f"is cut short: its buffer in C needs {fault.detail} bytes"
        case FaultKind.MISSING:
            return Kind.GLYPH, f"has {name_character(fault.detail)}, which the font lacks"
        case FaultKind.RANGE:
            return Kind.PLACEHOLDER, _out_of_range(measure.text, fault.detail, tables)
        case FaultKind.UNDECLARED:
            cause = f"has a number that nothing declares; put it under [numbers] in {FILE_NAME}"
            return Kind.PLACEHOLDER, cause
        case FaultKind.LANGUAGE:
            drawn = tables.languages[fault.detail]
            return Kind.LANGUAGE, f"is drawn in {drawn}, in a frame of {flaw.frame.lang}"
        case FaultKind.OFFSCREEN:
            return Kind.OFFSCREEN, f"has its box, {_rectangle(fault)}, off screen"
        case FaultKind.OVERPAINTED:
            return Kind.COLLISION, f"is painted over at {fault.x},{fault.y} by {other}"
        case FaultKind.TOUCHED:
            return Kind.COLLISION, f"touches {other} at {fault.x},{fault.y}"
        case _:
            return Kind.CRASH, "has GF_TEXT_BEGIN without GF_TEXT_END"


def _past_the_edge(text: Text) -> str:
    sides = _sides({"left of": -text.ink_left, "above": -text.ink_top})
    faults = [f"begins {sides} the screen"] if sides else []
    if not sides or text.ink_right > text.w or text.ink_bottom > text.h:
        faults.append(f"{_overflow(text)} to the screen's edge")
    return ", and ".join(faults)


def _overflow(text: Text) -> str:
    faults = []
    if text.need_w > text.w:
        faults.append(f"needs {text.need_w} px, has {text.w}")
    if text.need_h > text.h and not text.scrolls:
        lines = f"{text.lines} lines, " if text.lines > 1 else ""
        faults.append(f"needs {lines}{text.need_h} px of height, has {text.h}")
    if faults:
        return ", and ".join(faults)
    beyond = {"left of": -text.ink_left, "right of": text.ink_right - text.w}
    if not text.scrolls:
        beyond |= {"above": -text.ink_top, "below": text.ink_bottom - text.h}
    sides = _sides(beyond)
    return f"has ink {sides} its box" if sides else "has ink that its box cuts off"


def _sides(beyond: dict[str, int]) -> str:
    return " and ".join(f"{pixels} px {side}" for side, pixels in beyond.items() if pixels > 0)


def _longest_word(measure: Measure) -> str:
    """Where text wraps, only an unbroken word can be too wide."""
    text = measure.text
    if text.need_w <= text.w or not (text.scrolls or text.lines > 1):
        return ""
    word = max(re.split(r"[ \n\u00ad]|(?<=\w-)", measure.string), key=len)
    return f'; its longest word is "{word}"'


def _out_of_range(text: Text, place: int, tables: Tables) -> str:
    message = _message(text, tables)
    if message is None:
        return "stands for a key that does not exist"
    value, given = message.values[place], text.values[place]
    if value.numbers:
        declared = f"{value.numbers.min} to {value.numbers.max}"
        return f"has {{{value.name}}} = {given}, but {FILE_NAME} declares {declared}"
    word = _message(text._replace(key=given), tables)
    return f"has {{{value.name}}} = {word.key if word else given}, which is not of its family"
