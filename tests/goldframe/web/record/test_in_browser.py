"""Playing and saving as a person does it."""

import shutil
from contextlib import contextmanager

import pytest
from playwright.sync_api import expect

from tests.browsers import in_each_browser
from tests.goldframe.support.reviewing import Reviewing
from tests.goldframe.support.timer import plain_timer

pytestmark = pytest.mark.slow
expect.set_options(timeout=30_000)


@contextmanager
def recording_in(page, app):
    """The page's clock stands still, but for what a test lets pass."""
    page.clock.install(time=0)
    page.clock.pause_at(3600)
    with app.start("goldframe", "record", "--no-open") as process:
        try:
            page.goto(Reviewing(process).url)
            page.wait_for_selector("#screen img")
            yield process
        finally:
            process.kill()
            process.communicate(timeout=60)


def await_steps(page, *lines):
    expect(page.locator("#source")).to_contain_text(" ".join(("(app):", *lines)))


def name_and_try(page, module, function):
    page.get_by_label("Module").fill(module)
    page.get_by_label("Scene", exact=True).fill(function)
    page.keyboard.press("Enter")
    expect(page.locator("#save")).to_be_focused()


@in_each_browser
def test_app_is_played_by_key_and_mouse_and_its_frame_is_saved_in_every_language(page, playable):
    before = playable.snapshot()
    with recording_in(page, playable) as process:
        for key in ("ArrowUp", "ArrowUp", "Control+z", "."):
            page.keyboard.press(key)
        page.get_by_role("button", name="down").click()
        page.keyboard.press("Enter")
        await_steps(page, 'app.press("up")', "app.wait(1000)", 'app.press("down", "ok")')
        page.get_by_label("Language").select_option("de")
        page.get_by_alt_text("The screen says: Menü").wait_for()
        name_and_try(page, "played", "opened")
        assert page.locator("#proof figure img").count() == 2
        assert playable.changes_since(before) == set()
        page.dblclick("#save")
        page.get_by_text("Saved played/opened.").wait_for()
        page.keyboard.press("Escape")
        page.click("#finish")
        expect(page.locator(".ending pre")).to_contain_text('app.press("down", "ok", "back")')
        assert process.wait(60) == 0
    goldens = {f"goldens/{lang}/played/opened.png" for lang in ("en", "de")}
    assert playable.changes_since(before) == {"scenes/played.py", *goldens}
    assert playable.read("scenes/played.py").count("def opened(app):") == 1
    assert playable.findings() == []


def test_firmware_without_scenes_is_held_and_left_running_on_a_narrow_screen(page, tmp_path):
    timer = plain_timer(tmp_path / "timer")
    for folder in ("test/scenes", "test/goldens"):
        shutil.rmtree(timer / folder)
    page.set_viewport_size({"width": 320, "height": 640})
    with recording_in(page, timer):
        page.keyboard.press(",")
        page.clock.run_for(100)
        await_steps(page, "app.wait(100)")
        for key in ",.":
            page.keyboard.press(key)
        page.keyboard.down("Enter")
        page.clock.run_for(950)
        page.keyboard.up("Enter")
        page.get_by_alt_text("Settings").wait_for()
        page.click("summary")
        for key in ("up", "down"):
            page.get_by_role("checkbox", name=key).check()
        page.get_by_label("Milliseconds to hold").fill("70")
        page.keyboard.press("Enter")
        holds = 'app.hold("ok", ms=900)', 'app.hold("up", "down", ms=70)'
        await_steps(page, "app.wait(1100)", *holds)
        assert page.evaluate("document.documentElement.scrollWidth") == 320
        name_and_try(page, "settings", "opened")
        page.keyboard.press("Enter")
        page.get_by_text("Saved settings/opened.").wait_for()
    checked = timer.run("check", "settings", "--json").json
    assert (checked["frames"], checked["findings"]) == (2, [])


def test_crash_reload_and_second_tab_lose_nothing_and_users_text_stays_text(page, playable):
    with recording_in(page, playable):
        for key in ("ArrowUp", "ArrowUp", "Escape"):
            page.keyboard.press(key)
        expect(page.locator("#notices")).to_contain_text("The app crashed in en")
        page.get_by_label("Module").fill("<b>menu")
        expect(page.get_by_label("Module")).to_have_attribute("aria-invalid", "true")
        page.reload()
        expect(page.get_by_label("Module")).to_have_value("<b>menu")
        other = page.context.new_page()
        other.goto(page.url)
        await_steps(other, 'app.press("up", "up")')
        other.keyboard.press("ArrowDown")
        await_steps(other, 'app.press("up", "up", "down")')
        other.close()
        playable.append("src/plain.c", "#error <b>stop</b>\n")
        page.clock.run_for(1000)
        expect(page.locator("#notices")).to_contain_text("#error <b>stop</b>")
        await_steps(page, 'app.press("up", "up", "down")')
