"""Bounds and collisions, which need no golden."""

import pytest

from goldframe.probe.log import SITE, DrawLog
from tests.goldframe.support.kettle import SCREENS

LAST = "if(kettle.is_empty) draw_warning();"


def also_draw(kettle, code):
    return kettle.edit(SCREENS, LAST, f"{code} {LAST}")


def faults(kettle):
    return [f for f in kettle.findings("check", "en/home/cold") if f["kind"] != "changed"]


@pytest.mark.parametrize(
    "box", ["127, 30, 2, 1", "-1, 12, 2, 1", "100, 63, 1, 2", "100, 30, -1, 1"]
)
def test_painting_off_screen_is_a_finding(kettle, box):
    line = also_draw(kettle, f"oled_fill((Box){{{box}}}, 1);")
    [finding] = faults(kettle)
    assert (finding["kind"], finding["file"], finding["line"]) == ("offscreen", SCREENS, line)


def test_box_off_screen_is_a_finding_though_its_text_is_not(kettle):
    kettle.edit(SCREENS, "{4, 48, 84, 7}", "{4, 48, 125, 7}")
    finding = kettle.only("offscreen", "check", "en/home/cold")
    assert finding["message"] == "has its box, 125x7 px at 4,48, off screen"


@pytest.mark.parametrize(
    ("code", "cause"),
    [
        ("oled_fill((Box){4, 50, 1, 1}, 0);", "is painted over at 4,50"),
        ("oled_fill((Box){3, 50, 1, 1}, 1);", "touches ink of"),
        ("oled_fill((Box){3, 49, 1, 1}, 1);", "touches ink of"),
    ],
)
def test_ink_on_or_beside_a_glyph_is_a_collision(kettle, code, cause):
    line = also_draw(kettle, code)
    [finding] = [f for f in faults(kettle) if f["text"] == "2 cups of tea"]
    assert finding["kind"] == "collision"
    assert cause in finding["message"]
    assert f"{SCREENS}:{line}" in finding["message"]


@pytest.mark.parametrize(
    ("x", "y", "kinds"),
    [
        *((x, y, ["collision"]) for x, y in [(109, 42), (113, 42), (110, 41), (112, 47)]),
        *((x, y, []) for x, y in [(108, 42), (114, 42), (110, 40), (112, 48)]),
    ],
)
def test_ink_collides_on_every_side_of_a_text_and_no_further(kettle, x, y, kinds):
    letter = 'oled_literal((Box){110, 40, 9, 7}, "H");'
    also_draw(kettle, f"{letter} oled_fill((Box){{{x}, {y}, 1, 1}}, 1);")
    assert [f["kind"] for f in faults(kettle) if f["kind"] != "boxes"] == kinds


def test_what_the_start_function_draws_is_judged(kettle):
    kettle.make_playable()
    kettle.edit("src/plain.c", "*plain = (", "oled_fill((Box){127, 0, 2, 1}, 1); *plain = (")
    kettle.add_scenes("boot", "@scene\ndef logo(app):\n    return app.lib.oled_buffer")
    assert kettle.only("offscreen", "check", "en/boot")["file"] == "src/plain.c"


def test_ink_a_pixel_away_is_no_collision(kettle):
    also_draw(kettle, "oled_fill((Box){2, 48, 1, 9}, 1);")
    assert kettle.kinds("check", "en/home/cold") == {"changed"}


def test_text_in_the_colour_of_its_background_is_a_collision(kettle):
    kettle.edit(SCREENS, "gf_phrase(title), 1, 0", "gf_phrase(title), 1, 1")
    assert [(f["kind"], f["key"]) for f in faults(kettle)] == [("collision", "home.title")]


def test_popup_that_declares_no_layer_collides(kettle):
    kettle.edit(SCREENS, "GF_LAYER();", "")
    assert kettle.kinds("check", "home/empty") == {"collision"}


def test_frame_in_another_language_than_its_folder_is_a_finding_and_no_golden(kettle):
    kettle.edit("scenes/menu.py", "app.lang_index", "0")
    frames = {f["frame"] for f in kettle.findings() if f["kind"] == "language"}
    assert frames == {"de/menu/row_first", "de/menu/row_last"}
    before = kettle.snapshot()
    assert kettle.run("update", "menu").status == 1
    assert kettle.changes_since(before) == set()


def test_own_languages_that_draw_alike_are_a_warning(kettle):
    config = kettle.read("goldframe.toml").partition("[c]")[0]
    kettle.write(
        "plain/goldframe.toml", f'languages = ["en", "de"]\n{config}[c]\nsources = ["*.c"]'
    )
    kettle.write("plain/app.c", "int unused;")
    kettle.write(
        "plain/scenes/home.py",
        "from goldframe import scene\n@scene\ndef a(app): return bytes(1024)",
    )
    assert (
        "warning  de  every frame is as in en"
        in kettle.spawn("goldframe", "update", cwd="plain").out
    )


def test_call_among_the_arguments_of_another_names_its_line_once():
    sites = [(0, 0, 0), (0, 0, 7), (1, 0, 7), (2, 0, 9)]
    log = DrawLog(b"".join(SITE.pack(*site) for site in sites), b"", b"", b"a.c\0")
    assert [place.line for place in log.every_chain()[3]] == [7, 9]
