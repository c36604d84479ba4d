"""Puts one fault of the probe, or one doubt of the fit search, into words."""

from __future__ import annotations

import re
import unicodedata

from goldframe.checks.change import describe_callers
from goldframe.config.model import FILE_NAME
from goldframe.findings import Exhibit, Finding, Kind
from goldframe.fit.records import OF_GLYPHS, Flaw, Measure
from goldframe.probe.log import NONE, TO_EDGE, Fault, FaultKind, Text
from goldframe.tables.generate import Tables
from goldframe.tables.model import Message

_MOST_PHRASES = 2**31 - 1  # where the search stops counting
_NARROW = f"narrow its ranges in {FILE_NAME}, or draw it as several strings"
_DOUBTS = {
    FaultKind.NOT_DRAWN: (
        Kind.UNDRAWN,
        "cannot be measured: with other values, its box is not drawn",
    ),
    FaultKind.TOO_MANY: (
        Kind.PLACEHOLDER,
        "has {phrases} combinations of values, which is too many to draw; put a character between"
        f" its placeholders, {_NARROW}",
    ),
    FaultKind.TOO_SLOW: (
        Kind.PLACEHOLDER,
        "has {phrases} values, and drawing them would take too long; raise scenes.timeout,"
        f" {_NARROW}",
    ),
    FaultKind.COPY_CHANGED: (
        Kind.OVERFLOW,
        "is a copy, and the app's copy of some other value is cut short or changed",
    ),
    FaultKind.DIGITS: (
        Kind.OVERFLOW,
        "has {phrases} values, and its widest cannot be worked out from its digits",
    ),
    FaultKind.WRAPS: (
        Kind.OVERFLOW,
        "wraps, and has {phrases} combinations of values; each value was drawn only with the"
        " others at their longest",
    ),
    FaultKind.NEAR_INK: (Kind.COLLISION, "may collide with a value that was not drawn"),
    FaultKind.COMBINATIONS: (
        Kind.OVERFLOW,
        "moves other things, and together they have {phrases} combinations of values; each value"
        " was drawn only with the others at their widest",
    ),
}


def explain(flaw: Flaw, tables: Tables) -> Finding:
    fault, measure = flaw.fault, flaw.measure
    if measure is None:
        return _about_frame(flaw)._replace(exhibit=Exhibit(flaw.rows, fault[4:8]))
    text = measure.text
    kind, message = _wording(flaw, fault, measure, tables)
    if text.gone and fault.kind != FaultKind.MAYBE_OVERLAPPED:
        earlier = f"{message}; the scene drew it earlier, and this frame no longer shows it"
        return about(measure, tables, kind, earlier, flaw.blamed)
    exhibit = Exhibit(flaw.rows, (text.x, text.y, text.w, text.h))
    return about(measure, tables, kind, message, flaw.blamed)._replace(exhibit=exhibit)


def name_character(code: int) -> str:
    """An app that misreads UTF-8 may report any number."""
    name = unicodedata.name(chr(code), "") if 0 <= code <= 0x10FFFF else ""
    return f"U+{code & 0xFFFFFFFF:04X} {name}".rstrip()


def about(measure: Measure, tables: Tables, kind: Kind, message: str, word: int = NONE) -> Finding:
    """A finding on a string: at its PO line, or for a literal at the line that drew it.

    With a `word`, it is at the line of that value of the string's.
    """
    frame, drawn_at = measure.frame, measure.callers[0] if measure.callers else None
    finding = Finding(kind, message, frame, frame.lang, text=measure.string)
    key = _message(measure.text.key if word == NONE else word, tables)
    if key and tables.strings:
        file, line = tables.strings.place(frame.lang, key)
        at = str(drawn_at) if drawn_at else None
        return finding._replace(key=key.key, file=file, line=line, drawn_at=at)
    return finding._replace(file=drawn_at.file, line=drawn_at.line) if drawn_at else finding


def _message(key: int, tables: Tables) -> Message | None:
    messages = tables.strings.messages if tables.strings else ()
    return messages[key] if 0 <= key < len(messages) else None


def _about_frame(flaw: Flaw) -> Finding:
    fault = flaw.fault
    if fault.kind == FaultKind.FULL:
        cause = "drew more than the probe can record; report a cleared screen with GF_FILL"
        return Finding(Kind.CRASH, cause, flaw.frame)
    finding = Finding(*_wording_of_frame(flaw), flaw.frame)
    if not flaw.callers:
        return finding
    message = f"{finding.message}, drawn by {describe_callers(flaw.callers)}"
    return finding._replace(message=message, file=flaw.callers[0].file, line=flaw.callers[0].line)


def _wording_of_frame(flaw: Flaw) -> tuple[Kind, str]:
    fault = flaw.fault
    if fault.kind in OF_GLYPHS:
        return Kind.GLYPH, f"looks up {_glyph(flaw)}"
    if fault.kind == FaultKind.GREY:
        values = f"has the values {fault.w} and {fault.detail} besides 0"
        return Kind.GREY, f"{values}, the latter at {fault.x},{fault.y}; a golden cannot hold grey"
    if fault.kind == FaultKind.VEILED:
        return Kind.OVERFLOW, "has texts that may still show through a fill of the whole screen"
    if fault.kind == FaultKind.OFFSCREEN:
        return Kind.OFFSCREEN, f"paints {_rectangle(fault)}, off screen"
    return Kind.OVERFLOW, "has other texts each time that its scene runs"


def _glyph(flaw: Flaw) -> str:
    character = name_character(flaw.fault.detail)
    if flaw.fault.kind == FaultKind.MISSING:
        return f"{character}, which the font lacks"
    if flaw.fault.kind == FaultKind.BLANK:
        return f"{character}, whose glyph in the font {flaw.name} has no ink"
    lacks = f"which the device's font {flaw.name} lacks"
    return f"{character}, {lacks}; add it to that font's `keep` in {FILE_NAME}"


def _rectangle(fault: Fault) -> str:
    size = "the pixel" if (fault.w, fault.h) == (1, 1) else f"{fault.w}x{fault.h} px"
    return f"{size} at {fault.x},{fault.y}"


def _wording(flaw: Flaw, fault: Fault, measure: Measure, tables: Tables) -> tuple[Kind, str]:
    other = f"ink of {describe_callers(flaw.callers)}" if flaw.callers else "other ink"
    if doubt := _DOUBTS.get(FaultKind(fault.kind)):
        phrases = f"{fault.detail:,}" if fault.detail < _MOST_PHRASES else "billions of"
        return doubt[0], doubt[1].format(phrases=phrases)
    match FaultKind(fault.kind):
        case FaultKind.OVERFLOW:
            if measure.text.kind == TO_EDGE:
                return Kind.OVERFLOW, _past_the_edge(measure.text)
            return Kind.OVERFLOW, _overflow(measure.text) + _longest_word(measure)
        case FaultKind.TRUNCATED:
            return Kind.OVERFLOW, f"is cut short: its buffer in C needs {fault.detail} bytes"
        case FaultKind.MISSING | FaultKind.BLANK | FaultKind.DROPPED:
            return Kind.GLYPH, f"has {_glyph(flaw)}"
        case FaultKind.MALFORMED:
            cause = "as when a buffer cuts a letter in half"
            return Kind.GLYPH, f"has broken UTF-8 at the byte 0x{fault.detail:02X}, {cause}"
        case FaultKind.NOT_UTF8:
            advice = f"if the app has another encoding, set c.utf8 = false in {FILE_NAME}"
            return Kind.GLYPH, f"is not UTF-8 at the byte 0x{fault.detail:02X}; {advice}"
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
        case FaultKind.OVERLAPPED:
            return Kind.COLLISION, f'runs into "{flaw.name}" at {fault.x},{fault.y}'
        case FaultKind.MAYBE_OVERLAPPED:
            unless = "unless the app cleared it first; GF_FILL would tell"
            return Kind.COLLISION, f'runs into "{flaw.name}" at {fault.x},{fault.y}, {unless}'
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
    message = _message(text.key, tables)
    if message is None:
        return "stands for a key that does not exist"
    value, given = message.values[place], text.values[place]
    if value.numbers:
        declared = f"{value.numbers.min} to {value.numbers.max}"
        return f"has {{{value.name}}} = {given}, but {FILE_NAME} declares {declared}"
    word = _message(given, tables)
    return f"has {{{value.name}}} = {word.key if word else given}, which is not of its family"
