"""The fork server's program: forks workers, and as their parent tells how they ended."""

from __future__ import annotations

import _socket
import gc
import os
import signal
import sys
from contextlib import suppress
from importlib import import_module

from goldframe.run.orders import ANSWER, DESCRIPTORS, FORK, KILL, ORDER
from goldframe.run.worker import work

_SHARED = ("_cffi_backend", "goldframe.devices.library.device")  # or each worker would import them


class _Child:
    def __init__(self, pid: int) -> None:
        self._pid = pid
        self.status: int | None = None

    def wait(self, options: int = 0) -> None:
        if self.status is None:
            pid, status = os.waitpid(self._pid, options)
            self.status = os.waitstatus_to_exitcode(status) if pid else None

    def kill(self) -> None:
        """The whole group, in case a scene started processes of its own."""
        with suppress(ProcessLookupError, PermissionError):
            os.killpg(self._pid, signal.SIGKILL)
        if self.status is None:
            os.kill(self._pid, signal.SIGKILL)  # the app may have taken it out of its group
        self.wait()


def serve(parent: _socket.socket, timeout: float) -> None:
    children: dict[int, _Child] = {}
    try:
        while True:
            data, rights, *_ = parent.recvmsg(ORDER.size, _socket.CMSG_SPACE(DESCRIPTORS.size))
            if not data:
                return
            order, worker, serial = ORDER.unpack(data)
            if order == FORK:
                children[worker] = _fork(parent, DESCRIPTORS.unpack(rights[0][2]), timeout)
                continue
            if order == KILL:
                (child := children.pop(worker)).kill()
            else:
                (child := children[worker]).wait(os.WNOHANG)
            parent.sendall(ANSWER.pack(serial, child.status is not None, child.status or 0))
    finally:
        for child in children.values():
            child.kill()


def _fork(parent: _socket.socket, descriptors: tuple[int, ...], timeout: float) -> _Child:
    requests, answers, log = descriptors
    if not (pid := os.fork()):
        parent.close()
        os.setpgid(0, 0)
        for output in (1, 2):
            os.dup2(log, output)
        os.close(log)
        work(requests, answers, timeout)
    for descriptor in descriptors:
        os.close(descriptor)
    return _Child(pid)


signal.signal(signal.SIGCHLD, signal.SIG_DFL)  # if it is ignored, no status is kept
for name in _SHARED:
    import_module(name)
gc.freeze()  # a search for cycles would copy every page that the workers share
serve(_socket.socket(fileno=int(sys.argv[1])), float(sys.argv[2]))
os._exit(0)
