"""Turns addresses in the loaded app into its source lines."""

from __future__ import annotations

from collections.abc import Iterable
from itertools import groupby

from goldframe.devices.flipper.files import DebugFile, FapFile
from goldframe.model.findings import Place


class Lines:
    def __init__(self, fap: FapFile, debug: DebugFile | None, code: int) -> None:
        self._fap, self._debug, self._code = fap, debug, code
        self._known: dict[tuple[int, ...], tuple[Place, ...]] = {}

    def of(self, sites: Iterable[int]) -> tuple[Place, ...]:
        """A site is the address after a call. One in a plugin has no line."""
        if (sites := tuple(sites)) not in self._known:
            places = filter(None, map(self._place_at, sites))
            self._known[sites] = tuple(place for place, _ in groupby(places))
        return self._known[sites]

    def _place_at(self, site: int) -> Place | None:
        """Without a debug file, the offset in the code stands in for the line."""
        if not 0 <= (offset := site - 1 - self._code) < self._fap.code_bytes:
            return None
        return self._debug.place_at(offset) if self._debug else Place(self._fap.name, offset + 1)
