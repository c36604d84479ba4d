"""Puts one fault of the probe, or one doubt of the fit search, into words."""

from __future__ import annotations

import re
import unicodedata

from goldframe.checks.pixels import describe_callers
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME
from goldframe.fit.records import OF_GLYPHS, DrawError, Measure
from goldframe.model.findings import Finding, Highlight, Kind
from goldframe.probe.log import NONE, TO_EDGE, ErrorKind, ProbeError, Text
from goldframe.strings.catalog import Message

_MOST_PHRASES = 2**31 - 1  # where the search stops counting
_NARROW = f"narrow its ranges in {FILE_NAME}, or draw it as several strings"
_DOUBTS = {
    ErrorKind.NOT_DRAWN: (
        Kind.UNDRAWN,
        "cannot be measured: with other values, its box is not drawn",
    ),
    ErrorKind.TOO_MANY: (
        Kind.PLACEHOLDER,
        "has {phrases} combinations of values, which is too many to draw; put a character between"
        f" its placeholders, {_NARROW}",
    ),
    ErrorKind.TOO_SLOW: (
        Kind.PLACEHOLDER,
        "has {phrases} values, and drawing them would take too long; raise scenes.timeout,"
        f" {_NARROW}",
    ),
    ErrorKind.COPY_CHANGED: (
        Kind.OVERFLOW,
        "is copied before it is drawn, and with some other value the copy is cut short or changed;"
        " is the app's buffer large enough?",
    ),
    ErrorKind.DIGITS: (
        Kind.OVERFLOW,
        "has {phrases} values, and its widest cannot be worked out from its digits",
    ),
    ErrorKind.WRAPS: (
        Kind.OVERFLOW,
        "wraps, and has {phrases} combinations of values; each value was drawn only with the"
        " others at their longest",
    ),
    ErrorKind.NEAR_INK: (
        Kind.COLLISION,
        "has too many values to draw each beside its neighbours, so one of them may touch"
        " something; narrow its range, or give it a fixed box that is clear of other ink",
    ),
    ErrorKind.COMBINATIONS: (
        Kind.OVERFLOW,
        "moves other things on the screen, and with its neighbours it has {phrases} combinations"
        " of values; each value was drawn only with the others at their widest",
    ),
    ErrorKind.NO_INK: (
        Kind.COLLISION,
        "left no ink on the screen where its hook says that it is, so only its size was checked",
    ),
    ErrorKind.ELSEWHERE: (
        Kind.COLLISION,
        "is drawn on a canvas, a layer or a second display, so it was only checked for its size",
    ),
    ErrorKind.BLANK_PLACE: (
        Kind.INVISIBLE,
        "does not show, so it was either erased or drawn in its background's colour;"
        " screen.buffer lets goldframe tell which",
    ),
    ErrorKind.MARQUEE: (Kind.OVERFLOW, "seems to scroll sideways, so it may be wider than its box"),
    ErrorKind.PART_LINE: (
        Kind.OVERFLOW,
        "seems to be a row of a list that scrolls, so it may be cut above or below",
    ),
}
_OF_UNSEEN_TEXTS = (ErrorKind.MAYBE_OVERLAPPED, ErrorKind.INVISIBLE, *_DOUBTS)


def explain(error: DrawError, tables: Tables) -> Finding:
    probe_error, measure = error.probe_error, error.measure
    if measure is None:
        return _about_frame(error)._replace(highlight=Highlight(error.pixels, probe_error[4:8]))
    text = measure.text
    kind, message = _wording(error, probe_error, measure, tables)
    if text.gone and probe_error.kind not in _OF_UNSEEN_TEXTS:
        earlier = f"{message}; the scene drew it earlier, and this frame no longer shows it"
        return about(measure, tables, kind, earlier, error.blamed)
    highlight = Highlight(error.pixels, (text.x, text.y, text.w, text.h))
    return about(measure, tables, kind, message, error.blamed)._replace(highlight=highlight)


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


def _about_frame(error: DrawError) -> Finding:
    probe_error = error.probe_error
    if probe_error.kind == ErrorKind.FULL:
        cause = "drew more than the probe can record; report a cleared screen with GF_FILL"
        return Finding(Kind.CRASH, cause, error.frame)
    finding = Finding(*_wording_of_frame(error), error.frame)
    if not error.callers:
        return finding
    by = "" if finding.kind is Kind.SCREEN else f", drawn by {describe_callers(error.callers)}"
    message = finding.message + by
    return finding._replace(message=message, file=error.callers[0].file, line=error.callers[0].line)


def _wording_of_frame(error: DrawError) -> tuple[Kind, str]:
    probe_error = error.probe_error
    if probe_error.kind in OF_GLYPHS:
        return Kind.GLYPH, f"looks up {_glyph(error)}"
    if probe_error.kind == ErrorKind.GREY:
        values = f"has two values for ink, {probe_error.w} and {probe_error.detail}"
        return (
            Kind.GREY,
            f"{values}, the latter at {probe_error.x},{probe_error.y}; grey needs the layout grey8",
        )
    if probe_error.kind >= ErrorKind.DOUBTED_SCREEN:
        return Kind.SCREEN, error.name.format(**probe_error._asdict())
    if probe_error.kind == ErrorKind.VEILED:
        return Kind.OVERFLOW, "has texts that may still show through a fill of the whole screen"
    if probe_error.kind == ErrorKind.OFFSCREEN:
        return Kind.OFFSCREEN, f"paints {_rectangle(probe_error)}, off screen"
    return Kind.OVERFLOW, "has other texts each time that its scene runs"


def _glyph(error: DrawError) -> str:
    character = name_character(error.probe_error.detail)
    if error.probe_error.kind == ErrorKind.MISSING and error.probe_error.x:
        return f"{character}, but the call does not decode UTF-8, and looks up each of its bytes"
    if error.probe_error.kind == ErrorKind.MISSING:
        return f"{character}, which the font lacks"
    if error.probe_error.kind == ErrorKind.BLANK:
        return f"{character}, whose glyph in the font {error.name} has no ink"
    lacks = f"which the device's font {error.name} lacks"
    return f"{character}, {lacks}; add it to that font's `keep` in {FILE_NAME}"


def _rectangle(probe_error: ProbeError) -> str:
    size = (
        "the pixel"
        if (probe_error.w, probe_error.h) == (1, 1)
        else f"{probe_error.w}x{probe_error.h} px"
    )
    return f"{size} at {probe_error.x},{probe_error.y}"


def _wording(
    error: DrawError, probe_error: ProbeError, measure: Measure, tables: Tables
) -> tuple[Kind, str]:
    other = f"ink of {describe_callers(error.callers)}" if error.callers else "other ink"
    if doubt := _DOUBTS.get(ErrorKind(probe_error.kind)):
        phrases = f"{probe_error.detail:,}" if probe_error.detail < _MOST_PHRASES else "billions of"
        return doubt[0], doubt[1].format(phrases=phrases)
    match ErrorKind(probe_error.kind):
        case ErrorKind.OVERFLOW if probe_error.detail:
            return Kind.OVERFLOW, _belied_by_ink(measure.text, probe_error.detail)
        case ErrorKind.OVERFLOW:
            if measure.text.kind == TO_EDGE:
                return Kind.OVERFLOW, _past_the_edge(measure.text)
            return Kind.OVERFLOW, _overflow(measure.text) + _longest_word(measure)
        case ErrorKind.TRUNCATED:
            return Kind.OVERFLOW, f"is cut short: its buffer in C needs {probe_error.detail} bytes"
        case ErrorKind.MISSING | ErrorKind.BLANK | ErrorKind.DROPPED:
            return Kind.GLYPH, f"has {_glyph(error)}"
        case ErrorKind.MALFORMED:
            cause = (
                "as when a buffer cuts a letter in half (for another encoding, set c.utf8 = false)"
            )
            return Kind.GLYPH, f"has broken UTF-8 at the byte 0x{probe_error.detail:02X}, {cause}"
        case ErrorKind.NOT_UTF8:
            advice = f"if the app has another encoding, set c.utf8 = false in {FILE_NAME}"
            return Kind.GLYPH, f"is not UTF-8 at the byte 0x{probe_error.detail:02X}; {advice}"
        case ErrorKind.RANGE:
            return Kind.PLACEHOLDER, _out_of_range(measure.text, probe_error.detail, tables)
        case ErrorKind.UNDECLARED:
            cause = f"has a number that nothing declares; put it under [numbers] in {FILE_NAME}"
            return Kind.PLACEHOLDER, cause
        case ErrorKind.LANGUAGE:
            drawn = tables.languages[probe_error.detail]
            return Kind.LANGUAGE, f"is drawn in {drawn}, in a frame of {error.frame.lang}"
        case ErrorKind.OFFSCREEN:
            return Kind.OFFSCREEN, f"has its box, {_rectangle(probe_error)}, off screen"
        case ErrorKind.OVERPAINTED:
            return Kind.COLLISION, f"is painted over at {probe_error.x},{probe_error.y} by {other}"
        case ErrorKind.TOUCHED:
            return Kind.COLLISION, f"touches {other} at {probe_error.x},{probe_error.y}"
        case ErrorKind.INVISIBLE:
            where = f"partly, from {probe_error.x},{probe_error.y}, " if probe_error.detail else ""
            return Kind.INVISIBLE, f"is drawn {where}in its background's colour"
        case ErrorKind.OVERLAPPED:
            return Kind.COLLISION, f'runs into "{error.name}" at {probe_error.x},{probe_error.y}'
        case ErrorKind.MAYBE_OVERLAPPED:
            unless = "unless it was cleared or covered first; GF_FILL or GF_LAYER would tell"
            if probe_error.detail:
                unless = "which takes its place but leaves a part of it showing"
            return (
                Kind.COLLISION,
                f'runs into "{error.name}" at {probe_error.x},{probe_error.y}, {unless}',
            )
        case _:
            return Kind.CRASH, "has GF_TEXT_BEGIN without GF_TEXT_END"


def _belied_by_ink(text: Text, width: int) -> str:
    if width > 0:
        return f"needs {text.need_w} px, but its ink ends after {width}; something cuts it off"
    return (
        f"has {-width} px of ink, up to the edge of its box, though its hook says that it needs"
        f" {text.need_w}; does the width wrap round, as a uint8_t does at 256?"
    )


def _past_the_edge(text: Text) -> str:
    sides = _sides({"left of": -text.ink_left, "above": -text.ink_top})
    probe_errors = [f"begins {sides} the screen"] if sides else []
    if not sides or text.ink_right > text.w or text.ink_bottom > text.h:
        probe_errors.append(f"{_overflow(text)} to the screen's edge")
    return ", and ".join(probe_errors)


def _overflow(text: Text) -> str:
    probe_errors = []
    if text.need_w > text.w:
        probe_errors.append(f"needs {text.need_w} px, has {text.w}")
    if text.need_h > text.h and not text.scrolls:
        lines = f"{text.lines} lines, " if text.lines > 1 else ""
        probe_errors.append(f"needs {lines}{text.need_h} px of height, has {text.h}")
    if probe_errors:
        return ", and ".join(probe_errors)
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
