"""What running scenes gives."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.findings import Finding
from goldframe.fit.records import Flaw, Measure
from goldframe.identity import FrameId
from goldframe.probe.log import Picture, Place


class Planned(NamedTuple):
    """One scene in one language."""

    scene: FrameId
    place: Place


class Shot(NamedTuple):
    frame: FrameId
    picture: Picture
    state: bytes | None  # what was rendered, unless the scene drew for itself


class Take(NamedTuple):
    """A scene's frames, or else why it failed. Its measures are those that no earlier take had."""

    scene: FrameId
    shots: list[Shot]
    measures: list[Measure]
    flaws: list[Flaw]
    failure: Finding | None = None
