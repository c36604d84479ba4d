"""What needs neither a browser nor a WebAssembly compiler."""

import sys
from base64 import b64encode
from http import HTTPStatus

import pytest

from goldframe.config.read import find_config
from goldframe.model.digests import digest_of
from goldframe.web.preview.saving import save_po
from goldframe.web.preview.site import Site, version_of
from goldframe.web.server import Refused, Request
from tests.goldframe.support.kettle import PO, POT, SCREENS
from tests.goldframe.support.projects import make_live
from tests.goldframe.support.reviewing import data_of


def test_app_with_globals_gets_a_page_even_when_a_string_overflows(kettle):
    kettle.translate("Kochen", "Kochen und kochen")
    before = kettle.snapshot()
    ran = kettle.run("preview")
    assert ran.status == 0
    assert "with 1 finding" in ran.out
    assert "cannot redraw them or play: the app has no plain state" in ran.out
    assert kettle.changes_since(before) == set()
    html = kettle.read(".goldframe/preview.html")
    assert data_of(html)["app"] is None
    assert str(kettle.root) not in html + str(data_of(html))


@pytest.mark.slow
def test_cxx_is_not_redrawn_and_is_told_why(kettle):
    make_live(kettle).write("src/more.cpp", "struct More {};")
    kettle.edit("goldframe.toml", "sources = [", 'sources = ["src/more.cpp", ')
    ran = kettle.run("preview")
    assert ran.status == 0
    assert "goldframe does not build C++ for a browser" in ran.out


def test_without_the_extra_it_says_what_to_install(kettle, monkeypatch):
    monkeypatch.setitem(sys.modules, "ziglang", None)
    assert "-m pip install ziglang" in make_live(kettle).refusal("preview")


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        (["--play-only"], "there is nothing to play"),
        (["--serve", "--out", "x.html"], "neither --out nor --play-only"),
        (["--port", "0"], "go with --serve"),
        (["--out", "src"], "is a directory"),
    ],
)
def test_what_cannot_be_done_is_refused(kettle, options, cause):
    assert cause in kettle.refusal("preview", *options)


def test_saving_writes_the_one_file(kettle):
    config, old, before = find_config(kettle.root), (kettle / PO).read_bytes(), kettle.snapshot()
    new = old.replace(b"Kochen", b"Sieden")
    assert save_po(config, "de", digest_of(old), new) == PO
    assert save_po(config, "pt_BR", "", new) == "locale/pt_BR.po"
    assert kettle.changes_since(before) == {PO, "locale/pt_BR.po"}
    assert (kettle / PO).read_bytes() == new


@pytest.mark.parametrize(
    ("lang", "base", "fault", "status"),
    [
        ("de", "of another file", (b"", b""), HTTPStatus.CONFLICT),
        ("de", "", (b"", b""), HTTPStatus.CONFLICT),
        ("fr", None, (b"", b""), HTTPStatus.CONFLICT),
        ("de", None, (b'"Kochen"', b'"Kochen'), HTTPStatus.BAD_REQUEST),
        ("de", None, (b"n != 1", b"n + 5"), HTTPStatus.BAD_REQUEST),
        ("de", None, (b'"Kochen"', b'"Kochen\\n"'), HTTPStatus.BAD_REQUEST),
        ("de", None, (b"# German", b"\xef\xbb\xbf# German"), HTTPStatus.BAD_REQUEST),
        ("en", "", (b"", b""), HTTPStatus.BAD_REQUEST),
        ("DE", "", (b"", b""), HTTPStatus.BAD_REQUEST),
        ("EN", "", (b"", b""), HTTPStatus.BAD_REQUEST),
        ("../de", "", (b"", b""), HTTPStatus.BAD_REQUEST),
    ],
)
def test_refused_save_changes_nothing(kettle, lang, base, fault, status):
    old, before = (kettle / PO).read_bytes(), kettle.snapshot()
    base = digest_of(old) if base is None else base
    with pytest.raises(Refused) as refusal:
        save_po(find_config(kettle.root), lang, base, old.replace(*fault))
    assert refusal.value.status == status
    assert kettle.changes_since(before) == set()


def test_version_follows_every_input_and_nothing_else(kettle):
    config = find_config(kettle.root)
    inputs = (
        SCREENS,
        "src/oled.h",
        "src/new.c",
        "src/logo.xbm",
        PO,
        POT,
        "locale/fr.po",
        "tiny.bdf",
    )
    seen = {version_of(config)}
    for name in (*inputs, "scenes/home.py", "goldframe.toml"):
        with (kettle / name).open("a") as file:
            file.write("\n")
        assert version_of(config) not in seen, name
        seen.add(version_of(config))
    for name in (".goldframe/x.c", "src/.#kettle.c", "goldens/en/boxes.txt"):
        kettle.write(name, "")
    assert version_of(config) in seen


def test_site_outlives_a_compile_error_and_tells_a_stale_page_from_a_saving_one(kettle):
    site = Site(find_config(kettle.root), lambda news: None)

    def ask(route, **fields):
        return site.routes[route](Request(fields)).body.decode()

    page = ask("GET /")
    version, po = data_of(page)["version"], (kettle / PO).read_bytes()
    saving = {"lang": "de", "base": digest_of(po), "po": b64encode(po).decode()}
    assert version not in ask("POST /save", version=version, **saving)
    assert '"version": "stale"' in ask("POST /save", version="stale", **saving)
    kettle.append(SCREENS, "not C")
    assert SCREENS in ask("GET /status", version=version)
    last_good = data_of(ask("GET /"))
    assert [file["po"] for file in last_good.pop("filesOnDisk")] == [saving["po"]]
    assert last_good == data_of(page)
    kettle.append(PO, "not PO")
    assert [file["po"] for file in data_of(ask("GET /"))["filesOnDisk"]] == [saving["po"]]
