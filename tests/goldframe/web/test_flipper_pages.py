"""The pages, for a Flipper app whose frames lie both ways and which can close."""

import pytest
from playwright.sync_api import expect

from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.reviewing import ids_of, reviewing
from tests.goldframe.web.record.test_in_browser import recording_in

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("turning")]

SCENES = """
@scene
def wide(app): pass
@scene
def tall(app): app.press("ok")
@scene
def closed(app): app.press("back")
"""
SHAPES = "pictures => pictures.map((each) => each.width / each.height)"


@pytest.fixture(scope="module")
def updated(flipper_sdk, tmp_path_factory):
    app = flipper_sdk.project("turning", tmp_path_factory.mktemp("updated"))
    app.add_scenes("side", SCENES)
    assert app.run("update").status == 0
    return app


@pytest.fixture
def app(updated, tmp_path):
    return Kettle(tmp_path / "turning", updated.root)


def test_review_accepts_a_turned_frame_until_the_app_is_built_again(app, flipper_sdk):
    app.edit("scenes/side.py", ": pass", ': app.press("ok")')
    app.flip_pixel("en/side/closed", 9, 1)
    (app / "goldens/en/side/gone.png").write_bytes((app / "goldens/en/side/tall.png").read_bytes())
    with reviewing(app) as review:
        changed, turned, orphan = review.load()
        assert "since a Flipper app comes built" in changed["note"]
        assert "means that the app has closed" in changed["ways"][0][0]["lines"][1]
        assert (turned["kind"], ids_of(turned)) == ("changed", ["en/side/wide.png"])
        gone = review.data["pictures"][orphan["ways"][0][0]["picture"]]
        assert gone["screen"]["size"] == [64, 128]
        assert review.post("accept", ids_of(turned))[0] == 200
        app.edit("turning.c", "Tall", "High")
        flipper_sdk.build(app)
        status, said = review.post("accept", ids_of(changed))
        assert (status, "The sources have changed" in said) == (409, True)
    wide, tall = (app / f"goldens/en/side/{name}.png" for name in ("wide", "tall"))
    assert wide.read_bytes() == tall.read_bytes()


def test_variant_inherits_goldens_that_are_mostly_portrait(app):
    app.edit("scenes/side.py", "def wide(app): pass", 'def also(app): app.press("ok")')
    (app / "goldens/en/side/wide.png").unlink()
    (app / "goldens/en/side/also.png").write_bytes((app / "goldens/en/side/tall.png").read_bytes())
    (app / "goldens/old").mkdir()
    (app / "goldens/en").rename(app / "goldens/old/en")
    app.append("goldframe.toml", "[variants.new]\n")
    assert app.kinds() == {"moved"}


def test_screenshots_leave_out_the_closed_app(app):
    assert "left out en/side/closed" in app.run("screenshots", "side").out
    assert {path.stem for path in app.root.glob("screenshots/*")} == {
        "en-side-wide",
        "en-side-tall",
    }


def test_gallery_and_map_show_each_frame_in_its_own_shape(page, app):
    assert app.run("preview").status == 0
    page.goto((app / ".goldframe/preview.html").as_uri())
    page.get_by_role("link", name="Screens", exact=True).click()
    expect(page.locator('[data-frame="side/closed"]')).to_contain_text("the app has closed")
    for name, shape in (("wide", 2), ("tall", 0.5)):
        assert page.locator(f'[data-frame="side/{name}"] canvas').evaluate_all(SHAPES) == [shape]

    assert app.run("discover", "--steps", "30").status == 0
    page.goto((app / ".goldframe/map.html").as_uri())
    for title, shape in (("Wide", 2), ("Tall", 0.5), ("The app has closed", 2)):
        card = page.locator(".screen", has_text=title)
        card.wait_for()
        assert card.locator("img").evaluate_all(SHAPES) == [shape]


def test_recorder_turns_with_the_app_and_says_when_it_has_closed(page, app):
    with recording_in(page, app):
        page.keyboard.press("Enter")
        expect(screen := page.get_by_alt_text("The screen says: Tall")).to_be_visible()
        assert screen.evaluate_all(SHAPES) == [0.5]
        page.keyboard.press("Escape")
        expect(page.locator("#closed")).to_contain_text("The app has closed")
