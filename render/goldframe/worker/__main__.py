"""The worker process: reads jobs from a pipe, runs them, and answers on another."""

from __future__ import annotations

import faulthandler
import gc
import os
import pickle
import resource
import signal
import sys

from goldframe.errors import CannotRun
from goldframe.worker.link import IMPORT_SECONDS, Link


def main(requests: int, answers: int, timeout: float) -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    signal.signal(signal.SIGALRM, signal.SIG_DFL)
    faulthandler.enable()
    faulthandler.register(signal.SIGALRM, chain=True)
    os.set_inheritable(answers, False)
    gc.disable()
    link = Link(os.fdopen(answers, "wb"), timeout)
    with os.fdopen(requests, "rb") as pipe:
        while pipe.peek():
            job = pickle.load(pipe)
            sys.dont_write_bytecode = True  # a check writes only under .goldframe
            gc.freeze()  # what has been imported need not be looked through again
            gc.enable()
            link.alive(IMPORT_SECONDS)
            try:
                job.run(link)
            except CannotRun as error:
                link.send(error)
                return
            link.send(None)


main(int(sys.argv[1]), int(sys.argv[2]), float(sys.argv[3]))
os._exit(0)  # threads that a scene left behind would hold up an ordinary exit
