"""Opening and beginning files in the page: their languages, plural rules and unused entries."""

import pytest

from goldframe.strings.cldr import plural_rules
from tests.browsers import in_each_browser
from tests.goldframe.support.po_files import CLEAN, OBSOLETE_TITLE, RULE
from tests.goldframe.support.projects import POLISH, forms_in, msgfmt_objection
from tests.goldframe.web.preview.visitor import SMALL, Visitor

pytestmark = pytest.mark.slow

BOIL, CUPS = "menu.item.boil", "home.brewing"
HELP = 'msgctxt "help.title"\nmsgid "Help"\nmsgstr "Hilfe"\n'


@pytest.fixture(scope="module")
def shared_visitor(chromium, built_live):
    visitor = Visitor(chromium, (built_live / "page.html").as_uri(), "", viewport=SMALL)
    yield visitor
    visitor.context.close()


@pytest.fixture
def visitor(shared_visitor):
    """Each test works on files of its own, so one page serves them all."""
    yield shared_visitor
    shared_visitor.page.keyboard.press("Escape")
    shared_visitor.page.select_option("#language", "de")
    shared_visitor.page.wait_for_selector("[data-subject=own]", state="detached")
    assert shared_visitor.complaints == []


def opened(visitor, name, text):
    visitor.open_file(name, text.encode())
    visitor.wait_for("[data-subject=own]", name)


def test_opened_file_has_the_language_that_fit_gives_it_and_its_download(visitor, live):
    opened(visitor, "de-at.po", CLEAN)
    assert "though its header says de" in visitor.text("#notices")
    name, data = visitor.named_download()
    assert (name, data.decode()) == ("de_AT.po", CLEAN.replace(": de", ": de_AT"))
    (live / "de-at.po").write_text(CLEAN, encoding="utf-8")
    assert live.run("fit", "--po", "de-at.po", "--json").json["strings"][0]["lang"] == "de_AT"

    visitor.type(BOIL, "Sieden")
    visitor.click("Change the language")
    visitor.page.fill("#begin-code", "DE@Formal")
    visitor.click("Apply")
    visitor.wait_for("#language", "German (formal)")
    name, data = visitor.named_download()
    assert (name, forms_in(data)[BOIL]) == ("de@formal.po", ["Sieden"])


@in_each_browser
def test_dropped_file_is_opened_and_one_without_a_language_asks_for_it(visit, page):
    visitor = visit(page)
    assert visitor.do("drop", ["notes.txt", "Dear translator"])
    visitor.wait_for("#toast", "notes.txt cannot be opened: line 1")
    unnamed = CLEAN.replace("Language: de", "Language: ").replace("Kochen", "Koken")
    assert visitor.do("drop", ["final.po", unnamed])
    visitor.page.fill("#begin-code", "NL")
    visitor.page.keyboard.press("Enter")
    visitor.wait_for_text(BOIL, "Koken")
    assert visitor.named_download() == ("nl.po", unnamed.encode())


def test_new_language_gets_cldrs_rule_and_an_unknown_one_a_question(visitor):
    rules = plural_rules()
    visitor.click("New language")
    alike = {"PL": "pl", "pt-br": "pt", "pt_AO": "pt_PT", "sr@latin": "sr", "iw": "he"}
    for code in ("ar", "lv", "ga", "cy", "mt", "is", "mk", *alike):
        visitor.page.fill("#begin-code", code)
        assert visitor.page.input_value("#begin-expression") == rules[alike.get(code, code)]
    visitor.page.fill("#begin-code", "tlh")
    visitor.page.keyboard.press("Enter")
    assert "Choose how" in visitor.text("#begin-error")
    visitor.page.select_option("#begin-rule", label="3 forms, like Polish")
    visitor.page.press("#begin-code", "Enter")
    visitor.wait_for("[data-subject=own]", "tlh.po")
    assert visitor.row(CUPS).locator("textarea").count() == 3
    visitor.begin("AR")
    name, data = visitor.named_download()
    assert (name, len(forms_in(data)[CUPS]), msgfmt_objection(data)) == ("ar.po", 6, None)


def test_file_without_a_rule_gets_cldrs_and_a_new_rule_loses_no_text(visitor):
    one, many = forms_in(CLEAN.encode())[CUPS]
    opened(visitor, "pl.po", CLEAN.replace(f'"Plural-Forms: {RULE}\\n"\n', ""))
    assert "standard rule for Polish is added" in visitor.text("#notices")
    assert forms_in(visitor.download())[CUPS] == [one, "", many]
    visitor.type(CUPS, "{cups} kubki {drink}", form=1)
    assert visitor.state(CUPS) == "fits"

    visitor.set_rule("nplurals=1; plural=0;")
    visitor.reload()
    assert "no form for" in visitor.row(CUPS).text_content()
    assert "{cups} kubki {drink}" in visitor.row(CUPS).text_content()
    data = visitor.download()
    assert (forms_in(data)[CUPS], msgfmt_objection(data)) == ([many], None)
    assert f'# Earlier translation: "{one}"' in data.decode()
    visitor.set_rule(POLISH.replace("=3", "=2"))
    assert "not a plural rule" in visitor.text("#begin-error")


def test_unused_entries_are_problems_that_can_be_moved_or_deleted(visitor, live):
    extra = '\n# Old.\n#, fuzzy\nmsgctxt "gone"\nmsgid "Gone"\nmsgstr "Weg"\n'
    keyless = '\nmsgid "tea"\nmsgstr "Mate"\n'
    opened(visitor, "de.po", CLEAN.replace(BOIL, "menu.item.biol") + extra + keyless)
    assert visitor.text("[data-filter=problem]") == "Problems 3"
    cards = visitor.page.locator(".unused")
    assert "Kochen" in cards.first.text_content()
    visitor.click("Delete it", cards.first)
    visitor.click("Undo")
    visitor.click("Move it there", cards.filter(has_text="Kochen"))
    visitor.click("Delete it", cards.filter(has_text="Weg"))
    cards.filter(has_text="Mate").locator("select").select_option("drink.tea")
    visitor.click("Move it there", cards.filter(has_text="Mate"))
    visitor.reload()
    assert visitor.text("#progress") == "11 of 11 done"
    data = visitor.download()
    assert forms_in(data) == forms_in(CLEAN.encode()) | {"drink.tea": ["Mate"]}
    assert b'# Earlier translation: "Tee"' in data
    assert b"Old." not in data
    (live / "de.po").write_bytes(data)
    assert live.findings("fit", "--po", "de.po") == []


def test_key_with_an_obsolete_entry_and_a_final_line_break_give_a_valid_file(visitor):
    opened(visitor, "de.po", f"{CLEAN.replace(HELP, OBSOLETE_TITLE)}\n#, fuzzy\n")
    visitor.type_all({"help.title": ["Rat"], "home.empty": ["Leer\n"]})
    assert "must both end with a line break" in visitor.said("home.empty")
    data = visitor.download()
    assert msgfmt_objection(data) is None
    assert (forms_in(data)["help.title"], forms_in(data)["home.empty"]) == (["Rat"], ["Leer\n"])
    assert data.count(b"fuzzy") == data.count(b"fuzzy, goldframe-fault") == 1


def test_typing_that_is_undone_leaves_an_entry_as_it_was(visitor):
    text = CLEAN.replace(HELP, f"#, fuzzy\n{HELP}").replace('"Boil"', '"Heat"')
    opened(visitor, "de.po", text := text.replace("Menü", "Me\\rnü"))
    for key in ("help.title", BOIL, "menu.title"):
        visitor.field(key).press("x")
        visitor.field(key).press("Control+z")
    assert visitor.download() == text.encode()
    visitor.click("It is right as it is", visitor.row("help.title"))
    visitor.field("help.title").press("x")
    visitor.field("help.title").press("Backspace")
    assert b"fuzzy" not in visitor.download()
