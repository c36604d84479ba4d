"""A library of C calls that asks gettext() for its strings."""

import pytest

import goldframe
from tests.goldframe.support.catalogs import places
from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.kettle import POT, Kettle

PL, TEMPLATE, SOURCE = "po/pl.po", "po/till.pot", "src/till.c"
HELP = "Hold each thing under the red light"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    app = copy_of("till", tmp_path_factory.mktemp("built"))
    app.fitted = app.run("fit", "--json").json
    return app


@pytest.fixture
def till(tmp_path, built):
    return Kettle(tmp_path / "till", built.root)


def test_every_entry_is_found_in_its_language(built):
    assert (built.fitted["findings"], built.fitted["warnings"]) == ([], [])
    assert [each for each in built.fitted["not_checked"] if "file" in each] == []
    assert {r["key"]: r["text"] for r in built.fitted["strings"] if r["lang"] == "pl"} == {
        "Basket": "KOSZYK",
        "%d item": "3 produkty",
        "Pay %d by %s": "kartą: zapłać 15",
        "card": "kartą: zapłać 15",
        "button|Open": "> Dalej",
        "Help": "POMOC",
        HELP: "rzecz pod czerwonym",
    }


def test_each_loaded_app_keeps_its_language(till):
    apps = [goldframe.load(till.root, lang=lang) for lang in ("pl", "en")]
    for app in apps:
        app.lib.show_help()
    assert bytes(apps[0].lib.screen) != bytes(apps[1].lib.screen)


def test_planted_faults_are_at_their_lines(till):
    long = till.edit(PL, "czerwonym", "czerwonoczerwonoczerwonoczerwonym")
    letter, fuzzy = till.edit(PL, "kartą", "kártą"), till.line(PL, '"Pomoc"') + 1
    till.edit(PL, 'msgid "Help"', '#, fuzzy\nmsgid "Help"')
    till.append(TEMPLATE, '\nmsgid "Refund"\nmsgstr ""\n')
    unmarked = till.edit(SOURCE, '_("Basket")', '"Basket"')
    assert places(till.findings("fit"), "key") == [
        ("glyph", PL, letter, "card"),
        ("overflow", PL, long + 1, HELP),
        ("undrawn", TEMPLATE, till.line(TEMPLATE, "Refund"), "Refund"),
        ("untranslated", PL, 0, "Refund"),
        ("untranslated", PL, fuzzy, "Help"),
        ("untranslated", SOURCE, unmarked, "Basket"),
    ]


def test_entries_with_the_same_words_and_long_values_are_all_named(till):
    lines = [till.edit(PL, old, "Bardzo długi napis na górze") for old in ("Koszyk", "Pomoc")]
    value = till.edit(PL, "kartą", "kartą kredytową lub debetową")
    till.edit(SOURCE, '"> %s", strchr', '"Pay 3 by hand", strchr')
    findings = till.findings("fit")
    overflows = {f["key"]: f for f in findings if f["kind"] == "overflow"}
    assert [overflows[key]["line"] for key in ("Basket", "Help", "card")] == [*lines, value]
    assert overflows["Help"]["message"].endswith(f"the same words are in Basket ({PL}:{lines[0]})")
    literal = ("untranslated", SOURCE, till.line(SOURCE, "by hand"), "Pay 3 by hand")
    assert literal in places(till.findings("fit", "--lang", "en"), "text")


def test_characters_that_are_drawn_one_by_one_are_measured_as_their_entry(till):
    loop = "for(int n = 0; capitals[n]; n++) draw_text(5 * n, 0, (char[]){capitals[n], 0});"
    till.edit(SOURCE, "draw_text(0, 0, capitals);", loop)
    line = till.edit(PL, "Koszyk", "Koszyk na zakupy i na inne rzeczy")
    till.append(TEMPLATE, '\nmsgid "%s"\nmsgstr ""\n')
    till.append(PL, '\nmsgid "%s"\nmsgstr "%s"\n')
    said = "KOSZYK NA ZAKUPY I NA INNE RZECZY", "needs 165 px, has 128 to the screen's edge"
    assert places(till.findings("fit"), "text", "message") == [("overflow", PL, line, *said)]


def test_wrong_conversion_is_reported_beside_the_crash_that_it_causes(till):
    line = till.edit(PL, "%2$s: zapłać %1$d", "%s: zapłać %d")
    findings = till.findings("fit")
    assert [f["kind"] for f in findings] == ["crash", "placeholder"]
    assert places(findings[1:]) == [("placeholder", PL, line)]
    assert till.run("known").status == 1
    assert till.kinds("fit") == {"crash"}


def test_sent_file_is_checked_though_the_app_lacks_its_language(till):
    till.write("../cs.po", till.read(PL).replace(": pl", ": cs"))
    line = till.edit("../cs.po", "Koszyk", "Koszyk " * 5)
    found = places(till.findings("fit", "--po", "../cs.po"), "lang", "frame")
    assert found == [("overflow", "../cs.po", line, "cs", "cs/till/basket-01")]


def test_pseudo_needs_no_translation(till):
    (till / PL).unlink()
    till.edit("goldframe.toml", ', "pl"', "")
    assert till.findings("fit", "--pseudo", "20") == []
    before = till.snapshot()
    found = places(till.findings("fit", "--pseudo", "300"), "key")
    assert ("overflow", TEMPLATE, till.line(TEMPLATE, "Pay"), "Pay %d by %s") in found
    assert till.changes_since(before) == set()


def test_pseudo_lengthens_goldframes_own_strings_too(kettle):
    findings = kettle.findings("fit", "--pseudo", "150")
    assert {(f["file"], f["lang"]) for f in findings} == {(POT, "en")}
    for each in findings:
        assert each["line"] == kettle.line(POT, f'msgctxt "{each["key"]}"') + 1


def test_each_literal_of_a_line_is_reported(till):
    first = 'draw_text(0, 0, capitals); draw_text(0, 40, "Total");'
    till.edit(SOURCE, "draw_text(0, 0, capitals);", f'{first} draw_text(60, 40, "Change");')
    assert [f["text"] for f in till.findings("fit")] == ["Total", "Change"]
