"""Starts the worker, receives its messages, and says how it died."""

from __future__ import annotations

import fcntl
import os
import pickle
import re
import select
import signal
import time
from contextlib import ExitStack, suppress
from pathlib import Path
from typing import Self, TypeVar

from goldframe.config.model import Config
from goldframe.devices.interface import WENT_ON_STATUS
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Kind, Place
from goldframe.run.fork_server import ForkServer, open_log
from goldframe.run.jobs import ImportScenes, RunScenes
from goldframe.run.link import HEADER, IMPORT_SECONDS, LOST_PIPE_STATUS, MARK, Job, Notice
from goldframe.scenes import IMPORTING

T = TypeVar("T")

_GRACE_SECONDS = 3  # the worker's own clock comes first, unless the app has disarmed it
_EXIT_SECONDS = 1  # from closing its pipe to being gone
_LOOK_SECONDS = 0.1
_GATHER_MS = 10  # a worker takes several times as long to fill its pipe
_MOST_LOG_BYTES = 1 << 20
_PIPE_BYTES = 1 << 20
_LOG_TAIL_BYTES = 16_000
# The sources in build/c/ print these.
_NOTE = re.compile(
    r"^goldframe: (undefined symbol|waited for|stopped at|fault|frame|thrown|because) (.*)\n?", re.M
)
_IMPORTING = re.compile(rf"^{IMPORTING}(.*)$", re.M)
_FORKED = "called fork(), and the new process came back too; it has to end with _exit() or exec"
_SCRIBBLED = "wrote to a file descriptor of goldframe's"
_CLOSED = "closed goldframe's file descriptors, or replaced its process with exec"
# It may begin in the middle of a line that the app was printing.
_PYTHON_DUMP = re.compile(r"(Fatal Python error|(?:Current thread|Thread) 0x|Stack \(most recent)")


class Died(Exception):
    def __init__(
        self,
        kind: Kind,
        message: str,
        place: Place | None,
        undefined: tuple[str, ...] = (),
        unmapped: int | None = None,
    ) -> None:
        self.timed_out = kind is Kind.HANG
        self.kind = Kind.CRASH if undefined else kind
        self.message = message
        self.place = place
        self.undefined, self.unmapped = undefined, unmapped


class Worker:
    """Starts on entry, so that it loads while the app is built. Leaves no process behind."""

    def __init__(self, server: ForkServer, config: Config | None = None) -> None:
        """`config` is that of the variant which it will run, if that is not the server's."""
        self._preludes: list[bytes] = []
        self.running = False
        self.left_running = False  # a thread or a process, by the work that gave the last message
        self._server, self._config = server, config or server.config
        self._process: int | None = None  # as the server numbers it
        self._files = ExitStack()

    def __enter__(self) -> Self:
        self._start()
        return self

    def __exit__(self, *_: object) -> None:
        self._stop()

    def prepare(self, prelude: ImportScenes | Job) -> None:
        """It runs at once, and again in each process that takes this one's place."""
        self._preludes.append(pickle.dumps(prelude))
        self._request(self._preludes[-1])

    def begin(self, job: RunScenes | Job) -> None:
        if self.running or self._process is None:
            self._stop()
            self._start()
        self.running = True
        self._patience = max(IMPORT_SECONDS, self._config.scenes.timeout)
        with suppress(BrokenPipeError), self._requests:  # receive() will tell why it died
            self._requests.write(pickle.dumps(job))

    def ask(self, job: Job, expected: type[T]) -> T:
        """For a job with one answer. Unlike after begin(), the process stays for another."""
        self._patience, self._gather_ms = max(IMPORT_SECONDS, self._config.scenes.timeout), 0
        self._request(pickle.dumps(job))
        return self.receive(expected)

    def receive(self, expected: type[T]) -> T:
        """Raises Died, or the CannotRun that the job raised."""
        self.left_running = False
        while (message := self._next_message()) is None or isinstance(message, Notice):
            if message is Notice.FORKED:
                raise self._death(_FORKED)
            self.left_running |= message is Notice.LEFT_RUNNING
        self._patience = self._config.scenes.timeout
        if isinstance(message, CannotRun):
            raise message
        if not isinstance(message, expected):
            raise CannotRun(f"the worker sent {message!r:.80}")
        return message

    def finish(self) -> None:
        self._stop()

    def _start(self) -> None:
        self._log = self._files.enter_context(open_log(self._config))
        (their_requests, requests), (answers, their_answers) = os.pipe(), os.pipe()
        self._gather_ms = 0
        with suppress(AttributeError, OSError):  # Linux alone; neither waits for the other
            for pipe in (answers, requests):
                fcntl.fcntl(pipe, fcntl.F_SETPIPE_SZ, _PIPE_BYTES)
            self._gather_ms = _GATHER_MS
        self._requests = self._files.enter_context(os.fdopen(requests, "wb"))
        self._answers = self._files.enter_context(os.fdopen(answers, "rb", buffering=0))
        os.set_blocking(answers, False)
        self._poll, self._hangup = select.poll(), select.poll()
        self._poll.register(answers, select.POLLIN)
        self._hangup.register(answers, select.POLLHUP)
        try:
            self._process = self._server.fork(their_requests, their_answers, self._log.fileno())
        finally:
            for end in (their_requests, their_answers):
                os.close(end)
        self._request(b"".join(self._preludes))

    def _request(self, data: bytes) -> None:
        with suppress(BrokenPipeError):  # receive() will tell why it died
            self._requests.write(data)
            self._requests.flush()

    def _kill(self) -> int | None:
        process, self._process, self.running = self._process, None, False
        return None if process is None else self._server.kill(process)

    def _stop(self) -> None:
        with self._files, suppress(CannotRun):  # it must not hide why the run is ending
            self._kill()

    def _next_message(self) -> object:
        mark, length = HEADER.unpack(self._read(HEADER.size))
        if mark != MARK:
            raise self._death(_SCRIBBLED)
        data = self._read(length)
        try:
            return pickle.loads(data)
        except (pickle.UnpicklingError, EOFError, ValueError):
            raise self._death(_SCRIBBLED) from None

    def _read(self, size: int) -> bytearray:
        data = bytearray()
        while len(data) < size:
            piece: bytes | None = self._answers.read(size - len(data))  # None: nothing yet
            if piece == b"":
                raise self._death(None if self._has_ended(_EXIT_SECONDS) else _CLOSED)
            if piece:
                data += piece
            elif data or not self._has_gathered():
                self._wait()
        return data

    def _has_gathered(self) -> bool:
        """Waking for each message would spoil the processor's caches, for both processes."""
        self._hangup.poll(self._gather_ms)
        return bool(self._poll.poll(0))

    def _wait(self) -> None:
        """A child of the app's may hold the pipe open, so the process is watched as well."""
        for _ in range(round((self._patience + _GRACE_SECONDS) / _LOOK_SECONDS)):
            if self._poll.poll(1000 * _LOOK_SECONDS):
                return
            if self._has_ended(0) and not self._poll.poll(0):
                raise self._death()
            self._trim_log()
        raise self._death(self._too_slow, Kind.HANG)

    def _has_ended(self, within: float) -> bool:
        deadline = time.monotonic() + within
        while self._process is not None and not self._server.has_ended(self._process):
            if time.monotonic() >= deadline:
                return False
            time.sleep(0.002)
        return True

    def _trim_log(self) -> None:
        """Or an app that prints without end would fill the disk."""
        if os.fstat(self._log.fileno()).st_size > _MOST_LOG_BYTES:
            notes, tail = self._read_log()
            self._log.truncate(0)
            kept = "".join(f"goldframe: {kind} {text}\n" for kind, text in notes)
            self._log.write(f"{kept}{tail}".encode())

    def _read_log(self) -> tuple[list[tuple[str, str]], str]:
        """goldframe's own notes, and the end of all else."""
        log = self._log.fileno()
        text = os.pread(log, os.fstat(log).st_size, 0).decode(errors="replace")
        return _NOTE.findall(text), _NOTE.sub("", text)[-_LOG_TAIL_BYTES:]

    @property
    def _too_slow(self) -> str:
        return f"did not finish in {self._patience:g} s"

    def _death(self, cause: str | None = None, kind: Kind = Kind.CRASH) -> Died:
        """Without a `cause`, the process has ended by itself, and its status tells how."""
        from goldframe.run.crashes import describe  # with pyelftools

        status = self._kill() or 0
        notes, log = self._read_log()
        self._files.close()
        printed, *dump = _PYTHON_DUMP.split(_IMPORTING.sub("", log), 1)
        if cause is None and status == -signal.SIGALRM:
            kind, cause = Kind.HANG, self._too_slow
        cause = dict(notes).get("because") or cause or _ending(status)
        stack = "".join(dump)
        if "/fit/search.py" in stack:
            cause += " when drawn with another of its declared strings or values"
        crash = describe(self._config, cause, notes, printed, status == WENT_ON_STATUS)
        return Died(kind, crash.message, self._scene_line(stack) or self._module(log), *crash[1:])

    def _module(self, log: str) -> Place | None:
        """The one that was being imported, if any was."""
        *_, file = "", *_IMPORTING.findall(log)
        return Place(str(Path(self._config.scenes.folder, file)), 0) if file else None

    def _scene_line(self, stack: str) -> Place | None:
        """faulthandler lists the innermost call first, and escapes what is not ASCII."""
        folder = self._config.scenes.folder
        escaped = f"{self._config.root / folder}/".encode("ascii", "backslashreplace").decode()
        calls = re.findall(rf'File "{re.escape(escaped)}([^"]+)", line (\d+)', stack)
        return Place(str(Path(folder, calls[-1][0])), int(calls[-1][1])) if calls else None


def _ending(status: int) -> str:
    if status == LOST_PIPE_STATUS:
        return _CLOSED
    if status >= 0:
        return f"ended the process with status {status}"
    if status == -signal.SIGKILL:
        return "crashed with SIGKILL (Killed), as when memory runs out"
    names = {known.value: known.name for known in signal.Signals}  # most real-time ones have none
    return f"crashed with {names.get(-status, f'signal {-status}')} ({signal.strsignal(-status)})"
