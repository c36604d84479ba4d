"""Collects the measures and flaws of the pictures that a worker draws."""

from __future__ import annotations

from collections.abc import Hashable

from goldframe.fit.records import Flaw, Measure, Reading
from goldframe.probe.log import NONE


class Recorder:
    def __init__(self, has_strings: bool) -> None:
        self._has_strings = has_strings
        self._seen: set[Hashable] = set()
        self._measures: list[Measure] = []
        self.flaws: list[Flaw] = []

    def drain(self) -> tuple[list[Measure], list[Flaw]]:
        found = self._measures, self.flaws
        self._measures, self.flaws = [], []
        return found

    def note_flaws(self, reading: Reading) -> None:
        if reading.picture.log.packed_faults:
            self.flaws += reading.flaws()

    def note_measures(self, reading: Reading) -> None:
        """Keeps those that are unlike any before, in this scene or an earlier one."""
        log = reading.picture.log
        context = (reading.frame.lang, reading.shown, reading.specimen)
        tells_places = self._has_strings and not reading.specimen  # of strings that have no key
        for text in log.texts():
            own: Hashable = None
            if text.key == NONE or text.copied:
                own = log.string(text.chars), tells_places and log.callers(text.site)
            signature = (context, text[:9], own, text.first_shown, text.last_shown, not text.ink)
            if signature not in self._seen:
                self._seen.add(signature)
                self._measures.append(reading.measure(text))
