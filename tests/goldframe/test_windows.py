"""Native Windows, as far as a Python without its POSIX modules and functions can stand for it."""

import pytest

WITHOUT_POSIX = """
import os, select, signal, subprocess, sys
for name in ("fcntl", "resource", "termios", "tty", "pty", "pwd", "grp"):
    sys.modules[name] = None
for module, names in (
    (os, "fork killpg setsid getuid pread sched_getaffinity WNOHANG O_NOFOLLOW O_CLOEXEC"),
    (select, "poll"),
    (signal, "SIGALRM SIGKILL SIGHUP SIGPIPE setitimer"),
):
    for name in names.split():
        vars(module).pop(name, None)
"""
OWN_TESTS = """
from goldframe import App, CannotRun, GoldenFrame, load, scene
import pytest

def test_frame(golden_frame):
    golden_frame.check(bytes([1] * 8), size=(8, 8), layout="rows")

def test_load():
    with pytest.raises(CannotRun, match="use WSL"):
        load()
"""


@pytest.fixture
def windows(kettle, tmp_path, monkeypatch):
    (tmp_path / "site").mkdir()
    (tmp_path / "site/sitecustomize.py").write_text(WITHOUT_POSIX)
    monkeypatch.setenv("PYTHONPATH", str(tmp_path / "site"))
    kettle.write("test_own.py", OWN_TESTS)
    return kettle


def test_fixture_writes_passes_and_fails(windows):
    (windows / "goldframe.toml").unlink()
    assert "2 passed" in windows.pytest("--regen-all").out
    assert "2 passed" in windows.pytest().out
    windows.edit("test_own.py", "[1]", "[3]")
    assert "8 pixels differ" in windows.pytest().out


def test_suite_is_one_failing_test_and_the_others_run(windows):
    ran = windows.pytest("--regen-all")
    assert "1 failed, 2 passed" in ran.out
    assert "use WSL" in ran.out
    assert windows.pytest("-m", "not goldframe").status == 0


@pytest.mark.parametrize("command", ["check --watch", "update menu", "review", "init new"])
def test_commands_say_to_use_wsl(windows, command):
    ran = windows.spawn("goldframe", *command.split())
    assert (ran.status, "use WSL" in ran.err, "Traceback" in ran.err) == (2, True, False)


def test_json_and_help_still_answer(windows):
    assert "use WSL" in windows.spawn("goldframe", "check", "--json").json["error"]
    assert "use WSL" in windows.spawn("goldframe", "--help").out
