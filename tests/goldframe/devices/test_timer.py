"""The tea timer of examples/, through each command."""

import shutil
import subprocess

import pytest

from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.timer import plain_timer

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("timer")]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    app = plain_timer(tmp_path_factory.mktemp("built") / "timer")
    assert app.findings() == []
    return app


@pytest.fixture
def timer(tmp_path, built):
    return Kettle(tmp_path / "timer", built.root)


def test_its_own_build_needs_nothing_of_goldframes(timer):
    shutil.rmtree(timer / "test")
    subprocess.run(["make", "-s", "-C", timer.root], check=True)
    assert (timer / "timer.elf").is_file()


def test_explore_shrinks_a_fault_to_the_keys_that_reach_it(timer):
    timer.edit("i18n/de.json", '"Ton"', '"Ton, wenn der Tee fertig ist"')
    findings = timer.findings("explore", "--games", "4", "--lang", "de")
    steps = {tuple(finding["scene"].split()[3:]) for finding in findings}
    assert "collision" in {finding["kind"] for finding in findings}
    assert all(each[0] == "app.hold('ok')" and len(each) <= 2 for each in steps)
    timer.write("test/scenes/found.py", f"from goldframe import scene\n{findings[0]['scene']}")
    assert findings[0]["kind"] in timer.kinds("check", "de/found/*")


def test_coverage_names_the_screen_that_no_scene_reaches(timer):
    timer.edit("test/scenes/brew.py", "battery_percent = 5", "battery_percent = 50")
    line = timer.line("src/screens.c", "draw_notice(TEXT_BATTERY")
    assert ("src/screens.c", line) in {(f["file"], f["line"]) for f in timer.findings("coverage")}


def test_preview_says_why_it_cannot_redraw_by_itself(timer):
    ran = timer.run("preview", "--out", "page.html")
    assert "a browser cannot run a firmware's own main loop" in ran.out
