"""Finds drawn words among the literals of the app's C, where a [catalog] should have had them."""

from __future__ import annotations

from collections.abc import Iterable
from functools import cached_property

from goldframe.catalog.folding import spaced, words_in
from goldframe.catalog.formats import plain_of
from goldframe.catalog.index import Index
from goldframe.catalog.model import AppCatalog, State
from goldframe.catalog.tracing import Trace, Use
from goldframe.checks.literals import literals_of
from goldframe.config.model import Config
from goldframe.fit.records import Measure
from goldframe.model.findings import Place

_TELLING_PIECE = 8


class OwnWords:
    def __init__(self, config: Config, catalog: AppCatalog) -> None:
        self._config, self._catalog = config, catalog

    def instead_of(self, trace: Trace, string: str, measure: Measure) -> Place | None:
        """The literal that the whole text came from, unless an entry explains it better."""
        lang, main = measure.frame.lang, [use for use in trace.uses if not use.is_value]
        if trace.is_whole and not all(self.is_bypassed(use, lang) for use in main):
            # A format's hole may have swallowed the rest of a literal.
            swallowed = self._index.equal_to(spaced(string).strip(), string) if trace.values else ()
            return _nearest(swallowed, measure)
        return self.place_of(string, measure)

    def is_bypassed(self, use: Use, lang: str) -> bool:
        """Whether these are the source language's words, though there is a translation."""
        return use.lang != lang and all(
            self._catalog.entries[key].wordings[lang].state is State.TRANSLATED
            for key in (use.key, *use.twins)
        )

    def place_of(self, string: str, measure: Measure) -> Place | None:
        """Of the literal or the format that gives just that."""
        text = spaced(string).strip()
        found = self._index.equal_to(text, string)
        if not found:
            formats = self._index.filled_in(text, whole=True)
            telling = [each for each in formats if each.letters > (2 if each.values else 1)]
            found = [each.owner for each in telling if each.letters == telling[0].letters]
        return _nearest(found, measure)

    def place_of_words(self, words: str, measure: Measure) -> Place | None:
        """Of a literal that has a stretch of a text, or that the stretch begins a word with."""
        if place := self.place_of(words, measure):
            return place
        files = {caller.file for caller in measure.callers}
        is_telling = len(words) >= _TELLING_PIECE
        found = [
            place
            for place in self._index.containing(words)
            if is_telling or (place.file in files and self._has_words(place, words))
        ]
        for word in words_in(words) if not found else ():
            found += self._index.equal_to(word)
        return _nearest(found, measure)

    def misread_at(self, string: str, measure: Measure) -> Place | None:
        """In an app whose strings are glyph numbers, a plain literal shows as other letters."""
        for caller in measure.callers:
            if any(len(text) == len(string) for text in self._by_place.get(caller, ())):
                return caller
        return None

    def literals_in(self, string: str, place: Place) -> tuple[str, ...]:
        """Those of a line's literals that show in the text, since a line may have several."""
        text = spaced(string)
        return tuple(
            literal
            for literal in self._by_place.get(place, ())
            if (words := words_in(spaced(plain_of(literal)))) and all(w in text for w in words)
        )

    def _has_words(self, place: Place, words: str) -> bool:
        own = {word for text in self._by_place[place] for word in words_in(spaced(text))}
        return own.issuperset(words_in(words))

    @cached_property
    def _by_place(self) -> dict[Place, list[str]]:
        found: dict[Place, list[str]] = {}
        for text, place in literals_of(self._config):
            if words_in(text):
                found.setdefault(place, []).append(text)
        return found

    @cached_property
    def _index(self) -> Index[Place]:
        return Index((place, text) for place, texts in self._by_place.items() for text in texts)


def _nearest(places: Iterable[Place], measure: Measure) -> Place | None:
    """A literal is most often written on a line that led to the drawing, or just above one."""

    def distance(place: Place) -> tuple[float, Place]:
        lines = (caller.line for caller in measure.callers if caller.file == place.file)
        return min((abs(line - place.line) for line in lines), default=float("inf")), place

    return min(places, key=distance, default=None)
