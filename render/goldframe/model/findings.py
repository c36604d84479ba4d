"""What a run found wrong."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from goldframe.model.frame import Frame
from goldframe.model.frame_id import FrameId


class Kind(StrEnum):
    CHANGED = "changed"
    MISSING = "missing"
    ORPHAN = "orphan"
    UNREADABLE = "unreadable"
    BOXES = "boxes"
    MOVED = "moved"

    OVERFLOW = "overflow"
    GLYPH = "glyph"
    PLACEHOLDER = "placeholder"
    UNTRANSLATED = "untranslated"
    UNDRAWN = "undrawn"
    STALE = "stale"
    MALFORMED = "malformed"

    OFFSCREEN = "offscreen"
    COLLISION = "collision"
    INVISIBLE = "invisible"
    LANGUAGE = "language"
    GREY = "grey"
    SCREEN = "screen"
    CRASH = "crash"
    HANG = "hang"
    UNCOVERED = "uncovered"
    HOOK = "hook"
    EXEMPT = "exempt"
    KNOWN = "known"


GOLDEN_KINDS = frozenset(
    {Kind.CHANGED, Kind.MISSING, Kind.ORPHAN, Kind.UNREADABLE, Kind.BOXES, Kind.MOVED}
)
# Such a frame must not become a golden.
REFUSED_KINDS = frozenset({Kind.LANGUAGE, Kind.GREY, Kind.SCREEN})
STRING_KINDS = frozenset(
    {Kind.OVERFLOW, Kind.GLYPH, Kind.PLACEHOLDER, Kind.UNTRANSLATED, Kind.UNDRAWN, Kind.STALE}
) | {Kind.MALFORMED}
_JSON_FIELDS = (
    "kind",
    "frame",
    "variant",
    "lang",
    "key",
    "file",
    "line",
    "text",
    "message",
    "drawn_at",
    "scene",
    "group",
)


class Place(NamedTuple):
    """A line of a source file."""

    file: str
    line: int

    def __str__(self) -> str:
        return f"{self.file}:{self.line}"


class Highlight(NamedTuple):
    """The frame in which a fault was seen, and the rectangle (x, y, w, h) to look at."""

    pixels: Frame
    outline: tuple[int, int, int, int]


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
    scene: str | None = None  # source that reproduces it
    highlight: Highlight | None = None
    also_in: tuple[FrameId, ...] = ()  # other frames that have the same fault
    group: str | None = None  # of a changed frame: an id that the frames of its group share
    undefined: tuple[str, ...] = ()  # of a crash: the symbols that it used and nothing defines
    unmapped: int | None = None  # and the address that it used, if that may be the device's
    only_in: tuple[str, ...] = ()  # the variants that have it, if no frame tells them

    @property
    def variants(self) -> tuple[str, ...]:
        """None for a fault of the whole suite, such as an untranslated entry."""
        frames = (self.frame, *self.also_in) if self.frame else ()
        return tuple(filter(None, dict.fromkeys([*(f.variant for f in frames), *self.only_in])))

    @property
    def variant(self) -> str | None:
        return next(iter(self.variants), None)

    @property
    def is_stale_table(self) -> bool:
        """Generating mends it, unlike a PO file's stale key, which has a language."""
        return self.kind is Kind.STALE and self.lang is None

    def as_json(self) -> dict[str, object]:
        """In the order of a terminal's line: the place, and then what is wrong there."""
        found: dict[str, object] = {
            name: value if isinstance(value, int) else str(value)
            for name in _JSON_FIELDS
            if (value := getattr(self, name)) is not None
        }
        if self.variants[1:]:
            found["variants"] = list(self.variants)
        return found | {"also_in": list(map(str, self.also_in))} if self.also_in else found


class NotChecked(NamedTuple):
    check: Kind  # the findings that cannot arise
    reason: str
    subject: Finding | None = None  # the one string or frame that this is of

    @classmethod
    def of(cls, subject: Finding) -> NotChecked:
        return cls(subject.kind, subject.message, subject)

    def as_json(self) -> dict[str, object]:
        fields = self.subject.as_json() if self.subject else {}
        place = {name: value for name, value in fields.items() if name not in ("kind", "message")}
        return {"check": str(self.check), "reason": self.reason, **place}
