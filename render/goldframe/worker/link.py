"""The worker's end of the pipe to its parent."""

from __future__ import annotations

import pickle
import signal
import struct
import time
from typing import BinaryIO, Protocol

LENGTH = struct.Struct("=Q")
HEARTBEAT_SECONDS = 0.5
IMPORT_SECONDS = 20  # scenes may import large libraries, whatever their timeout


class Link:
    def __init__(self, pipe: BinaryIO, timeout: float) -> None:
        self._pipe = pipe
        self._timeout = timeout
        self._sent = time.monotonic()

    def send(self, message: object) -> None:
        """The clock stops meanwhile: a parent that is slow to read is not a hang."""
        signal.setitimer(signal.ITIMER_REAL, 0)
        data = pickle.dumps(message, pickle.HIGHEST_PROTOCOL)
        self._pipe.write(LENGTH.pack(len(data)) + data)
        self._pipe.flush()
        self._sent = time.monotonic()

    def alive(self, at_least: float = 0) -> None:
        """Starts the clock anew. When it runs out the system ends the process, even inside C."""
        if time.monotonic() - self._sent > HEARTBEAT_SECONDS:
            self.send(None)
        signal.setitimer(signal.ITIMER_REAL, max(self._timeout, at_least))


class Job(Protocol):
    def run(self, link: Link) -> None: ...
