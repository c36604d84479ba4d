"""The model of the SSD1306 and SH1106, which scenes send bytes to."""

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.scripted import Scripted

BUS = """#include "gf_controller.h"
void commands(const char* bytes, int count) { gf_controller_spi(0, bytes, count); }
void data(const char* bytes, int count) { gf_controller_spi(1, bytes, count); }
void i2c(const char* bytes, int count) { gf_controller_i2c(bytes, count); }
"""
CALLS = {"c": "commands", "d": "data", "i": "i2c"}
# Upright and on, with every byte of the memory 0. A step is a letter of CALLS, and bytes in hex.
BLANK = "".join(f"c b{page} 00 10; d {'00' * 132}; " for page in range(8)) + "c a1 c8 af b0 00 10; "
DOT = "c b1 05 12; d 04"  # column 37, row 10
PICTURES = {
    "page_mode": (DOT, {(37, 10)}),
    "page_mode_wraps": ("c 0e 17; d 00 01 02", {(127, 0), (126, 1)}),
    "horizontal": ("c 20 00 21 08 09 22 02 03; d 01 01 01 00 02", {(8, 17), (9, 16), (8, 24)}),
    "vertical": ("c 20 01 21 08 09 22 02 03; d 01 01 01", {(8, 16), (8, 24), (9, 16)}),
    "last_page_255": ("c 20 00 21 7f 7f 22 07 ff; d 80 01", {(127, 56)}),
    "page_commands_in_horizontal_mode": (f"c 20 00; {DOT}", {(37, 10)}),
    "argument_is_no_command": (f"c 81 a7 d9 ae 26 00 a5 00 a5 00 ff; {DOT}", {(37, 10)}),
    "i2c_split": ("i 00 20; i 00 00 21; i 00 25; i 00 7f 22 01 07; i 40 04", {(37, 10)}),
    "i2c_control_each": ("i 80 b1 80 05 80 12 c0 04 40 04 04", {(37, 10), (38, 10), (39, 10)}),
    "remap_moves_later_data": (f"{DOT}; c a0; {DOT}", {(37, 10), (90, 10)}),
    "scan_direction": (f"{DOT}; c c0", {(37, 53)}),
    "start_line": (f"{DOT}; c 4c", {(37, 62)}),
    "offset": (f"{DOT}; c d3 04", {(37, 6)}),
    "off": (f"{DOT}; c ae", set()),
}
NEGATIVES = {"inverted": (f"{DOT}; c a7", {(37, 10)}), "all_lit": (f"{DOT}; c a5", set())}
SAID = {
    "scrolling": (BLANK + "c 2f", "not_checked", "scrolls"),
    "scrolled": (BLANK + "c 2f 2e", "not_checked", "has not written"),
    "unknown": (BLANK + "c fd", "not_checked", "command 0xFD"),
    "address": (BLANK + "i 3c e3", "not_checked", "0x3C came in place"),
    "wiring": (BLANK + "c da 02", "not_checked", "another order"),
    "never_on": ("d 01", "not_checked", "never switched on"),
    "fewer_rows": (BLANK + "c a8 1f", "findings", "32 rows, but [screen] has 128x64"),
    "silent": ("", "findings", "nothing was sent"),
}
# What a driver sends for the panel, and then the first and the last pixel of its picture.
PANELS = {
    ("sh1106", 128, 64): "c 8d 14 20 00 33 b0 02 10; d 01; c b7 01 18; d 80 00 00 00",
    ("ssd1306", 96, 16): "c a8 0f da 02 a0 c0 b0 00 12; d 01; c b1 0f 17; d 80",
    ("ssd1306", 64, 48): "c a8 2f b0 00 12; d 01; c b5 0f 15; d 80",
}


def script(steps):
    sent = ((step[0], bytes.fromhex(step[1:])) for step in steps.split("; ") if step)
    return "\n".join(f"{CALLS[call]}({data!r}, {len(data)})" for call, data in sent)


def bare(folder, screen):
    app = copy_of("bare", folder)
    app.write("bus.c", BUS)
    app.write("bus.h", "".join(f"void {name}(const char*, int);\n" for name in CALLS.values()))
    app.write(
        "goldframe.toml", f'[c]\nsources = ["bus.c"]\nheaders = ["bus.h"]\n[screen]\n{screen}'
    )
    return app


def driven(folder, controller, width, height, steps):
    app = bare(folder, f'controller = "{controller}"\nwidth = {width}\nheight = {height}')
    return Scripted(app, {name: script(each) for name, each in steps.items()})


def lit(picture, ink=0):
    width, height = picture.size
    return {(x, y) for x in range(width) for y in range(height) if picture.getpixel((x, y)) == ink}


@pytest.fixture(scope="module")
def oled(tmp_path_factory):
    steps = {name: BLANK + case[0] for name, case in (PICTURES | NEGATIVES).items()}
    steps |= {name: case[0] for name, case in SAID.items()}
    return driven(tmp_path_factory.mktemp("oled"), "ssd1306", 128, 64, steps)


@pytest.mark.parametrize("name", PICTURES)
def test_data_shows_where_the_commands_put_it(oled, name):
    assert (lit(oled.picture(name)), oled.said(name)) == (PICTURES[name][1], [])


@pytest.mark.parametrize("name", NEGATIVES)
def test_commands_can_light_the_whole_panel(oled, name):
    assert lit(oled.picture(name), ink=255) == NEGATIVES[name][1]


@pytest.mark.parametrize("name", SAID)
def test_what_the_model_cannot_show_is_said(oled, name):
    _, where, words = SAID[name]
    [said] = (each for each in oled.said(name) if each.kind == "screen")
    assert said.where == where and words in said.message
    assert oled.has_golden(name) == (where == "not_checked")


@pytest.mark.slow
@pytest.mark.parametrize("panel", PANELS, ids=str)
def test_panel_shows_its_own_columns_and_never_crops_in_silence(tmp_path, panel):
    _, width, height = panel
    corners = BLANK + PANELS[panel]
    steps = {"corners": corners, "wide": f"{corners}; c b0 00 10; d {'01' * 128}"}
    shown = driven(tmp_path, *panel, steps)
    assert lit(shown.picture("corners")) == {(0, 0), (width - 1, height - 1)}
    assert shown.said("corners") == []
    assert "columns that a panel" in shown.said("wide")[0].message
    assert shown.has_golden("wide") == (width == 128)


@pytest.mark.parametrize(
    ("keys", "words"),
    [
        ('controller = "ssd1360"', "ssd1306"),
        ('controller = "sh1106"\nfirst_column = 5', "first_column"),
        ('controller = "sh1106"\nbuffer = "pixels"', "keep one"),
        ('controller = "sh1106"\nlayout = "rows"', 'must be "pages"'),
        ('layout = "rows"\nfirst_column = 2', "needs screen.controller"),
    ],
)
def test_config_that_no_controller_could_have_is_refused(tmp_path, keys, words):
    assert words in bare(tmp_path, f"width = 128\nheight = 64\n{keys}").refusal()
