"""The ready hook for Adafruit GFX, on a miniature of that library."""

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.scripted import Scripted

pytestmark = pytest.mark.slow

SOURCE = "src/gauge.cpp"
DISPLAYS = {"oled": "OLED, 0", "turned": "OLED, 2", "canvas": "CANVAS, 0", "direct": "DIRECT, 2"}
SOUND = {
    "edge_to_edge": "label(2, 0, 'Twenty-one letters..E'); value(0, 25, 'Last row')",
    "lines": "label(0, 0, 'One\\r\\nTwo\\n\\nFour')",
    "padded": "colour(1, 0); wrap(0); label(110, 0, '12      ')",
    "padded_and_wrapping": "label(110, 0, '12      ')",
    "own_code_page": "label(0, 0, b'20\\xf8C')",
    "paragraph": "wrap(1); label(0, 0, 'The app asks for this to be wrapped at the edge')",
    "font": "digits(); size(2); label(0, 26, '1024')",
    "selected": "bar(0, 0, 128, 10); colour(0, 0); label(2, 1, 'Selected')",
    "inverse": "colour(0, 1); label(0, 0, 'Inverse')",
    "next_value": "colour(1, 0); value(0, 0, '25 C'); value(0, 0, '31 C')",
    "cleared": "label(0, 0, 'Cleared, and also far too long'); clear(); label(0, 0, 'Ok')",
    "dot": "bar(0, 0, 1, 1)",
}
FAULTY = {
    "cut": (
        "wrap(0); label(0, 0, 'A label that is too long')",
        "overflow label",
        "143 px, has 128",
    ),
    "wraps": ("label(60, 0, 'Wraps by itself')", "overflow label", "89 px, has 68"),
    "wraps_its_gap": ("label(117, 0, 'EE')", "overflow label", "12 px, has 11"),
    "past_256": ("wrap(0); size(2); label(0, 0, 'E' * 22)", "overflow label", "262 px"),
    "low": ("wrap(1); label(100, 20, 'Runs out')", "overflow label", "7 px of height, has 4"),
    "baseline": ("digits(); label(0, 6, '10')", "overflow label", "6 px above the screen"),
    "utf_8": ("label(0, 0, 'Grün')", "glyph label", "U+00FC"),
    "past_the_font": ("digits(); label(0, 20, '1%')", "glyph label", "U+0025"),
    "gap_in_the_font": ("digits(); label(0, 20, '13')", "glyph label", "U+0033"),
    "overprinted": ("label(0, 0, 'Abbrechen'); value(44, 2, 'Ok')", "collision label", '"Ok"'),
    "into_icon": ("bar(30, 0, 8, 8); label(0, 0, 'Into an icon')", "collision label", "touches"),
}
OTHERS = {
    "no_colour": "start(OLED, 0); colour(0xFFFF, 0xFFFF); label(0, 0, 'Unseen')",
    "cleared_after": "start(OLED, 0); bar(0, 0, 1, 1); show(); clear()",
    "poked": "start(OLED, 0); poke()",
    "poked_canvas": "start(CANVAS, 0); poke(); finish()",
    "sprite": "start(OLED, 0); sprite('Too long'); clear()",
    "inverted": "start(OLED, 0); invert()",
    "coloured": "start(DIRECT, 0); colour(0xF800, 0xF800); label(0, 0, 'Red')",
    "tall": "start(TALL, 0)",
}


@pytest.fixture(scope="module")
def gauge(tmp_path_factory):
    cases = SOUND | {name: case[0] for name, case in FAULTY.items()}
    scripts = {f"{n}_{d}": f"start({DISPLAYS[d]}); {cases[n]}" for n in cases for d in DISPLAYS}
    return Scripted(copy_of("gauge", tmp_path_factory.mktemp("gfx")), scripts | OTHERS)


@pytest.mark.parametrize("name", SOUND)
def test_nothing_is_said_of_a_sound_screen(gauge, name):
    assert [said for display in DISPLAYS for said in gauge.said(f"{name}_{display}")] == []


@pytest.mark.parametrize("name", FAULTY)
def test_fault_is_named_at_the_apps_line_on_every_kind_of_display(gauge, name):
    for display in DISPLAYS:
        gauge.expect(f"{name}_{display}", *FAULTY[name][1:], SOURCE)


def test_every_kind_of_display_gives_the_same_picture(gauge):
    for name in SOUND | FAULTY:
        assert len({gauge.picture(f"{name}_{each}").tobytes() for each in DISPLAYS}) == 1, name


@pytest.mark.parametrize("name", ["cleared_after", "poked", "poked_canvas"])
def test_frame_is_what_the_user_sees(gauge, name):
    assert (gauge.picture(name), gauge.said(name)) == (gauge.picture("dot_oled"), [])


def test_text_in_a_colour_that_the_display_ignores_is_not_shown(gauge):
    gauge.expect("no_colour", "not_checked collision label", "no ink", SOURCE)
    assert len(gauge.picture("no_colour").getcolors()) == 1


def test_text_on_a_canvas_must_fit_that_canvas(gauge):
    overflow, doubt = gauge.said("sprite")
    assert "47 px, has 32" in overflow.message and "on a canvas" in doubt.message


@pytest.mark.parametrize(("name", "words"), [("inverted", "inverts"), ("coloured", "colour")])
def test_frame_that_may_not_be_the_devices_is_said_to_be_so(gauge, name, words):
    [said] = gauge.said(name)
    assert (said.where, said.kind) == ("not_checked", "screen") and words in said.message


def test_display_of_another_size_gets_no_golden(gauge):
    assert "display of 128x64" in gauge.said("tall")[0].message and not gauge.has_golden("tall")


# For each layout: its displays, one of other colours, and a colour as it is drawn and as it shows.
IN_COLOUR = {
    "rgb565": (("CANVAS_16, 0", "DIRECT, 2"), "CANVAS_8", 0x07E0, (0, 255, 0)),
    "grey8": (("CANVAS_8, 2",), "OLED", 200, (200, 200, 200)),
}
HABITS = {
    "erased": "label(0, 0, 'Old'); colour(0, 0); label(0, 0, 'Old')",
    "on_its_own_ground": "fill(0, 0, 128, 9, INK); colour(INK, 0); label(1, 1, 'Opaque')",
    "next_value": "colour(INK, 0); value(0, 0, '88 C'); value(0, 0, '31 C')",
    "dot": "fill(1, 1, 1, 1, INK)",
}


@pytest.mark.parametrize("layout", IN_COLOUR)
def test_colour_canvas_or_display_gives_its_colours_and_findings(
    gauge, tmp_path, monkeypatch, layout
):
    monkeypatch.setenv("CFLAGS", "-O0")  # optimising the probe would be most of the time
    displays, unfit, ink, shown = IN_COLOUR[layout]
    app = type(gauge.app)(tmp_path / "gauge", gauge.app.root)
    app.edit("goldframe.toml", "height = 32", f'height = 32\nlayout = "{layout}"')
    faulty = {name: FAULTY[name] for name in ("cut", "utf_8", "overprinted")}
    faulty["unseen"] = ("fill(0, 0, 128, 9, INK); label(1, 1, 'No')", "invisible label", "colour")
    cases = HABITS | {name: case[0] for name, case in faulty.items()}
    scripts = {
        f"{name}_{at}": f"INK = {ink}; start({display}); colour(INK, INK); {cases[name]}"
        for name in cases
        for at, display in enumerate(displays)
    }
    if layout == "rgb565":
        scripts["dot_poked"] = f"start(CANVAS_16, 0); poke_16({ink})"
        scripts["dot_streamed"] = f"start(DIRECT, 0); stream({ink})"
    run = Scripted(app, scripts | {"unfit": f"start({unfit}, 0)"})
    assert "colours of screen.layout" in run.said("unfit")[0].message
    for case in scripts:
        if (name := case.rpartition("_")[0]) in faulty:
            run.expect(case, *faulty[name][1:], SOURCE)
        else:
            assert run.said(case) == [], case
        if name == "dot":
            picture = run.picture(case, "RGB")
            assert (picture.getbbox(), picture.getpixel((1, 1))) == ((1, 1, 2, 2), shown), case
