"""catalog.command, without the compiling that follows it."""

import os
import shlex
import subprocess
import sys

import pytest

from goldframe.build.command import with_command_run
from goldframe.config.read import read_config
from goldframe.model.errors import CannotRun
from goldframe.run.watch import Tracker
from tests.goldframe.support.catalogs import config_of

FILES = {"i18n/en.json": "{}", "i18n/de.json": "{ }", "font.txt": "A"}
SCRIPT = """import helper, os
parts = [open(n).read() for n in ("i18n/de.json", "font.txt", "extra") if os.path.exists(n)]
open("out.c", "w").write(helper.WORD + "".join(parts))
open(".runs", "a").write("x")
"""


def suite_with(root, command, more=None, settings=""):
    config_of(root, FILES | (more or {}), f"command = {command!r}\n{settings}")
    return lambda: with_command_run(read_config(root, needs_scenes=False))


def test_it_runs_again_when_what_it_read_or_wrote_differs_and_only_then(tmp_path):
    root, python = tmp_path / "a project", shlex.quote(sys.executable)
    build = suite_with(root, f'"{python}" -S gen.py', {"gen.py": SCRIPT, "helper.py": "WORD='1'"})
    assert build().c.files == ("app.c", "out.c")
    edits = [
        ("unread.txt", "", None),
        ("helper.py", "WORD='2'", "2{ }A"),
        ("font.txt", "B", "2{ }B"),
        ("extra", "!", "2{ }B!"),
        ("out.c", "by hand", "2{ }B!"),
    ]
    for name, text, made in edits:
        (root / name).write_text(text)
        build()
        runs = (root / ".runs").read_text()
        assert (root / "out.c").read_text() == (made or "1{ }A")
        build()
        assert (root / ".runs").read_text() == runs
    (root / "out.c").unlink()
    assert "out.c" in build().c.files
    assert not (root / "__pycache__").exists()


def test_tool_that_goes_by_times_does_not_keep_an_edited_output(tmp_path):
    build = suite_with(tmp_path, "[ out.c -nt i18n/de.json ] || cp i18n/de.json out.c")
    build()
    (tmp_path / "out.c").write_text("by hand")
    build()
    assert (tmp_path / "out.c").read_text() == "{ }"


def test_command_that_walks_the_project_does_not_depend_on_the_work_folder(tmp_path):
    script = 'import os; list(os.walk(".")); open("i18n/de.json"); open(".runs", "a").write("x")'
    build = suite_with(tmp_path, f'"{sys.executable}" -S walk.py', {"walk.py": script})
    build()
    (tmp_path / ".goldframe/report.html").touch()
    build()
    assert (tmp_path / ".runs").read_text() == "x"
    (tmp_path / "new.txt").touch()
    build()
    assert (tmp_path / ".runs").read_text() == "xx"


def test_program_that_cannot_be_followed_runs_every_time(tmp_path):
    source = 'int rename(); int main() { return rename("font.txt", "out.c"); }'
    link = ["cc", "-w", "-static", "-xc", "-", "-o", tmp_path / "tool"]
    subprocess.run(link, input=source.encode(), check=True)
    build = suite_with(tmp_path, "cat i18n/de.json; ./tool")
    build()
    with pytest.raises(CannotRun, match="failed with status 255"):
        build()


def test_failure_shows_its_output_and_a_hang_ends(tmp_path):
    with pytest.raises(CannotRun, match=r"(?s)toml:10: .* status 3\n.*\nno font$"):
        suite_with(tmp_path, "echo no font >&2; exit 3")()
    with pytest.raises(CannotRun, match=r"did not finish in 0\.1 s"):
        suite_with(tmp_path, "sleep 60", settings="timeout = 0.1")()


def test_character_that_a_failure_names_is_found_in_the_files(tmp_path):
    german = {"i18n/de.json": '{"a": "ä",\n"b": "ж",\n"c": "\\u0436"}'}
    with pytest.raises(CannotRun, match=r"glyph\ni18n/de.json:2: has ж.*\ni18n/de.json:3: has ж"):
        suite_with(tmp_path, "echo ж has no glyph; exit 1", german)()


@pytest.mark.parametrize("prefix", ["", "env -i "], ids=["followed", "not followed"])
def test_watcher_notices_its_inputs_and_not_its_outputs(tmp_path, prefix):
    command = f"{prefix}/bin/cat i18n/de.json font.txt > out.c"
    build = suite_with(tmp_path, command, {"out.c": "", "scenes/a.py": ""})
    tracker = Tracker(tmp_path)
    for _ in range(2):
        with tracker.following():
            build()
        assert not tracker.has_changed()
        with (tmp_path / "font.txt").open("a") as font:
            font.write("B")
        os.utime(tmp_path / "font.txt", (1, 1))
        assert tracker.has_changed()
