"""No game is lost without a word. The kettle's game is its number of cups, which Up raises."""

import json
from base64 import b64decode

import pytest

from tests.browsers import in_each_browser
from tests.goldframe.support.projects import rebuild

pytestmark = pytest.mark.slow

# Playwright declines each question that nobody answers, and a visitor would agree to all.
STILL = """
window.setInterval = (tick) => { visitor.tick = tick; };
window.questions = [];
window.confirm = (question) => questions.push(question) && Boolean(window.agrees);
"""
SLOT = "goldframe/Kettle/play/de"


@pytest.fixture
def player(visit, live):
    """With a game of three cups."""
    visitor = visit(live / "page.html", "view=play&lang=de", before=STILL)
    press(visitor.page, "ArrowUp", "ArrowUp")
    return visitor


def press(page, *keys):
    for key in keys:
        page.keyboard.press(key)


def kept(page):
    return json.loads(page.evaluate("(slot) => localStorage[slot]", SLOT))


def await_cups(page, cups):
    page.wait_for_selector(f"#on-screen:has-text('{cups} Tasse')")


def test_game_is_given_up_only_after_a_question(player):
    game = kept(player.page)
    player.click("Start afresh")
    player.click("Start there")
    player.go("view=play&lang=de&frame=home/coffee")
    assert len(player.page.evaluate("questions")) == 3
    assert kept(player.page) == game
    player.page.evaluate("window.agrees = true")
    player.click("Start afresh")
    await_cups(player.page, 1)
    player.click("Start there")  # nothing has been played since
    assert len(player.page.evaluate("questions")) == 4


@in_each_browser
def test_older_tab_follows_the_newer_game_and_never_overwrites_it(player):
    older, newer = player.page, player.context.new_page()
    older.evaluate("visitor.tick()")  # which it has yet to save
    newer.goto(older.url)
    await_cups(newer, 3)
    press(newer, "ArrowUp", "ArrowUp")
    game = kept(newer)
    await_cups(older, 5)
    assert "another tab" in player.text(".device .notice")
    player.do("send", [None] * 100)
    player.go("view=strings&lang=de")
    assert kept(newer) == game
    player.go("view=play&lang=de")
    press(older, "ArrowUp")
    await_cups(newer, 6)


def test_tab_that_missed_the_news_looks_before_it_plays(player):
    three_cups = json.dumps(kept(player.page))
    press(player.page, "ArrowUp", "ArrowUp")
    # A tab is not told of what it stores itself.
    player.page.evaluate("([slot, game]) => { localStorage[slot] = game }", [SLOT, three_cups])
    press(player.page, "ArrowUp")
    await_cups(player.page, 4)


def test_game_goes_on_in_a_rebuilt_page_or_is_kept_for_the_old_one(player, live):
    live.edit("src/plain.c", "cups < 12", "cups < 11")
    rebuild(live)
    player.reload()
    assert "another version" in player.text(".device .notice")
    press(player.page, "ArrowUp")
    await_cups(player.page, 4)
    old_page = live.read("page.html")

    live.edit("src/kettle.h", "cups, drink, cursor", "cursor, drink, cups")  # of the same size
    rebuild(live)
    player.reload()
    assert "cannot go on" in player.text(".device .notice")
    press(player.page, "ArrowUp")
    await_cups(player.page, 2)

    live.write("page.html", old_page)
    player.reload()
    await_cups(player.page, 4)


def test_game_that_version_0_1_kept_still_opens(player):
    """It knew only these two fields, and its build has another digest."""
    record = {"build": "4f1c0e9a7b3d2c5e6f708192,en,de", "state": kept(player.page)["state"]}
    player.page.evaluate("([k, v]) => { localStorage[k] = v }", [SLOT, json.dumps(record)])
    player.reload()
    await_cups(player.page, 3)
    player.do("send", [None] * 100)
    player.click("Start there")
    assert (kept(player.page), len(player.page.evaluate("questions"))) == (record, 1)
    press(player.page, "ArrowUp")
    assert b64decode(kept(player.page)["state"]) != b64decode(record["state"])
    record["state"] = "AAAA"  # which has another size
    player.page.evaluate("([k, v]) => { localStorage[k] = v }", [SLOT, json.dumps(record)])
    player.reload()
    assert "cannot go on" in player.text(".device .notice")


@in_each_browser
def test_keys_play_after_any_click_but_a_control_that_was_tabbed_to_keeps_its_own(player):
    page = player.page
    for cups, selector in enumerate(["#restart", "[data-view=play]", "#on-screen code", "h1"], 4):
        page.locator(selector).first.click()
        press(page, "ArrowUp")
        await_cups(page, cups)
    for cups, selector in enumerate(["#scene", "#language"], 8):
        page.dispatch_event(selector, "pointerdown")  # as it is left once its list has closed
        page.focus(selector)
        press(page, "ArrowUp")
        await_cups(page, cups)
    player.click("Start afresh")
    press(page, "Enter")
    page.wait_for_selector("#on-screen:has-text('Kochen')")
    press(page, "Tab", "Enter")
    assert len(page.evaluate("questions")) == 3
    first = page.input_value("#scene")
    press(page, "Tab", "ArrowDown")
    assert page.input_value("#scene") != first
