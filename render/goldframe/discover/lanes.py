"""Where a copy of the process leaves word of how far it came, and of how it ended."""

from __future__ import annotations

import mmap
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryFile
from typing import NamedTuple

from goldframe.model.findings import Finding, Kind
from goldframe.run.time_limit import has_run_out

FINISHED = 215  # the exit status of a try that has run to its end
_CALLS = 6  # enough to get from abort() to its caller
_LOG_TAIL_BYTES = 8192
_PLACE = re.compile(rb"^goldframe: (?:frame|because|undefined symbol) .*", re.M)


class Death(NamedTuple):
    """Equal for deaths that seem to have one cause."""

    kind: Kind
    raised: Finding | None = None  # if it was an exception
    place: bytes = b""


class Ending(NamedTuple):
    steps: int  # that were begun
    death: Death | None


class Lane:
    """Serves one try at a time. All copies of the process share its files and its counts."""

    def __init__(self, log: int, results: int) -> None:
        self.log, self.results = log, results
        self._steps = memoryview(mmap.mmap(-1, 8)).cast("Q")
        self.cycles = memoryview(mmap.mmap(-1, 8)).cast("Q")  # of all its tries

    def clear(self) -> None:
        self._steps[0] = 0
        for file in (self.log, self.results):
            if os.lseek(file, 0, os.SEEK_CUR):
                os.lseek(file, 0, os.SEEK_SET)
                os.ftruncate(file, 0)

    def count_step(self) -> None:
        self._steps[0] += 1

    def read_results(self) -> bytes:
        return os.pread(self.results, os.fstat(self.results).st_size, 0)

    def ending(self, status: int) -> Ending:
        code, death = os.waitstatus_to_exitcode(status), None
        if has_run_out(code):
            death = Death(Kind.HANG)
        elif code != FINISHED:
            start = max(0, os.fstat(self.log).st_size - _LOG_TAIL_BYTES)
            places = _PLACE.findall(os.pread(self.log, _LOG_TAIL_BYTES, start))
            death = Death(Kind.CRASH, place=b"%d %b" % (code, b" ".join(places[:_CALLS])))
        return Ending(self._steps[0], death)


@contextmanager
def open_lane(folder: Path) -> Iterator[Lane]:
    with TemporaryFile(dir=folder) as log, TemporaryFile(dir=folder) as results:
        yield Lane(log.fileno(), results.fileno())
