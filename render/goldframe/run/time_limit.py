"""The limit on a forked copy of a worker. When it runs out the system ends the copy, even in C."""

from __future__ import annotations

import signal


def limit_time(computing: float, in_all: float) -> None:
    """Processor time does not depend on the machine's load. A blocked app uses none.

    Both are in seconds from now, and 0 lifts a limit.
    """
    signal.setitimer(signal.ITIMER_PROF, computing)
    signal.setitimer(signal.ITIMER_REAL, in_all)


def has_run_out(exit_code: int) -> bool:
    return -exit_code in (signal.SIGPROF, signal.SIGALRM)
