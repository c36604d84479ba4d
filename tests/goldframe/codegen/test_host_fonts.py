"""goldframe's own fonts are whole, and tell of each glyph that the device would not show."""

import pytest

from goldframe.codegen.cache import load_tables
from goldframe.config.read import find_config
from tests.goldframe.support.bdf_fonts import add_glyphs, run_with_fonts
from tests.goldframe.support.kettle import PO

PROGRAM = """#include <stdio.h>
#include "gf_fonts.h"
void gf_host_glyph(const char* font_name, uint32_t code, int32_t flaws) {
    printf("%s %u %d\\n", font_name, (unsigned)code, (int)flaws);
}
int main(void) {
    GfFont copy = gf_font_FONT;
    const uint32_t codes[] = {CODES};
    for(size_t i = 0; i < sizeof codes / sizeof *codes; i++) gf_glyph(&copy, codes[i]);
}
"""


@pytest.fixture
def flaws(kettle, tmp_path):
    def look_up(characters, font="tiny"):
        program = PROGRAM.replace("FONT", font)
        program = program.replace("CODES", ", ".join(str(ord(c)) for c in characters))
        host = load_tables(find_config(kettle.root)).host
        told = [line.split() for line in run_with_fonts(host, tmp_path / "program", program)]
        assert {name for name, _, _ in told} <= {font}
        return {chr(int(code)): int(flaws) for _, code, flaws in told}

    return look_up


def test_a_blank_glyph_is_told_of_only_if_its_character_is_visible(kettle, flaws):
    visible = "Ł٣‽€\u0301"
    unseen = "\x85\u00a0\u00ad\u034f\u115f\u200b\u2028\u2800\u3164\ue000\ufe0f\U000e0100"
    add_glyphs(kettle, visible + unseen, "00")
    kept = "".join(f"\\U{ord(c):08X}" for c in visible + unseen + "ł")
    kettle.append("goldframe.toml", f'keep = "{kept}"\n')
    assert flaws(f"K1 ł{visible}{unseen}") == dict.fromkeys(f"ł{visible}", 1)


def test_a_glyph_is_dropped_from_each_font_that_does_not_keep_it(kettle, flaws):
    kettle.append("goldframe.toml", '[fonts.other]\nfile = "tiny.bdf"\nkeep = "?"\n')
    assert flaws("K?字") == {"?": 2}
    assert flaws("K?字", "other") == {}


def test_a_glyph_that_only_a_draft_has_is_told_apart(kettle, flaws):
    add_glyphs(kettle, "ÆØ")
    add_glyphs(kettle, "Å", "00")
    kettle.write("locale/da.po", kettle.read(PO).replace('"Kochen"', '"KÆÅ"'))
    kettle.edit("goldframe.toml", "[strings]\n", '[strings]\ndrafts = ["da"]\n')
    assert flaws("KÆØÅ") == {"Æ": 6, "Ø": 2, "Å": 7}
