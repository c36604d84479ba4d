"""The page of an app that cannot run in a browser: with a server that draws for it, and without."""

import json
import os
import sys
from base64 import b64encode
from pathlib import Path

import pytest

from goldframe.config.read import find_config
from goldframe.web.preview.page import make_preview
from goldframe.web.preview.site import Site
from goldframe.web.server import Refused, Request
from tests.goldframe.support.foreign_apps import copy_of
from tests.goldframe.support.kettle import PO, Kettle
from tests.goldframe.support.projects import make_live
from tests.goldframe.support.timer import whole_timer
from tests.goldframe.web.preview.visitor import SMALL, save, serving

pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("any_app")]

DE, LONG = "i18n/de.json", "Bitte wählen Sie jetzt einen Tee"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    """Its generator fails on one word, and another makes the firmware crash."""
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        app = whole_timer(tmp_path_factory.mktemp("built") / "timer")
        app.append(
            "tools/make_texts.py", f'assert "Kaffee" not in open("{DE}").read(), "no coffee"'
        )
        crash = "if(text(TEXT_READY)[0] == '!') *(volatile int*)0 = 0; "
        app.edit("src/screens.c", "draw_notice(TEXT_READY", f"{crash}draw_notice(TEXT_READY")
        app.edit("src/texts.h", "TEXT_COUNT", "TEXT_SPARE, TEXT_COUNT")
        app.edit("i18n/en.json", '"back"', '"spare": "Spare",\n  "back"')
        assert "cannot redraw them" in app.run("preview", "--out", "page.html").out
        yield app


@pytest.fixture
def timer(tmp_path, built):
    return Kettle(tmp_path / "timer", built.root)


def test_typed_json_is_drawn_by_the_firmware_and_saved(timer, visit):
    with serving(timer) as url:
        visitor, before = visit(url, "key=choose", viewport=SMALL), timer.snapshot()
        original, picture = timer.read(DE), visitor.picture("choose")
        assert visitor.state("choose") == "fits"

        held = []
        visitor.page.route("**/draw", lambda route: held.append(route), times=3)
        with visitor.page.expect_request("**/draw"):
            visitor.field("choose").fill("Tee")
        visitor.field("choose").fill(LONG)
        assert visitor.state("choose") == "unfinished"
        with visitor.page.expect_request("**/draw"):
            held[0].continue_()
        assert visitor.picture("choose") != picture
        assert (visitor.state("choose"), "Drawing it" in visitor.said("choose")) == (
            "unfinished",
            True,
        )
        assert "not redrawn" in visitor.row("choose").text_content()
        with visitor.page.expect_request("**/draw"):
            held[1].continue_()
        assert [bool(route.request.post_data_json["scenes"]) for route in held[:2]] == [True, True]
        assert "In mono and colour: Too wide by" in visitor.said("choose")
        assert "Checking all the others" in visitor.said("choose")
        held[2].continue_()

        visitor.type("choose", "Kaffee")
        assert (visitor.state("choose"), "no coffee" in visitor.said("choose")) == ("problem", True)
        visitor.type_all({"choose": ["Welcher Tee?"], "ready": ["!"]})
        assert (visitor.state("choose"), visitor.state("ready")) == ("fits", "problem")
        assert "SIGSEGV" in visitor.said("ready")
        assert "fails to draw" in visitor.said("take_out")
        assert timer.changes_since(before) == set()

        visitor.type_all({"ready": ["Fertig!"], "spare": ["Übrig"]})
        assert "no screen is known to show it" in visitor.said("spare")
        drawn = visitor.picture("choose")
        save(visitor, "Saved de.json, with 2 edited")
        assert timer.read(DE) == original.replace("Tee wählen", "Welcher Tee?").replace(
            '"back"', '"spare": "Übrig",\n  "back"'
        )
        assert timer.changes_since(before) == {DE}
        visitor.reload()
        assert visitor.picture("choose") == drawn != picture

        visitor.click("New language")
        visitor.page.fill("#begin-code", "it")
        visitor.page.keyboard.press("Enter")
        visitor.wait_for("[data-subject=placeless]")
        visitor.type_all({"choose": ["Scegli"], "ready": ["Il tuo infuso preferito e pronto"]})
        assert (visitor.state("choose"), visitor.state("ready")) == ("fits", "problem")
        name, data = visitor.named_download()
        assert (name, json.loads(data)["choose"], json.loads(data)["back"]) == (
            "it.json",
            "Scegli",
            "",
        )
        visitor.page.close()


def test_page_without_a_server_takes_edits_and_says_what_it_has_not_measured(built, visit):
    visitor = visit(built / "page.html", "key=choose", viewport=SMALL)
    assert "px to spare" in visitor.said("choose")
    captions = visitor.row("choose").locator("figure:has(.box) figcaption").all_text_contents()
    assert captions == ["mono/start/teas", "colour/start/teas", "mono/start/teas in en"]
    assert visitor.text("#progress") == "24 of 25 done"
    visitor.type_all({"choose": [LONG], "sound": ["Ton %s"]})
    visitor.reload()
    assert (visitor.state("choose"), visitor.field("choose").input_value()) == ("unfinished", LONG)
    assert "Not measured" in visitor.said("choose")
    assert "not redrawn" in visitor.row("choose").text_content()
    assert "has %s, where the source has no conversion" in visitor.said("sound")
    visitor.type("sound", "Ton")
    assert visitor.state("sound") == "fits"
    edited = built.read(DE).replace("Tee wählen", LONG).encode()
    assert visitor.named_download() == ("de.json", edited)
    visitor.open_file("de (1).json", edited)
    visitor.wait_for("[data-subject=own]", "as German")
    assert (visitor.state("choose"), visitor.state("sound")) == ("unfinished", "fits")


def test_server_writes_only_a_translation_that_it_can_read_and_has_not_changed(timer):
    site, before = Site(find_config(timer.root), lambda news: None), timer.snapshot()
    [file], data = site.preview.data["files"], site.preview.data
    fields = {"lang": "de", "base": file["digest"], "po": file["po"], "version": ""}
    for route, fault, status in [
        ("save", {"base": "another"}, 409),
        ("save", {"po": b64encode(b'{"a": ').decode()}, 400),
        *(("save", {"lang": lang, "base": ""}, 400) for lang in ("en", "fr", "../de")),
        ("save", {"part": "other"}, 400),
        ("draw", {"keysDigest": "another"}, 409),
        ("draw", {"lang": "../de"}, 400),
        ("draw", {"scenes": "start/teas"}, 400),
    ]:
        with pytest.raises(Refused) as refusal:
            site.routes[f"POST /{route}"](
                Request(fields | {"keysDigest": data["keysDigest"]} | fault)
            )
        assert refusal.value.status == status, fault
    assert timer.changes_since(before) == set()


def test_gettext_is_drawn_and_only_the_plural_forms_on_a_screen_count(tmp_path, visit):
    till = copy_of("till", tmp_path)
    till.edit("scenes/till.py", "1, 3, 5", "1, 3")
    original = till.read("po/pl.po")
    with serving(till) as url:
        visitor = visit(url, viewport=SMALL)
        assert "no screen shows it: plural form 3." in visitor.said("%d item")
        visitor.type_all({"card": ["kartą kredytową klienta"], "button|Open": ["Start"]})
        assert "Too wide by" in visitor.said("Pay %d by %s")
        assert (visitor.state("card"), visitor.state("button|Open")) == ("problem", "fits")
        visitor.type("card", "kartą")
        save(visitor, "Saved pl.po, with 1 edited")
        assert till.read("po/pl.po") == original.replace("Dalej", "Start")
        visitor.page.close()


@pytest.mark.wide
def test_keyed_strings_are_drawn_by_the_server_without_webassembly(kettle, visit):
    with serving(kettle) as url:
        visitor, original = visit(url, "key=menu.item.boil", viewport=SMALL), kettle.read(PO)
        visitor.type("menu.item.boil", "Wasseraufkochenlassen")
        said = visitor.said("menu.item.boil")
        save(visitor, "It still has 1 problem")
        assert kettle.read(PO) == original.replace("Kochen", "Wasseraufkochenlassen")
        assert kettle.only("overflow", "fit")["message"] in said
        visitor.page.close()


def test_server_needs_no_ziglang(kettle, monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    site = Site(find_config(make_live(kettle).root), lambda news: None)
    assert "-m pip install ziglang" in site.preview.why_not_live


def test_doubt_that_a_run_tells_once_is_in_every_row_that_it_concerns(timer):
    timer.edit("test/hooks.c", "GF_REAL(gfx_text)(x, y, text, scale);", "")
    german = make_preview(find_config(timer.root)).data["languages"][1]["verdicts"]
    assert len(german) == 24
    assert [key for key, verdict in german.items() if "Not fully checked" not in str(verdict)] == []
