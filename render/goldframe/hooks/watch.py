"""What the build has learned of a watched library, and leaves at the end of its file.

Every address counts from that of the probe's gf_host_claim().
"""

from __future__ import annotations

import json
from functools import lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from goldframe.build.built import attach, attachment
from goldframe.model.findings import Place

LANDMARK = "gf_host_claim"
WATCHED = ".watched.so"  # how the name of such a library ends
_FACTS, _LINES = b"watch", b"lines"


class Hook(NamedTuple):
    function: str
    address: int
    place: Place
    ready: str | None  # the ready hook that it is a part of


class Watch(NamedTuple):
    hooks: tuple[Hook, ...]
    buffer: tuple[int, ...]  # an address, and then what to add after following each pointer
    library: tuple[str, ...]  # the sources that are not the app's own
    mixed: tuple[str, ...]  # those of them that have some of the app's screens too
    names: bytes  # of files, for the lines
    lines: bytes  # an array of GfLine

    def attach_to(self, library: Path) -> None:
        facts = [*self[:-2], self.names.decode("latin-1")]
        attach(library, _FACTS, json.dumps(facts).encode())
        attach(library, _LINES, self.lines)


@lru_cache(maxsize=4)
def watch_of(library: Path) -> Watch | None:
    if not library.name.endswith(WATCHED):
        return None
    hooks, buffer, sources, mixed, names = json.loads(attachment(library, _FACTS))
    return Watch(
        tuple(Hook(name, at, Place(*place), ready) for name, at, place, ready in hooks),
        tuple(buffer),
        tuple(sources),
        tuple(mixed),
        names.encode("latin-1"),
        attachment(library, _LINES),
    )


def begin_watching(watch: Watch, ffi: Any, lib: Any) -> None:
    """The probe reads the watch's own bytes, so the caller keeps it."""
    lines = ffi.from_buffer("GfLine[]", watch.lines)
    lib.gf_host_set_lines(lines, len(lines), ffi.from_buffer(watch.names))
    if watch.buffer:
        lib.gf_host_watch_at(watch.buffer, len(watch.buffer))
