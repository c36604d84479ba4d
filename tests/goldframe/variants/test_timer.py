"""The tea timer of examples/, with its 1-bit and its colour model."""

import os
import shutil
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from goldframe.web.record.session import RecordSession
from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.reviewing import reviewing
from tests.goldframe.support.timer import whole_timer
from tests.goldframe.support.variants import goldens_of
from tests.goldframe.web.conftest import page
from tests.goldframe.web.record.test_record import Page
from tests.goldframe.web.review.test_in_browser import await_left

__all__ = ["page"]
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("timer-variants")]


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        timer = whole_timer(tmp_path_factory.mktemp("built") / "timer")
        assert timer.run("check").out.endswith("ok  40 frames in en, de for mono, colour\n")
        yield timer


@pytest.fixture
def timer(tmp_path, built):
    return Kettle(tmp_path / "timer", built.root)


def test_colour_model_builds_for_the_device(timer):
    subprocess.run(["make", "-s", "-C", timer / "colour"], check=True)
    assert (timer / "colour/timer.elf").is_file()


def test_review_groups_one_edit_across_variants_and_shows_them_side_by_side(timer, page):
    timer.commit()
    line = timer.edit("src/screens.c", "draw_centred(28", "draw_centred(29")
    before = goldens_of(timer, "test/goldens")
    with reviewing(timer) as review:
        page.goto(review.url)
        assert f"src/screens.c:{line}" in page.inner_text("#title")
        assert page.locator("#groups button").count() == 1
        page.locator("#ways button[title^='colour/en']").click()
        page.locator("#detail").wait_for()
        captions = page.locator("#siblings figcaption").all_inner_texts()
        assert captions == ["mono: changed", "colour: changed"]
        assert page.locator("#siblings img").count() == 2
        page.click("#frame-reject")
        await_left(page, 3)
    assert "colour/en/start/asleep  was rejected" in timer.run("update", "asleep").out
    after = goldens_of(timer, "test/goldens")
    changed = {
        name.removesuffix("/start/asleep.png") for name in after if after[name] != before[name]
    }
    assert changed == {"mono/en", "mono/de", "colour/de"}


def test_record_writes_the_goldens_of_the_variant_that_was_played(timer):
    before = goldens_of(timer, "test/goldens")
    with closing(RecordSession(timer.root, None, "colour")) as session:
        recorder = Page(session)
        recorder.try_as("start", "again")
        recorder.save()
    assert "@scene\ndef again" in timer.read("test/scenes/start.py")
    new = goldens_of(timer, "test/goldens").keys() - before.keys()
    assert new == {"colour/en/start/again.png", "colour/de/start/again.png"}


def test_hook_is_unused_only_if_no_variant_reaches_it(timer):
    def idle_hooks(*options):
        warnings = timer.run("fit", "--json", "--lang", "en", *options).json["warnings"]
        return [each["message"] for each in warnings if each["kind"] == "hook"]

    shutil.rmtree(timer / "test/scenes")
    hook = "GF_HOOK(void, gfx_invert, (int x, int y, int w, int h)) {}"
    timer.append("test/hooks.c", hook)
    timer.write("test/scenes/a.py", "from goldframe import scene\n@scene\ndef splash(app): pass\n")
    assert idle_hooks() == ["no scene calls gfx_invert, so its hook checked nothing"]
    assert idle_hooks("--variant", "mono") == []
    timer.append("test/scenes/a.py", "@scene(variants='colour')\ndef teas(app): app.wait(500)\n")
    assert idle_hooks() == []
