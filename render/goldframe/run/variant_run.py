"""The scenes of one variant, or of a suite that has none: their workers, and what they drew.

Each variant has workers of its own, since a scene's module may keep what it learns of the app.
"""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import ExitStack
from functools import cached_property
from itertools import chain
from typing import NamedTuple

from goldframe.build.built import JOURNAL
from goldframe.checks.evidence import Evidence
from goldframe.checks.pixels import Mismatch, compare, digest_goldens
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.devices.interface import Device
from goldframe.fit.records import DrawError, Measure
from goldframe.goldens.spool import Spool
from goldframe.goldens.store import Folder, Store
from goldframe.model.digests import digest_of_frame
from goldframe.model.findings import Finding
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.jobs import ImportScenes, RunScenes, SceneResult
from goldframe.run.options import Options
from goldframe.run.pool import Progress, WorkerPool, count_workers
from goldframe.scenes.reads import NoteReads


class Received(NamedTuple):
    """What is kept of a scene's result once its frames have been compared."""

    drawn: list[FrameId]
    hashes: dict[FrameId, int]  # of the frames that are selected
    mismatches: list[Mismatch]
    measures: list[Measure]
    errors: list[DrawError]
    failure: Finding | None
    hooks_reached: frozenset[int]


class VariantRun:
    """Its steps are open(), take(), begin() and results(). Any that is left out is made up for."""

    def __init__(
        self,
        config: Config,
        selection: Selection,
        store: Store | None,
        server: ForkServer,
        options: Options,
    ) -> None:
        self._config, self._selection, self._store = config, selection, store
        self._server, self._options = server, options
        self._own = selection._replace(variants=(config.variant,)) if config.variant else selection
        self._workers = ExitStack()
        self._pool: WorkerPool | None = None
        self._has_begun = False
        self.received: dict[FrameId, Received] = {}

    def open(self) -> WorkerPool:
        """Starts the workers, which import the scenes."""
        if not self._pool:
            options, goldens = self._options, self._store or Folder(self._config)
            size = count_workers(self._own, goldens, options.is_caller_busy)
            self._pool = self._started(self._workers, 1 if options.on_frame else size)
        return self._pool

    def close(self) -> None:
        self._workers.close()

    def take(self, device: Device, tables: Tables) -> None:
        self.device, self._tables = device, tables

    def begin(self) -> WorkerPool:
        pool = self.open()
        if not self._has_begun:
            self._has_begun = True
            pool.begin(self._job._replace(goldens=self._goldens))
        return pool

    @cached_property
    def scenes(self) -> list[FrameId]:
        """Before it has begun, a worker is asked for the list and runs none of them."""
        if self._has_begun:
            return self.open().scenes_in_turns
        with ExitStack() as asking:
            pool = self._started(asking, 1)
            pool.begin(self._job._replace(start=sys.maxsize))
            return pool.scenes

    def results(self, progress: Progress | None) -> Iterator[SceneResult]:
        yield from self.begin().results(progress)
        self.close()

    def _started(self, running: ExitStack, size: int) -> WorkerPool:
        pool = running.enter_context(WorkerPool(self._server, size, self._config))
        if journal := os.environ.get(JOURNAL):
            pool.prepare(NoteReads(journal))
        if self._options.prelude:
            pool.prepare(self._options.prelude)
        pool.prepare(ImportScenes(self._config))
        return pool

    @property
    def _job(self) -> RunScenes:
        strings = self._tables.strings if self._options.worst_cases else None
        return RunScenes(self.device, strings, self._selection, only=self._options.only)

    @cached_property
    def _goldens(self) -> dict[str, bytes]:
        if not self._store or self._options.on_frame:
            return {}
        return digest_goldens(self._store, self._own, self._config.screen)

    def receive(self, result: SceneResult, spool: Spool) -> None:
        selected = [each for each in result.frames if self._selection.has(str(each.frame))]
        store, on_frame, mismatches = self._store, self._options.on_frame, []
        for rendered in selected:
            if store and (mismatch := compare(rendered, store, spool)):
                mismatches.append(mismatch)
            if on_frame:
                on_frame(rendered)
        matching = list(map(result.scene.at_page, result.matching))
        digests = {frame: self._goldens[frame.png] for frame in matching}
        digests |= {each.frame: digest_of_frame(each.picture.pixels) for each in selected}
        hashes = {frame: hash(digests[frame]) for frame in sorted(digests)}
        drawn = sorted([*matching, *(each.frame for each in result.frames)])
        errors = _spooled(result.errors, spool) if result.errors and not on_frame else result.errors
        self.received[result.scene] = Received(
            drawn, hashes, mismatches, result.measures, errors, result.failure, result.hooks_reached
        )

    def evidence(self) -> Evidence:
        received = {scene: self.received[scene] for scene in self.open().scenes}
        by_lang: dict[str, list[Received]] = {}
        for scene, each in received.items():
            by_lang.setdefault(scene.lang, []).append(each)
        return Evidence(
            self.device.config,
            self._tables,
            self._selection,
            self._store,
            self.device.probe_macros(),
            frames=tuple(frame for each in received.values() for frame in each.hashes),
            failures={scene: each.failure for scene, each in received.items() if each.failure},
            pictures={
                lang: frozenset(chain(*(each.hashes.values() for each in own)))
                for lang, own in by_lang.items()
            },
            measures={
                lang: tuple(chain(*(each.measures for each in own)))
                for lang, own in by_lang.items()
            },
            errors=tuple(chain(*(each.errors for each in received.values()))),
            mismatches={m.frame: m for each in received.values() for m in each.mismatches},
            hooks=self.device.hooks,
            warnings=self.device.warnings,
            is_partial=self._options.only is not None,
            watches_buffer=self.device.watches_buffer,
            hooks_reached=frozenset(chain(*(each.hooks_reached for each in received.values()))),
        )


def _spooled(errors: list[DrawError], spool: Spool) -> list[DrawError]:
    """Their frames go to the spool."""
    spooled = {each: spool.put_frame(each) for each in {error.pixels for error in errors}}
    return [error._replace(pixels=spooled[error.pixels]) for error in errors]
