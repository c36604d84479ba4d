"""The ready hook for LVGL, on a miniature of that library."""

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.scripted import Scripted

pytestmark = pytest.mark.slow

SOURCE = "src/thermostat.c"
STARTS = {"no_display": "{}", "in_strips": "start(128, 0); {}; refresh()"}
ROWS = "blank(0, 0, 60, 8); label('One'); blank(0, 10, 60, 8); label('Two')"
SOUND = {
    "fitting": "blank(0, 0, 29, 15); label('Exact\\nfit')",
    "rewritten": "blank(0, 0, 30, 8); label('Far too long'); refresh(); label('Ok')",
    "marquee": "blank(0, 0, 30, 8); scrolling(); label('It scrolls by design')",
    "list": f"list(0, 0, 128, 14); {ROWS}",
    "dialog": "blank(0, 9, 99, 8); label('Under the dialog'); dialog(40, 0, 80, 30)",
}
FAULTY = {
    "too_long": ("blank(0, 0, 30, 8); label('Too longE')", "overflow label", "53 px, has 30"),
    "formatted": ("blank(0, 0, 30, 8); number(12345)", "overflow number", "has 30"),
    "past_the_edge": ("blank(110, 0, 60, 8); label('EdgE')", "overflow label", "23 px, has 18"),
    "too_high": ("blank(0, 0, 30, 8); label('One\\nTwo')", "overflow label", "15 px of height"),
    "cut_by_parent": (f"panel(0, 0, 128, 14); {ROWS}", "overflow label", "of height, has 4"),
    "row_too_low": (
        "list(0, 0, 99, 30); blank(0, 0, 9, 5); label('E')",
        "overflow label",
        "has 5",
    ),
    "column": (f"column(0, 0, 128, 14); {ROWS}", "not_checked overflow label", "row of a list"),
    "missing": ("blank(0, 0, 60, 8); label('Grün')", "glyph label", "U+00FC"),
    "missing_late": (
        "blank(0, 0, 60, 8); scrolling(); label('News ' * 300 + 'ß')",
        "glyph label",
        "U+00DF",
    ),
    "overprinted": (
        "blank(0, 0, 90, 8); label('Abbrechen'); blank(44, 2, 40, 8); number(7)",
        "collision label",
        '"7 C"',
    ),
    "covered": (
        "blank(0, 0, 90, 8); label('Half covered'); panel(40, 0, 80, 30)",
        "collision label",
        "painted over at 40,0 by ink of src/thermostat.c",
    ),
}
REFUSED = {"narrow": ("start(64, 0)", "display of 64x32"), "colour": ("start(128, 18)", "_I1")}


@pytest.fixture(scope="module")
def thermostat(tmp_path_factory):
    cases = SOUND | {name: case[0] for name, case in FAULTY.items()}
    scripts = {f"{name}_{s}": STARTS[s].format(cases[name]) for name in cases for s in STARTS}
    scripts |= {name: case[0] for name, case in REFUSED.items()}
    return Scripted(copy_of("thermostat", tmp_path_factory.mktemp("lvgl")), scripts)


@pytest.mark.parametrize("name", SOUND)
def test_nothing_is_said_of_a_sound_screen(thermostat, name):
    assert [said for start in STARTS for said in thermostat.said(f"{name}_{start}")] == []


@pytest.mark.parametrize("name", FAULTY)
def test_fault_is_named_at_the_line_that_set_the_text(thermostat, name):
    for start in STARTS:
        thermostat.expect(f"{name}_{start}", *FAULTY[name][1:], SOURCE)


@pytest.mark.parametrize("name", REFUSED)
def test_display_that_the_frame_cannot_hold_gets_no_golden(thermostat, name):
    assert REFUSED[name][1] in thermostat.said(name)[0].message
    assert not thermostat.has_golden(name)


def test_frame_is_what_the_driver_is_given_though_no_scene_refreshes(thermostat, tmp_path):
    app = type(thermostat.app)(tmp_path / "thermostat", thermostat.app.root)
    keys = 'height = 32\nlayout = "rows"\ninverted = true\nbuffer = "shown"'
    app.edit("goldframe.toml", "height = 32", keys)
    steps, *expected = FAULTY["overprinted"]
    flushed = Scripted(app, {"own": f"start(128, 0); {steps}"})
    assert {flushed.picture("own").tobytes()} == {
        thermostat.picture(f"overprinted_{start}").tobytes() for start in STARTS
    }
    flushed.expect("own", *expected, SOURCE)


def test_firmware_shows_what_it_has_refreshed(thermostat, tmp_path):
    app = type(thermostat.app)(tmp_path / "thermostat", thermostat.app.root)
    app.append("goldframe.toml", '[device]\nmain = "run"\n')
    loop = """#include "gf_device.h"
void run(void) {
    start(128, 0), blank(0, 0, 30, 8), label("Ok"), refresh(), label("Not refreshed");
    for(;;) gf_sleep(10);
}
"""
    app.append(SOURCE, loop)
    running = Scripted(app, {"waiting": ""})
    assert running.picture("waiting") == thermostat.picture("rewritten_in_strips")
    assert running.said("waiting") == []


TINTED = "panel(0, 0, 128, 14); blank(2, 2, 99, 8); label('Tinted'); tint(0x0000FF, {})"
FORMATS = {"rgb565": {"own": "", "swapped": "start(128, 27); "}}
FORMATS["rgb888"] = {"own": "", "xrgb": "start(128, 17); "}


@pytest.mark.parametrize("layout", FORMATS)
def test_colour_display_gives_its_colours_and_the_same_findings(
    thermostat, tmp_path, monkeypatch, layout
):
    monkeypatch.setenv("CFLAGS", "-O0")  # optimising the probe would be most of the time
    app = type(thermostat.app)(tmp_path / "thermostat", thermostat.app.root)
    app.edit("goldframe.toml", "height = 32", f'height = 32\nlayout = "{layout}"')
    faulty = {name: FAULTY[name] for name in ("too_long", "missing", "overprinted", "covered")}
    faulty["unseen"] = (TINTED.format("0x0000FF"), "invisible label", "background's colour")
    sound = SOUND | {"tinted": TINTED.format("0xFF0000")}
    sound["under_a_border"] = f"list(0, 0, 128, 16); {ROWS}; panel(0, 14, 128, 2)"
    cases, starts = sound | {name: case[0] for name, case in faulty.items()}, FORMATS[layout]
    scripts = {f"{name}_{s}": starts[s] + cases[name] for name in cases for s in starts}
    run = Scripted(app, scripts | {"one_bit": "start(128, 0)"})
    assert "not drawn in the colours" in run.said("one_bit")[0].message
    for start in starts:
        assert [said for name in sound for said in run.said(f"{name}_{start}")] == []
        for name, (_, *expected) in faulty.items():
            run.expect(f"{name}_{start}", *expected, SOURCE)
        picture = run.picture(f"tinted_{start}", "RGB")
        assert [picture.getpixel((n, n)) for n in (0, 2, 20)] == [
            (0, 0, 255),
            (255, 0, 0),
            (255,) * 3,
        ]
