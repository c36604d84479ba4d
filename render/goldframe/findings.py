"""What a run found wrong."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from goldframe.identity import FrameId


class Kind(StrEnum):
    CHANGED = "changed"
    MISSING = "missing"
    ORPHAN = "orphan"
    UNREADABLE = "unreadable"
    BOXES = "boxes"

    OVERFLOW = "overflow"
    GLYPH = "glyph"
    PLACEHOLDER = "placeholder"
    UNTRANSLATED = "untranslated"
    UNDRAWN = "undrawn"
    STALE = "stale"

    OFFSCREEN = "offscreen"
    COLLISION = "collision"
    LANGUAGE = "language"
    CRASH = "crash"
    HANG = "hang"
    UNCOVERED = "uncovered"


STRING_KINDS = frozenset(
    {Kind.OVERFLOW, Kind.GLYPH, Kind.PLACEHOLDER, Kind.UNTRANSLATED, Kind.UNDRAWN, Kind.STALE}
)


class Finding(NamedTuple):
    """`file` and `line` are where to mend it; `drawn_at` is the C line that drew a string."""

    kind: Kind
    message: str
    frame: FrameId | None = None
    lang: str | None = None
    key: str | None = None
    file: str | None = None
    line: int | None = None
    text: str | None = None
    drawn_at: str | None = None

    def as_json(self) -> dict[str, str | int]:
        fields = {name: value for name, value in self._asdict().items() if value is not None}
        return {name: v if isinstance(v, int) else str(v) for name, v in fields.items()}
