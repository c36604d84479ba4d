"""`goldframe discover`, on small apps that have no scenes."""

import re
import shutil

import pytest

from tests.goldframe.support.kettle import PO, Kettle
from tests.goldframe.support.lamp import MODULE, discover, routes_of
from tests.goldframe.support.timer import plain_timer

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("discover")]
FEW = "2500"
SLIDE = """on_event(event);
for(int left = 20; left; left--) {
    gfx_clear();
    gfx_fill(0, 0, left, 2);
    gfx_send();
    hal_delay(20);
}"""


@pytest.fixture
def lamp(tmp_path, discovered_lamp):
    return Kettle(tmp_path / "lamp", discovered_lamp.root)


def test_it_keeps_a_frame_for_each_thing_shown_by_its_shortest_route(discovered_lamp):
    """And none for a cursor's rows, a counter's numbers, or the app's other language."""
    routes = routes_of(discovered_lamp)
    cosy = routes.pop("about_stay_cosy")
    assert cosy == "app.press('down', 'ok', 'ok', 'back', 'down', 'ok')"
    assert routes == {
        "lamp": "",
        "level": "app.press('ok')",
        "level_too_hot": "for _ in range(101):\n    app.press('ok')",
        "options": "app.press('down', 'ok')",
        "options_warm": "app.press('down', 'ok', 'ok')",
        "about": "app.press('down', 'down', 'ok')",
        "moon": "app.wait(35000)",
    }


def test_it_lists_the_code_that_it_never_reached(discovered_lamp):
    found, line = discovered_lamp.found, discovered_lamp.line
    assert [(each["file"], each["line"]) for each in found["unreached"]] == [
        ("screens.c", line("screens.c", "void draw_broken")),
        ("screens.c", line("screens.c", "    draw_broken(pixels)")),
    ]
    assert found["ok"] and found["blocks_reached"] < found["blocks"]


def test_its_scenes_get_goldens_from_update_and_a_second_run_changes_nothing(lamp):
    assert not (lamp / "goldens").exists()
    assert lamp.run("update").status == 0
    assert (lamp / "goldens/de/discovered/level_too_hot.png").is_file()
    before = lamp.snapshot()
    again = discover(lamp)
    assert (again["added"], again["lost"], again["warnings"]) == ([], [], [])
    assert lamp.snapshot() == before
    checked = lamp.run("check", "--json").json["not_checked"]
    of_strings = ("untranslated", "placeholder")  # which discover never looks at
    assert again["not_checked"] == [each for each in checked if each["check"] not in of_strings]


def test_after_a_change_it_keeps_edits_adds_screens_and_names_lost_routes(lamp):
    lamp.edit(MODULE, "def level(app):", "def my_level(app):  # mine")
    edited = lamp.read(MODULE).replace("\n", "\r\n").rstrip().encode()
    (lamp / MODULE).write_bytes(edited)
    lamp.edit("screens.c", '"Light"', '"Colour"')
    lamp.edit("keys.c", "LEVEL + lamp->row;", "lamp->row == 2 ? BROKEN : LEVEL + lamp->row;")
    lamp.edit(
        "keys.c", "if(key == OK) lamp->level", "if(!key) lamp->screen = ABOUT;\nif(key) lamp->level"
    )
    found = discover(lamp, FEW)
    assert (lamp / MODULE).read_bytes().startswith(edited)
    assert "discovered/no_bulb" in found["added"]
    assert not any("level" in name or "options" in name for name in found["added"])
    assert sorted(found["lost"]) == ["discovered/about", "discovered/about_stay_cosy"]
    [warning] = [each for each in found["warnings"] if each["frame"] == "en/discovered/about"]
    assert (warning["file"], warning["line"]) == (MODULE, lamp.line(MODULE, "def about(") - 1)
    assert 'lacks "About", and discovered/about_2 has it now' in warning["message"]


def test_it_adds_only_what_written_scenes_lack_even_beside_a_driver(lamp):
    (lamp / MODULE).unlink()
    lamp.append("goldframe.toml", '[scenes]\ndriver = "_hand.Hand"\n')
    lamp.write("scenes/_hand.py", "class Hand:\n    def __init__(self, app): self.lamp = app.state")
    lamp.add_scenes("poked", "@scene(each=range(3))\ndef s(hand, n): hand.lamp.screen = n")
    lamp.append("scenes/poked.py", '@scene(driver=False)\ndef hot(app): app.press(*["ok"] * 300)')
    discover(lamp, FEW)
    assert {"about", "options_warm"} <= routes_of(lamp).keys()
    assert not {"lamp", "level", "level_too_hot", "options"} & routes_of(lamp).keys()
    assert lamp.run("update").status == 0


def test_faults_come_with_their_shortest_routes_and_do_not_end_the_search(lamp):
    (lamp / MODULE).unlink()
    lamp.append("goldframe.toml", "[scenes]\ntimeout = 0.4\n")
    crash = lamp.edit(
        "keys.c",
        "    lamp->idle = 0;",
        "if(lamp->screen == LEVEL && lamp->level == 2 && key == DOWN) abort();\n"
        "if(lamp->screen == ABOUT && !lamp->is_cosy && key == OK) for(;;) {}\n",
    )
    lamp.edit("screens.c", '"Warm"', '"Warm, as the light of a small candle"')
    found = discover(lamp, FEW)
    faults = {f["kind"]: f for f in found["findings"] if f["frame"].startswith("en/")}
    assert {kind: f["scene"].splitlines()[2:] for kind, f in faults.items()} == {
        "crash": ['    app.press("ok", "ok", "ok", "down")'],
        "hang": ['    app.press("down", "down", "ok", "ok")'],
        "overflow": ['    app.press("down", "ok", "ok")'],
    }
    assert f"keys.c:{crash}" in faults["crash"]["message"]
    assert {"about", "moon"} <= routes_of(lamp).keys()


def test_without_a_probe_it_goes_by_pixels_and_branches_and_says_so(lamp, monkeypatch):
    monkeypatch.setenv("CC", "clang")
    (lamp / MODULE).unlink()
    lamp.edit("screens.c", "    GF_TEXT(", "    // (")
    ran = lamp.run("discover", "--steps", FEW)
    assert "screens are known by their pixels and branches alone" in ran.out
    routes = routes_of(lamp)
    assert routes["moon"] == "app.wait(35000)"
    assert {"app.press('ok')", "app.press('down', 'down', 'ok')"} <= set(routes.values())
    assert len(routes) < 12


def test_a_route_that_gives_another_frame_as_a_scene_is_not_saved(lamp):
    (lamp / MODULE).unlink()
    title = "draw_text(pixels, 0, items[ABOUT_WORD]);"
    lamp.edit("screens.c", title, f"{title}\n#ifdef __OPTIMIZE__\npixels[255] = 1;\n#endif")
    found = discover(lamp, FEW)
    assert "options" in routes_of(lamp) and "about" not in routes_of(lamp)
    assert "was not saved" in found["warnings"][0]["message"]


def test_it_shows_every_line_of_a_scrolling_text_in_every_language(kettle):
    kettle.make_playable()
    kettle.edit("src/plain.c", "draw_menu()", "(void)draw_help(plain->kettle.cups - 1)")
    kettle.edit("src/plain.c", "key == UP &&", "key == UP && plain->in_menu &&")
    kettle.edit(
        PO, 'msgstr "Wasser e', 'msgstr "Noch mehr. ' + "Und noch viel mehr. " * 4 + "Wasser e"
    )
    shutil.rmtree(kettle / "scenes")
    unshown = {each.get("key") for each in discover(kettle, FEW)["unreached"]}
    assert "menu.title" in unshown and "help.text" not in unshown
    undrawn = {each["key"] for each in kettle.findings() if each["kind"] == "undrawn"}
    assert "menu.title" in undrawn and "help.text" not in undrawn


def test_it_finds_a_firmwares_screens_behind_holds_and_long_waits(tmp_path):
    timer = plain_timer(tmp_path / "timer")
    shutil.rmtree(timer / "test/scenes")
    found = discover(timer, "7000")
    routes = routes_of(timer, f"test/{MODULE}")
    assert routes["settings"] == "app.hold('ok', ms=1200)"
    assert {"tea_timer", "choose_a_tea", "paused", "about", "press_a_button", "ready"} <= {*routes}
    assert len(routes) < 12
    assert [each["file"] for each in found["unreached"]] == ["src/screens.c"]  # the low battery


def test_it_says_how_long_a_step_must_last_for_screens_that_slide_in(tmp_path):
    timer = plain_timer(tmp_path / "timer")
    shutil.rmtree(timer / "test/scenes")
    timer.edit("src/main.c", '#include "hal.h"', '#include "gfx.h"\n#include "hal.h"')
    timer.edit("src/main.c", "            on_event(event);", SLIDE)
    [warning] = discover(timer, "300")["warnings"]
    advised = re.search(r"set device.release_ms = (\d+)", warning["message"])
    assert 400 <= int(advised[1]) <= 800  # the slide takes 400 ms


def test_it_says_what_stopped_it(lamp, discovered_lamp):
    assert discovered_lamp.found["stopped"] == "nothing new"
    assert "(the budget ended; --steps raises it)" in lamp.run("discover", "--steps", "50").out


def test_an_app_without_keys_is_refused(kettle):
    assert "discover needs a [state] or a [device]" in kettle.refusal("discover")
