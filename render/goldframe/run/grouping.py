"""The changed frames of a result, in groups. The folder causes/ works them out."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from goldframe.checks.pixels import Change, Mismatch
from goldframe.model.findings import Place
from goldframe.model.frame import Frame
from goldframe.model.frame_id import FrameId


class Hunk(NamedTuple):
    """Lines in a row that differ from a commit's, or a whole file that does."""

    place: Place  # in today's file; the line is 0 for a whole file
    removed: str = ""
    added: str = ""
    event: str = ""  # of a whole file, as in "deleted"


class Effect(StrEnum):
    """What an edit does to a frame."""

    OWN = "own"  # it changes the frame, with the other edits and without them
    JOINT = "joint"  # it changes the frame only together with others
    MASKED = "masked"  # it would change the frame, but others hide or undo that


class Edit(NamedTuple):
    hunks: tuple[Hunk, ...]  # those that build only together; the first makes the change
    effect: Effect


class Changed(NamedTuple):
    """A frame that differs from a golden of its own size."""

    mismatch: Mismatch
    golden: Frame
    change: Change
    texts: tuple[str, ...] = ()  # what became of its texts, in words
    # If its group has several edits: for each, the frame without it and with it.
    steps: tuple[tuple[Frame, Frame], ...] = ()

    @property
    def frame(self) -> FrameId:
        return self.mismatch.frame


class Group(NamedTuple):
    id: str  # the same in each run of the same change
    title: str
    ways: list[list[Changed]]  # each has frames that changed alike; the rarest is first
    place: Place | None = None  # of its first edit, or else of the line that drew the change
    edits: tuple[Edit, ...] = ()  # none, if its cause is not known
    note: str = ""  # why it is not known, or is not known wholly

    @property
    def members(self) -> list[Changed]:
        return [member for way in self.ways for member in way]
