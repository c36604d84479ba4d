import pytest

from tests.goldframe.support.kettle import PO, SCREENS
from tests.goldframe.support.reviewing import reviewing

pytestmark = pytest.mark.slow


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1280, "height": 900})
    faults = []
    page.on("pageerror", lambda error: faults.append(error))
    page.on("console", lambda m: m.type != "error" or "409" in m.text or faults.append(m.text))
    page.on(
        "request", lambda r: r.url.startswith(("file:", "http://127.0.0.1:")) or faults.append(r)
    )
    yield page
    page.close()
    assert faults == []


def open_report(page, kettle):
    kettle.run("check")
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


def test_diff_tells_added_from_removed_by_shape_and_names_the_line(page, kettle):
    line = kettle.edit(SCREENS, "{4, 58,", "{5, 58,")
    open_report(page, kettle)
    diff = panel(page, "Diff")
    removed, added = colours(diff, 4, 59), colours(diff, 24, 59)
    assert (len(set(removed)), len(set(added))) == (2, 1)
    scale = diff.evaluate("canvas => canvas.width") / 128
    diff.hover(position={"x": 24.5 * scale, "y": 59.5 * scale})
    page.get_by_text(f"24,59 ink added; drawn by {SCREENS}:{line}").wait_for()
    for caption in ("Blink: actual", "Blink: golden", "Blink: actual"):
        page.get_by_text(caption).wait_for()


def test_users_text_stays_text(page, kettle):
    kettle.edit(PO, "Kochen", "</script><b>x")
    open_report(page, kettle)
    assert "</script><b>x" in page.inner_text("#viewer")
    assert page.locator("b").count() == 0


def test_one_group_is_accepted_by_key_and_another_rejected_by_mouse(page, kettle):
    kettle.edit(SCREENS, "{3, 1, 60, 7}", "{3, 2, 60, 7}")
    kettle.edit("scenes/specimen.py", "0123", "3210")
    before = kettle.snapshot()
    with reviewing(kettle) as review:
        page.goto(review.url)
        page.get_by_text("15 to decide").wait_for()
        page.keyboard.press("n")
        page.get_by_text("14 to decide").wait_for()
        page.keyboard.press("a")
        page.get_by_text("2 to decide", exact=True).wait_for()
        page.get_by_role("button", name="Reject all 2").click()
        page.get_by_text("All decided").wait_for()
        page.reload()
        page.get_by_text("All decided").wait_for()
        page.keyboard.press("q")
        page.get_by_text("12 accepted, 3 rejected").wait_for()
        assert review.process.wait(60) == 1
    left = {f"goldens/{finding['frame']}.png" for finding in kettle.findings()}
    assert left == {
        f"goldens/{n}.png" for n in ("en/home/cold", "en/specimen/font", "de/specimen/font")
    }
    assert kettle.changes_since(before) == {name for name in before if name.endswith(".png")} - left


def test_refusal_is_shown_in_the_page(page, kettle):
    kettle.flip_pixel("en/home/cold", 1, 1)
    with reviewing(kettle) as review:
        page.goto(review.url)
        page.get_by_text("1 to decide").wait_for()
        kettle.edit(SCREENS, "{4, 58,", "{5, 58,")
        page.keyboard.press("a")
        page.get_by_text("The sources have changed").wait_for()
        page.get_by_role("button", name="Reload").click()
        page.get_by_text("6 to decide").wait_for()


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
