import re

import pytest
from PIL import Image

from tests.browsers import in_each_browser
from tests.goldframe.support.kettle import PO, SCREENS

pytestmark = pytest.mark.slow


def open_report(page, kettle, *options):
    kettle.run("check", *options)
    page.goto((kettle / ".goldframe/report.html").as_uri())
    page.wait_for_selector("#viewer h3")


def panel(page, caption):
    return page.locator("figure", has_text=caption).first.locator("canvas")


def colours(canvas, x, y):
    """At the corner and in the middle of one enlarged pixel."""
    script = """(canvas, [x, y]) => [0, 0.5].map((into) => {
        const [left, top] = [x, y].map((at) => Math.floor((at + into) * canvas.width / 128));
        return [...canvas.getContext("2d").getImageData(left, top, 1, 1).data].join();
    })"""
    return canvas.evaluate(script, [x, y])


@in_each_browser
def test_diff_tells_added_from_removed_by_shape_and_names_the_line(page, kettle):
    line = kettle.edit(SCREENS, "{4, 58,", "{5, 58,")
    open_report(page, kettle, "en/home/cold")
    diff = panel(page, "Diff")
    removed, added = colours(diff, 4, 59), colours(diff, 24, 59)
    assert (len(set(removed)), len(set(added))) == (2, 1)
    scale = diff.evaluate("canvas => canvas.width") / 128
    diff.hover(position={"x": 24.5 * scale, "y": 59.5 * scale})
    page.get_by_text(f"24,59 ink added; drawn by {SCREENS}:{line}").wait_for()
    for caption in ("Blink: actual", "Blink: golden", "Blink: actual"):
        page.get_by_text(caption).wait_for()


def test_golden_that_lies_the_other_way_is_shown_beside_its_frame(page, kettle):
    with Image.open(path := kettle / "goldens/en/home/cold.png") as golden:
        golden.transpose(Image.Transpose.ROTATE_90).save(path)
    open_report(page, kettle, "en/home/cold")
    page.locator("main").get_by_text("Turned on its side: home").wait_for()
    shape = "canvas => canvas.width / canvas.height"
    assert [panel(page, side).evaluate(shape) for side in ("Golden", "Actual")] == [0.5, 2]


def test_users_text_stays_text(page, kettle):
    kettle.edit(PO, "Kochen", "</script><b>x")
    open_report(page, kettle)
    assert "</script><b>x" in page.inner_text("#viewer")
    assert page.locator("b").count() == 0


def test_report_against_a_commit_names_it_and_speaks_of_before_and_after(page, kettle):
    kettle.commit()
    kettle.edit(SCREENS, "{30, 27,", "{31, 27,")
    kettle.edit("scenes/home.py", "def cold", "def cool")
    kettle.run("update")
    open_report(page, kettle, "--against", "HEAD")
    commit = kettle.git("rev-parse", "--short", "HEAD").strip()
    summary = page.inner_text("#summary")
    assert f"against HEAD ({commit} First)" in summary
    assert all(words in summary for words in ("2 changed", "2 added", "2 removed"))
    for captions in (["Before", "After", "Diff"], ["After"], ["Before"]):
        assert page.locator("#viewer figcaption").all_inner_texts()[:3] == captions
        assert not re.search("golden|actual|orphan|accept", page.inner_text("body"), re.I)
        page.keyboard.press("j")


@pytest.mark.wide
def test_report_of_two_thousand_changes_can_be_gone_through(page, kettle):
    kettle.add_scenes(
        "many",
        "@scene(each=range(1000))\ndef n(app, n):\n"
        " return bytes([0, n % 256, n // 256, app.lang_index]) + bytes(1020)",
    )
    kettle.run("update")
    kettle.edit("scenes/many.py", "0, n % 256, n // 256, app.lang_index", "255, ~n % 256, 9, 9")
    open_report(page, kettle)
    assert "2000 changed" in page.inner_text("#summary")
    assert page.locator("nav button").count() < 5
    page.keyboard.press("ArrowLeft")
    page.get_by_text("2000 of 2000").wait_for()
