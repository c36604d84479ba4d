"""Waits for a process to reach a state, however busy the machine is."""

import subprocess
import time

PATIENCE = 60  # seconds


def wait_until(condition, running=None):
    """Fails at once if the process that should be `running` has ended."""
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert running is None or running.poll() is None, running.communicate()
        assert time.monotonic() < deadline, "the state was never reached"
        time.sleep(0.01)


def state_of(pid):
    command = ["ps", "-o", "stat=", "-p", str(pid)]
    return subprocess.run(command, capture_output=True, text=True).stdout.strip()[:1]


def is_gone(pid):
    """A killed process lingers until something reaps it."""
    return state_of(pid) in ("", "Z")


def is_blocked(pid):
    """One look could catch a short wait, such as for a lock."""
    return all(state_of(pid) == "S" for _ in range(5))
