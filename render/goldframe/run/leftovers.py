"""Notices the threads and processes that a scene leaves, while the scene can still be named."""

from __future__ import annotations

import mmap
import os
import sys
import time
from contextlib import suppress

_WAIT_SECONDS = 0.25
_MOST_VAIN_WAITS = 4  # scenes that each leave a harmless thread must not make a run slow


class Leftovers:
    def __init__(self) -> None:
        self._pid = os.getpid()
        self._forked = mmap.mmap(-1, 1)  # shared with every copy of this process
        self._threads = sys.maxsize  # libraries start some as the scenes are imported
        self._had_children = False
        self._vain_waits = 0
        self._tasks: int | None = None
        with suppress(OSError):  # Linux alone
            self._tasks = os.open("/proc/self/task", os.O_RDONLY)

    @property
    def forked(self) -> bool:
        """Whether a copy of this process has come back from the app."""
        return bool(self._forked[0])

    def end_if_copy(self) -> None:
        """Or it would run the remaining scenes too, and answer on the same pipe."""
        if os.getpid() != self._pid:
            self._forked[0] = 1
            os._exit(0)

    def settle(self) -> bool:
        """Gives what is new a moment to end, or to end the process. Returns whether it goes on."""
        deadline = time.monotonic() + _WAIT_SECONDS * (self._vain_waits < _MOST_VAIN_WAITS)
        while True:
            threads, children = self._count_threads(), _has_children()
            new = threads > self._threads or children > self._had_children
            if not new or time.monotonic() >= deadline:
                self._threads, self._had_children = threads, children
                self._vain_waits += new
                return new
            time.sleep(0.002)

    def _count_threads(self) -> int:
        """The folder has a link for each, and two more."""
        return 0 if self._tasks is None else os.fstat(self._tasks).st_nlink - 2


def _has_children() -> bool:
    try:
        while os.waitpid(-1, os.WNOHANG)[0]:
            pass
    except ChildProcessError:
        return False
    return True
