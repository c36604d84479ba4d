"""What the probe finds in the letters of a text, and in one-line texts that meet."""

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.kettle import PO, SCREENS, Kettle

HOME = "if(kettle.is_empty)"
BLANK = (
    "STARTCHAR x\nENCODING 321\nSWIDTH 500 0\nDWIDTH 4 0\nBBX 3 2 0 0\nBITMAP\n00\n00\nENDCHAR\n"
)
TRIALS = """
CASES = {
    "cut": lambda lib: lib.lcd_text(0, 0, "Tür grü".encode()[:-1]),
    "latin": lambda lib: lib.lcd_text(0, 0, b"gr\\xfcn"),
    "hebrew": lambda lib: lib.lcd_text(0, 0, "שלום".encode()),
    "two_lacking": lambda lib: (lib.lcd_text(0, 0, b"ab"), lib.lack(0x105), lib.lack(0x107)),
    "meet": lambda lib: (lib.clear(), lib.lcd_text(0, 0, b"Cancel"), lib.lcd_text(24, 0, b"Yes")),
    "may_meet": lambda lib: (lib.lcd_text(0, 0, b"Abort!"), lib.lcd_text(24, 0, b"Yes")),
    "same": lambda lib: (lib.clear(), lib.lcd_text(0, 0, b"888"), lib.lcd_text(12, 0, b"888")),
    "flush": lambda lib: (lib.clear(), lib.lcd_text(0, 0, b"Warmth"), lib.lcd_text(24, 0, b"No")),
    "shadow": lambda lib: (lib.clear(), lib.lcd_text(0, 0, b"Hey"), lib.lcd_text(1, 1, b"Hey")),
    "popup": lambda lib: (
        lib.clear(), lib.lcd_text(0, 0, b"Beneath"), lib.cover(), lib.lcd_text(24, 0, b"Top")
    ),
    "measured_first": lambda lib: (
        lib.lcd_text(0, 0, b"fine"), lib.lack(ord("~")), lib.lcd_text(0, 20, b"a~")
    ),
    "apart": lambda lib: (lib.clear(), lib.lcd_text(0, 0, b"Stop"), lib.lcd_text(24, 0, b"Yes")),
}

@scene(each=CASES)
def of(app, draw):
    draw(app.lib)
    return app.lib.lcd
"""


@pytest.fixture(scope="module")
def scale(tmp_path_factory):
    scale = copy_of("scale", tmp_path_factory.mktemp("foreign"))
    for declaration, body in (
        ("void lack(int code)", "GF_MISSING(code);"),
        ("void cover(void)", "GF_FILL(20, 0, 60, 20);"),
        ("void clear(void)", "GF_FILL(0, 0, 84, 48);"),
    ):
        scale.append("src/scale.h", f"{declaration};\n")
        scale.append("src/lcd.c", f"{declaration} {{ {body} }}\n")
    scale.add_scenes("trial", TRIALS)
    return scale


def by_scene(entries):
    found = {}
    for entry in entries:
        found.setdefault(entry["frame"].partition("of_")[2], []).append(entry["message"])
    return found


def test_one_line_texts_have_their_letters_and_overlaps_judged(scale):
    report = scale.run("fit", "--lang", "en", "--json").json
    findings, warnings = by_scene(report["findings"]), by_scene(report["warnings"])
    assert findings.keys() == {"cut", "two_lacking", "meet", "same", "flush", "measured_first"}
    assert warnings.keys() == {"latin", "hebrew", "may_meet", "popup"}
    assert findings["cut"][0].startswith("has broken UTF-8 at the byte 0xC3")
    assert [message[4:10] for message in findings["two_lacking"]] == ["U+0105", "U+0107"]
    assert findings["meet"] == ['runs into "Yes" at 24,0']
    assert [f["text"] for f in report["findings"] if "TILDE" in f["message"]] == ["a~"]
    assert "c.utf8 = false" in warnings["latin"][0]
    assert "right-to-left" in warnings["hebrew"][0]


def test_app_in_another_encoding_can_say_so(scale, tmp_path):
    other = Kettle(tmp_path / "scale", scale.root)
    other.edit("goldframe.toml", "[c]\n", "[c]\nutf8 = false\n")
    report = other.run("fit", "--lang", "en", "--json").json
    assert {"cut", "latin"}.isdisjoint(by_scene(report["findings"] + report["warnings"]))


def test_visible_letter_whose_glyph_has_no_ink_is_a_finding(kettle):
    kettle.edit("tiny.bdf", "ENDFONT", f"{BLANK}ENDFONT")
    line = kettle.translate("Kochen", "MasŁo")
    finding = kettle.only("glyph", "fit")
    assert (finding["file"], finding["line"]) == (PO, line)
    assert finding["message"].endswith("STROKE, whose glyph in the font tiny has no ink")


def test_missing_glyph_is_named_at_each_word_that_has_it_and_not_at_the_sentence(kettle):
    lines = {kettle.translate(word, f"{word}€") for word in ("Tee", "Kaffee")}
    findings = kettle.findings("fit")
    assert {f["key"] for f in findings} == {"drink.tea", "drink.coffee"}
    assert {f["line"] for f in findings} == lines


def test_character_that_only_another_font_keeps_is_a_finding(kettle):
    kettle.edit(SCREENS, HOME, f'oled_literal((Box){{100, 48, 20, 7}}, "?"); {HOME}')
    kettle.append("goldframe.toml", '\n[fonts.other]\nfile = "tiny.bdf"\nkeep = "?"\n')
    message = kettle.only("glyph", "fit", "--lang", "en")["message"]
    assert message.startswith("has U+003F QUESTION MARK, which the device's font tiny lacks")


def test_frame_with_grey_does_not_become_a_golden(tmp_path):
    (tmp_path / "empty").mkdir()
    app = Kettle(tmp_path / "app", tmp_path / "empty")
    screen = '[screen]\nwidth = 4\nheight = 1\nlayout = "bytes"\n'
    app.write("goldframe.toml", f'{screen}[c]\nsources = ["a.c"]\n')
    app.write("a.c", "int unused;\n")
    app.add_scenes("a", "@scene\ndef s(app):\n    return bytes([15, 0, 15, 0])")
    assert app.run("update").status == 0
    before = app.snapshot()
    app.add_scenes("a", "@scene\ndef s(app):\n    return bytes([15, 0, 15, 1])")
    assert "ink, 15 and 1" in app.only("grey")["message"]
    assert app.run("update").status == 1
    assert app.changes_since(before) == {"scenes/a.py"}
