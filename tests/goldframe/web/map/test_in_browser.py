"""The map that `goldframe discover` draws."""

import pytest
from playwright.sync_api import expect

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("discover")]


def test_map_joins_the_screens_by_their_keys_and_tells_each_route(page, discovered_lamp):
    page.goto((discovered_lamp / ".goldframe/map.html").as_uri())
    expect(page.locator("#counts")).to_have_text("8 frames of 5 screens")
    branches = page.locator("#tree li li")
    ways = {
        each.locator("h2").inner_text(): each.locator(".way kbd").all_inner_texts()
        for each in branches.all()
    }
    assert ways == {
        "Level": ["ok"],
        "Options": ["down", "ok"],
        "About": ["down", "down", "ok"],
        "draw_moon()": ["wait 35\xa0s"],
    }

    hot, details = page.get_by_title("discovered/level_too_hot"), page.locator("#details")
    hot.click()
    expect(details.locator(".loop")).to_have_text("ok× 101")
    english = hot.locator("img").get_attribute("src")
    assert hot.locator("img").evaluate("image => image.naturalWidth") == 64
    page.get_by_label("Language").select_option("de")
    expect(hot.locator("img")).not_to_have_attribute("src", english)
    details.get_by_role("button", name="back").click()
    expect(details.locator("h2")).to_have_text("discovered/lamp (new)")

    page.get_by_role("searchbox").fill("<b>v2")
    expect(page.locator(".frame:not(.dimmed)")).to_have_count(2)
    page.get_by_text("Never reached (2)").click()
    expect(page.get_by_text("no route reaches draw_broken()")).to_be_visible()
