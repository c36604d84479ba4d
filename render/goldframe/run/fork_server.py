"""Starts the process that imports goldframe once, and forks each worker from itself.

It is a new interpreter, with the environment that scenes need. It never runs the user's code, so
every worker starts alike. Its own side is run/forking.py.
"""

from __future__ import annotations

import _socket  # all that is needed of `socket`, which takes milliseconds to import
import io
import os
import struct
import subprocess
from contextlib import ExitStack, suppress
from itertools import count
from typing import Self

from goldframe.build.sanitizers import sanitizer_variables
from goldframe.config.model import Config
from goldframe.devices.library.interpreter import python_command
from goldframe.model.errors import CannotRun
from goldframe.run.orders import ANSWER, DESCRIPTORS, FORK, KILL, ORDER, POLL

_PROGRAM = "import gc; gc.disable(); import goldframe.run.forking"  # imports leave no garbage
_ANSWER_SECONDS = 60
_EXIT_SECONDS = 5


class ForkServer:
    """When it ends, or this process does, it kills the workers that are left."""

    def __init__(self, config: Config) -> None:
        self.config = config
        self._serials = count()

    def __enter__(self) -> Self:
        config = self.config
        variables = {**os.environ, "PYTHONHASHSEED": "0"}
        for each in config.for_variants():
            variables |= sanitizer_variables(each)
        with ExitStack() as opened:
            self._log = opened.enter_context(open_log(config))
            self._socket, theirs = _socket.socketpair()
            opened.callback(self._socket.close)
            self._socket.settimeout(_ANSWER_SECONDS)
            arguments = map(str, (theirs.fileno(), config.scenes.timeout))
            try:
                self._process = subprocess.Popen(
                    [*python_command(), "-P", "-u", "-c", _PROGRAM, *arguments],
                    cwd=config.root,
                    env=variables,
                    stdin=subprocess.DEVNULL,
                    stdout=self._log,
                    stderr=self._log,
                    pass_fds=[theirs.fileno()],
                    process_group=0,
                )
            finally:
                theirs.close()
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        with self._opened, suppress(OSError):
            self._socket.shutdown(_socket.SHUT_WR)
            self._socket.settimeout(_EXIT_SECONDS)
            while self._socket.recv(ANSWER.size):  # until it has gone
                pass
        self._process.kill()
        self._process.wait()

    def fork(self, requests: int, answers: int, log: int) -> int:
        """Returns the worker's number at once, even if the server is still importing."""
        worker = next(self._serials)
        rights = _socket.SOL_SOCKET, _socket.SCM_RIGHTS, DESCRIPTORS.pack(requests, answers, log)
        with suppress(OSError):  # the next question will tell why
            self._socket.sendmsg([ORDER.pack(FORK, worker, worker)], [rights])
        return worker

    def has_ended(self, worker: int) -> bool:
        return self._ask(POLL, worker) is not None

    def kill(self, worker: int) -> int:
        """With its process group. Returns its status, as subprocess would."""
        return self._ask(KILL, worker) or 0

    def _ask(self, order: int, worker: int) -> int | None:
        """An answer may be left over from a question that Ctrl-C interrupted."""
        serial = next(self._serials)
        with suppress(OSError, struct.error):
            self._socket.sendall(ORDER.pack(order, worker, serial))
            while True:
                answered, has_ended, status = ANSWER.unpack(self._socket.recv(ANSWER.size))
                if answered == serial:
                    return status if has_ended else None
        self._log.seek(0)
        printed = self._log.readall().decode(errors="replace")[-2000:]
        raise CannotRun(f"the process that starts the workers has failed\n{printed}".rstrip())


def open_log(config: Config) -> io.FileIO:
    """For what a process prints. It has no name, so it goes however the run ends."""
    path = config.work / f"worker-{os.urandom(8).hex()}.log"
    log = io.FileIO(path, "a+")
    path.unlink()
    return log
