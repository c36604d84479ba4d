"""PO files as editors and people save them."""

import pytest

import goldframe
from goldframe.model.errors import CannotRun
from goldframe.strings.po import parse_po
from tests.goldframe.support.kettle import PO, POT
from tests.goldframe.support.po_files import (
    BROKEN,
    CLEAN,
    FOREIGN,
    MALFORMED,
    OBSOLETE_TITLE,
    RULE,
    SAME_STRINGS,
)
from tests.goldframe.support.po_random import as_compiled, compiled, without_macros


@pytest.mark.parametrize("form", SAME_STRINGS)
def test_po_passes_as_the_clean_file_does(kettle, form):
    (kettle / PO).write_bytes(SAME_STRINGS[form])
    if form.startswith(("rule", "empty form")):  # the frames stay, and the tables do not
        kettle.run("generate")
    said = kettle.run("check", "--lang", "de", "--json").json
    assert said["findings"] == []
    assert [w["kind"] for w in said["warnings"]] == ["malformed"] * (form in FOREIGN)


@pytest.mark.parametrize("fault", MALFORMED)
def test_po_that_msgfmt_refuses_is_read_and_fails_by_line_and_cause(kettle, fault):
    text, where, cause = MALFORMED[fault]
    kettle.write(PO, text)
    [finding] = [f for f in kettle.findings("fit", "--lang", "de") if f["kind"] == "malformed"]
    assert (finding["file"], finding["line"]) == (PO, kettle.line(PO, where))
    assert cause in finding["message"]


def test_format_that_goldframe_does_not_know_is_warned_of(kettle):
    kettle.edit(PO, "#, python-brace-format", "#, python-brace-format, lua-format")
    assert "does not check lua-format" in kettle.run("check").out


def test_empty_form_that_only_large_numbers_take_is_needed_once_they_can_come(kettle):
    (kettle / PO).write_bytes(SAME_STRINGS["empty form for millions"])
    kettle.edit("goldframe.toml", "min = 1, max = 12", "min = 999999, max = 1000000")
    assert "msgstr[2] is not translated" in kettle.run("generate").out


def test_comment_that_gettext_would_join_to_the_entry_fails(kettle):
    line = kettle.edit(PO, "#. Title of the menu.", "# See C:\\")
    assert kettle.only("malformed", "check")["line"] == line


def test_of_two_entries_with_one_key_the_one_with_todays_english_is_drawn(kettle):
    old = 'msgctxt "menu.title"\nmsgid "Old"\nmsgstr "Alt"\n\n#. Title of the menu.'
    line = kettle.edit(PO, "#. Title of the menu.", old)
    assert [(f["kind"], f["line"]) for f in kettle.findings("check")] == [("stale", line)]


def updated(kettle, data):
    (kettle / PO).write_bytes(data)
    kettle.append(POT, '\nmsgctxt "x"\nmsgid "Ü"\nmsgstr ""\n')
    kettle.run("update")
    return (kettle / PO).read_bytes()


def test_update_adds_a_key_in_the_files_own_charset_and_line_endings(kettle):
    data = SAME_STRINGS["CP1250"].replace(b"\n", b"\r\n").rstrip()
    assert updated(kettle, data) == data + b'\r\n\r\nmsgctxt "x"\r\nmsgid "\xdc"\r\nmsgstr ""\r\n'


@pytest.mark.parametrize("form", ["UTF-16 big-endian", "CR", "BOM before another charset"])
def test_update_writes_plain_utf8_where_gettext_could_not_read_the_file(kettle, form):
    expected = f'{CLEAN}\nmsgctxt "x"\nmsgid "Ü"\nmsgstr ""\n'
    assert updated(kettle, SAME_STRINGS[form]).decode() == expected


def test_update_leaves_a_malformed_file_alone_and_says_why(kettle):
    data = MALFORMED["extra form"][0].encode()
    assert updated(kettle, data) == data
    assert "once msgfmt --check takes the file" in kettle.only("untranslated", "fit")["message"]


def test_update_brings_an_obsolete_entry_back_as_fuzzy(kettle):
    live = OBSOLETE_TITLE.replace("#~ ", "")
    kettle.edit(PO, live, OBSOLETE_TITLE)
    kettle.run("update")
    assert kettle.read(PO) == CLEAN.replace(live, f"#, fuzzy\n{live}")
    assert kettle.kinds("check") == {"untranslated"}


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        *BROKEN.values(),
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


@pytest.mark.slow
@pytest.mark.parametrize("fault", [name for name in BROKEN if "charset" not in name])
def test_msgfmt_refuses_the_same_files(fault):
    data = CLEAN.replace(*BROKEN[fault][:2], 1).encode()
    assert compiled(data) is None
    with pytest.raises(CannotRun):
        parse_po(data, PO)


@pytest.mark.slow
@pytest.mark.parametrize("form", [form for form in SAME_STRINGS if form not in FOREIGN])
def test_msgfmt_reads_the_same_strings(form):
    data = SAME_STRINGS[form]
    assert as_compiled(parse_po(data, PO)) == without_macros(compiled(data))
