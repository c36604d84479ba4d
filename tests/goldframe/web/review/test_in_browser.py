"""Nothing becomes golden unseen."""

from contextlib import contextmanager

import pytest

from goldframe.model.frame_id import Selection
from goldframe.web.review.routes import ReviewRoutes
from goldframe.web.review.session import ReviewSession
from tests.browsers import in_each_browser
from tests.goldframe.support.kettle import SCREENS
from tests.goldframe.support.reviewing import reviewing

pytestmark = pytest.mark.slow
SPECIMENS = {f"goldens/{lang}/specimen/font.png" for lang in ("en", "de")}


@pytest.fixture
def two_groups(kettle):
    """Thirteen frames whose title has moved, and then the two specimens."""
    kettle.edit(SCREENS, "{3, 1, 60, 7}", "{3, 2, 60, 7}")
    kettle.edit("scenes/specimen.py", "0123", "3210")
    return kettle


@contextmanager
def reviewing_in(page, kettle):
    """The page's clock stands still, but for what a test lets pass."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    with reviewing(kettle) as review:
        page.goto(review.url)
        page.wait_for_selector("#frame-name:not(:empty)")
        yield review


def await_left(page, left):
    said = f"{left} to decide" if left else "All decided"
    page.get_by_text(said, exact=True).wait_for()


def decide(page, key, left):
    page.clock.run_for(1000)
    page.keyboard.press(key)
    await_left(page, left)


def requests_of(page):
    """Gives the routes that the page has asked for. It notes each before it sends it."""
    page.evaluate("""() => {
        const send = fetch;
        window.asked = [];
        window.fetch = (path, options) => asked.push(path) && send(path, options);
    }""")
    return lambda: page.evaluate("asked")


def data_of(kettle):
    return {name: data for name, (data, _) in kettle.snapshot().items()}


@in_each_browser
def test_decisions_by_key_and_mouse_are_written_and_finishing_says_what_is_left(page, two_groups):
    kettle = two_groups
    kettle.edit("goldframe.toml", "max = 100", "max = 1000")
    kettle.run("generate")
    before = kettle.snapshot()
    with reviewing_in(page, kettle) as review:
        rejected = page.inner_text("#frame-name")
        decide(page, "n", 14)
        page.get_by_role("button", name="Accept 12 of 13").click()
        await_left(page, 2)
        assert page.evaluate("document.activeElement.id") == "group-accept"
        page.reload()
        await_left(page, 2)
        page.keyboard.press("q")
        page.get_by_text("12 accepted, 1 rejected, 2 undecided. The check still fails.").wait_for()
        undecided, refused, faults = page.locator("section").all_inner_texts()
        assert "de/specimen/font" in undecided
        assert rejected in refused
        assert '"1000" needs 42 px' in faults
        assert review.process.wait(60) == 1
    left = {*SPECIMENS, f"goldens/{rejected}.png"}
    assert kettle.changes_since(before) == {name for name in before if name.endswith(".png")} - left


@in_each_browser
def test_double_click_and_repeated_or_held_key_decide_only_what_was_shown(page, two_groups):
    def click():
        box = page.locator("#group-accept").bounding_box()
        page.mouse.click(box["x"] + box["width"] - 10, box["y"] + 10)

    before = data_of(two_groups)
    with reviewing_in(page, two_groups):
        asked = requests_of(page)
        for press, left, gaps in [
            (click, 2, [120, 350, 350]),
            (lambda: page.keyboard.down("Enter"), 2, [700, 30]),  # on the button that has the focus
            (lambda: page.keyboard.press("a"), 2, [120, 350, 350]),
            (lambda: page.keyboard.down("a"), 2, [700, 30]),
            (lambda: page.keyboard.press("y"), 14, [120, 350, 350]),
        ]:
            page.clock.run_for(1000)
            press()
            await_left(page, left)
            for gap in gaps:
                page.clock.run_for(gap)
                press()
            page.keyboard.up("Enter")
            assert asked()[-1:] == ["accept"]
            decide(page, "u", 15)
            assert data_of(two_groups) == before
        assert asked() == ["accept", "undo"] * 5


def test_decision_is_overturned_only_after_a_question_and_each_can_be_undone(page, two_groups):
    before = data_of(two_groups)
    with reviewing_in(page, two_groups):
        decide(page, "n", 14)
        decide(page, "a", 2)
        asked, questions = requests_of(page), []
        page.keyboard.press("k")
        page.once("dialog", lambda dialog: (questions.append(dialog.message), dialog.dismiss()))
        page.get_by_role("button", name="Accept 1 rejected…").click()
        assert (questions, asked()) == (
            ["Accept the 1 frame of this group that you have rejected?"],
            [],
        )
        page.once("dialog", lambda dialog: dialog.accept())
        page.keyboard.press("a")
        page.get_by_role("button", name="Undo: 1 change accepted").click()
        page.get_by_role("button", name="Undo: 12 changes accepted").wait_for()

        two_groups.append(SCREENS, "int unused;\n")
        page.reload()
        await_left(page, 2)
        decide(page, "u", 14)  # those twelve frames were no longer in the page
        decide(page, "u", 15)
    assert data_of(two_groups) | {SCREENS: before[SCREENS]} == before


def test_second_tab_shows_the_firsts_decisions_and_cannot_override_one_unawares(page, two_groups):
    with reviewing_in(page, two_groups) as review:
        other = page.context.new_page()
        other.goto(review.url)
        await_left(other, 15)
        decide(other, "n", 14)
        page.get_by_role("button", name="Accept 12 of 13").wait_for()
        review.load()
        review.post("reject", ["de/home/empty.png"])  # as from another browser
        before = two_groups.snapshot()
        decide(page, "a", 13)
        page.get_by_text("has changed the decisions").wait_for()
        assert two_groups.changes_since(before) == set()
        decide(page, "a", 2)
        assert len(two_groups.changes_since(before)) == 11


def test_rejection_outlasts_a_save_a_compile_error_and_a_restart(page, two_groups):
    kettle = two_groups
    with reviewing_in(page, kettle):
        decide(page, "r", 2)
        kettle.edit(SCREENS, "void draw_menu", "#error <b>$oops</b>\nvoid draw_menu")
        decide(page, "a", 2)
        page.get_by_text("The sources have changed").wait_for()
        page.get_by_role("button", name="Reload").click()
        assert "error: #error <b>$oops</b>" in page.inner_text("pre[role=alert]")
        kettle.edit(SCREENS, "#error", "//")
        page.get_by_role("link", name="reload").click()
        await_left(page, 2)
    kettle.edit(SCREENS, "{30, 27,", "{31, 27,")
    with reviewing(kettle) as review:
        page.goto(review.url)
        await_left(page, 4)


def test_accepting_a_group_leaves_out_each_frame_that_has_a_fault(page, kettle):
    kettle.commit()
    kettle.edit(SCREENS, "{3, 1, 60, 7}", "{3, 2, 40, 7}")  # too narrow for "Wasserkocher"
    before = kettle.snapshot()
    with reviewing_in(page, kettle):
        assert "3 with a fault" in page.inner_text("nav [aria-current=true]")
        page.get_by_role("button", name="Accept 10 of 13").click()
        await_left(page, 3 + 2)  # and the lists of boxes
        written = kettle.changes_since(before)
        assert (len(written), [name for name in written if "de/home" in name]) == (10, [])
        assert '"Wasserkocher" needs' in page.inner_text("#frame .notice.bad")
        assert page.get_by_role("button", name="Accept 0 of 13").is_disabled()
        page.clock.run_for(1000)
        page.get_by_role("button", name="Accept this with its fault").click()
        await_left(page, 4)


def test_change_whose_picture_is_left_out_cannot_be_accepted(page, kettle, monkeypatch):
    """The page has room for one picture, of a change that two of the six frames have."""
    monkeypatch.setattr("goldframe.web.report.page._MOST_UNPACKED_BYTES", 100)
    kettle.edit(SCREENS, "{4, 58,", "{5, 58,")
    routes = ReviewRoutes(ReviewSession(kettle.root, Selection()), lambda: None).routes
    (kettle / "page.html").write_bytes(routes["GET /"](None).body)
    page.goto((kettle / "page.html").as_uri())
    assert page.get_by_role("button", name="Accept 2 of 6").is_enabled()
    page.keyboard.press("ArrowLeft")
    assert page.get_by_role("button", name="Accept this").is_disabled()
