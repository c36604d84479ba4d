"""A progress bar for work that turns out to be long, on a terminal alone."""

from __future__ import annotations

import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from goldframe.run.pool import Progress

_PATIENCE_SECONDS = 0.7
_REFRESH_SECONDS = 0.1


class _Task(NamedTuple):
    what: str
    counts: list[int]  # done and total, once they are known


_tasks: list[_Task] = []  # the bar shows the innermost


@contextmanager
def progress_bar(what: str) -> Iterator[Progress | None]:
    """Until it is first told a count, it says that the app is being built."""
    if not sys.stderr.isatty():
        yield None
        return
    task = _Task(what, [])

    def advance(done: int, total: int) -> None:
        task.counts[:] = done, total

    with nullcontext() if _tasks else _drawing():
        _tasks.append(task)
        try:
            yield advance
        finally:
            _tasks.pop()


@contextmanager
def _drawing() -> Iterator[None]:
    finished = threading.Event()
    drawing = threading.Thread(target=_draw, args=(finished,), daemon=True)
    drawing.start()
    try:
        yield
    finally:
        finished.set()
        drawing.join()


def _draw(finished: threading.Event) -> None:
    if finished.wait(_PATIENCE_SECONDS):
        return
    from rich import console, progress

    stderr = console.Console(stderr=True)
    with progress.Progress(console=stderr, transient=True, redirect_stdout=False) as bar:
        task = bar.add_task("building", total=None)
        while not finished.wait(_REFRESH_SECONDS):
            for what, counts in _tasks[-1:]:
                if now := counts.copy():
                    bar.update(task, description=what, completed=now[0], total=now[1])
