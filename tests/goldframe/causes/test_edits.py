"""Which edits changed which frames."""

import pytest

from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.groups import groups_of, move_title, screens_by_edits, swap_menu_title
from tests.goldframe.support.kettle import PO, SCREENS
from tests.goldframe.support.repositories import commit

pytestmark = pytest.mark.slow


def test_break_is_not_in_the_group_of_a_wanted_edit(committed):
    wanted, broken = move_title(committed), swap_menu_title(committed)
    committed.edit("src/oled.c", "#include", "// A remark changes no frame.\n#include")
    own, shared = groups_of(committed)
    assert (own.edits, own.screens, own.texts) == (wanted, {"home": 6, "help": 3}, [])
    assert own.data["title"] == (
        f"{wanted} oled_text((Box){{3, 2, 60, 7}}, gf_phrase(title), 1, 0); — in home, help"
    )
    assert [len(way) for way in own.data["ways"]] == [1, 2, 3, 3]
    assert (shared.edits, shared.screens) == (f"{wanted} + {broken}", {"menu": 4})
    assert shared.texts[0] == '"Menu" became "Kettle"'


def test_edits_on_neighbouring_lines_come_apart(committed):
    bar = committed.edit(SCREENS, "{4, 58,", "{5, 58,")
    warning = committed.edit(SCREENS, "    if(kettle.is_empty) draw_warning();\n", "")
    assert warning == bar + 1
    own, shared = groups_of(committed)
    assert (own.edits, own.screens) == (f"{SCREENS}:{bar}", {"home": 4})
    assert shared.edits == f"{SCREENS}:{bar} + {SCREENS}:{warning}"
    assert {'"No water! Fill the kettle." vanished', '"2 cups of tea" appeared'} <= {*shared.texts}


def test_edit_that_another_masks_is_not_hidden(committed):
    hidden = committed.edit(SCREENS, "{30, 27, 68, 15}", "{31, 27, 68, 15}")
    hiding = committed.edit(SCREENS, "if(kettle.is_empty) draw", "if(kettle.cups == 1) draw")
    edits = {group.items[0]["name"][3:]: group.edits for group in groups_of(committed)}
    assert edits == {
        "home/empty": f"{SCREENS}:{hidden} masked + {SCREENS}:{hiding}",
        "home/coffee": f"{SCREENS}:{hidden} joint + {SCREENS}:{hiding}",
    }


def test_hunks_that_build_only_together_are_one_edit(committed):
    committed.edit(SCREENS, "void draw_warning(void)", "void draw_alert(int top)")
    body = committed.edit(SCREENS, "{2, 14, 124, 42}", "{2, top, 124, 42}")
    call = committed.edit(SCREENS, "draw_warning();", "draw_alert(13);")
    rows = committed.edit(SCREENS, "15 + 14 * row", "16 + 14 * row")
    assert screens_by_edits(committed) == {
        f"{SCREENS}:{rows}": {"menu": 4},
        f"{SCREENS}:{body} {SCREENS}:{body - 2} {SCREENS}:{call}": {"home": 2},
    }


def test_two_edits_that_need_one_new_header_stay_apart(committed):
    committed.write("src/gap.h", "#define GAP 5\n")
    committed.edit(SCREENS, '#include "oled.h"', '#include "gap.h"\n#include "oled.h"')
    bar = committed.edit(SCREENS, "{4, 58,", "{GAP, 58,")
    page = committed.edit(SCREENS, "{4, 18, 120", "{GAP, 18, 120")
    needs = f"src/gap.h:0 {SCREENS}:3"
    assert screens_by_edits(committed) == {
        f"{SCREENS}:{bar} {needs}": {"home": 6},
        f"{SCREENS}:{page} {needs}": {"help": 3},
    }


def test_strings_fonts_and_scenes_are_edits_and_generated_tables_are_not(committed):
    string = committed.translate("Kochen", "Heizen")
    glyph = committed.edit("tiny.bdf", "BITMAP\nE0\nA0\nE0\n20\nE0", "BITMAP\nE0\nA0\nE0\n40\n80")
    scene = committed.edit("scenes/home.py", "is_empty = True", "is_empty = False")
    assert committed.run("generate").status == 0
    assert screens_by_edits(committed) == {
        f"{PO}:{string}": {"menu": 2},
        f"tiny.bdf:{glyph + 4}": {"home": 2, "specimen": 2},
        f"scenes/home.py:{scene}": {"home": 2},
    }


def test_edits_in_a_renamed_file_and_to_a_binary_one_are_found(kettle):
    (kettle / "cups.bin").write_bytes(b"\0\1")
    kettle.edit("scenes/home.py", "cups = 1", "cups = open('cups.bin', 'rb').read()[1]")
    commit(kettle.root)
    (kettle / "cups.bin").write_bytes(b"\0\3")
    line = kettle.edit(SCREENS, "{4, 18, 120", "{5, 18, 120")
    (kettle / SCREENS).rename(kettle / "src/two words.c")
    assert screens_by_edits(kettle) == {
        f"src/two words.c:{line}": {"help": 3},
        "cups.bin:0": {"home": 2},
    }


def test_edits_of_an_app_with_hooks_and_a_memory_file_are_found(tmp_path):
    meter = copy_of("meter", tmp_path)
    meter.append("goldframe.toml", '[[memory]]\nstart = 0x8000000\nsize = 4\nfile = "flash.bin"\n')
    (meter / "flash.bin").write_bytes(b"\5\0")
    meter.edit("src/meter.c", "0, number)", "0, *(char*)0x8000000)")
    meter.add_scenes("stored", "@scene\ndef number(app): app.lib.show_number(3, 0)")
    meter.run("update")
    meter.commit()
    (meter / "flash.bin").write_bytes(b"\7\0")
    line = meter.edit("src/meter.c", "Sure?", "Sure")
    assert {group.edits: group.texts for group in groups_of(meter)} == {
        "flash.bin:0": ['"5" became "7"'],
        f"src/meter.c:{line}": ['"Sure?" became "Sure"'],
    }


def test_text_of_an_edit_stays_text_in_the_terminal_and_in_annotations(committed, monkeypatch):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    line = committed.edit(SCREENS, "{4, 58,", "/* \x1b[2J ##[error] %0A */ {5, 58,")
    out = committed.run("check").out
    [annotation] = [each for each in out.splitlines() if each.startswith("::")]
    assert annotation.startswith(f"::error file={SCREENS},line={line},")
    assert r"/* \x1b[2J ##\[error] %250A */" in annotation
    assert "\x1b" not in out
