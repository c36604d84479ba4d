"""Draws the changed frames again, with some pieces of a diff and without the others."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator, Iterator
from contextlib import closing, suppress
from typing import NamedTuple

from goldframe.causes.base import Base
from goldframe.causes.diffs import Diff, Piece
from goldframe.causes.texts import Shown, shown_in
from goldframe.config.model import Config
from goldframe.config.read import read_config
from goldframe.goldens.spool import Spool, SpooledFrame
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.jobs import SceneResult
from goldframe.run.run import Options, start_run
from goldframe.run.scratch import ScratchCopy

Drawing = dict[FrameId, SpooledFrame]


class Painter(NamedTuple):
    """Runs scenes in the ordinary way, but with no fit search and no check."""

    server: ForkServer
    spool: Spool
    pulse: Callable[[], object]  # is called between scenes, and may raise to end the run

    def results(self, config: Config, frames: Collection[FrameId]) -> Iterator[SceneResult]:
        """A commit from before a variant had its name draws its frames as the first that it has."""
        asked: dict[FrameId, list[FrameId]] = {}
        for scene in dict.fromkeys(frame.scene for frame in frames):
            variant = scene.variant if scene.variant in config.variant_names else config.variant
            asked.setdefault(scene._replace(variant=variant), []).append(scene)
        options = Options(worst_cases=False, server=self.server, only=tuple(asked))
        self.pulse()
        with start_run(config, Selection(), None, options) as running:
            for result in running.unchecked_results():
                self.pulse()
                yield from (_as_scene(result, scene) for scene in asked[result.scene])


def _as_scene(result: SceneResult, scene: FrameId) -> SceneResult:
    frames = [each._replace(frame=scene.at_page(each.frame.page)) for each in result.frames]
    return result._replace(scene=scene, frames=frames)


class Reference(NamedTuple):
    """What the base draws."""

    drawing: Drawing
    texts: dict[FrameId, tuple[Shown, ...]]


class Trials:
    def __init__(
        self, painter: Painter, copy: ScratchCopy, base: Base, diff: Diff, count: Callable[[], None]
    ) -> None:
        """`count` is called for each trial."""
        self._painter, self._copy, self._count = painter, copy, count
        self._steady, self._diff = base.steady, diff

    def reference(self, applied: frozenset[Piece], frames: Collection[FrameId]) -> Reference | None:
        """It lacks the frames of scenes that fail. None if the app does not build."""
        reference = Reference({}, {})
        with suppress(CannotRun):
            for result in self._results(applied, frames):
                reference.drawing.update(self._drawing(result, frames))
                reference.texts.update({r.frame: shown_in(r.picture.log) for r in result.frames})
            return reference
        return None

    def draw(self, applied: frozenset[Piece], frames: Collection[FrameId]) -> Drawing | None:
        """None unless the app builds, and each of the scenes runs."""
        drawing: Drawing = {}
        with suppress(CannotRun), closing(self._results(applied, frames)) as results:
            for result in results:
                if result.failure:
                    return None
                drawing |= self._drawing(result, frames)
            return drawing
        return None

    def _results(
        self, applied: frozenset[Piece], frames: Collection[FrameId]
    ) -> Generator[SceneResult, None, None]:
        self._count()
        self._copy.hold({**self._steady, **self._diff.contents(applied)})
        yield from self._painter.results(read_config(self._copy.root), frames)

    def _drawing(self, result: SceneResult, frames: Collection[FrameId]) -> Drawing:
        put = self._painter.spool.put_frame
        return {r.frame: put(r.picture.pixels) for r in result.frames if r.frame in frames}
