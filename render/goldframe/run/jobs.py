"""What a run asks of its workers, and what they answer."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, NamedTuple

from goldframe.config.model import Config
from goldframe.devices.interface import Device, RenderedFrame
from goldframe.fit.records import DrawError, Measure
from goldframe.model.findings import Finding, Place
from goldframe.model.frame_id import FrameId, Selection
from goldframe.probe.log import DrawLog, Text
from goldframe.strings.catalog import Catalog


class ImportScenes(NamedTuple):
    """To do while the app is built."""

    config: Config


class RunScenes(NamedTuple):
    """The worker sends the list of its share, and then a result for each scene from `start` on."""

    device: Device
    strings: Catalog | None  # to try their other values; None draws the goldens alone
    selection: Selection
    goldens: Mapping[str, bytes] = {}  # digests, by name: a frame that has its own is not sent
    only: tuple[FrameId, ...] | None = None  # these scenes, in this order
    share: int = 0
    shares: int = 1
    start: int = 0


class PlannedScene(NamedTuple):
    """One scene in one language and one variant."""

    scene: FrameId
    place: Place


class SceneResult(NamedTuple):
    """A scene's frames, or else why it failed. Its measures are those new to its worker."""

    scene: FrameId
    frames: list[RenderedFrame]  # but for those that match
    matching: list[int]  # the pages that are as their goldens
    measures: list[Measure]
    errors: list[DrawError]
    failure: Finding | None = None
    hooks_reached: frozenset[int] = frozenset()

    def __reduce__(self) -> tuple[object, ...]:
        """Each named tuple would cost two calls of Python code, and measures are many."""
        logs = {id(each.log): each.log[:] for each in self.measures}
        measures = [
            (frame.page, text[:], logs[id(log)], shown, specimen)
            for frame, text, log, shown, specimen in self.measures
        ]
        return _unpickle, (self.scene[:], self.frames, self.matching, measures, *self[4:])


def _unpickle(scene: Any, frames: Any, matching: Any, measures: Any, *rest: Any) -> SceneResult:
    new: Any = tuple.__new__
    lang, screen, state, _, variant = scene
    measures = [
        new(
            Measure,
            (
                new(FrameId, (lang, screen, state, page, variant)),
                new(Text, text),
                new(DrawLog, log),
                *flags,
            ),
        )
        for page, text, log, *flags in measures
    ]
    return SceneResult(FrameId(*scene), frames, matching, measures, *rest)
