"""The page draws the letters that a check does, and says the same of them."""

import random

import pytest

from goldframe.codegen.bdf import parse_bdf
from goldframe.codegen.repertoire import repertoire_of
from goldframe.codegen.spelling import Speller
from goldframe.config.read import find_config
from goldframe.strings.capitals import letters_of
from goldframe.strings.inputs import read_inputs
from goldframe.strings.scripts import cannot_judge
from goldframe.web.preview.strings import describe_fonts, describe_scripts
from tests.goldframe.support.bdf_fonts import FONT, add_glyphs, glyph
from tests.goldframe.support.kettle import PO
from tests.goldframe.support.projects import goldens_of, rebuild

pytestmark = pytest.mark.slow

BOIL = "menu.item.boil"
LANGUAGES = ("de", "tr", "az_AZ", "lt", "el")
CHARACTERS = (
    "iıİßẞﬁéÉeÌµΜάΆαΑιΙΪήΉΗςΣ"
    "\u03a9\u2126\u212bÅå\u0300\u0301\u0307\u0308א\u0958\u0915\u093c가\u1100\u1161س𐐨𐐀"
)


def test_page_and_tables_spell_alike_with_any_fonts(twin, kettle):
    rng, plain = random.Random(1), kettle.read(FONT)
    kettle.append("goldframe.toml", '[fonts.other]\nfile = "other.bdf"\n')
    for _ in range(30):
        for name in (FONT, "other.bdf"):
            share, advance = rng.choice((0, 0.3, 0.7)), f"DWIDTH {rng.choice((0, 6))}"
            added = "".join(glyph(c) for c in CHARACTERS if rng.random() < share)
            kettle.write(
                name, plain.replace("ENDFONT", f"{added}ENDFONT".replace("DWIDTH 6", advance))
            )
        config = find_config(kettle.root)
        inputs = read_inputs(config)
        config = config._replace(fonts=config.fonts[: rng.randint(1, 2)])
        fonts = [repertoire_of(f, parse_bdf(inputs.data[f.file], f.file)) for f in config.fonts]
        data = {"fonts": describe_fonts(config, inputs), "scripts": describe_scripts()}
        for lang in LANGUAGES:
            texts = [
                "".join(rng.choices(f"{CHARACTERS} K", k=rng.randint(1, 4))) for _ in range(60)
            ]
            speller = Speller(fonts)
            expected = [verdict(speller, lang, text) for text in texts]
            assert twin("letter", [data, lang, texts]) == expected


def verdict(speller, lang, text):
    spelled, faults = speller.spell(lang, text)
    is_doubtful = any(fault.is_accent for fault in faults) or bool(cannot_judge(lang, spelled))
    return [spelled, any(not fault.is_accent for fault in faults), is_doubtful]


@pytest.mark.parametrize("lang", ["de", "tr", "az", "lt", "el"])
def test_capitals_are_those_of_the_browsers_icu(twin, lang):
    texts = [
        *("Diyarbakır'ın İzmir'i", "Maße ﬁ ǆ ŉ µ ÿ", "i\u0307\u0300 į\u0307\u0301 j\u0307\u0303"),
        *("Μαΐου, Πόρος, Ρύθμιση", "άδικος ή νεράιδα", "ἄυλος ᾠδή προϊόν", "ჯოკერი жук"),
    ]
    ours = ["".join(letter.among_capitals for letter in letters_of(lang, text)) for text in texts]
    assert ours == twin("capitals", [lang, texts])


def test_typed_turkish_is_drawn_as_a_check_draws_it(visit, live):
    add_glyphs(live, "İ")
    live.write("locale/tr.po", live.read(PO).replace('"Kochen"', '"BİL KIL"'))
    assert live.run("update", "menu/first").status == 0
    rebuild(live)
    visitor = visit(live / "page.html", "lang=tr")
    visitor.type(BOIL, "bil kıl")
    assert visitor.state(BOIL) == "fits"
    assert visitor.gallery("tr")["menu/first"] == goldens_of(live, "tr")["menu/first"]
    for lang, caption in (("tr", "ı I"), ("de", "i I")):
        visitor.go(f"view=letters&lang={lang}")
        assert caption in visitor.text("#letters")


def test_misdrawn_letter_is_a_problem_and_right_to_left_text_a_warning(visit, live):
    add_glyphs(live, "אב")
    live.write("locale/tr.po", live.read(PO))
    rebuild(live)
    visitor = visit(live / "page.html", "lang=tr")
    visitor.type(BOIL, "Bil")
    assert visitor.state(BOIL) == "problem"
    assert "draws “i” as “I”, but its capital is “İ”" in visitor.said(BOIL)
    visitor.type(BOIL, "אב")
    assert visitor.state(BOIL) == "fits"
    assert "right-to-left order is not checked" in visitor.said(BOIL)


def test_damaged_glyph_is_among_the_builds_findings(visit, kettle):
    kettle.edit(FONT, "BITMAP\nE0\n40\n40\n40\n40\n", "BITMAP\nE0\n40\n40\n40\n")
    assert kettle.run("preview", "--out", "page.html").status == 0
    notice = visit(kettle / "page.html").page.text_content("[data-subject=findings]")
    assert "The build had 1 finding for a maintainer" in notice
    assert "glyph U+0054 has 4 bitmap rows" in notice
