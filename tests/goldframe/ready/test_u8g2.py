"""The ready hook for u8g2, on a miniature of that library."""

import pytest
from PIL import Image

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.scripted import Scripted

SOURCE = "src/badge.c"
MODES = {"full": "FULL, 0", "paged": "PAGED, 0", "paged_upside_down": "PAGED, 2"}
# What each page of a picture draws. A | begins another picture.
SOUND = {
    "edge_to_edge": "label(0, 7, 'Twenty-one letters..E'); value(123, 32, 'E')",
    "padded": "label(110, 12, '12        ')",
    "latin_1": "label(0, 12, 'Café'); value(0, 24, b'20 \\xb0C')",
    "from_the_top": "from_top(); label(0, 0, 'Top'); label(0, 22, 'gone')",
    "directions": "".join(f"direction({n}); label({10 + 30 * n}, 15, 'Up'); " for n in range(4)),
    "doubled": "large(0, 20, 'Ten glyphs')",
    "in_a_window": "window(10, 0, 40, 20); label(10, 12, 'Inside')",
    "selected": "colour(1); bar(0, 3, 128, 12); colour(0); label(2, 12, 'Selected')",
    "button": "colour(1); label(4, 12, 'Button'); colour(2); bar(2, 3, 40, 12)",
    "across_a_bar": "colour(1); bar(0, 3, 21, 12); transparent(); colour(2); label(4, 12, 'Half')",
    "underlined": "label(0, 12, 'Title'); bar(0, 12, 128, 1)",
    "next_value": "value(0, 12, '25 C'); value(0, 12, '31 C')",
    "erased": "transparent(); colour(1); label(120, 9, 'Gone'); colour(0); label(120, 9, 'Gone')",
    "solid_inverse": "colour(0); label(2, 12, 'Inverse')",
    "serif_at_the_edge": "label(0, 12, 'jot')",
    "printed": "printed(0, 12, 'Café\\r\\n', 1); label(24, 12, 'noir')",
    "next_picture": "label(0, 12, 'An old one, far too long'); label(0, 99, 'O') | bar(0, 8, 9, 2)",
}
FAULTY = {
    "too_long": ("label(0, 12, 'A label that is too long')", "overflow label", "143 px, has 128"),
    "past_256": ("transparent(); label(0, 12, 'E' + ' ' * 43 + 'E')", "overflow label", "269 px"),
    "left": ("label(256 - 3, 12, 'Left')", "overflow label", "3 px left of the screen"),
    "descender": ("label(0, 31, 'Egg')", "overflow label", "9 px of height, has 8"),
    "baseline": ("label(0, 3, 'High')", "overflow label", "4 px above the screen"),
    "off_screen": ("label(130, 12, 'Far')", "overflow label", "has 0"),
    "downwards": ("direction(1); label(9, 9, 'EEEEE')", "overflow label", "29 px of height"),
    "doubled_long": ("large(0, 20, 'Eleven of E')", "overflow large", "130 px, has 128"),
    "cut": ("window(0, 0, 40, 20); label(0, 12, 'In a lanE')", "overflow label", "53 px, has 40"),
    "printed_long": ("printed(99, 12, 'PrintE', 0)", "overflow printed", "35 px, has 29"),
    "spelled_long": ("spelled(99, 12, 'SpellE')", "overflow spelled", "35 px, has 29"),
    "missing": ("label(0, 12, 'Łza')", "glyph label", "U+0141"),
    "only_missing": ("label(0, 12, 'ж')", "glyph label", "U+0436"),
    "past_16_bits": ("printed(0, 12, 'Go \U00010041', 1)", "glyph printed", "U+10041"),
    "not_decoded": ("value(0, 12, 'Grün')", "glyph value", "does not decode UTF-8"),
    "printed_bytes": ("printed(0, 12, 'Süd', 0)", "glyph printed", "U+00FC"),
    "overprinted": ("label(0, 12, 'Abbrechen'); value(44, 12, 'Ok')", "collision label", '"Ok"'),
    "into_icon": ("bar(30, 5, 8, 8); label(0, 12, 'Into an icon')", "collision label", "touches"),
    "struck": ("label(0, 12, 'Struck'); bar(20, 0, 3, 20)", "collision label", "touches"),
    "unseen": (
        "transparent(); colour(0); large(0, 20, 'Dark')",
        "not_checked collision large",
        "no ink",
    ),
}
WHOLE = {
    "not_set_up": "from_top(); label(0, 0, 'Top'); label(0, 22, 'gone')",
    "returned": "start(FULL, 0); large(0, 20, 'Ten glyphs'); shown = pixels()",
    "cleared_after": "start(FULL, 0); large(0, 20, 'Ten glyphs'); send_all(); clear()",
    "mirrored": "start(FULL, 4); large(0, 20, 'Ten glyphs')",
    "turned_label": "start(FULL, 0); bar(0, 0, 1, 1); turn(1); label(12, 20, 'Side')",
    "tiles": "start(FULL, 0); tiled(0, 0, 'Sixteen letters.'); tiled(0, 1, '7'); tiled(0, 1, '8')",
    "tiles_long": "start(FULL, 0); tiled(12, 0, 'Tiles')",
    "logged": "start(PAGED, 0); logged('Cafénoir')",
    "tall": "start(TALL, 0); label(0, 12, 'Tall')",
    "one_page": "start(PAGED, 0); first_page(); label(0, 12, 'Only')",
    "moved_page": "start(PAGED, 0); first_page(); bar(0, 0, 9, 9); page(2); send_all()",
    "asleep": "start(FULL, 0); label(0, 12, 'Zz'); power_save(1)",
}


def looped(mode, pictures):
    loop = "first_page()\nwhile True:\n    {}\n    if not next_page(): break\n"
    return f"start({mode})\n" + "".join(loop.format(each.strip()) for each in pictures.split("|"))


@pytest.fixture(scope="module")
def badge(tmp_path_factory):
    cases = SOUND | {name: case[0] for name, case in FAULTY.items()}
    scripts = {f"{n}_{m}": looped(MODES[m], cases[n]) for n in cases for m in MODES}
    return Scripted(copy_of("badge", tmp_path_factory.mktemp("u8g2")), scripts | WHOLE)


def variant(badge, folder, old, new, scripts):
    app = type(badge.app)(folder / "badge", badge.app.root)
    app.edit("goldframe.toml", old, new)
    return Scripted(app, scripts)


@pytest.mark.parametrize("name", SOUND)
def test_nothing_is_said_of_a_sound_screen(badge, name):
    assert [said for mode in MODES for said in badge.said(f"{name}_{mode}")] == []


@pytest.mark.parametrize("name", FAULTY)
def test_fault_is_named_at_the_apps_line_in_every_mode(badge, name):
    for mode in MODES:
        badge.expect(f"{name}_{mode}", *FAULTY[name][1:], SOURCE)


def test_pages_and_rotation_give_the_picture_of_the_full_buffer(badge):
    for name in SOUND | FAULTY:
        assert len({badge.picture(f"{name}_{mode}").tobytes() for mode in MODES}) == 1, name


@pytest.mark.parametrize("name", ["returned", "cleared_after", "mirrored"])
def test_frame_is_what_the_user_sees(badge, name):
    assert (badge.picture(name), badge.said(name)) == (badge.picture("doubled_full"), [])


def test_display_that_the_app_never_set_up_is_set_up_for_it(badge):
    assert badge.picture("not_set_up") == badge.picture("from_the_top_full")


def test_text_survives_pages_that_the_library_turns_itself(badge):
    assert (badge.picture("logged"), badge.said("logged")) == (badge.picture("printed_full"), [])


def test_text_in_another_rotation_is_measured_where_it_shows(badge):
    badge.expect("turned_label", "overflow label", "of height, has 20", SOURCE)


def test_u8x8_is_measured_too(badge):
    assert badge.said("tiles") == []
    badge.expect("tiles_long", "overflow tiled", "has 32", SOURCE)


def test_display_of_another_size_gets_no_golden(badge):
    [said] = [each for each in badge.said("tall") if each.kind == "screen"]
    assert "display of 128x64, but [screen] has 128x32" in said.message
    assert not badge.has_golden("tall")


@pytest.mark.parametrize(
    ("name", "words"),
    [("one_page", "never sent"), ("moved_page", "not sent there"), ("asleep", "power save")],
)
def test_frame_that_may_not_be_the_devices_is_said_to_be_so(badge, name, words):
    [said] = badge.said(name)
    assert (said.where, said.kind) == ("not_checked", "screen") and words in said.message


@pytest.mark.slow
def test_portrait_frame_is_upright_whichever_way_the_panel_is_turned(badge, tmp_path):
    steps = "label(0, 12, 'Upright'); value(0, 120, 'Low')"
    scripts = {f"r{turns}": looped(f"PAGED, {turns}", steps) for turns in (0, 1, 3)}
    turned = variant(badge, tmp_path, "128\nheight = 32", "32\nheight = 128", scripts)
    assert turned.picture("r1") == turned.picture("r3")
    turned.expect("r3", "overflow label", "has 32", SOURCE)
    assert "screen" in {said.kind for said in turned.said("r0")}


@pytest.mark.slow
def test_screen_buffer_shows_the_panel_and_texts_are_still_checked(badge, tmp_path):
    keys = 'height = 32\nlayout = "pages"\nbuffer = "oled.tile_buf_ptr"'
    scripts = {"turned": looped("FULL, 2", FAULTY["overprinted"][0])}
    own = variant(badge, tmp_path, "height = 32", keys, scripts)
    upright = badge.picture("overprinted_full")
    assert own.picture("turned") == upright.transpose(Image.Transpose.ROTATE_180)
    own.expect("turned", *FAULTY["overprinted"][1:], SOURCE)


@pytest.mark.slow
def test_controller_fed_by_pages_shows_the_goldens_of_the_full_buffer(badge, tmp_path):
    app = type(badge.app)(tmp_path / "badge", badge.app.root)
    app.edit("goldframe.toml", "height = 32", 'height = 32\ncontroller = "ssd1306"')
    app.edit(SOURCE, '#include "badge.h"', '#include "badge.h"\n#include "gf_controller.h"')
    passing = """static int is_data;
    if(message == U8X8_MSG_BYTE_SET_DC) is_data = number;
    if(message == U8X8_MSG_BYTE_SEND) gf_controller_spi(is_data, bytes, number);
    return 1;"""
    app.edit(SOURCE, "return 1; /* transmit */", passing)
    cases = SOUND | {"overprinted": FAULTY["overprinted"][0]}
    sent = Scripted(app, {name: looped("PAGED, 0", steps) for name, steps in cases.items()})
    for name in cases:
        assert sent.picture(name) == badge.picture(f"{name}_full"), name
    sent.expect("overprinted", *FAULTY["overprinted"][1:], SOURCE)
