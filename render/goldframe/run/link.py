"""The worker's end of the pipe to its parent."""

from __future__ import annotations

import os
import pickle
import signal
import struct
import time
from enum import Enum
from typing import BinaryIO, Protocol

from goldframe.run.leftovers import Leftovers

HEADER = struct.Struct("=8sQ")  # MARK, and the length of the pickle that follows
MARK = b"\x89gfmsg\r\n"  # tells a message from what the app wrote to the wrong descriptor
HEARTBEAT_SECONDS = 0.5
IMPORT_SECONDS = 20  # scenes may import large libraries, whatever their timeout
LOST_PIPE_STATUS = 213  # the worker's exit status, when it has no other way left to tell


class Notice(Enum):
    """Sent before a message, about the work that led to it."""

    FORKED = 1
    LEFT_RUNNING = 2


class Link:
    def __init__(self, pipe: BinaryIO, timeout: float) -> None:
        self._pipe = pipe
        self._timeout = timeout
        self._sent = time.monotonic()
        self._leftovers = Leftovers()
        self._log = os.dup(2)

    def send(self, message: object) -> None:
        """The clock stops meanwhile: a parent that is slow to read is not a hang."""
        self._leftovers.end_if_copy()
        signal.setitimer(signal.ITIMER_REAL, 0)
        try:
            if message is not None:
                self._clear_up()
            self._write(message)
        except OSError:
            os._exit(LOST_PIPE_STATUS)
        self._sent = time.monotonic()

    def alive(self, at_least: float = 0) -> None:
        """Starts the clock anew. When it runs out the system ends the process, even inside C."""
        self._leftovers.end_if_copy()
        if time.monotonic() - self._sent > HEARTBEAT_SECONDS:
            self.send(None)
        signal.setitimer(signal.ITIMER_REAL, max(self._timeout, at_least))

    def _clear_up(self) -> None:
        for output in (1, 2):  # if one scene closed them, the next could not print
            os.dup2(self._log, output)
        if self._leftovers.settle():
            self._write(Notice.LEFT_RUNNING)
        if self._leftovers.forked:
            self._write(Notice.FORKED)

    def _write(self, message: object) -> None:
        data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
        self._pipe.write(HEADER.pack(MARK, len(data)) + data)
        self._pipe.flush()


class Job(Protocol):
    """Work for a worker other than running scenes, such as exploring."""

    def run(self, link: Link) -> None: ...
