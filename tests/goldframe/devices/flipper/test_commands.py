"""goldframe's commands, on a Flipper app that the firmware's own views draw."""

import os

import pytest

from tests.goldframe.support.kettle import Kettle

pytestmark = pytest.mark.slow

SCENES = """
@scene
def first(app): pass

@scene
def last(app): app.press("up")

@scene
def shopping(app): app.press("ok", "down")
"""


@pytest.fixture(scope="module")
def updated(flipper_sdk, tmp_path_factory):
    notes = flipper_sdk.project("notes", tmp_path_factory.mktemp("updated"))
    notes.add_scenes("menu", SCENES)
    assert notes.run("update").status == 0
    return notes


@pytest.fixture
def notes(updated, tmp_path):
    return Kettle(tmp_path / "notes", updated.root)


def test_what_update_wrote_passes_a_check_with_no_word_on_what_scrolls_or_is_shortened(notes):
    goldens = {path.stem: path.read_bytes() for path in (notes / "goldens").rglob("*.png")}
    assert (set(goldens), len(set(goldens.values()))) == ({"first", "last", "shopping"}, 3)
    report = notes.run("check", "--json").json
    assert (report["ok"], report["frames"], report["warnings"]) == (True, 3, [])
    assert not any("frame" in each for each in report["not_checked"])


def test_under_pytest_a_wrong_pixel_is_blamed_on_the_line_that_handed_over_the_string(notes):
    notes.flip_pixel("en/menu/first", 4, 28)
    ran = notes.pytest()
    line = notes.line("notes.c", '"Plants"')
    assert f"en/menu/first  1 pixel differs at 4,28, drawn by notes.c:{line}" in ran.out
    assert (ran.status, "1 failed" in ran.out) == (1, True)


def test_an_edit_is_warned_of_until_it_is_built_and_is_then_seen(notes, flipper_sdk):
    notes.edit("notes.c", "Walnuts", "Almonds")
    os.utime(notes / "dist/notes.fap", (1, 1))
    report = notes.run("check", "--json").json
    [warning] = report["warnings"]
    assert (report["ok"], warning["kind"], warning["file"]) == (True, "stale", "dist/notes.fap")
    assert "is older than notes.c" in warning["message"]

    flipper_sdk.build(notes)
    report = notes.run("check", "--json").json
    assert [(each["kind"], each["frame"]) for each in report["findings"]] == [
        ("changed", "en/menu/shopping")
    ]
    assert report["warnings"] == []


def test_without_its_debug_file_the_app_is_still_checked(notes):
    (notes / "dist/debug/notes_d.elf").unlink()
    notes.flip_pixel("en/menu/first", 4, 28)
    report = notes.run("check", "--json").json
    [finding], [warning] = report["findings"], report["warnings"]
    assert (finding["kind"], finding["file"]) == ("changed", "dist/notes.fap")
    assert "dist/debug/notes_d.elf is missing or of another build" in warning["message"]


def test_explore_shrinks_a_crash_to_its_keys(notes, flipper_sdk):
    line = notes.edit("notes.c", "notes->is_reading = true;", "furi_check(index != 1);")
    flipper_sdk.build(notes)
    finding = notes.only("crash", "explore", "--games", "20")
    assert (finding["file"], finding["line"]) == ("notes.c", line)
    assert finding["scene"].split()[3:] == ["app.press('down')", "app.press('ok')"]


def test_discover_adds_the_screens_that_no_scene_shows_however_long_the_menu(notes, flipper_sdk):
    last = 'submenu_add_item(menu, "Where'
    rows = "".join(f'submenu_add_item(menu, "List {n}", 0, on_choice, &notes);' for n in "abcd")
    for place in (last, "view_dispatcher_set_event"):
        notes.edit("notes.c", place, rows + place)
    flipper_sdk.build(notes)
    found = notes.run("discover", "--json", "--steps", "60").json
    assert {"discovered/water_the_fern", "discovered/in_the_blue"} <= set(found["added"])
    assert (found["ok"], found["lost"]) == (True, [])
