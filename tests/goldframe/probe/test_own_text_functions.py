import subprocess

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.kettle import FRAMES, SCREENS, Kettle

WORDS, LCD, CONFIG = "src/words.h", "src/lcd.c", "goldframe.toml"
EARLIER = "the scene drew it earlier, and this frame no longer shows it"
TRIALS = """
CASES = {
    "exact": lambda lib: lib.lcd_text(1, 41, b"fourteen chars"),
    "right": lambda lib: lib.lcd_text(2, 0, b"one px too far"),
    "left": lambda lib: lib.lcd_text(-3, 0, b"left"),
    "low": lambda lib: lib.lcd_text(0, 42, b"low"),
    "beyond": lambda lib: lib.lcd_text(90, 0, b"beyond"),
    "boxed": lambda lib: lib.lcd_label(10, 0, 28, b"boxed"),
    "latin": lambda lib: lib.lcd_text(80, 0, b"gr\\xfcn"),
    "long": lambda lib: lib.lcd_text(0, 0, "ж".encode() * 500),
    "cleared": lambda lib: (lib.lcd_text(70, 30, b"cleared"), lib.show_settings()),
    "covered": lambda lib: (lib.lcd_text(40, 8, b"covered up"), lib.show_settings()),
    "moved_on": lambda lib: (lib.lcd_label(0, 30, 50, b"gone"), lib.show_settings()),
    "many": lambda lib: (lib.lcd_text(70, 20, b"first"), lib.count_up_to(9000)),
}

@scene(each=CASES)
def of(app, draw):
    draw(app.lib)
    return app.lib.lcd
"""


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    scale = copy_of("scale", tmp_path_factory.mktemp("foreign"))
    assert scale.run("update").status == 0
    return scale


@pytest.fixture
def scale(tmp_path, built):
    return Kettle(tmp_path / "scale", built.root)


@pytest.fixture(scope="module")
def trials(tmp_path_factory, built):
    scale = Kettle(tmp_path_factory.mktemp("trials") / "scale", built.root)
    scale.add_scenes("trial", TRIALS)
    return scale.run("fit", "--lang", "en", "--json").json


def test_each_listed_language_has_its_frames_and_is_measured(built):
    ran = built.run("fit", "--json")
    spare = {(row["lang"], row["text"]): row["spare_width"] for row in ran.json["strings"]}
    assert (ran.status, ran.json["frames"]) == (0, 4)
    assert (spare["en", "Weight"], spare["de", "Optionen"], spare["de", "Tara"]) == (49, 24, 19)
    assert built.read("goldens/de/boxes.txt").splitlines()[1:] == ['"Tara" 42x8']


def test_overflow_is_reported_at_the_line_of_the_apps_own_table(scale):
    line = scale.edit(WORDS, "Optionen", r"Men\303\274einstellung")
    finding = scale.only("overflow")
    assert finding["message"] == "needs 95 px, has 71 to the screen's edge"
    assert (finding["lang"], finding["text"]) == ("de", "Menüeinstellung")
    assert (finding["file"], finding["line"]) == (WORDS, line)
    assert finding["drawn_at"] == f"{LCD}:{scale.line(LCD, 'GF_TEXT(')}"


def test_wrapped_text_function_names_its_caller_and_may_report_glyphs(scale):
    scale.edit(LCD, "void lcd_text(", "void(lcd_text)(")
    scale.edit(LCD, "- 1, 7);", "- 1, 7); if(strchr(text, '2')) GF_MISSING('2');")
    scale.append("src/scale.h", "#define lcd_text(...) GF_DRAW(lcd_text(__VA_ARGS__))\n")
    finding = scale.only("glyph", "check", "en")
    assert (finding["text"], finding["file"]) == ("250 g", "src/screens.c")
    assert finding["line"] == scale.line("src/screens.c", "lcd_text(12")


def test_only_what_crosses_an_edge_or_its_box_is_a_finding(trials):
    found = {f["frame"].partition("of_")[2]: f["message"] for f in trials["findings"]}
    assert {finding["kind"] for finding in trials["findings"]} == {"overflow"}
    assert found == {
        "right": "needs 83 px, has 82 to the screen's edge",
        "left": "begins 3 px left of the screen",
        "low": "needs 7 px of height, has 6 to the screen's edge",
        "beyond": "needs 35 px, has 0 to the screen's edge",
        "boxed": "needs 29 px, has 28",
        "latin": "needs 23 px, has 4 to the screen's edge",
        "long": "needs 5999 px, has 84 to the screen's edge",
        "cleared": f"needs 41 px, has 14 to the screen's edge; {EARLIER}",
        "covered": f"needs 59 px, has 44 to the screen's edge; {EARLIER}",
        "many": f"needs 29 px, has 14 to the screen's edge; {EARLIER}",
    }


def test_text_of_an_earlier_frame_is_not_listed_as_shown(trials):
    texts = {row["text"] for row in trials["strings"]}
    assert {"9000 g", "fourteen chars", "ж" * 78 + "..."} <= texts
    assert texts.isdisjoint({"gone", "8999 g", "0 g"})


def test_checks_that_one_line_cannot_give_are_listed(built):
    report = built.run("check", "--json").json
    assert report["ok"]
    assert {entry["check"]: entry["reason"] for entry in report["not_checked"]} == {
        "glyph": "no GF_MISSING",
        **dict.fromkeys(("offscreen", "collision"), "no GF_PIXEL"),
        **dict.fromkeys(("untranslated", "undrawn", "placeholder"), "no [strings]"),
    }


def test_pytest_lists_them_once(built):
    ran = built.pytest()
    assert ran.status == 0
    assert ran.out.count("goldframe: not checked  glyph (no GF_MISSING); offscreen") == 1


def test_probe_that_no_scene_reaches_is_no_fit_check(scale):
    scale.add_scenes("scale", "@scene\ndef blank(app):\n    return app.lib.lcd")
    ran = scale.run("update")
    assert "not checked  overflow, glyph, collision (no scene drew text)" in ran.out
    assert "no text was measured" in scale.refusal("fit")


def test_app_with_the_whole_probe_has_nothing_listed(built_kettle):
    report = built_kettle.run("check", "--json").json
    assert (report["ok"], report["frames"], report["not_checked"]) == (True, FRAMES, [])


@pytest.mark.slow
def test_one_line_serves_goldframes_own_tables_too(kettle):
    oled = kettle.read("src/oled.c")
    for macro in ("GF_TEXT_BEGIN", "GF_PIXEL", "GF_FILL", "GF_LINE_SHOWN"):
        oled = oled.replace(f"{macro}(", "IGNORE(")
    size = "widest * style.scale, 5 * style.scale"
    note = f"GF_TEXT_IN(whole, box.x, box.y, {size}, box.x, box.y, box.w, box.h); IGNORE("
    kettle.write("src/oled.c", "#define IGNORE(...) (void)0\n" + oled.replace("GF_TEXT_END(", note))
    kettle.edit("src/oled.c", "int lines = 0,", "const char* whole = text; int lines = 0,")
    line = kettle.translate("Kochen", "Kochen" * 9)
    [finding] = kettle.findings("fit")
    assert (finding["kind"], finding["line"]) == ("overflow", line)
    assert finding["drawn_at"].startswith(SCREENS)


def test_firmware_builds_without_goldframe_with_the_generated_header(scale):
    scale.write(LCD, scale.read(LCD).replace("#ifdef GOLDFRAME\n", "").replace("#endif\n", ""))
    scale.edit(LCD, "#include <string.h>", '#include <string.h>\n#include "gf_probe.h"')
    scale.append(CONFIG, '[tables]\nfolder = "src"\n')
    assert scale.run("generate").out == "wrote src/gf_probe.h\n"
    command = ["cc", "-std=c99", "-Wall", "-Wextra", "-pedantic", "-Werror", "-S", "-o", "-", LCD]
    assembly = subprocess.run(command, cwd=scale.root, capture_output=True, check=True).stdout
    assert b"lcd_text" in assembly
    assert b"gf_" not in assembly
    assert scale.findings() == []


@pytest.mark.parametrize(
    ("languages", "cause"),
    [("[]", "from 1 to"), ('["en", "EN"]', "EN twice"), ('["../x"]', "no code"), ('"en"', "list")],
)
def test_bad_list_of_languages_is_refused(scale, languages, cause):
    scale.edit(CONFIG, '["en", "de"]', languages)
    said = scale.refusal()
    assert f"{CONFIG}:1: languages" in said
    assert cause in said


def test_list_of_languages_cannot_go_with_po_files(kettle):
    kettle.edit(CONFIG, "[screen]", 'languages = ["en"]\n[screen]')
    assert "cannot go with [strings]" in kettle.refusal()
