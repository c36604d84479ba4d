"""One run, from top to bottom: tables, build, scenes, checks, result.

Every command and the pytest plugin go through here.
"""

from __future__ import annotations

import gc
from collections.abc import Callable, Collection, Iterator
from contextlib import ExitStack, closing, contextmanager
from itertools import chain, islice
from types import MappingProxyType

from goldframe.build.cache import builds_of_one_run
from goldframe.build.plan import ready_to_build
from goldframe.checks.drawing import check_drawing, explain_errors
from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.checks.exemptions import check_exemptions
from goldframe.checks.goldens import (
    check_boxes,
    check_moves,
    check_orphans,
    check_pixels,
    check_tables,
)
from goldframe.checks.hardware import check_hardware
from goldframe.checks.hooks import check_hooks
from goldframe.checks.known import excuse
from goldframe.checks.not_checked import check_probe
from goldframe.checks.text import (
    check_catalog,
    check_letters,
    check_own_catalog,
    check_twin_languages,
    check_undrawn,
    check_untraced,
)
from goldframe.checks.variants import chained, check_variants, joined_evidence, joined_results
from goldframe.codegen.cache import load_tables
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.devices.kinds import naming_variant
from goldframe.goldens.moves import Move, Moved, plan_moves
from goldframe.goldens.spool import Spool
from goldframe.goldens.store import Folder, Store
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.jobs import SceneResult
from goldframe.run.options import Options
from goldframe.run.pool import Progress
from goldframe.run.result import RunResult
from goldframe.run.variant_run import VariantRun

__all__ = ["Options", "run", "start_run"]

# Findings are listed in this order, after those of the scenes that failed.
CHECKS: tuple[Callable[[Evidence], CheckResult], ...] = (
    check_hardware,
    check_drawing,
    check_untraced,
    check_probe,
    check_variants,
    check_hooks,
    check_exemptions,
    check_letters,
    check_twin_languages,
    check_catalog,
    check_own_catalog,
    check_undrawn,
    check_tables,
    check_moves,
    check_pixels,
    check_orphans,
    check_boxes,
)
# These are given what all variants drew. The others check each variant by itself.
_OF_ALL_VARIANTS = frozenset(
    {check_variants, check_hooks, check_exemptions, check_catalog, check_own_catalog, check_undrawn}
    | {check_tables, check_moves, check_pixels, check_orphans}
)
# Taking turns with the caller's own work, scene by scene, spoils the processor's caches.
_BATCH = 20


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
    names = _variants_to_run(config, selection, options.only)
    with ExitStack() as running:
        server = options.server or running.enter_context(ForkServer(config))
        moves = plan_moves(config, store) if store else ()
        goldens = Moved(store, moves) if store and moves else store
        variants = [
            running.enter_context(closing(VariantRun(each, selection, goldens, server, options)))
            for each in config.for_variants(names)
        ]
        variants[0].open()
        with _gc_paused(), builds_of_one_run():
            tables = load_tables(config, options.override)
            tables.require_languages(selection.langs)
            for variant, own in zip(variants, ready_to_build(config, names), strict=True):
                with naming_variant(own):
                    variant.take(options.build(own, tables), tables)
            variants[0].begin()
        yield Run(variants, tables, selection, store, moves, options.progress)


def _variants_to_run(
    config: Config, selection: Selection, only: tuple[FrameId, ...] | None
) -> Collection[str]:
    """Empty for all."""
    asked = {scene.variant for scene in only or ()}.intersection(config.variant_names)
    return asked or selection.variants


class Run:
    """A run whose scenes are under way, in one variant after another."""

    def __init__(
        self,
        variants: list[VariantRun],
        tables: Tables,
        selection: Selection,
        store: Store | None,
        moves: tuple[Move, ...],
        progress: Progress | None,
    ) -> None:
        self._variants = {each.device.config.variant: each for each in variants}
        self._tables, self._selection, self._store, self._moves = tables, selection, store, moves
        self._coming = self._results(progress)
        self._spool = Spool(variants[0].device.config)
        self._count = 0  # of the scenes that have been received
        self._result: RunResult | None = None

    @property
    def scenes(self) -> list[FrameId]:
        """About in the order in which their results come."""
        return [scene for each in self._variants.values() for scene in each.scenes]

    @property
    def languages(self) -> list[str]:
        return list(filter(self._selection.has_lang, self._tables.languages))

    def clean_frames(self, scene: FrameId) -> list[FrameId]:
        """Waits for the scene. It has none unless all match their goldens and have no error."""
        own = self._variants[scene.variant].received
        while scene not in own:
            if not self._receive(min(self._count + 1, _BATCH)):
                raise CannotRun("the run was interrupted")
        received = own[scene]
        is_faulty = received.mismatches or explain_errors(received.errors, self._tables).findings
        return [] if is_faulty else received.drawn

    def unchecked_results(self) -> Iterator[SceneResult]:
        """As they come, for a caller that wants the frames alone and will not finish the run."""
        return self._coming

    def finish(self) -> RunResult:
        if self._result is None:
            self._receive(None)
            if any(
                len(each.received) < len(each.begin().scenes) for each in self._variants.values()
            ):
                raise CannotRun("the run was interrupted")
            parts = {name: each.evidence() for name, each in self._variants.items()}
            whole = joined_evidence([*parts.values()])
            moves = self._moves if _concern(self._moves, whole) else ()
            whole = whole._replace(moves=moves if isinstance(self._store, Folder) else ())
            checked = [
                check(whole)
                if check in _OF_ALL_VARIANTS
                else joined_results({name: check(each) for name, each in parts.items()})
                for check in CHECKS
            ]
            self._result = self._conclude(whole, checked, moves)
            _require_matches(self._result)
        return self._result

    def _results(self, progress: Progress | None) -> Iterator[SceneResult]:
        for before, variant in enumerate(self._variants.values()):
            yield from variant.results(progress and _part_of(progress, before, len(self._variants)))

    def _receive(self, most: int | None) -> int:
        """Returns how many came."""
        before = self._count
        for result in islice(self._coming, most):
            self._variants[result.scene.variant].receive(result, self._spool)
            self._count += 1
        return self._count - before

    def _conclude(
        self, evidence: Evidence, checked: list[CheckResult], moves: tuple[Move, ...]
    ) -> RunResult:
        box_lists = chained(each.box_lists for each in checked)
        excused = excuse(chained(each.findings for each in checked), evidence)
        return RunResult(
            tuple(each.device for each in self._variants.values()),
            self._tables,
            self._selection,
            self._store,
            moves,
            self._spool,
            evidence.frames,
            failed=tuple(evidence.failures),
            measures=MappingProxyType(evidence.measures),
            mismatches=MappingProxyType(evidence.mismatches),
            orphans=chained(each.orphans for each in checked),
            box_lists=MappingProxyType({each.name: each for each in box_lists}),
            findings=(*evidence.failures.values(), *excused.new),
            warnings=(*chained(each.warnings for each in checked), *excused.gone),
            known=tuple(excused.known),
            known_records=tuple(excused.records),
            not_checked=chained(each.not_checked for each in checked),
        )


def _part_of(progress: Progress, before: int, parts: int) -> Progress:
    """It takes each variant to have as many scenes as this one."""
    return lambda done, total: progress(before * total + done, parts * total)


def _concern(moves: tuple[Move, ...], evidence: Evidence) -> bool:
    """Whether the run has drawn a variant that inherits goldens, or takes any for orphans."""
    if not moves:
        return False
    targets = {move.target for move in moves}
    inherited = (name[:-4] for move in moves for name in move.paths if name.endswith(".png"))
    drawn = (each.variant in targets for each in (*evidence.frames, *evidence.failures))
    return any(drawn) or any(map(evidence.selection.has, inherited))


def _require_matches(result: RunResult) -> None:
    """A mistyped pattern must not pass, even beside one that is right."""
    for pattern in result.selection.patterns:
        alone = Selection((pattern,))
        names = chain(map(str, result.frames), (name[:-4] for name in result.orphans))
        if not any(map(alone.has, names)) and not any(map(alone.has_scene, result.failed)):
            form = f"{'<variant>/' * bool(result.config.variants)}<lang>/<screen>/<state>"
            raise CannotRun(f"no frame matches {pattern!r}; an id reads {form}")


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
