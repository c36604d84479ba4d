import os
import subprocess
import sys

from goldframe.devices.library.interpreter import python_command
from tests.goldframe.support.processes import is_gone, wait_until

WAITING = """import os, time
@scene
def long(app):
    with open(".goldframe/pids.new", "w") as file:
        file.write(f"{os.getpid()} {os.getppid()}")
    os.rename(".goldframe/pids.new", ".goldframe/pids")
    time.sleep(600)
"""


def test_run_that_is_killed_leaves_no_worker_and_no_server(kettle):
    kettle.add_scenes("wait", WAITING)
    kettle.edit("goldframe.toml", "[screen]", "scenes.timeout = 600\n[screen]")
    with kettle.start("goldframe", "check") as check:
        try:
            wait_until((kettle / ".goldframe/pids").exists, check)
        finally:
            check.kill()
    worker, server = kettle.read(".goldframe/pids").split()
    wait_until(lambda: is_gone(worker) and is_gone(server))


def test_server_that_cannot_start_is_an_error_with_what_it_printed(kettle, monkeypatch):
    kettle.write("python", "#!/bin/sh\necho no such library >&2\n")
    (kettle / "python").chmod(0o755)
    monkeypatch.setattr(sys, "executable", str(kettle / "python"))
    assert "starts the workers has failed\nno such library" in kettle.refusal()


def test_workers_python_is_this_one_and_the_loader_is_given_no_link():
    """A Python that finds libpython by $ORIGIN would not start from a link to it."""
    *loader, program = python_command()
    code = "import sys; print(sys.executable, sys.prefix)"
    said = subprocess.check_output([*loader, program, "-c", code], text=True)
    assert said == f"{sys.executable} {sys.prefix}\n"
    assert program == (os.path.realpath(sys.executable) if loader else sys.executable)
