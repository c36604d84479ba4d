"""The worker process: reads one job from a pipe, runs it, and answers on another."""

from __future__ import annotations

import faulthandler
import gc
import os
import pickle
import resource
import signal
import sys

import goldframe.scenes.shoot  # noqa: F401  (loaded while the parent builds)
from goldframe.errors import CannotRun
from goldframe.worker.link import IMPORT_SECONDS, Link


def main(requests: int, answers: int) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    faulthandler.enable()
    faulthandler.register(signal.SIGALRM, chain=True)
    os.set_inheritable(answers, False)
    gc.freeze()  # what has been imported need not be looked through again
    with os.fdopen(requests, "rb") as pipe:
        request = pipe.read()
    if not request:
        return
    sys.dont_write_bytecode = True  # a check writes only under .goldframe
    timeout, job = pickle.loads(request)
    link = Link(os.fdopen(answers, "wb"), timeout)
    link.alive(IMPORT_SECONDS)
    try:
        job.run(link)
    except CannotRun as error:
        link.send(error)


main(*map(int, sys.argv[1:]))
os._exit(0)  # threads that a scene left behind would hold up an ordinary exit
