"""BDF files as font editors and converters write them."""

import re

import pytest
from kettle import EXAMPLE

from goldframe.errors import CannotRun
from goldframe.tables.bdf import parse_bdf

FONT = "tiny.bdf"
CLEAN = (EXAMPLE / FONT).read_text(encoding="utf-8")
LETTER_T = "BBX 3 5 0 0\nBITMAP\nE0\n40\n40\n40\n40\n"


def with_glyphs(codes):
    glyph = (
        "STARTCHAR g{0}\nENCODING {0}\nSWIDTH 500 0\nDWIDTH 4 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\n"
    )
    return CLEAN.replace("ENDFONT", "".join(map(glyph.format, codes)) + "ENDFONT")


SAME_GLYPHS = {
    "CRLF": CLEAN.replace("\n", "\r\n"),
    "BOM": f"\ufeff{CLEAN}",
    "wrong CHARS": re.sub(r"CHARS \d+", "CHARS 3", CLEAN),
    "wrong STARTPROPERTIES": CLEAN.replace("STARTPROPERTIES 4", "STARTPROPERTIES 9"),
    "version 2.2": CLEAN.replace("STARTFONT 2.1", "STARTFONT 2.2\nMETRICSSET 0"),
    "blank lines and comments": CLEAN.replace("ENDCHAR\n", "ENDCHAR\n\nCOMMENT é\n"),
    "lower-case hex": CLEAN.replace("\nE0", "\ne0"),
    "rows padded to 16 bits": re.sub(r"(?m)^([0-9A-F]{2})$", r"\g<1>00", CLEAN),
    "padded box, negative offsets": CLEAN.replace(
        LETTER_T, "BBX 5 7 -1 -2\nBITMAP\n70\n20\n20\n20\n20\n00\n00\n"
    ),
    "unencoded glyphs": with_glyphs([-1, "-1 200"]),
    "no final newline": CLEAN.rstrip(),
}


@pytest.mark.parametrize("form", SAME_GLYPHS)
def test_bdf_gives_the_same_glyphs_as_the_clean_file(form):
    assert SAME_GLYPHS[form] != CLEAN
    assert parse_bdf(SAME_GLYPHS[form].encode(), FONT) == parse_bdf(CLEAN.encode(), FONT)


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (LETTER_T, LETTER_T[:-3], "has 4 bitmap rows"),
        (LETTER_T, LETTER_T.replace("E0", "XY"), "not a readable BDF font"),
        (LETTER_T, LETTER_T.replace("3 5 0 0", "3 5"), "too few numbers"),
        (LETTER_T, LETTER_T.replace("3 5", "99999 5"), "over 255 px"),
        ("ENCODING 84\n", "ENCODING 83\n", "a second glyph for U\\+0053"),
    ],
)
def test_broken_bdf_is_refused_near_its_line(old, new, cause):
    with pytest.raises(CannotRun, match=cause) as refusal:
        parse_bdf(CLEAN.replace(old, new).encode(), FONT)
    first = CLEAN.count("\n", 0, CLEAN.index("STARTCHAR uni0054")) + 1
    assert first <= int(str(refusal.value).split(":")[1]) <= first + 11


@pytest.mark.parametrize("text", ["", "\0\1\2", CLEAN[: len(CLEAN) // 2], "<html>"], ids=len)
def test_what_is_no_whole_font_is_refused(text):
    with pytest.raises(CannotRun, match=FONT):
        parse_bdf(text.encode(), FONT)


def test_only_glyphs_in_use_or_asked_for_reach_the_device(kettle):
    kettle.write(FONT, with_glyphs(range(0x4E00, 0x4E00 + 5000)))
    assert kettle.findings() == []
    kettle.translate("Kochen", "\u4e01")
    kettle.append("goldframe.toml", 'keep = "\u4e02"\n')
    kettle.run("generate")
    assert re.findall(r"\{0x([45]...)", kettle.read("generated/gf_fonts.c")) == ["4E01", "4E02"]


@pytest.mark.parametrize(
    ("offsets", "side"), [("0 3", "above"), ("0 -1", "below"), ("-1 0", "left of")]
)
def test_ink_outside_a_box_is_an_overflow(kettle, offsets, side):
    kettle.edit(FONT, LETTER_T, LETTER_T.replace("0 0", offsets))
    kettle.translate("Kochen", "Tee")
    found = {f["key"]: f["message"] for f in kettle.findings("fit", "--lang", "de")}
    assert found["menu.item.boil"] == f"has ink 1 px {side} its box"
