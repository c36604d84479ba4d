"""One run: tables, build, scenes, checks. Every command and the pytest plugin go through here.

Importing is a third of a run. So each step imports what it needs once the step before has given
the other processors something to do.
"""

from __future__ import annotations

import gc
import os
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING, TypedDict, Unpack

from goldframe.checks.store import Folder, Store
from goldframe.scenes.jobs import Importing, Shooting
from goldframe.worker.process import Worker

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from goldframe.build.built import Build
    from goldframe.config.model import Config
    from goldframe.identity import Selection
    from goldframe.judging import Judge
    from goldframe.outcome import Outcome
    from goldframe.scenes.shots import Shot
    from goldframe.scenes.takes import Progress
    from goldframe.tables.generate import Tables
    from goldframe.tables.inputs import StandIn

_FRAMES_WORTH_SHARING = 200  # starting a worker costs about as much as drawing a hundred
_MOST_WORKERS = 4  # the parent, which compares, could not keep up with more


class Options(TypedDict, total=False):
    stand_in: StandIn | None
    progress: Progress | None
    on_shot: Callable[[Shot], None]  # is given every frame, in order
    build: Callable[[Config, Tables], Build]
    worst_cases: bool


def run(
    config: Config, selection: Selection, store: Store | None, **options: Unpack[Options]
) -> Outcome:
    """Without a store of goldens, only the strings and the drawing are checked."""
    with _gc_paused(), start(config, selection, store, busy=False, **options) as judge:
        return judge.finish()


@contextmanager
def start(
    config: Config,
    selection: Selection,
    store: Store | None,
    busy: bool,
    **options: Unpack[Options],
) -> Iterator[Judge]:
    """A run that goes on meanwhile. A `busy` caller is left a processor of its own."""
    on_shot = options.get("on_shot")
    most = 1 if on_shot else min((os.cpu_count() or 1) - busy, _MOST_WORKERS)
    with _crew(config, selection, store or Folder(config), most) as workers:
        with _gc_paused():
            from goldframe.scenes.takes import Takes
            from goldframe.target import build_target

            stand_in, build = options.get("stand_in"), options.get("build")
            target, tables = build_target(config, selection.langs, stand_in, build)
            strings = tables.strings if options.get("worst_cases", True) else None
            takes = Takes(workers, Shooting(target, strings, selection), options.get("progress"))

            from goldframe.judging import Judge
            from goldframe.outcome import Outcome

        yield Judge(Outcome(target, tables, selection, store), takes, on_shot)


@contextmanager
def _gc_paused() -> Iterator[None]:
    """Takes hold no cycles, and pytest has a large heap to look through."""
    enabled = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if enabled:
            gc.enable()


@contextmanager
def _crew(config: Config, selection: Selection, store: Store, most: int) -> Iterator[list[Worker]]:
    with ExitStack() as running:
        workers = [running.enter_context(Worker(config, Importing(config)))]
        for _ in range(1, _crew_size(selection, store, most)):
            workers.append(running.enter_context(Worker(config, Importing(config))))
        yield workers


def _crew_size(selection: Selection, store: Store, most: int) -> int:
    """The goldens tell how much there is to draw, long before the scenes can."""
    if most <= 1 or selection.patterns or len(store.pictures) < _FRAMES_WORTH_SHARING:
        return 1
    languages = {name.partition("/")[0] for name in store.pictures}
    return min(most, sum(map(selection.takes_lang, languages)))
