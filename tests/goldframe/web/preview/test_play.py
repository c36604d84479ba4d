"""The virtual device, held against the same C on this machine."""

import json
import random
from base64 import b64decode

import pytest

import goldframe
from tests.browsers import in_each_browser
from tests.goldframe.support.processes import wait_until
from tests.goldframe.support.projects import goldens_of

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("pages")]

KEYS = {"up": "ArrowUp", "left": "ArrowLeft", "right": "ArrowRight", "ok": "Enter"}
HAND_WOUND_CLOCK = "window.setInterval = (tick) => { visitor.tick = tick; };"


class Twin:
    """The game that the page has kept, played on here."""

    def __init__(self, suite, visitor):
        self.app = goldframe.load(suite.root)
        kept = json.loads(visitor.page.evaluate("Object.values(localStorage)[0]"))
        self.app.ffi.buffer(self.app.state)[:] = b64decode(kept["state"])
        self.rng = random.Random(1)

    def play_until(self, is_done):
        """Returns the keys that it pressed, with None for a tick."""
        events = []
        while not is_done(self.app.state.app):
            assert len(events) < 100_000, "the game does not end"
            key = self.rng.choice([*KEYS, "ok", *[None] * 8])
            self.app.press(key) if key else self.app.tick()
            events.append(KEYS.get(key))
        return events

    def rows(self):
        pixels = self.app.ffi.new("uint8_t[]", self.app.lib.FRAME_BYTES)
        self.app.lib.play_render(self.app.state, pixels)
        return bytes(int(f"{byte:08b}"[::-1], 2) for byte in pixels)


@pytest.fixture(scope="module")
def game(jokeri, tmp_path_factory):
    path = tmp_path_factory.mktemp("game") / "play.html"
    assert jokeri.run("preview", "--play-only", "--out", str(path)).status == 0
    return path


@in_each_browser
def test_whole_pulka_is_played_across_a_reload(visit, jokeri, game):
    visitor = visit(game, before=HAND_WOUND_CLOCK)
    # Back in the main menu asks to quit, which a page cannot do. Then: New game.
    for key in ("Enter", "Backspace", "Enter"):
        visitor.page.keyboard.press(key)
    twin = Twin(jokeri, visitor)
    visitor.do("send", twin.play_until(lambda app: app.session.game.finished == 11))
    visitor.reload()
    assert visitor.device() == twin.rows()
    over = twin.app.lib.SCREEN_GAME_OVER
    visitor.do("send", twin.play_until(lambda app: app.session.screen == over))
    assert twin.app.state.app.session.game.finished == 24
    assert visitor.device() == twin.rows()


def test_phone_plays_by_touch_in_its_own_language(visit, jokeri, game):
    phone = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "locale": "ka-GE"}
    visitor, goldens = visit(game, before=HAND_WOUND_CLOCK, **phone), goldens_of(jokeri, "ka")
    assert visitor.device() == goldens["splash/opening"]
    for key in ("ok", "up", "ok"):
        visitor.page.tap(f"[data-key={key}]")
    assert visitor.device() == goldens["about/version"]
    assert visitor.page.locator("textarea").count() == 0


def is_in_sight(visitor, selector):
    box, window = visitor.page.locator(selector).bounding_box(), visitor.page.viewport_size
    across = 0 <= box["x"] <= window["width"] - box["width"]
    return across and 0 <= box["y"] <= window["height"] - box["height"]


@pytest.mark.parametrize(
    ("browser", "page"), [("firefox", "game"), ("chromium", "preview")], indirect=["browser"]
)
def test_screen_and_keys_fit_the_window_together(visit, jokeri, game, page):
    visitor = visit(game if page == "game" else jokeri / "page.html", before=HAND_WOUND_CLOCK)
    for width, height in [(844, 390), (667, 375), (375, 667), (1366, 650)]:
        visitor.page.set_viewport_size({"width": width, "height": height})
        if page == "preview":
            visitor.go(f"view=play&size={width}")
        for part in (".device canvas", ".pad", "[data-key=back]"):
            assert is_in_sight(visitor, part), (part, width, height)
        assert visitor.page.locator(".device canvas").bounding_box()["height"] >= 256


def test_clock_runs_and_edits_are_live_from_any_scene(visit, live):
    visitor = visit(live / "page.html")
    visitor.type("menu.title", "Auswahl")
    edited = visitor.picture("menu.title")
    visitor.row("home.title").get_by_role("link", name="home/").first.click()
    visitor.page.wait_for_selector("#on-screen:has-text('Wasserkocher')")
    first = visitor.device()
    wait_until(lambda: visitor.device() != first)  # the water has warmed
    visitor.page.keyboard.press("Enter")
    assert visitor.device() == edited
    visitor.reload()
    assert visitor.device() == edited
