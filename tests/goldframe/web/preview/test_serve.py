"""`goldframe preview --serve`, as a process, with Chromium at its page."""

import pytest

from tests.browsers import in_each_browser
from tests.goldframe.support.kettle import PO, SCREENS
from tests.goldframe.support.projects import forms_in
from tests.goldframe.web.preview.visitor import save, serving

pytestmark = pytest.mark.slow

BOIL = "menu.item.boil"


@pytest.fixture
def url(live):
    """Tests name it before `visit`, so that their pages are closed before the server is."""
    with serving(live) as url:
        yield url


@in_each_browser
def test_saves_go_straight_into_the_po_file_and_nowhere_else(live, url, visit):
    visitor, before, original = visit(url), live.snapshot(), live.read(PO)
    visitor.type(BOIL, "Sieden")
    save(visitor, "with 1 edited")
    visitor.type_all({BOIL: ["Kochen"], "menu.title": ["Wahl"]})
    save(visitor, "with 2 edited")
    assert live.read(PO) == original.replace("Menü", "Wahl")
    assert visitor.text("[data-filter=edited]") == "Edited 0"

    visitor.begin("fr")
    visitor.type(BOIL, "Bouillir")
    other = visitor.second_tab()
    save(visitor, "Saved fr.po")
    other.type("menu.title", "Choix")
    visitor.wait_for_text("menu.title", "Choix")
    assert forms_in((live / "locale/fr.po").read_bytes())[BOIL] == ["Bouillir"]
    other.reload()
    assert other.page.url.endswith("lang=fr")
    assert [other.field(key).input_value() for key in (BOIL, "menu.title")] == ["Bouillir", "Choix"]

    other.open_file("de-at.po", original.encode())
    other.wait_for("[data-subject=own]")
    save(other, "Saved de_AT.po")
    assert live.read("locale/de_AT.po") == original.replace(": de", ": de_AT")
    assert live.changes_since(before) == {PO, "locale/fr.po", "locale/de_AT.po"}


@pytest.mark.wide
def test_page_reloads_for_a_new_language_only_once_typing_has_paused(url, visit):
    visitor = visit(url)
    visitor.begin("fr")
    visitor.type(BOIL, "Bouillir")
    loads = []
    visitor.page.on("load", lambda page: loads.append(page.url))
    save(visitor, "Saved fr.po")
    for _ in range(4):  # they span more than the pause that the page waits for
        visitor.page.wait_for_event("response", lambda response: "/status" in response.url)
    assert loads == []
    visitor.pause_until(lambda: loads)
    assert visitor.field(BOIL).input_value() == "Bouillir"


def test_file_that_changed_on_disk_is_not_overwritten(live, url, visit):
    visitor = visit(url)
    visitor.type(BOIL, "Sieden")
    live.translate("Menü", "Wahl")
    theirs = live.read(PO)
    save(visitor, "Not saved: locale/de.po has changed on disk")
    assert live.read(PO) == theirs
    assert "409" in visitor.complaints.pop()

    visitor.pause_until(lambda: visitor.field("menu.title").input_value() == "Wahl")
    visitor.page.wait_for_selector(f"[data-key='{BOIL}'] textarea:focus")
    save(visitor, "Saved")
    assert live.read(PO) == theirs.replace("Kochen", "Sieden")

    visitor.begin("fr")
    visitor.type(BOIL, "Bouillir")
    live.write("locale/fr.po", french := theirs.replace("Kochen", ""))
    visitor.pause_until(lambda: visitor.shows("[data-subject=outdated]"))
    save(visitor, "Not saved: the project’s fr.po has changes")
    assert live.read("locale/fr.po") == french
    visitor.click("Move my edits")
    visitor.wait_for_text("menu.title", "Wahl")
    visitor.type("help.title", "Aide " * 9)  # only the server can draw the help
    assert visitor.state("help.title") == "problem"
    save(visitor, "Saved fr.po")
    assert forms_in((live / "locale/fr.po").read_bytes())[BOIL] == ["Bouillir"]


def test_page_follows_the_c_and_outlives_a_compile_error(live, url, visit):
    visitor = visit(url, "key=help.text")
    assert visitor.state(BOIL) == "fits"
    live.edit(SCREENS, "top + 1, 58, 7", "top + 1, oops, 7")
    error = visitor.page.wait_for_selector("[data-subject=server]:has-text('oops')")
    assert visitor.page.evaluate("scrollY") > 1000
    assert error.bounding_box()["y"] > 0
    for text in ("Sieden", "Wallen"):
        visitor.type(BOIL, text)
        save(visitor, "Saved de.po")
        visitor.reload()
        assert (visitor.field(BOIL).input_value(), text in live.read(PO)) == (text, True)
    visitor.begin("fr")
    visitor.type(BOIL, "Bouillir")
    save(visitor, "Saved fr.po")
    visitor.reload()
    assert visitor.field(BOIL).input_value() == "Bouillir"
    live.edit("locale/fr.po", "Bouillir", "Chauffer")
    visitor.pause_until(lambda: visitor.field(BOIL).input_value() == "Chauffer")
    visitor.wait_for("[data-subject=server]", "oops")

    live.edit(SCREENS, "oops", "9")
    visitor.pause_until(lambda: visitor.state(BOIL) == "problem")


@pytest.mark.wide
def test_page_follows_a_header_that_only_the_browsers_build_reads(visit, live):
    live.write("../vendor/room.h", "#define ROOM 58\n")
    live.edit("goldframe.toml", "[c]", '[c]\nflags = ["-Inew", "-isystem", "../vendor"]')
    live.edit(SCREENS, "top + 1, 58, 7", "top + 1, ROOM, 7")
    choice = "#ifdef __wasm__\n#include <room.h>\n#else\n#define ROOM 58\n#endif\n"
    live.write(SCREENS, choice + live.read(SCREENS))
    with serving(live) as url:
        visitor = visit(url)
        live.write("../vendor/room.h", "#error too small\n")
        visitor.pause_until(lambda: visitor.shows("body:has-text('too small')"))
        live.write("new/room.h", "#define ROOM 58\n")
        visitor.pause_until(lambda: not visitor.shows("body:has-text('too small')"))
        assert visitor.state(BOIL) == "fits"
        visitor.page.close()
