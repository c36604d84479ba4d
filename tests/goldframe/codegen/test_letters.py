"""Which letters the fonts draw for a text: capitals, equivalent forms, and what is not judged."""

import re

import pytest

from goldframe.codegen.cache import load_tables
from goldframe.config.read import find_config
from goldframe.strings import scripts
from tests.goldframe.support.bdf_fonts import FONT, add_glyphs
from tests.goldframe.support.kettle import PO

BOIL = "menu.item.boil"


def add_language(kettle, lang, text):
    """Returns the line of the text. No other string has an i."""
    po = re.sub(r"(?m)^msgstr.*", without_i, kettle.read(PO))
    name = f"locale/{lang}.po"
    kettle.write(name, po)
    return kettle.edit(name, '"Kochen"', f'"{text}"')


def without_i(line):
    return re.sub(r"i(?![a-z]*\})", "e", line[0])


def stored(kettle, lang):
    """The text as it is in the tables, and the findings and warnings about it."""
    strings = load_tables(find_config(kettle.root)).strings
    [pattern] = strings.translation(lang).texts[BOIL]
    told = ([f for f in each if f.key == BOIL] for each in (strings.findings, strings.warnings))
    return "".join(pattern), *told


@pytest.mark.parametrize(
    ("lang", "glyphs", "typed", "meant"),
    [
        ("tr", "İ", "Bil kıl", "BİL KIL"),
        ("az_AZ", "İ", "Bil", "BİL"),
        ("nl", "İ", "Bil", "BIL"),
        ("nl", "", "Maße ﬁ", "MASSE FI"),
        ("nl", "ẞ", "Maße", "MAẞE"),
        ("lt", "Ì", "i\u0307\u0300", "Ì"),
        ("el", "ΟΔΣΌΜΑΪΆΉΗ", "οδός ή άι", "ΟΔΟΣ Ή ΑΪ"),
        ("nl", "Μ", "µm", "ΜM"),
        ("nl", "É", "e\u0301", "É"),
        ("nl", "\u2126", "8 \u03a9", "8 \u2126"),
        ("nl", "\u03a9", "8 \u2126", "8 \u03a9"),
        ("nl", "\u212b", "a\u030a", "\u212b"),
        ("ko", "가", "\u1100\u1161", "가"),
    ],
)
def test_text_is_drawn_as_its_capitals_in_its_language(kettle, lang, glyphs, typed, meant):
    add_glyphs(kettle, glyphs)
    add_language(kettle, lang, typed)
    add_language(kettle, "xx", meant)
    ran = kettle.run("update", "menu/row_first")
    assert ran.status == 0, ran.out
    frames = (kettle / f"goldens/{each}/menu/row_first.png" for each in (lang, "xx"))
    assert len({frame.read_bytes() for frame in frames}) == 1


def test_letter_that_would_fold_to_another_is_a_finding_at_its_entry(kettle):
    line = add_language(kettle, "tr", "Bil")
    finding = kettle.only("glyph", "fit", "--lang", "tr")
    assert (finding["file"], finding["line"]) == ("locale/tr.po", line)
    assert "draws as I, but its capital here is İ; draw U+0130" in finding["message"]


def test_small_letter_that_the_font_has_is_kept(kettle):
    add_glyphs(kettle, "iİß")
    add_language(kettle, "tr", "Biß")
    assert stored(kettle, "tr") == ("Biß", [], [])


def test_capital_is_not_put_in_where_another_font_would_draw_the_small_letter(kettle):
    add_glyphs(kettle, "İ")
    kettle.write("small.bdf", kettle.read(FONT))
    add_glyphs(kettle, "i", font="small.bdf")
    kettle.append("goldframe.toml", '[fonts.small]\nfile = "small.bdf"\n')
    add_language(kettle, "tr", "Bi")
    text, [finding], _ = stored(kettle, "tr")
    assert text == "Bi"
    assert "the font small would not draw that" in finding.message


@pytest.mark.parametrize(
    ("glyphs", "typed"),
    [
        ("\u2126", "\u2126"),
        ("\u2126\u03a9", "\u2126\u03a9"),
        ("\u037e", "\u037e"),
        ("\uf900\u8c48", "\uf900"),
        ("\u0958", "\u0958"),
        ("\ufb2a", "\ufb2a"),
        ("\u0301", "E\u0301"),
    ],
)
def test_character_that_font_and_text_share_is_not_lost_by_normalising(kettle, glyphs, typed):
    add_glyphs(kettle, glyphs)
    add_language(kettle, "nl", typed)
    assert stored(kettle, "nl")[:2] == (typed, [])


def test_missing_character_is_named_as_it_was_typed(kettle):
    kettle.translate("Kochen", "8 \u2126")
    assert "U+2126" in kettle.only("glyph", "fit")["message"]


def test_app_without_strings_ships_no_alias_that_it_does_not_keep(kettle):
    config = kettle.read("goldframe.toml")
    kettle.write("goldframe.toml", re.sub(r"(?s)\[strings\].*(?=\[fonts)", "", config))

    def has(character):
        return (
            f"{{0x{ord(character):04X},"
            in load_tables(find_config(kettle.root)).device["gf_fonts.c"]
        )

    assert [c for c in "Kk\u212aıſ" if has(c)] == ["K", "k"]
    kettle.append("goldframe.toml", 'keep = "\u212a"\n')
    kettle.edit("goldframe.toml", "[screen]", 'languages = ["tr"]\n[screen]')
    assert [c for c in "\u212aıſ" if has(c)] == ["\u212a", "ı"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("אב", scripts.RIGHT_TO_LEFT),
        ("\ufe8f\ufe8e", scripts.RIGHT_TO_LEFT),
        ("a\u202eb", scripts.RIGHT_TO_LEFT),
        ("سلام", scripts.RIGHT_TO_LEFT_AND_SHAPING),
        *((text, scripts.SHAPING) for text in ("हिन्दी", "ไทย", "தமிழ்", "ខ្មែរ", "\u1100")),
        ("q\u0301", scripts.MARKS),
        *((text, None) for text in ("Tee", "Größe", "ჯოკერი", "茶", "차", "฿5", "१२", "♥\ufe0f")),
    ],
)
def test_text_that_cannot_be_judged_is_told_apart(text, message):
    assert scripts.cannot_judge("en", text) == message


def test_turkish_i_in_a_literal_cannot_be_judged_if_a_font_folds():
    assert scripts.cannot_judge("tr", "Bil", folds=True) == scripts.DOTTED_I
    assert (
        scripts.cannot_judge("tr", "Bil") is scripts.cannot_judge("de", "Bil", folds=True) is None
    )


def test_right_to_left_language_passes_with_one_warning_at_its_first_entry(kettle):
    add_glyphs(kettle, "אב")
    line = add_language(kettle, "he", "אב")
    kettle.edit("locale/he.po", '"Tee"', '"בא"')
    line = min(line, kettle.line("locale/he.po", "בא"))
    kettle.run("update")
    report = kettle.run("check", "--json").json
    [warning] = report["warnings"]
    assert report["ok"]
    assert (warning["kind"], warning["file"], warning["line"]) == ("glyph", "locale/he.po", line)
    assert "right-to-left" in warning["message"]
    assert kettle.run("check", "--json", "--lang", "de").json["warnings"] == []
