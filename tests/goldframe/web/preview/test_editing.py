"""A translator's work in the page, on the minimal example with a plain state."""

import pytest

from tests.browsers import in_each_browser
from tests.goldframe.support.kettle import PO, POT, SCREENS
from tests.goldframe.support.projects import forms_in, msgfmt_objection, rebuild

pytestmark = pytest.mark.slow

BOIL = "menu.item.boil"
MARKUP = "</script><b>x</b><img src=x>"


@in_each_browser
def test_markup_in_a_translation_or_a_note_stays_text(visit, live):
    live.translate("Kochen", MARKUP)
    live.edit(POT, "#. Title of the menu.", f"#. {MARKUP}")
    rebuild(live)
    visitor = visit(live / "page.html")
    assert visitor.field(BOIL).input_value() == MARKUP
    assert MARKUP in visitor.row("menu.title").text_content()
    visitor.type("drink.tea", MARKUP)
    assert forms_in(visitor.download())["drink.tea"] == [MARKUP]
    for view in ("screens", "play"):
        visitor.go(f"view={view}")
    assert visitor.page.locator("img, b:text('x')").count() == 0


@in_each_browser
def test_faults_are_named(visit, live):
    visitor = visit(live / "page.html")
    for key, text, words in [
        (BOIL, "Ko\u200bch", "The font lacks U+200B zero width space"),
        (BOIL, "Koch {x}", "It has {x}, which the English has not"),
        (BOIL, "Koch }", "a lone }"),
        ("home.brewing", "{cups} Tasse", "Plural form 1 lacks {drink}"),
        ("home.empty", "Kein Wasser! Bitte füllen, und zwar jetzt.", "Too long by 1 line"),
    ]:
        visitor.type(key, text)
        assert words in visitor.said(key)
        assert visitor.state(key) == "problem"
    assert visitor.row(BOIL).locator("mark.unseen").count() == 0
    visitor.row(BOIL).locator("textarea").focus()
    visitor.click("Soft hyphen", visitor.row(BOIL))
    assert visitor.field(BOIL).input_value().count("\u00ad") == 1
    assert visitor.row(BOIL).locator("mark.unseen").count() == 1


def test_picture_shows_the_plural_form_that_is_being_typed(visit, live):
    visitor, key = visit(live / "page.html"), "home.brewing"
    visitor.type(key, "{cups} Becher {drink}", form=1)
    many = visitor.picture(key)
    visitor.type(key, "{cups}x {drink}", form=0)
    one = visitor.picture(key)
    visitor.field(key, 1).focus()
    assert visitor.picture(key) == many != one
    visitor.click("Same for every number")
    assert forms_in(visitor.download())[key] == ["{cups} Becher {drink}"] * 2


def test_word_is_blamed_for_the_sentence_that_it_overfills(visit, live):
    visitor = visit(live / "page.html")
    visitor.type("drink.tea", "Pfefferminztee")
    assert "As part of home.brewing: Too long" in visitor.said("drink.tea")
    assert "Tassen Pfefferminztee" in visitor.said("home.brewing")
    states = [visitor.state(key) for key in ("drink.tea", "home.brewing", "drink.coffee")]
    assert states == ["problem", "problem", "fits"]


def test_collision_of_a_worst_case_that_no_scene_shows_is_found_as_fit_finds_it(visit, live):
    last = "if(kettle.is_empty)"
    live.edit(SCREENS, last, f"oled_fill((Box){{72, 46, 12, 10}}, 1); {last}")
    rebuild(live)
    visitor = visit(live / "page.html")
    for drink, kinds in [("Tee", set()), ("Rooibusch", {"collision"})]:
        visitor.type("drink.tea", drink)
        (live / "mine.po").write_bytes(visitor.download())
        assert live.kinds("fit", "--po", "mine.po") == kinds
        assert visitor.verdicts()["home.brewing"].kinds == kinds
    assert "a line or a picture" in visitor.said("home.brewing")


def test_search_filters_links_and_gallery_by_keyboard_alone(visit, live):
    visitor = visit(live / "page.html")
    keyboard = visitor.page.keyboard
    keyboard.press("/")
    keyboard.type("WARM")
    assert visitor.visible_keys() == ["menu.item.warm"]
    keyboard.press("Enter")
    keyboard.type(" und heiss")
    visitor.settle()
    assert visitor.text("#progress") == "10 of 11 done · 1 problem"

    visitor.go("view=screens")
    visitor.page.locator("[data-frame='menu/first'] a.box").first.focus()
    keyboard.press("ArrowDown")
    keyboard.press("Enter")
    visitor.page.wait_for_selector(f"[data-key='{BOIL}'] textarea:focus")
    assert visitor.page.url.endswith(f"#lang=de&key={BOIL}")
    keyboard.press("Control+a")
    keyboard.press("Delete")
    visitor.settle()
    for name, keys in [
        ("untranslated", [BOIL]),
        ("edited", [BOIL, "menu.item.warm"]),
        ("problem", ["menu.item.warm"]),
    ]:
        visitor.page.press(f"[data-filter={name}]", "Space")
        assert visitor.visible_keys() == keys
    visitor.type("menu.item.warm", "Warm")
    assert visitor.visible_keys() == ["menu.item.warm"]  # mended, but still under the fingers

    visitor.go("view=letters")
    assert visitor.page.locator("#letters figure:has-text('ü Ü') canvas").count() == 1


def test_edits_survive_a_reload_and_are_not_laid_over_a_newer_build(visit, live):
    visitor = visit(live / "page.html")
    mine = {BOIL: "Sieden", "menu.title": "Wahl", "drink.tea": "Mate", "home.title": "Kessel"}
    visitor.type_all({key: [text] for key, text in mine.items()} | {"help.title": ["Rat"]})
    visitor.reload()
    assert {key: visitor.field(key).input_value() for key in mine} == mine

    live.translate("Kochen", "Erhitzen")
    live.translate("Tee", "Mate")
    live.edit(POT, 'msgid "Menu"', 'msgid "Options"')
    for file in (POT, PO):
        live.edit(file, '"help.title"', '"help.heading"')
    live.edit(SCREENS, "STR_HELP_TITLE", "STR_HELP_HEADING")
    rebuild(live)
    visitor.reload()
    assert "under 2 of your edits" in visitor.text("#notices")
    assert "no longer has help.title, for which you typed Rat" in visitor.text("#notices")
    theirs = forms_in((live / PO).read_bytes())
    assert forms_in(visitor.download()) == theirs | {"home.title": ["Kessel"]}

    visitor.click("Discard mine", visitor.row(BOIL))
    visitor.click("Use mine", visitor.row("menu.title"))
    (live / PO).write_bytes(visitor.download())
    assert 'msgid "Options"\nmsgstr "Wahl"' in live.read(PO)
    assert "Erhitzen" in live.read(PO)
    assert live.findings("fit") == []


def test_opened_file_stands_beside_the_projects_and_loses_only_its_fuzzy_flag(visit, live):
    done = live.read(PO).replace("Kochen", "Sieden").replace("Language: de", "Language: de_AT")
    entry = f'msgctxt "{BOIL}"'
    fuzzy = done.replace(entry, f'#, fuzzy\n#| msgid "Heat"\n{entry}').replace("\n", "\r\n")
    visitor = visit(live / "page.html")
    visitor.open_file("broken.po", fuzzy.replace('"Sieden"', '"Sieden').encode())
    assert "the closing quote is missing" in visitor.text("#toast")
    visitor.open_file("mine.po", fuzzy.encode())
    visitor.reload()
    assert visitor.state(BOIL) == "unfinished"
    assert visitor.download() == fuzzy.encode()
    visitor.click("It is right as it is")
    assert visitor.download() == done.replace("\n", "\r\n").encode()
    assert msgfmt_objection(visitor.download()) is None
    visitor.click("Remove it")
    visitor.page.wait_for_selector("[data-subject=own]", state="detached")
    assert visitor.field(BOIL).input_value() == "Kochen"


def test_entry_that_msgfmt_would_refuse_is_told_so_and_downloaded_as_fuzzy(visit, live):
    visitor = visit(live / "page.html")
    visitor.open_file("de.po", live.read(PO).replace("Kochen", "Ko-\u0301chen\\n").encode())
    visitor.reload()
    assert visitor.verdicts()[BOIL].kinds >= {"malformed", "glyph"}
    assert "English is drawn" not in visitor.said(BOIL)
    assert b"#, fuzzy, goldframe-fault\n" in visitor.download()
    assert msgfmt_objection(visitor.download()) is None


def test_row_says_when_its_screens_cannot_be_redrawn(visit, live):
    visitor = visit(live / "page.html")
    assert "cannot be redrawn here" in visitor.row("help.text").text_content()
    visitor.type("help.title", "Hilfe " * 9)
    assert "Not fully checked" in visitor.said("help.title")
    assert visitor.text("#progress") == "10 of 11 done"


def test_app_with_globals_shows_boxes_and_verdicts_and_says_why_no_more(visit, kettle):
    kettle.translate("Kochen", "Wasseraufkochenlassen")
    rebuild(kettle)
    visitor = visit(kettle / "page.html")
    assert "The app has no plain state" in visitor.text("#notices")
    assert kettle.only("overflow", "fit")["message"] in visitor.said(BOIL)
    assert "px to spare" in visitor.said("menu.title")
    assert len(visitor.gallery("de")) == 8
    assert visitor.page.locator("#gallery .box[data-state=problem]").count() == 2
    visitor.go("lang=de")
    visitor.type(BOIL, "Sieden")
    assert (visitor.state(BOIL), "Not measured" in visitor.said(BOIL)) == ("unfinished", True)
    assert visitor.download() == kettle.read(PO).replace("Wasseraufkochenlassen", "Sieden").encode()


def test_app_with_its_own_strings_has_a_row_for_each_text(visit, kettle):
    screen = kettle.read("goldframe.toml").partition("[c]")[0]
    screen = f'languages = ["en", "de"]\n{screen}'
    kettle.write("goldframe.toml", f'{screen}[c]\nsources = ["own.c"]\nheaders = ["own.h"]\n')
    kettle.write("own.h", "void say(const char* text, int width);\n")
    body = "GF_TEXT_BEGIN(text, 0, 4, 4, 40, 8, 0); GF_PIXEL(5, 5); GF_TEXT_END(width, 8, 1);"
    kettle.write("own.c", '#include "gf_probe.h"\n')
    kettle.append("own.c", f"void say(const char* text, int width) {{ {body} }}")
    for path in (kettle / "scenes").glob("*.py"):
        path.unlink()
    frame = "bytes(5) + b' ' + bytes(1018)"
    text = "app.lang.encode() * (width // 20)"
    source = f"def say(app, width):\n app.lib.say({text}, width)\n return {frame}"
    kettle.add_scenes("own", f"@scene(each=[30, 50])\n{source}")
    rebuild(kettle)
    visitor = visit(kettle / "page.html", "lang=de")
    verdicts = {key: verdict[:2] for key, verdict in visitor.verdicts().items()}
    assert verdicts == {"de": (set(), "30 of 40 px"), "dede": ({"overflow"}, "50 of 40 px")}
    assert visitor.page.locator("#notices .bad").count() == 0


def test_state_with_a_pointer_cannot_be_redrawn(live):
    live.edit("src/plain.h", "in_menu; }", "in_menu; char* name; }")
    assert "it must hold no pointer" in rebuild(live)


@pytest.mark.wide
def test_app_that_needs_the_c_library_is_live_too(visit, live):
    printing = 'char text[9]; snprintf(text, 9, "%d", kettle.cups); kettle.cups = atoi(text);'
    live.edit("src/plain.c", "oled_language =", f"{printing} oled_language =")
    live.edit("src/plain.c", "#include", "#include <stdio.h>\n#include <stdlib.h>\n#include")
    assert "cannot redraw" not in rebuild(live)
    visitor = visit(live / "page.html")
    visitor.type(BOIL, "Wasseraufkochenlassen")
    assert visitor.state(BOIL) == "problem"
