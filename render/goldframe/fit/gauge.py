"""Reads each frame's texts, and has the app draw the frame again with their other values.

A slot is a family of keys in one face and one size of box. The first frame that has a slot is drawn
with each of the slot's phrases, which finds overflows and the worst phrase. Every frame is then
drawn with its worst phrases, since what they might touch differs from frame to frame.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator
from functools import partial
from itertools import zip_longest
from typing import NamedTuple

from goldframe.fit.numbers import Digits
from goldframe.fit.phrases import phrases_for, varies
from goldframe.fit.records import Flaw, Measure, Reading
from goldframe.identity import FrameId
from goldframe.probe.log import NONE, FaultKind, Picture, Text
from goldframe.probe.trial import Phrase, Trial
from goldframe.tables.model import StringSet

Redraw = Callable[[Trial], Picture | None]
Slot = tuple[int, tuple[int, ...], int, tuple[int, int | None]]  # language, family, face, room


class _Subject(NamedTuple):
    frame: FrameId
    picture: Picture
    specimen: bool
    redraw: Redraw

    def reading(self, picture: Picture) -> Reading:
        return Reading(self.frame, picture, picture is self.picture, self.specimen)


class _Unmeasurable(Exception):
    """With another string, the app did not draw the box."""


class Gauge:
    def __init__(self, strings: StringSet | None, languages: tuple[str, ...]) -> None:
        self._strings = strings
        self._languages = languages
        messages = strings.messages if strings else ()
        self._families = {key: m.family for key, m in enumerate(messages) if varies(m)}
        self._digits: dict[int, Digits] = {}  # by face
        self._new_digits: dict[int, Digits] = {}
        self._worst: dict[Slot, Phrase | None] = {}
        self._seen: set[Hashable] = set()
        self._measures: list[Measure] = []
        self._flaws: list[Flaw] = []

    def drain(self) -> tuple[list[Measure], list[Flaw], dict[int, Digits]]:
        found = self._measures, self._flaws, self._new_digits
        self._measures, self._flaws, self._new_digits = [], [], {}
        return found

    def read(self, frame: FrameId, picture: Picture, specimen: bool, redraw: Redraw) -> None:
        subject = _Subject(frame, picture, specimen, redraw)
        texts = picture.log.texts()
        self._record(subject, picture, texts)
        self._record_flaws(subject, picture)
        language, families = self._languages.index(frame.lang), self._families
        slots = [
            ((language, families[text.key], text.face, text.room), text)
            for text in texts
            if text.key in families and text.language == language
        ]
        if new := {slot: text for slot, text in slots if slot not in self._worst}:
            self._try_every_phrase(subject, new)
        swaps = {(text.key, worst): None for slot, text in slots if (worst := self._worst[slot])}
        for batch in _batches(list(swaps)):
            if redrawn := redraw(Trial(batch)):
                self._record_flaws(subject, redrawn)

    def _try_every_phrase(self, subject: _Subject, new: dict[Slot, Text]) -> None:
        wanted: dict[Slot, list[Phrase]] = {}
        for slot, text in new.items():
            try:
                wanted[slot] = self._phrases(subject, text)
            except _Unmeasurable:
                self._give_up(subject, slot, text)
        swaps = list({(new[slot].key, p): None for slot in wanted for p in wanted[slot]})
        drawn: dict[tuple[int, Phrase], list[Text]] = {}
        for batch in _batches(swaps):
            drawn |= dict.fromkeys(batch, self._draw(subject, batch))
        for slot, phrases in wanted.items():
            own = new[slot]
            try:
                needs = {p: self._need(subject, own, p, drawn[own.key, p]) for p in phrases}
                self._worst[slot] = max(needs, key=needs.__getitem__)
            except _Unmeasurable:
                self._give_up(subject, slot, own)

    def _phrases(self, subject: _Subject, text: Text) -> list[Phrase]:
        assert self._strings
        digits = partial(self._digits_of, subject, text)
        return phrases_for(self._strings, subject.frame.lang, text.key, digits)

    def _need(
        self, subject: _Subject, own: Text, phrase: Phrase, texts: list[Text]
    ) -> tuple[int, int]:
        """Another swap may have pushed the box out of view, so the phrase gets a turn alone."""
        found = _in_place_of(own, phrase, texts) or _in_place_of(
            own, phrase, self._draw(subject, ((own.key, phrase),))
        )
        if not found:
            raise _Unmeasurable
        return max((text.need_h, text.need_w) for text in found)

    def _give_up(self, subject: _Subject, slot: Slot, text: Text) -> None:
        self._worst[slot] = None
        measure = subject.reading(subject.picture).measure(text)
        self._flaws.append(Flaw(subject.frame, None, measure, (), subject.picture.rows))

    def _draw(self, subject: _Subject, swaps: tuple[tuple[int, Phrase], ...]) -> list[Text]:
        picture = subject.redraw(Trial(swaps))
        if picture is None:
            return []
        texts = picture.log.texts()
        self._record(subject, picture, texts)
        self._record_flaws(subject, picture)
        return texts

    def _digits_of(self, subject: _Subject, text: Text) -> Digits:
        if text.face not in self._digits:
            singles = [_sample(subject, text, digit) for digit in "0123456789"]
            doubles = [_sample(subject, text, digit * 2)[0] for digit in "0123456789"]
            widths = tuple(single.need_w for single, _ in singles)
            self._digits[text.face] = self._new_digits[text.face] = Digits(
                tuple(double.need_w - width for double, width in zip(doubles, widths, strict=True)),
                widths,
                tuple((single.ink_top, single.ink_bottom, lacks) for single, lacks in singles),
            )
        return self._digits[text.face]

    def _record(self, subject: _Subject, picture: Picture, texts: list[Text]) -> None:
        context = (subject.frame.lang, picture is subject.picture, subject.specimen)
        for text in texts:
            literal = picture.log.string(text.chars) if text.key == NONE else None
            signature = (
                context,
                text[:9],
                literal,
                text.first_shown,
                text.last_shown,
                not text.ink,
            )
            if signature not in self._seen:
                self._seen.add(signature)
                self._measures.append(subject.reading(picture).measure(text))

    def _record_flaws(self, subject: _Subject, picture: Picture) -> None:
        if picture.log.packed_faults:
            self._flaws += subject.reading(picture).flaws()


def _batches(swaps: list[tuple[int, Phrase]]) -> Iterator[tuple[tuple[int, Phrase], ...]]:
    """One drawing can swap many keys, but each for one phrase only."""
    by_key: dict[int, list[tuple[int, Phrase]]] = {}
    for swap in swaps:
        by_key.setdefault(swap[0], []).append(swap)
    for row in zip_longest(*by_key.values()):
        yield tuple(filter(None, row))


def _in_place_of(own: Text, phrase: Phrase, texts: list[Text]) -> list[Text]:
    """A box of another size counts only if none is as it was: the app may fit box to text."""
    found = [t for t in texts if (t.key, t.packed_values) == phrase and t.face == own.face]
    return [text for text in found if text.room == own.room] or found


def _sample(subject: _Subject, own: Text, string: str) -> tuple[Text, str]:
    """How the app draws the string in a text's place, and the string if the font lacks it."""
    picture = subject.redraw(Trial(overrides=((own.key, string),)))
    for index, text in enumerate(picture.log.texts() if picture else ()):
        if picture and (text.key, text.face) == (own.key, own.face):
            lacks = any(
                f.kind == FaultKind.MISSING and f.text == index for f in picture.log.faults()
            )
            return text, string if lacks else ""
    raise _Unmeasurable
