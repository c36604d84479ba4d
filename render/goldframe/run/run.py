"""One run, from top to bottom: tables, build, scenes, checks, result.

Every command and the pytest plugin go through here.
"""

from __future__ import annotations

import gc
import os
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack, contextmanager
from itertools import chain
from types import MappingProxyType
from typing import NamedTuple, TypeVar

from goldframe.build.built import JOURNAL
from goldframe.checks.drawing import check_drawing, explain_errors
from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.checks.exemptions import check_exemptions
from goldframe.checks.goldens import check_boxes, check_orphans, check_pixels, check_tables
from goldframe.checks.hardware import check_hardware
from goldframe.checks.hooks import check_hooks
from goldframe.checks.known import excuse
from goldframe.checks.not_checked import check_probe
from goldframe.checks.pixels import Mismatch, compare, digest_goldens
from goldframe.checks.text import (
    check_catalog,
    check_letters,
    check_own_catalog,
    check_twin_languages,
    check_undrawn,
    check_untraced,
)
from goldframe.codegen.cache import load_tables
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.devices.interface import Device, RenderedFrame
from goldframe.devices.kinds import build_device
from goldframe.fit.records import DrawError, Measure
from goldframe.goldens.spool import Spool
from goldframe.goldens.store import Folder, Store
from goldframe.model.digests import digest_of_frame
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.jobs import ImportScenes, RunScenes, SceneResult
from goldframe.run.link import Job
from goldframe.run.pool import Progress, WorkerPool, count_workers
from goldframe.run.result import RunResult
from goldframe.scenes.reads import NoteReads
from goldframe.strings.inputs import PoOverride

T = TypeVar("T")

# Findings are listed in this order, after those of the scenes that failed.
CHECKS: tuple[Callable[[Evidence], CheckResult], ...] = (
    check_hardware,
    check_drawing,
    check_untraced,
    check_probe,
    check_hooks,
    check_exemptions,
    check_letters,
    check_twin_languages,
    check_catalog,
    check_own_catalog,
    check_undrawn,
    check_tables,
    check_pixels,
    check_orphans,
    check_boxes,
)
# Taking turns with the caller's own work, scene by scene, spoils the processor's caches.
_BATCH = 20


class Options(NamedTuple):
    override: PoOverride | None = None
    progress: Progress | None = None
    on_frame: Callable[[RenderedFrame], None] | None = None  # is given every frame, in order
    build: Callable[[Config, Tables], Device] = build_device
    worst_cases: bool = True
    server: ForkServer | None = None  # one that the caller has started already
    is_caller_busy: bool = False  # if so, it is left a processor of its own
    only: tuple[FrameId, ...] | None = None  # these scenes, in place of the selection's
    prelude: Job | None = None  # for each worker, before it imports the scenes


def run(
    config: Config, selection: Selection, store: Store | None, options: Options | None = None
) -> RunResult:
    """Without a store of goldens, only the strings and the drawing are checked."""
    with _gc_paused(), start_run(config, selection, store, options or Options()) as running:
        return running.finish()


@contextmanager
def start_run(
    config: Config, selection: Selection, store: Store | None, options: Options
) -> Iterator[Run]:
    """The workers start first, so that they import the scenes while the app is built."""
    with ExitStack() as running:
        server = options.server or running.enter_context(ForkServer(config))
        size = count_workers(selection, store or Folder(config), options.is_caller_busy)
        pool = running.enter_context(WorkerPool(server, 1 if options.on_frame else size))
        if journal := os.environ.get(JOURNAL):
            pool.prepare(NoteReads(journal))
        if options.prelude:
            pool.prepare(options.prelude)
        pool.prepare(ImportScenes(config))
        with _gc_paused():
            tables = load_tables(config, options.override)
            tables.require_languages(selection.langs)
            device = options.build(config, tables)
            goldens = {}
            if store and not options.on_frame:
                goldens = digest_goldens(store, selection, config.screen)
            strings = tables.strings if options.worst_cases else None
            job = RunScenes(device, strings, selection, goldens, options.only)
            pool.begin(job)
        yield Run(job, tables, store, pool, options)


class _Received(NamedTuple):
    """What is kept of a scene's result once its frames have been compared."""

    drawn: list[FrameId]
    hashes: dict[FrameId, int]  # of the frames that are selected
    mismatches: list[Mismatch]
    measures: list[Measure]
    errors: list[DrawError]
    failure: Finding | None
    hooks_reached: frozenset[int]


class Run:
    """A run whose scenes are under way."""

    def __init__(
        self,
        job: RunScenes,
        tables: Tables,
        store: Store | None,
        pool: WorkerPool,
        options: Options,
    ) -> None:
        self._device, self._selection, self._goldens = job.device, job.selection, job.goldens
        self._tables, self._store, self._only = tables, store, job.only
        self._pool, self._on_frame = pool, options.on_frame
        self._coming = pool.results(options.progress)
        self._spool = Spool(job.device.config)
        self._received: dict[FrameId, _Received] = {}
        self._result: RunResult | None = None

    @property
    def scenes(self) -> list[FrameId]:
        """In the order in which their results come."""
        return self._pool.scenes_in_turns

    @property
    def languages(self) -> list[str]:
        return list(filter(self._selection.has_lang, self._tables.languages))

    def clean_frames(self, scene: FrameId) -> list[FrameId]:
        """Waits for the scene. It has none unless all match their goldens and have no error."""
        while scene not in self._received:
            self._receive(min(len(self._received) + 1, _BATCH))
        received = self._received[scene]
        is_faulty = received.mismatches or explain_errors(received.errors, self._tables).findings
        return [] if is_faulty else received.drawn

    def unchecked_results(self) -> Iterator[SceneResult]:
        """As they come, for a caller that wants the frames alone and will not finish the run."""
        return self._coming

    def finish(self) -> RunResult:
        if self._result is None:
            self._receive(len(self.scenes))
            evidence = self._evidence()
            self._result = self._conclude(evidence, [check(evidence) for check in CHECKS])
            _require_matches(self._result)
        return self._result

    def _receive(self, count: int) -> None:
        for _ in range(min(count, len(self.scenes) - len(self._received))):
            if (result := next(self._coming, None)) is None:
                raise CannotRun("the run was interrupted")
            self._received[result.scene] = self._compare(result)

    def _compare(self, result: SceneResult) -> _Received:
        selected = [each for each in result.frames if self._selection.has(str(each.frame))]
        store, mismatches = self._store, []
        for rendered in selected:
            if store and (mismatch := compare(rendered, store, self._spool)):
                mismatches.append(mismatch)
            if self._on_frame:
                self._on_frame(rendered)
        matching = [FrameId(*result.scene[:3], page) for page in result.matching]
        digests = {frame: self._goldens[frame.png] for frame in matching}
        digests |= {each.frame: digest_of_frame(each.picture.pixels) for each in selected}
        hashes = {frame: hash(digests[frame]) for frame in sorted(digests)}
        drawn = sorted([*matching, *(each.frame for each in result.frames)])
        errors = self._spooled(result.errors)
        return _Received(
            drawn, hashes, mismatches, result.measures, errors, result.failure, result.hooks_reached
        )

    def _spooled(self, errors: list[DrawError]) -> list[DrawError]:
        """Their frames go to the spool, unless the caller keeps every frame anyway."""
        if self._on_frame or not errors:
            return errors
        spooled = {each: self._spool.put_frame(each) for each in {e.pixels for e in errors}}
        return [error._replace(pixels=spooled[error.pixels]) for error in errors]

    def _evidence(self) -> Evidence:
        received = {scene: self._received[scene] for scene in self._pool.scenes}
        by_lang: dict[str, list[_Received]] = {}
        for scene, each in received.items():
            by_lang.setdefault(scene.lang, []).append(each)
        return Evidence(
            self._device.config,
            self._tables,
            self._selection,
            self._store,
            self._device.probe_macros(),
            frames=tuple(frame for each in received.values() for frame in each.hashes),
            failures={scene: each.failure for scene, each in received.items() if each.failure},
            pictures={
                lang: frozenset(chain(*(each.hashes.values() for each in own)))
                for lang, own in by_lang.items()
            },
            measures={
                lang: _joined(each.measures for each in own) for lang, own in by_lang.items()
            },
            errors=_joined(each.errors for each in received.values()),
            mismatches={m.frame: m for each in received.values() for m in each.mismatches},
            hooks=self._device.hooks,
            is_partial=self._only is not None,
            watches_buffer=self._device.watches_buffer,
            hooks_reached=frozenset(chain(*(each.hooks_reached for each in received.values()))),
        )

    def _conclude(self, evidence: Evidence, checked: list[CheckResult]) -> RunResult:
        box_lists = _joined(each.box_lists for each in checked)
        excused = excuse(_joined(each.findings for each in checked), evidence)
        return RunResult(
            self._device,
            self._tables,
            self._selection,
            self._store,
            self._spool,
            evidence.frames,
            failed=tuple(evidence.failures),
            measures=MappingProxyType(evidence.measures),
            mismatches=MappingProxyType(evidence.mismatches),
            orphans=_joined(each.orphans for each in checked),
            box_lists=MappingProxyType({each.lang: each for each in box_lists}),
            findings=(*evidence.failures.values(), *excused.new),
            warnings=(*_joined(each.warnings for each in checked), *excused.gone),
            known=tuple(excused.known),
            known_records=tuple(excused.records),
            not_checked=_joined(each.not_checked for each in checked),
        )


def _require_matches(result: RunResult) -> None:
    """A mistyped pattern must not pass, even beside one that is right."""
    for pattern in result.selection.patterns:
        alone = Selection((pattern,))
        names = chain(map(str, result.frames), (name[:-4] for name in result.orphans))
        if not any(map(alone.has, names)) and not any(map(alone.has_scene, result.failed)):
            raise CannotRun(f"no frame matches {pattern!r}; an id reads <lang>/<screen>/<state>")


def _joined(parts: Iterable[Iterable[T]]) -> tuple[T, ...]:
    return tuple(chain.from_iterable(parts))


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Results hold no cycles, and pytest has a large heap to look through."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()
