"""What the browser keeps of a translator's work: between tabs, versions and full storage."""

import json
from pathlib import Path

import pytest

from tests.browsers import in_each_browser
from tests.goldframe.support.projects import forms_in
from tests.goldframe.web.preview.visitor import SMALL

pytestmark = pytest.mark.slow

BOIL, TITLE, CUPS = "menu.item.boil", "menu.title", "home.brewing"
TEA, COFFEE = "drink.tea", "drink.coffee"
MAY_MISS_NEWS = """for (const type of ["storage", "focus"])
  addEventListener(type, (event) => window.isDeaf && event.stopImmediatePropagation())"""
FILL_STORAGE = """() => {
  for (let size = 1 << 22, at = 0; size; )
    try { localStorage[`filler${at++}`] = "x".repeat(size); } catch { size >>= 1; }
}"""
REFUSE_STORAGE = "Object.defineProperty(window, 'localStorage', { get() { throw Error(); } });"
IS_CLOSING_QUESTIONED = "!dispatchEvent(new Event('beforeunload', { cancelable: true }))"


@in_each_browser
def test_tabs_share_languages_and_edits_and_typing_brings_a_removed_one_back(visit, page):
    first = visit(page, viewport=SMALL)
    second = first.second_tab()
    first.begin("it")
    first.type(BOIL, "Bolli")
    second.page.select_option("#language", label="Italian, new")
    second.wait_for_text(BOIL, "Bolli")
    first.click("Remove it")
    second.wait_for("#alerts", "removed in another tab")
    second.type(TITLE, "Scelta")
    first.wait_for("#language", "Italian, new")
    first.begin("it")
    forms = forms_in(first.download())
    assert (forms[BOIL], forms[TITLE]) == (["Bolli"], ["Scelta"])


def test_tabs_that_type_at_once_lose_neither_text(visit, page):
    first = visit(page, before=MAY_MISS_NEWS, viewport=SMALL)
    second = first.second_tab()
    for one, other in zip("Sieden", "Wahl!!", strict=True):
        first.field(BOIL).press(one)
        second.field(TITLE).press(other)
    typed = {BOIL: first.field(BOIL).input_value(), TITLE: second.field(TITLE).input_value()}
    first.wait_for_text(TITLE, typed[TITLE])
    second.wait_for_text(BOIL, typed[BOIL])
    assert [len(text) for text in typed.values()] == [len("KochenSieden"), len("MenüWahl!!")]
    assert "also typed" not in first.text("#rows")

    # A tab may miss the news of a write, and for a moment it cannot even read what was written.
    second.page.evaluate("window.isDeaf = true")
    first.type_all({TEA: ["Mate"], COFFEE: ["Mokka"]})
    second.page.wait_for_function("() => JSON.stringify(localStorage).includes('Mokka')")
    second.type(TEA, "Chai")
    second.page.evaluate("Storage.prototype.getItem = () => null, 0")
    second.type(COFFEE, "Latte")
    for key, lost, won in [(TEA, "Mate", "Chai"), (COFFEE, "Mokka", "Latte")]:
        first.wait_for(f"[data-key='{key}']", f"You have also typed {lost}")
        first.wait_for_text(key, won)
    first.click("Use that instead", first.row(TEA))
    assert forms_in(first.download())[TEA] == ["Mate"]


def test_work_outlives_full_storage_and_is_stored_once_there_is_room(visit, page):
    visitor = visit(page, viewport=SMALL)
    visitor.page.evaluate(FILL_STORAGE)
    visitor.type(BOIL, "Sieden")
    visitor.begin("it")
    assert "not keeping your edits" in visitor.text("#alerts")
    assert visitor.page.evaluate(IS_CLOSING_QUESTIONED)
    visitor.page.evaluate("delete localStorage.filler0")
    visitor.type(BOIL, "Bolli")
    assert visitor.text("#alerts") == ""
    assert not visitor.page.evaluate(IS_CLOSING_QUESTIONED)
    visitor.reload()
    assert visitor.field(BOIL).input_value() == "Bolli"
    visitor.go("lang=de")
    assert visitor.field(BOIL).input_value() == "Sieden"


def test_browser_that_keeps_nothing_says_so_and_the_tab_holds_every_language(visit, page):
    visitor = visit(page, before=REFUSE_STORAGE, viewport=SMALL)
    assert "not keeping your edits" in visitor.text("#alerts")
    visitor.type(BOIL, "Sieden")
    visitor.begin("it")
    visitor.go("lang=de")
    assert forms_in(visitor.download())[BOIL] == ["Sieden"]


def test_all_that_version_0_1_kept_in_a_browser_opens(visit, page):
    """The file is a browser's whole localStorage, after some work in that version's page."""
    stored = json.loads(Path(__file__).with_name("stored_by_0_1.json").read_bytes())
    fill = f"if (location.protocol === 'file:') Object.assign(localStorage, {json.dumps(stored)});"
    visitor = visit(page, before=fill, viewport=SMALL)
    assert "began pl.po" in visitor.text("#notices")
    expected = {
        ("PL.1", "pl.po"): {
            BOIL: ["Gotuj"],
            CUPS: ["{cups} kubek {drink}", "{cups} kubki {drink}"],
        },
        ("de", "de.po"): {
            BOIL: ["Sieden"],
            TITLE: ["Wahl\n"],
            CUPS: ["{cups} Glas {drink}", "{cups} Gläser {drink}"],
        },
        ("cs.1", "cs.po"): {CUPS: ["{cups} hrnek {drink}", "", "{cups} hrnku {drink}"]},
        ("de.2", "de.po"): {BOIL: ["Heizen"]},
        ("de.1", "de_AT.po"): {BOIL: ["Wallen"], TITLE: ["Menü"]},
    }
    for (lang, name), typed in expected.items():
        visitor.go(f"lang={lang}&key={BOIL}")
        downloaded_as, data = visitor.named_download()
        assert (downloaded_as, forms_in(data) | typed) == (name, forms_in(data))
        assert "has changed" not in visitor.text("#notices")
    assert b"fuzzy" not in data

    # Typed in one tab after another had removed the language.
    visitor.click("Show them")
    visitor.page.keyboard.press("Enter")
    visitor.wait_for_text(BOIL, "Bolli")
    assert visitor.named_download()[0] == "it.po"
