"""PO files as editors and people save them."""

import gettext
import io
import subprocess

import pytest
from kettle import PO, POT

import goldframe
from goldframe.errors import CannotRun
from goldframe.tables.po import parse_po
from tests.goldframe.po_files import BROKEN, CLEAN, RULE, SAME_STRINGS


@pytest.mark.parametrize("form", SAME_STRINGS)
def test_po_passes_as_the_clean_file_does(kettle, form):
    (kettle / PO).write_bytes(SAME_STRINGS[form])
    assert kettle.findings("check", "--lang", "de") == []


def test_update_adds_a_key_in_the_files_own_encoding(kettle):
    (kettle / PO).write_bytes(SAME_STRINGS["UTF-16"].rstrip(b"\r\n\0") + b"\0")
    kettle.append(POT, '\nmsgctxt "x"\nmsgid "Ü"\nmsgstr ""\n')
    kettle.run("update")
    assert (
        (kettle / PO)
        .read_bytes()
        .decode("utf-16")
        .endswith('"\r\n\r\nmsgctxt "x"\r\nmsgid "Ü"\r\nmsgstr ""\r\n')
    )


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        *BROKEN.values(),
        ('msgctxt "help.title"', 'msgctxt "menu.title"', "duplicate of 'menu.title'"),
        (RULE, "nplurals=2; plural=system(n);", "not a plural rule"),
        (RULE, "nplurals=2; plural=n;", "gives form 2 for n = 2"),
        (RULE, "nplurals=2; plural=1/n;", "divides by zero"),
        (RULE, "nplurals=2; plural=n /* */ != 1;", "not a plural rule"),
        (RULE, "two", "not a plural rule"),
    ],
)
def test_broken_po_is_refused_by_file_line_and_cause(kettle, old, new, cause):
    line = kettle.edit(PO, old, new)
    before = kettle.snapshot()
    said = kettle.refusal("update")
    assert f"{PO}:{line}: " in said
    assert cause in said
    assert kettle.changes_since(before) == set()


def test_undeclared_legacy_charset_is_refused_at_its_first_letter(kettle):
    line = kettle.line(PO, "ü")
    (kettle / PO).write_bytes(CLEAN.encode("cp1252"))
    assert f"{PO}:{line}: byte 0xFC is not UTF-8" in kettle.refusal()


def test_huge_po_is_refused_unread(kettle):
    with (kettle / PO).open("ab") as file:
        file.truncate(1 << 32)
    assert "16 MB" in kettle.refusal()


def test_changed_english_is_reported(kettle):
    kettle.edit(POT, '"Boil"', '"Boil now"')
    finding = kettle.only("untranslated", "fit")
    assert 'changed from "Boil" to "Boil now"' in finding["message"]


def test_key_that_the_template_lacks_is_reported_with_the_likely_one(kettle):
    line = kettle.edit(PO, "menu.item.boil", "menu.item.boiI")
    finding = kettle.only("stale", "fit")
    assert (finding["line"], finding["message"][-28:]) == (line, "did you mean menu.item.boil?")


@pytest.mark.parametrize("character", "\u00a0\u200b\u200d\ufeff\u00ad\u1c90\u0301\t")
def test_character_that_the_font_lacks_is_named_by_code_point(kettle, character):
    kettle.translate("Kochen", f"Ko-{character}chen")
    assert f"has U+{ord(character):04X}" in kettle.only("glyph", "fit", "--lang", "de")["message"]


def test_text_stays_text_in_the_c_tables(kettle):
    text = 'a"b\\n %s %n */ /* ??/ ??) \n\t7 \u00ad1 {x} \\'
    written = text.replace("\\", "\\\\").replace('"', '\\"').replace("\n", "\\n")
    kettle.translate("Kochen", written.replace("{x}", "{{x}}"))
    kettle.edit(POT, "#. Title of the menu.", "#. */ #error ??/")
    kettle.edit("goldframe.toml", "[c]", '[c]\nflags = ["-trigraphs", "-Wall", "-Werror"]')
    app = goldframe.load(kettle.root, lang="de")
    drawn = app.lib.gf_format(app.ffi.NULL, 0, 1, {"key": app.lib.STR_MENU_ITEM_BOIL})
    assert app.ffi.string(drawn).decode() == text


def test_text_stays_text_on_the_terminal(kettle):
    kettle.translate("Kochen", "\\033[2J\\n::error::[bold]x")
    for command in ("check", "fit"):
        printed = kettle.run(command).out
        assert '"\\x1b[2J\\n::error::[bold]x"' in printed
        assert "\n::" not in printed


def msgfmt(data):
    return subprocess.run(
        ["msgfmt", "--check-header", "-o", "-", "-"], input=data, capture_output=True
    )


@pytest.mark.slow
@pytest.mark.parametrize("fault", [name for name in BROKEN if "charset" not in name])
def test_msgfmt_refuses_the_same_files(fault):
    data = CLEAN.replace(*BROKEN[fault][:2], 1).encode()
    assert msgfmt(data).returncode != 0
    with pytest.raises(CannotRun):
        parse_po(data, PO)


@pytest.mark.slow
@pytest.mark.parametrize("form", [f for f in SAME_STRINGS if f != "BOM" and "16" not in f])
def test_msgfmt_reads_the_same_strings(form):
    oracle = gettext.GNUTranslations(io.BytesIO(msgfmt(SAME_STRINGS[form]).stdout))
    for entry in parse_po(SAME_STRINGS[form], PO).entries:
        if len(entry.source) == 1:
            assert entry.forms == [oracle.pgettext(entry.key, entry.source[0])]
        else:
            assert entry.forms == [oracle.npgettext(entry.key, *entry.source, n) for n in (1, 2)]
