"""Frames and boxes against their goldens, and the lines that are blamed for a change."""

import shutil

import pytest

from tests.goldframe.support.kettle import SCREENS


@pytest.mark.parametrize("pixel", [(0, 0), (127, 0), (0, 63), (127, 63), (64, 31)])
def test_one_flipped_pixel_fails_and_is_located(kettle, pixel):
    kettle.flip_pixel("de/home/cold", *pixel)
    [finding] = kettle.findings()
    assert (finding["kind"], finding["frame"]) == ("changed", "de/home/cold")
    assert finding["message"].startswith("1 pixel differs at {},{}".format(*pixel))


def test_moved_box_is_blamed_on_the_line_that_drew_it(kettle):
    line = kettle.edit(SCREENS, "{4, 16, 33, 21}", "{5, 16, 33, 21}")
    finding = kettle.only("changed", "check", "en/home/cold")
    assert (finding["file"], finding["line"]) == (SCREENS, line)
    assert f"drawn by {SCREENS}:{line}" in kettle.run("check").out


def test_vanished_ink_is_blamed_on_what_paints_there_now(kettle):
    kettle.edit(SCREENS, "oled_fill((Box){4, 58, 10 * kettle.cups, 3}, 1);", "")
    finding = kettle.only("changed", "check", "en/home/cold")
    assert finding["message"].startswith("60 pixels differ in 4,58..23,60")
    assert finding["line"] == kettle.line(SCREENS, "OLED_HEIGHT}, 0)")


def test_widget_passes_the_blame_to_its_caller(kettle):
    kettle.write("src/bar.h", "void bar(void);\n#define bar() GF_DRAW(bar())\n")
    kettle.write(
        "src/bar.c", '#include "oled.h"\nvoid bar(void) { oled_fill((Box){99, 30, 2, 2}, 1); }'
    )
    kettle.edit(SCREENS, '#include "oled.h"', '#include "oled.h"\n#include "bar.h"')
    line = kettle.edit(SCREENS, "draw_title(STR_HOME_TITLE);", "draw_title(STR_HOME_TITLE); bar();")
    message = kettle.only("changed", "check", "en/home/cold")["message"]
    assert message.endswith(f"drawn by {SCREENS}:{line} (via src/bar.c:2)")


def test_missing_golden_fails_every_time(kettle):
    (kettle / "goldens/en/home/cold.png").unlink()
    for _ in range(2):
        assert [(f["kind"], f["frame"]) for f in kettle.findings()] == [("missing", "en/home/cold")]


@pytest.mark.parametrize(
    "name", ["en/home/old.png", "fr/home/cold.png", "en/help/text-02.png", "x.PNG"]
)
def test_orphan_fails(kettle, name):
    (kettle / f"goldens/{name}").parent.mkdir(parents=True, exist_ok=True)
    shutil.copy(kettle / "goldens/en/home/cold.png", kettle / f"goldens/{name}")
    assert [(f["kind"], f["file"]) for f in kettle.findings()] == [("orphan", f"goldens/{name}")]


def test_crashed_scene_spares_its_own_goldens_and_no_other_orphan(kettle):
    shutil.copy(kettle / "goldens/en/home/cold.png", kettle / "goldens/en/home/old.png")
    kettle.append("scenes/help.py", "        raise ValueError\n")
    assert kettle.only("orphan")["file"] == "goldens/en/home/old.png"


def test_widened_box_fails_though_no_pixel_changes(kettle):
    line = kettle.edit(SCREENS, "{4, 48, 84, 7}", "{4, 48, 85, 7}")
    [finding] = kettle.findings("check", "--lang", "de")
    assert (finding["kind"], finding["key"]) == ("boxes", "home.brewing")
    assert finding["message"] == "is drawn in 85x7, but the list has 84x7"
    assert finding["drawn_at"] == f"{SCREENS}:{line}"
    assert kettle.kinds("check", "home/cold") == {"boxes"}


@pytest.mark.parametrize("text", [None, "", "<<<<<<< HEAD\n", "home.title 60x7\n"])
def test_lost_or_spoilt_box_list_fails_until_updated(kettle, text):
    whole = kettle.read("goldens/de/boxes.txt")
    (kettle / "goldens/de/boxes.txt").unlink()
    if text is not None:
        kettle.write("goldens/de/boxes.txt", text)
    assert kettle.kinds() == {"boxes"}
    assert kettle.run("update").status == 0
    assert kettle.read("goldens/de/boxes.txt") == whole
