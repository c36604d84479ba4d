import json
import shutil
import signal

import pytest

from goldframe.run.watch import Tracker
from tests.goldframe.support.kettle import PO, SCREENS


@pytest.mark.slow
def test_watch_reruns_on_each_save_and_outlives_errors(kettle):
    edits = [
        (SCREENS, "{4, 58,", "{5, 58,", "changed"),
        (SCREENS, "{5, 58,", "{5, 58,,", "error"),
        (SCREENS, "{5, 58,,", "{4, 58,", "ok"),
        ("scenes/home.py", "= 94", "= 101", "placeholder"),
        (PO, '"Kochen"', '""', "untranslated"),
        ("tiny.bdf", "ENCODING 84\n", "ENCODING -1\n", "glyph"),
        ("goldframe.toml", "width", "wide", "error"),
    ]
    with kettle.start("goldframe", "check", "--watch", "--json") as watch:
        try:
            assert json.loads(watch.stdout.readline())["ok"]
            for *edit, expected in edits:
                kettle.edit(*edit)
                assert any(expected in words_of(watch.stdout.readline()) for _ in range(2))
        finally:
            watch.send_signal(signal.SIGINT)
            assert "Traceback" not in watch.communicate(timeout=60)[1]


@pytest.mark.slow
def test_watch_follows_far_files_and_folders_that_are_yet_to_be_made(kettle):
    kettle.write("../vendor/left.txt", "4\n")
    kettle.edit("goldframe.toml", "[c]", '[c]\nflags = ["-Inew/board", "-isystem", "../vendor"]')
    kettle.edit(SCREENS, "{4, 58,", "{LEFT, 58,")
    kettle.edit(SCREENS, "#define", "enum { LEFT =\n#include <left.txt>\n};\n#define")
    edits = [("../vendor/left.txt", "5\n", "changed"), ("new/board/left.txt", "4\n", "ok")]
    with kettle.start("goldframe", "check", "--watch", "--json") as watch:
        try:
            assert json.loads(watch.stdout.readline())["ok"]
            for name, text, expected in edits:
                kettle.write(name, text)
                assert any(expected in words_of(watch.stdout.readline()) for _ in range(3))
        finally:
            watch.send_signal(signal.SIGINT)
            assert "Traceback" not in watch.communicate(timeout=60)[1]


def words_of(line):
    report = json.loads(line)
    return {f["kind"] for f in report["findings"]} | {w for w in ("ok", "error") if report.get(w)}


def test_files_that_a_cold_build_writes_for_itself_are_no_save(kettle):
    shutil.rmtree(kettle / ".goldframe")
    tracker = Tracker(kettle.root)
    with tracker.following():
        assert kettle.findings() == []
    assert not tracker.has_changed()
    kettle.append(SCREENS, "\n")
    assert tracker.has_changed()
