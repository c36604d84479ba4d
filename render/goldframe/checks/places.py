"""Where the entries of a [catalog] are drawn: the texts of each frame, traced."""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from goldframe.catalog.model import AppCatalog
from goldframe.catalog.tracing import Trace, Tracer, Use
from goldframe.fit.records import Measure
from goldframe.model.frame_id import FrameId
from goldframe.probe.log import NOTED, TO_EDGE, DrawLog, Text


class Traced(NamedTuple):
    """A text of a frame. A row of characters that were reported one by one is measured as one."""

    measure: Measure
    string: str  # its own, or that of the row, if each character has a box of its own
    trace: Trace


class EntryPlace(NamedTuple):
    """One text that shows an entry. An entry that the app wraps has one for each line."""

    use: Use
    measure: Measure

    @property
    def frame(self) -> FrameId:
        return self.measure.frame


class _Line(NamedTuple):
    string: str
    texts: list[Text]


def places_of(
    measures: Iterable[Measure], catalog: AppCatalog | None
) -> dict[str, list[EntryPlace]]:
    """By key. An entry that is drawn in the source language, for want of a translation, counts."""
    places: dict[str, list[EntryPlace]] = {}
    for measure, _, trace in trace_measures(measures, Tracer(catalog)) if catalog else ():
        for use in trace.uses:
            places.setdefault(use.key, []).append(EntryPlace(use, measure))
    return places


def trace_measures(measures: Iterable[Measure], tracer: Tracer) -> Iterator[Traced]:
    for _, (first, *_) in groupby(measures, lambda each: (each.frame, each.log)):
        if not first.specimen:
            yield from dict.fromkeys(trace_frame(first, tracer).values())


def trace_frame(one: Measure, tracer: Tracer) -> dict[Text, Traced]:
    """Of all the texts in the log of that one.

    The lines of an entry may have other texts between them, so several orders are tried.
    """
    log, lang = one.log, one.frame.lang
    lines = [each for line in _lines_of(log) for each in _as_entries(line, log, lang, tracer)]
    alone = [tracer.trace(lang, line.string) for line in lines]
    best, numbers = list(alone), range(len(lines))
    orders = (
        numbers,
        sorted(numbers, key=lambda n: _corner(lines[n].texts[0])[1]),
        sorted(numbers, key=lambda n: lines[n].texts[0].site),
    )
    for order in dict.fromkeys(map(tuple, orders)):
        traces = tracer.trace_lines(lang, tuple(lines[n].string for n in order))
        for number, trace in zip(order, traces, strict=True):
            if best[number] is alone[number]:
                best[number] = trace
    return {
        text: Traced(row or one._replace(text=text), line.string, trace)
        for line, trace in zip(lines, best, strict=True)
        for row in [_as_one(line, one)]
        for text in line.texts
    }


def _as_one(line: _Line, one: Measure) -> Measure | None:
    first, last, log = line.texts[0], line.texts[-1], one.log
    shares_box = first.kind == TO_EDGE or (first.x, first.w) == (last.x, last.w)
    if first is last or not shares_box:
        return None
    width = _corner(last)[1] + last.need_w - _corner(first)[1]
    text = first._replace(need_w=width, ink_right=first.ink_left + width, chars=len(log.chars))
    return one._replace(text=text, log=log._replace(chars=log.chars + f"{line.string}\0".encode()))


def _lines_of(log: DrawLog) -> list[_Line]:
    """In reading order. Characters that are reported one by one are put together again."""
    lines: list[_Line] = []
    is_row = False
    for text in sorted(log.texts(), key=_corner):
        string = log.string(text.chars)
        gap = _gap(lines[-1].texts, text) if is_row and len(string) == 1 else None
        if gap is None:
            lines.append(_Line(string, [text]))
        else:
            lines[-1].texts.append(text)
            lines[-1] = lines[-1]._replace(string=lines[-1].string + gap + string)
        is_row = len(string) == 1
    return lines


def _as_entries(line: _Line, log: DrawLog, lang: str, tracer: Tracer) -> list[_Line]:
    """A row of characters may be several entries after all, as the days of a week are."""
    if not line.texts[1:] or tracer.trace(lang, line.string).is_whole:
        return [line]
    singles = [_Line(log.string(text.chars), [text]) for text in line.texts]
    return singles if all(tracer.trace(lang, each.string).uses for each in singles) else [line]


def _corner(text: Text) -> tuple[int, int]:
    return text.y + text.ink_top * (text.kind >= NOTED), text.x + text.ink_left


def _gap(row: Sequence[Text], text: Text) -> str | None:
    """What lies between the row and a character, or None if that is not its next one."""
    last = row[-1]
    (top, left), (last_top, last_left) = _corner(text), _corner(last)
    gap, widest = left - last_left - last.need_w, max(each.need_w for each in (*row, text))
    if top != last_top or text.site != last.site or not -widest < gap <= 2 * widest:
        return None
    return " " * (2 * gap > widest)
