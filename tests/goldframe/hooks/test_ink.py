"""What is found of a hooked text, from its hook's one line and from the framebuffer."""

from collections import defaultdict

import pytest

from tests.goldframe.support.kettle import Kettle

# The steps of each scene. A call without `lib.` is of the meter's function show_...().
SETTINGS = {"opaque": "lib.lcd_is_opaque = True", "inverse": "lib.lcd_is_inverse = True"}
SOUND = {
    "row_highlighted": "label(0, 0, b'Tea'); value(18, 0, b'On'); bar(0, 0, 99, 9, lib.LCD_INVERT)",
    "top_highlighted": "label(0, 0, b'Filling up'); bar(0, 0, 99, 4, lib.LCD_INVERT)",
    "word_highlighted": "label(0, 0, b'12:34:56'); bar(17, 0, 13, 9, lib.LCD_INVERT)",
    "fitting": "label(2, 0, b'Twenty-one letters...')",
    "padded": "opaque; label(100, 0, b'12      ')",
    "cleared": (
        "label(0, 0, b'Cleared, and also far too long'); "
        "label(0, 40, b'Below'); "
        "lib.lcd_clear(); "
        "label(0, 0, b'Ok')"
    ),
    "half_highlighted": "label(0, 0, b'Progress'); bar(0, 0, 20, 9, lib.LCD_INVERT)",
    "erased_by_itself": "label(90, 0, b'Erased again'); inverse; label(90, 0, b'Erased again')",
    "side_by_side": "label(0, 0, b'Left'); value(24, 0, b'Right'); label(0, 8, b'Under')",
    "value_in_gap": "label(0, 0, b'Temp:    C'); value(36, 0, b'21')",
    "opaque_value_in_gap": "opaque; label(0, 0, b'Heat:    C'); value(36, 0, b'22')",
    "icon_in_indent": "bar(0, 0, 8, 8, lib.LCD_SET); label(0, 0, b'  Indented')",
    "icon_in_padding": "bar(38, 0, 8, 8, lib.LCD_SET); label(0, 0, b'Padded  ')",
    "tightly_framed": "bar(0, 0, 1, 8, lib.LCD_SET); bar(31, 0, 1, 8, lib.LCD_SET); "
    "label(2, 0, b'Tight')",
    "underlined": "label(0, 0, b'Title'); bar(0, 7, 128, 1, lib.LCD_SET)",
    "under_dialog": "label(0, 10, b'Under the dialog'); dialog()",
    "inverse": "bar(0, 0, 128, 10, lib.LCD_SET); inverse; label(2, 1, b'Selected')",
    "inverse_opaque": "opaque; inverse; label(0, 0, b'Sel'); value(18, 0, b'ected')",
    "next_value": "opaque; value(0, 0, b'25 C'); value(0, 0, b'26 C'); value(0, 0, b'26 C')",
    "shadow": "label(1, 1, b'Shadow'); value(0, 0, b'Shadow')",
    "drawn_twice": "label(0, 0, b'Twice'); value(0, 0, b'Twice')",
    "printed": "printed(0, 0, b'Two\\nlines'); printed(0, 0, b'Two\\nlines')",
    "printed_next_value": "opaque; printed(0, 0, b'25 C'); printed(0, 0, b'31 C')",
    "many_frames": "".join(f"lib.lcd_clear(); number(120, {n}); " for n in range(600))
    + "lib.lcd_clear()",
}
# Also the list that tells of it, its kind and the call that it names; and some of its words.
HIGHLIGHT = "bar(0, 0, 128, 9, lib.LCD_INVERT)"
FAULTY = {
    "overprinted_in_highlight": (
        f"label(0, 0, b'Chosen row'); value(45, 0, b'On'); {HIGHLIGHT}",
        "findings collision label",
        'runs into "On"',
    ),
    "overwritten_in_highlight": (
        f"opaque; label(0, 0, b'Opaque row'); value(45, 0, b'Off'); {HIGHLIGHT}",
        "findings collision label",
        'runs into "Off"',
    ),
    "struck_in_highlight": (
        f"label(0, 0, b'Crossed'); bar(20, 0, 3, 9, lib.LCD_SET); {HIGHLIGHT}",
        "findings collision label",
        "touches",
    ),
    "wiped_in_highlight": (
        f"label(0, 0, b'Wiped row'); bar(30, 0, 90, 8, lib.LCD_CLEAR); {HIGHLIGHT}",
        "findings collision label",
        "touches",
    ),
    "too_long": (
        "label(0, 0, b'A label that is far too long')",
        "findings overflow label",
        "needs 168 px, has 128",
    ),
    "same_file": ("centred(b'A centred label, too long')", "findings overflow centred", "left"),
    "inline": ("title(b'A title that is much too long')", "findings overflow title", "174"),
    "pointer": ("through_pointer(b'Through a pointer to it')", "findings overflow pointer", "138"),
    "number": ("number(110, 12345)", "findings overflow number", "needs 30 px, has 18"),
    "wrapped_width": ("label(0, 0, b'w' * 45)", "findings overflow label", "wrap round"),
    "clipped": (
        "lib.lcd_clip_right = 40; label(0, 0, b'In a window')",
        "findings overflow label",
        "needs 66 px, but its ink ends after 40",
    ),
    "low": ("label(0, 28, b'Low')", "findings overflow label", "8 px of height, has 4"),
    "off_screen": ("label(130, 0, b'Far')", "findings overflow label", "has 0"),
    "highlighted": (
        "label(0, 0, b'Highlighted, and too long'); bar(0, 0, 128, 9, lib.LCD_INVERT)",
        "findings overflow label",
        "edge",
    ),
    "overprinted": (
        "label(0, 24, b'Abbrechen bitte'); value(62, 24, b'Bestaetigen')",
        "findings collision label",
        'runs into "Bestaetigen"',
    ),
    "same_origin": (
        "label(0, 0, b'First'); value(0, 0, b'Second one')",
        "findings collision label",
        "runs into",
    ),
    "overwritten": (
        "opaque; label(0, 0, b'Temperature'); value(50, 0, b'100')",
        "findings collision label",
        'runs into "100"',
    ),
    "struck": (
        "label(0, 0, b'Struck'); bar(20, 0, 3, 20, lib.LCD_SET)",
        "findings collision label",
        "touches ink of src/meter.c",
    ),
    "into_icon": (
        "bar(30, 0, 8, 8, lib.LCD_SET); label(0, 0, b'Into an icon')",
        "findings collision label",
        "touches",
    ),
    "ends_in_icon": (
        "bar(24, 0, 8, 8, lib.LCD_SET); label(0, 0, b'Under')",
        "findings collision label",
        "touches ink of src/meter.c",
    ),
    "begins_in_icon": (
        "bar(0, 0, 8, 8, lib.LCD_SET); label(0, 0, b'Behind')",
        "findings collision label",
        "touches ink of src/meter.c",
    ),
    "leaves_its_highlight": (
        "bar(0, 0, 40, 10, lib.LCD_SET); inverse; label(2, 1, b'Past the bar')",
        "findings collision label",
        "touches",
    ),
    "beside_the_gap": (
        "label(0, 0, b'Rate:   Hz'); value(33, 0, b'1234')",
        "findings collision label",
        'runs into "1234"',
    ),
    "half_wiped": (
        "label(0, 0, b'Half wiped'); bar(30, 0, 90, 8, lib.LCD_CLEAR)",
        "findings collision label",
        "painted over",
    ),
    "left_over": (
        "opaque; value(0, 0, b'777'); value(0, 0, b'88')",
        "warnings collision value",
        "leaves a part of it showing",
    ),
    "invisible": ("inverse; centred(b'Unseen')", "not_checked collision centred", "no ink"),
    "list": ("list(0, 5, b'Last')", "not_checked overflow list", "row of a list"),
    "list_too_wide": (
        "list(0, 3, b'The last row is far too long')",
        "findings overflow list",
        "168",
    ),
    "marquee": (
        (
            "lib.lcd_clear(); "
            "value(0, 0, b'News that goes past the edge'); "
            "lib.lcd_clear(); "
            "value(-2, 0, b'News that goes past the edge')"
        ),
        "not_checked overflow value",
        "scroll sideways",
    ),
    "indented": (
        (
            "lib.lcd_clear(); "
            "label(0, 0, b'Indented when it is chosen'); "
            "lib.lcd_clear(); "
            "label(4, 0, b'Indented when it is chosen')"
        ),
        "findings overflow label",
        "has 124",
    ),
    "printed_wraps": (
        "printed(60, 0, b'Wraps by itself')",
        "findings overflow printed",
        "needs 90 px, has 68",
    ),
    "printed_over": (
        "printed(0, 0, b'Printed'); value(20, 2, b'Over')",
        "findings collision printed",
        '"Over"',
    ),
}


@pytest.fixture(scope="module")
def checked(tmp_path_factory, built_meter):
    meter = Kettle(tmp_path_factory.mktemp("ink") / "meter", built_meter.root)
    source = ""
    for name, steps in (SOUND | {name: case[0] for name, case in FAULTY.items()}).items():
        source += f"@scene\ndef {name}(app):\n    lib = app.lib\n"
        for step in (SETTINGS.get(step, step) for step in steps.split("; ")):
            source += f"    {'' if step.startswith('lib.') else 'lib.show_'}{step}\n"
    meter.add_scenes("case", source)
    said, told = meter.run("fit", "--json").json, defaultdict(list)
    for where in ("findings", "warnings", "not_checked"):
        for entry in said[where]:
            for frame in (entry.get("frame"), *entry.get("also_in", ())):
                told[frame].append((where, entry))
    return meter, told


@pytest.mark.parametrize("name", SOUND)
def test_nothing_is_said_of_a_sound_screen(checked, name):
    assert checked[1][f"en/case/{name}"] == []


@pytest.mark.parametrize("name", FAULTY)
def test_fault_is_found_from_the_ink_and_named_at_the_apps_line(checked, name):
    meter, told = checked
    _, expected, words = FAULTY[name]
    where, kind, call = expected.split()
    [(listed, entry)] = told[f"en/case/{name}"]
    message = entry.get("message") or entry["reason"]
    assert (listed, entry.get("kind") or entry["check"]) == (where, kind)
    assert words in message and "earlier" not in message
    line = meter.line("src/meter.c", f"/* {call} */")
    assert (entry["file"], entry["line"]) == ("src/meter.c", line)
