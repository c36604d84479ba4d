import os
import pty
import re
import subprocess
import sys
from contextlib import suppress

import pytest

pytestmark = pytest.mark.slow
COLOUR = re.compile(r"\x1b\[(\d+;)*[349]\d(;\d+)*m")


def on_a_terminal(kettle, **variables):
    ours, theirs = pty.openpty()
    command = [sys.executable, "-m", "goldframe", "check", "--lang", "en"]
    variables = os.environ | {"TERM": "xterm"} | variables
    with subprocess.Popen(command, cwd=kettle.root, env=variables, stdout=theirs, stderr=theirs):
        os.close(theirs)
        printed = b""
        with suppress(OSError):  # how Linux says that the other side has closed
            while piece := os.read(ours, 4096):
                printed += piece
    os.close(ours)
    return printed.decode()


@pytest.fixture
def slow(kettle):
    kettle.add_scenes("wait", "import time\n@scene\ndef long(app): time.sleep(1.3)")
    return kettle


def test_long_work_shows_progress_on_a_terminal_and_no_colour_if_asked(slow):
    printed = on_a_terminal(slow, NO_COLOR="1")
    assert re.search(r"scenes .*\d+%", printed)
    assert not COLOUR.search(printed)


def test_terminal_has_colour_by_default(kettle):
    assert COLOUR.search(on_a_terminal(kettle))


def test_pipe_gets_no_progress(slow):
    ran = slow.spawn("goldframe", "check", "--lang", "en")
    assert (ran.status, ran.err) == (1, "")
    assert "en/wait/long" in ran.out
    assert "%" not in ran.out
