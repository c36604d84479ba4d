"""Turns addresses in the loaded app into its source lines."""

from __future__ import annotations

from bisect import bisect_right
from collections.abc import Iterable, Iterator
from itertools import groupby

from goldframe.devices.flipper.files import DebugFile, FapFile
from goldframe.model.findings import Place


class Lines:
    def __init__(self, fap: FapFile, debug: DebugFile | None, loaded: dict[str, int]) -> None:
        """`loaded` has the address of each section."""
        self._fap = fap
        self._debug = debug or DebugFile({".text": range(fap.code_bytes)}, [], [])
        self._sections = [
            (span, loaded[name] - span.start)
            for name, span in self._debug.sections.items()
            if name in loaded
        ]
        self._statements = [row for row in self._debug.rows if row.begins_statement]
        self._known: dict[tuple[int, ...], tuple[Place, ...]] = {}

    def functions(self) -> Iterator[int]:
        return self._loaded(self._debug.functions)

    def statements(self) -> Iterator[int]:
        """Without lines, any instruction may begin one."""
        offsets = [row.address for row in self._statements] or range(0, self._fap.code_bytes, 2)
        return self._loaded(offsets)

    def _loaded(self, offsets: Iterable[int]) -> Iterator[int]:
        return (at + shift for at in offsets for span, shift in self._sections if at in span)

    def of(self, sites: Iterable[int]) -> tuple[Place, ...]:
        """See c/threads.h for what a site is. One in a plugin has no line."""
        if (sites := tuple(sites)) not in self._known:
            places = filter(None, map(self._place_at, sites))
            self._known[sites] = tuple(place for place, _ in groupby(places))
        return self._known[sites]

    def _place_at(self, site: int) -> Place | None:
        """Without lines, the offset in the code stands in for one."""
        rows, address = self._statements if site & 1 else self._debug.rows, (site & ~1) - 1
        for span, shift in self._sections:
            if (offset := address - shift) in span:
                index = bisect_right(rows, offset, key=lambda row: row.address)
                if not self._debug.rows:
                    return Place(self._fap.name, offset - span.start + 1)
                return rows[index - 1].place if index else None
        return None
