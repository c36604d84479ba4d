"""Writes a frame's texts and faults as the probe would, so that every check reads them alike."""

from __future__ import annotations

from goldframe.devices.flipper.fonts import Bounds
from goldframe.model.findings import Place
from goldframe.model.frame import Size
from goldframe.probe.log import (
    NONE,
    PROBE_ERROR,
    SITE,
    TEXT,
    TO_EDGE,
    DrawLog,
    ErrorKind,
    ProbeError,
    Text,
)

_NEVER_SHOWN = 1 << 20  # the first line of a text that does not scroll


class LogWriter:
    def __init__(self, size: Size) -> None:
        self._size = size
        self._sites: dict[tuple[Place, ...], int] = {(): 0}
        self._packed_sites = bytearray(SITE.pack(0, NONE, 0))
        self._offsets: dict[str, int] = {}
        self._chars, self._texts, self._errors = bytearray(), bytearray(), bytearray()

    def log(self) -> DrawLog:
        return DrawLog(*map(bytes, (self._packed_sites, self._texts, self._errors, self._chars)))

    def string(self, string: str) -> int:
        if string not in self._offsets:
            self._offsets[string] = len(self._chars)
            self._chars += string.encode(errors="replace") + b"\0"
        return self._offsets[string]

    def site(self, places: tuple[Place, ...]) -> int:
        if places not in self._sites:
            parent, (file, line) = self.site(places[:-1]), places[-1]
            self._sites[places] = len(self._sites)
            self._packed_sites += SITE.pack(parent, self.string(file), line)
        return self._sites[places]

    def text(self, string: str, bounds: Bounds, places: tuple[Place, ...]) -> int:
        """Its box runs from its ink's corner to the edges of the screen."""
        left, top, right, bottom = bounds
        (x, w), (y, h) = (_room(bounds[n], bounds[n + 2], self._size[n]) for n in (0, 1))
        text = Text(
            *(NONE, 0, TO_EDGE, w, h, right - left, bottom - top, 1, b""),
            *(x, y, self.site(places), NONE, self.string(string), _NEVER_SHOWN, NONE),
            *(1, left - x, top - y, right - x, bottom - y, 0),
        )
        self._texts += TEXT.pack(*text)
        return len(self._texts) // TEXT.size - 1

    def doubt(self, words: str, places: tuple[Place, ...] = ()) -> None:
        """Of the whole frame. The checks would take braces for the names of fields."""
        name = words.replace("{", "{{").replace("}", "}}")
        self.error(ErrorKind.DOUBTED_SCREEN, places=places, name=name)

    def error(
        self,
        kind: ErrorKind,
        text: int = NONE,
        places: tuple[Place, ...] = (),
        detail: int = 0,
        at: tuple[int, int] = (0, 0),
        name: str = "",
    ) -> None:
        error = ProbeError(kind, text, self.site(places), detail, *at, 0, 0, self.string(name))
        self._errors += PROBE_ERROR.pack(*error)


def _room(start: int, end: int, side: int) -> tuple[int, int]:
    if start < 0:
        return 0, min(max(end, 0), side)
    return min(start, side), max(side - start, 0)
