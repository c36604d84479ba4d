"""The worker process: reads jobs from a pipe, runs them, and answers on another."""

from __future__ import annotations

import faulthandler
import fcntl
import gc
import os
import pickle
import resource
import signal
import sys
from contextlib import suppress
from typing import NoReturn

from goldframe.model.errors import CannotRun
from goldframe.run.jobs import ImportScenes, RunScenes
from goldframe.run.link import IMPORT_SECONDS, Job, Link
from goldframe.run.scene_runner import import_scenes, run_scenes

_HIGH_DESCRIPTOR = 100


def work(requests: int, answers: int, timeout: float) -> NoReturn:
    try:
        _run_jobs(requests, answers, timeout)
    except BaseException as error:  # as a rule the app's doing: no memory, or a signal's handler
        try:
            os.write(2, f"{type(error).__name__}: {error}\n".encode(errors="replace"))
        finally:
            os._exit(1)
    os._exit(0)  # threads that a scene left behind would hold up an ordinary exit


def _run_jobs(requests: int, answers: int, timeout: float) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    signal.signal(signal.SIGINT, signal.SIG_DFL)  # Ctrl-C goes to the parent; this is the app's
    faulthandler.enable()
    faulthandler.register(signal.SIGALRM, chain=True)
    faulthandler.register(signal.SIGURG)  # build/c/undefined_symbols.c raises it
    link = Link(os.fdopen(_out_of_the_way(answers), "wb"), timeout)
    with os.fdopen(requests, "rb") as pipe:
        while pipe.peek():
            job = pickle.load(pipe)
            sys.dont_write_bytecode = True  # a check writes only under .goldframe
            gc.freeze()  # what has been imported need not be looked through again
            gc.enable()
            link.alive(IMPORT_SECONDS)
            try:
                _do(job, link)
            except CannotRun as error:
                link.send(error)
                return
            link.send(None)


def _do(job: ImportScenes | RunScenes | Job, link: Link) -> None:
    if isinstance(job, ImportScenes):
        os.chdir(job.config.root)  # it may have been made anew while the worker waited
        import_scenes(job.config)
    elif isinstance(job, RunScenes):
        run_scenes(job, link)
    else:
        job.run(link)


def _out_of_the_way(descriptor: int) -> int:
    """An app that closes it and opens a file must not get the same number, and our messages."""
    os.set_inheritable(descriptor, False)
    with suppress(OSError):
        moved = fcntl.fcntl(descriptor, fcntl.F_DUPFD_CLOEXEC, _HIGH_DESCRIPTOR)
        os.close(descriptor)
        return moved
    return descriptor
