"""Each frame of the report as every variant has it, to be shown side by side."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress

from goldframe.goldens import png
from goldframe.model.findings import Kind
from goldframe.model.frame_id import FrameId
from goldframe.run.result import RunResult
from goldframe.web.bundle import packed

_MOST_BYTES = 4 << 20

Sibling = dict[str, str]


def key_of(frame: FrameId) -> str:
    return str(frame._replace(variant=""))


def siblings_of(result: RunResult, frames: Iterable[FrameId]) -> dict[str, list[Sibling]]:
    """By their keys. Once there is no more room, they come without their pictures."""
    store, drawn, room = result.goldens, set(result.frames), _MOST_BYTES

    def sibling(frame: FrameId) -> Sibling:
        nonlocal room
        mismatch, data = result.mismatches.get(frame), None
        if mismatch:
            state = "new" if mismatch.finding.kind is Kind.MISSING else "changed"
            data = png.encode(mismatch.actual) if room > 0 else None
        elif frame in drawn or frame.png in pictures:
            state = "as its golden" if frame in drawn else "its golden, which this run did not draw"
            with suppress(OSError):
                data = store.read(frame.png) if store and room > 0 else None
        else:
            state = "no such frame"
        room -= len(data or b"")
        return {"variant": frame.variant, "state": state} | ({"png": packed(data)} if data else {})

    pictures, names = store.pictures if store else frozenset(), result.config.variant_names
    firsts = {key_of(frame): frame for frame in frames} if names[1:] else {}
    return {key: [sibling(f._replace(variant=name)) for name in names] for key, f in firsts.items()}
