"""One run: tables, build, scenes, checks. Every command and the pytest plugin go through here.

Importing is a third of a run. So each step imports what it needs once the step before has given
the other processors something to do.
"""

from __future__ import annotations

import gc
import os
from contextlib import ExitStack, contextmanager
from typing import TYPE_CHECKING

from goldframe.checks.store import Folder, Store
from goldframe.scenes.jobs import Importing, Shooting
from goldframe.worker.process import Worker

if TYPE_CHECKING:
    from collections.abc import Callable, Iterator

    from goldframe.build.built import Build
    from goldframe.config.model import Config
    from goldframe.identity import Selection
    from goldframe.outcome import Outcome
    from goldframe.scenes.shots import Shot
    from goldframe.scenes.takes import Progress
    from goldframe.tables.generate import Tables
    from goldframe.tables.inputs import StandIn

_FRAMES_WORTH_SHARING = 200  # starting a worker costs about as much as drawing a hundred
_MOST_WORKERS = 4  # the parent, which compares, could not keep up with more


def run(
    config: Config,
    selection: Selection,
    store: Store | None,
    *,
    stand_in: StandIn | None = None,
    progress: Progress | None = None,
    on_shot: Callable[[Shot], None] | None = None,
    build: Callable[[Config, Tables], Build] | None = None,
    worst_cases: bool = True,
) -> Outcome:
    """Without a store of goldens, only the strings and the drawing are checked.

    `on_shot` is given every frame, in order.
    """
    guide = None if on_shot else store or Folder(config)
    with _gc_paused(), _crew(config, selection, guide) as workers:
        from goldframe.scenes.takes import takes
        from goldframe.target import build_target

        target, tables = build_target(config, selection.langs, stand_in, build)
        job = Shooting(target, tables.strings if worst_cases else None, selection)
        coming = takes(workers, job, progress)

        from goldframe.judging import judge
        from goldframe.outcome import Outcome

        return judge(Outcome(target, tables, selection, store), coming, on_shot)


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
def _crew(config: Config, selection: Selection, guide: Store | None) -> Iterator[list[Worker]]:
    """The `guide`'s goldens tell how much there is to draw. Without one, one worker draws it."""
    with ExitStack() as running:
        workers = [running.enter_context(Worker(config, Importing(config)))]
        for _ in range(1, _crew_size(selection, guide.pictures) if guide else 1):
            workers.append(running.enter_context(Worker(config, Importing(config))))
        yield workers


def _crew_size(selection: Selection, pictures: frozenset[str]) -> int:
    if selection.patterns or len(pictures) < _FRAMES_WORTH_SHARING:
        return 1
    languages = set(filter(selection.takes_lang, {name.partition("/")[0] for name in pictures}))
    return min(len(languages), os.cpu_count() or 1, _MOST_WORKERS)
