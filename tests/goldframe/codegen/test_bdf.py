"""BDF files as font editors and converters write them."""

import re

import freetype
import pytest

from goldframe.codegen.bdf import parse_bdf
from goldframe.model.errors import CannotRun
from tests.goldframe.support.kettle import EXAMPLE

FONT = "tiny.bdf"
CLEAN = (EXAMPLE / FONT).read_text(encoding="utf-8")
LETTER_T = "BBX 3 5 0 0\nBITMAP\nE0\n40\n40\n40\n40\n"
LINE_OF_T = CLEAN.count("\n", 0, CLEAN.index("STARTCHAR uni0054")) + 1


def with_glyphs(codes, font=CLEAN):
    glyph = (
        "STARTCHAR g{0}\nENCODING {0}\nSWIDTH 500 0\nDWIDTH 4 0\nBBX 1 1 0 0\nBITMAP\n80\nENDCHAR\n"
    )
    return font.replace("ENDFONT", "".join(map(glyph.format, codes)) + "ENDFONT")


def without(keywords):
    return re.sub(rf"(?m)^({keywords})\b.*\n", "", CLEAN)


def in_charset(charset, numbers):
    registry, _, encoding = charset.rpartition("-")
    text = re.sub(r"ENCODING \d{3,}\n", "ENCODING -1\n", CLEAN)
    text = with_glyphs(numbers, text)
    text = re.sub(r"CHARSET_REGISTRY .*", f'CHARSET_REGISTRY "{registry}"', text)
    return re.sub(r"CHARSET_ENCODING .*", f'CHARSET_ENCODING "{encoding}"', text)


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
    "unencoded glyphs": with_glyphs([-1, -5, 0x110000]),
    "no SWIDTH": without("SWIDTH"),
    "no CHARS": without("CHARS"),
    "no CHARS and no ENDFONT, as in u8g2's icons": without("CHARS|ENDFONT|SWIDTH"),
    "too high a CHARS": re.sub(r"CHARS \d+", "CHARS 900", CLEAN),
    "fractions": re.sub(r"(?m)^(SWIDTH|SIZE) \d+", r"\g<0>.5", CLEAN),
    "DWIDTH without its second number": re.sub(r"(DWIDTH \d+) 0", r"\1", CLEAN),
    "a comment first": f"COMMENT by a converter\n{CLEAN}",
    "text after the end": f"{CLEAN}STARTCHAR x\nENCODING 200\n\x1a",
    "nameless glyphs": re.sub(r"STARTCHAR .*", "STARTCHAR ", CLEAN),
    "attributes": CLEAN.replace("BITMAP\n", "ATTRIBUTES 0000\nDWIDTH1 0 7\nBITMAP\n"),
    "tabs and indents": CLEAN.replace(" ", "\t").replace("\n", " \n  "),
    "CR": CLEAN.replace("\n", "\r"),
    "a spare blank row": CLEAN.replace(LETTER_T, f"{LETTER_T}00\n"),
    "garbage beyond the box": CLEAN.replace(LETTER_T, LETTER_T.replace("E0", "EF")),
    "no final newline": CLEAN.rstrip(),
}


@pytest.mark.parametrize("form", SAME_GLYPHS)
def test_bdf_gives_the_same_glyphs_as_the_clean_file(form):
    assert SAME_GLYPHS[form] != CLEAN
    assert parse_bdf(SAME_GLYPHS[form].encode(), FONT) == parse_bdf(CLEAN.encode(), FONT)


DAMAGED = {
    "has 4 bitmap rows": (LETTER_T, LETTER_T[:-3]),
    "has 6 bitmap rows": (LETTER_T, f"{LETTER_T}E0\n"),
    "has no BITMAP": (LETTER_T, "BBX 3 5 0 0\n"),
    "'XY', that is not whole bytes": (LETTER_T, LETTER_T.replace("E0", "XY")),
    "'E', that is not whole bytes": (LETTER_T, LETTER_T.replace("E0", "E")),
    "mistyped line, 'BBX 3 5 O 0'": (LETTER_T, LETTER_T.replace("3 5 0", "3 5 O")),
    "mistyped line, 'DWIDTH -4 0'": (f"DWIDTH 4 0\n{LETTER_T}", f"DWIDTH -4 0\n{LETTER_T}"),
    "a second one for its code point": ("ENCODING 83\n", "ENCODING 84\n"),
}


@pytest.mark.parametrize("cause", DAMAGED)
def test_damaged_glyph_is_read_as_freetype_reads_it_and_its_line_is_known(cause):
    data = CLEAN.replace(*DAMAGED[cause]).encode()
    face, peer = parse_bdf(data, FONT), freetype.Face.from_bytes(data)
    peer.select_size(0)
    peer.load_char("T", freetype.FT_LOAD_DEFAULT)
    glyph = face.glyphs[ord("T")]
    assert glyph.advance == peer.glyph.advance.x // 64
    assert sum(map(int.bit_count, glyph.rows)) == sum(map(int.bit_count, peer.glyph.bitmap.buffer))
    [(code, fault)] = face.damaged.items()
    assert (code, fault.line) == (ord("T"), LINE_OF_T)
    assert cause in fault.cause


def test_damaged_glyph_is_a_warning_only_if_the_app_uses_it(kettle):
    kettle.write(FONT, with_glyphs([0x4E00]).replace("80\nENDCHAR\nENDFONT", "ENDCHAR\nENDFONT"))
    assert kettle.run("check", "--json").json["warnings"] == []
    kettle.edit(FONT, LETTER_T, LETTER_T[:-3])
    [warning] = kettle.run("check", "--json").json["warnings"]
    assert (warning["kind"], warning["file"], warning["line"]) == ("glyph", FONT, LINE_OF_T)
    assert f"{FONT}:{LINE_OF_T}  glyph U+0054 has 4 bitmap rows" in kettle.run("generate").out


@pytest.mark.parametrize(
    ("metrics", "cause"),
    [
        ("DWIDTH 256 0\nBBX 1 1 0 0\nBITMAP\n80", "has DWIDTH 256"),
        ("DWIDTH 4 0\nBBX 1 1 128 0\nBITMAP\n80", "begins more than 127 px"),
        (f"DWIDTH 4 0\nBBX 256 1 0 0\nBITMAP\n{'FF' * 32}", "is over 255 px"),
    ],
)
def test_glyph_too_large_for_the_tables_is_refused_only_if_the_app_uses_it(kettle, metrics, cause):
    line = kettle.edit(FONT, "ENDFONT", f"STARTCHAR x\nENCODING 19968\n{metrics}\nENDCHAR\nENDFONT")
    assert kettle.run("generate").status == 0
    kettle.translate("Kochen", "\u4e00")
    assert f"{FONT}:{line}: glyph U+4E00 {cause}" in kettle.refusal("generate")


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        (LETTER_T, f"<<<<<<< HEAD\n{LETTER_T}", "at '<<<<<<< HEAD'"),
        (LETTER_T, LETTER_T.partition("\n")[2], "at 'BITMAP'"),
        ("ENCODING 84\n", "", "at 'SWIDTH"),
        ("ENCODING 84\n", "ENCODING 84\nENCODING 200\n", "a second ENCODING"),
    ],
)
def test_broken_bdf_is_refused_near_its_line(old, new, cause):
    with pytest.raises(CannotRun, match=cause) as refusal:
        parse_bdf(CLEAN.replace(old, new).encode(), FONT)
    assert LINE_OF_T <= int(str(refusal.value).split(":")[1]) <= LINE_OF_T + 4


def test_fault_in_the_second_line_is_not_laid_to_the_first():
    with pytest.raises(CannotRun, match=r":2: .* at 'what'"):
        parse_bdf(CLEAN.replace("\n", "\nwhat\n", 1).encode(), FONT)


def test_font_that_is_cut_short_anywhere_is_refused():
    for end in (*range(0, len(CLEAN) - 8, 97), CLEAN.index("ENDFONT")):
        with pytest.raises(CannotRun, match=rf"{FONT}:\d+"):
            parse_bdf(CLEAN[:end].encode(), FONT)


def test_grey_font_is_refused():
    with pytest.raises(CannotRun, match=r":\d+: has grey pixels"):
        parse_bdf(re.sub(r"(?m)^SIZE .*", r"\g<0> 4", CLEAN).encode(), FONT)


def test_glyph_without_dwidth_advances_by_its_box():
    assert parse_bdf(without("DWIDTH").encode(), FONT).glyphs[ord("T")].advance == 3


@pytest.mark.parametrize(
    ("charset", "number", "letter"),
    [
        ("ISO10646-1", "-1 200", "È"),
        ("ISO8859-2", 0xA3, "Ł"),
        ("ISO8859-2", 0x25CF, "●"),
        ("KOI8-R", 0xF6, "Ж"),
        ("microsoft-cp1251", 0xC6, "Ж"),
        ("IBM-437", 0x9B, "¢"),
        ("JISX0201.1976-0", 0xB1, "ｱ"),
        ("JISX0208.1983-0", 0x2422, "あ"),
        ("GB2312.1980-0", 0x3021, "啊"),
        ("KSC5601.1987-0", 0x3021, "가"),
        ("BIG5-0", 0xA440, "一"),
    ],
)
def test_glyph_is_found_by_its_letter_in_the_fonts_charset(charset, number, letter):
    with_it, plain = (parse_bdf(in_charset(charset, n).encode(), FONT) for n in ([number], []))
    assert with_it.glyphs[ord(letter)].rows == b"\x80"
    assert with_it.glyphs[ord(letter)] != plain.glyphs.get(ord(letter))


def test_unknown_charset_is_a_warning_where_a_string_goes_beyond_ascii(kettle):
    kettle.write(FONT, in_charset("RAWIN-R", [0xC4]))
    line = kettle.translate("Kochen", "Ä")
    [warning] = kettle.run("check", "--json").json["warnings"]
    assert warning["line"] == line
    assert "unknown charset RAWIN-R" in warning["message"]


def test_font_of_over_65536_glyphs_is_read_whole():
    codes = range(0x20000, 0x30100)
    assert parse_bdf(with_glyphs(codes).encode(), FONT).glyphs.keys() >= set(codes)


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
