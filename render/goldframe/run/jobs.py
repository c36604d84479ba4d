"""What a run asks of its workers, and what they answer."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.config.model import Config
from goldframe.devices.interface import Device, RenderedFrame
from goldframe.fit.records import DrawError, Measure
from goldframe.model.findings import Finding, Place
from goldframe.model.frame_id import FrameId, Selection
from goldframe.strings.catalog import Catalog


class ImportScenes(NamedTuple):
    """To do while the app is built."""

    config: Config


class RunScenes(NamedTuple):
    """The worker sends the list of its share, and then a result for each scene from `start` on."""

    device: Device
    strings: Catalog | None  # to try their other values; None draws the goldens alone
    selection: Selection
    only: tuple[FrameId, ...] | None = None  # these scenes, in this order
    share: int = 0
    shares: int = 1
    start: int = 0


class PlannedScene(NamedTuple):
    """One scene in one language."""

    scene: FrameId
    place: Place


class SceneResult(NamedTuple):
    """A scene's frames, or else why it failed. Its measures are those new to its worker."""

    scene: FrameId
    frames: list[RenderedFrame]
    measures: list[Measure]
    errors: list[DrawError]
    failure: Finding | None = None
