import pytest

from goldframe.catalog.formats import mismatch
from goldframe.catalog.json_file import parse_json
from goldframe.catalog.lengthening import lengthened
from goldframe.config.catalog_files import languages_in, sort_by_language
from goldframe.model.errors import CannotRun
from tests.goldframe.support.catalogs import catalog_of, config_of

HEADER = 'msgid ""\nmsgstr "Content-Type: text/plain; charset=UTF-8\\n"\n'


@pytest.mark.parametrize(
    ("languages", "files"),
    [
        ("en de", {"i18n/en.json": "en", "i18n/de.json": "de", "i18n/fr.json": ""}),
        ("en de", {"de/LC_MESSAGES/app.po": "de", "app.pot": "en"}),
        ("en nl be", {"t_EN.json": "en", "t_NL.json": "nl", "t_NL_BE.json": "", "t_BE.json": "be"}),
        ("en pt_BR", {"en/a.json": "en", "pt-br/a.json": "pt_BR", "pt/a.json": ""}),
        ("en de", {"en_US.json": "en", "de_DE.json": "de", "definitions.json": ""}),
        ("en de fr", {"po/de_DE.po": "de", "po/fr.po": "fr"}),
        ("en no", {"no/app.en.json": "en", "no/app.no.json": "no"}),
    ],
)
def test_language_is_in_the_name_or_the_folder(languages, files):
    assert {f.name: f.lang for f in sort_by_language([*files], languages.split())} == files


def test_languages_are_found_where_the_config_names_none():
    assert languages_in(["t_SR_CYRL.json", "t_EN.json", "t_DE.json"]) == ["en", "de", "sr_Cyrl"]
    assert languages_in(["po/pt_BR.po", "po/de.po", "po/app.pot"]) == ["en", "de", "pt_BR"]


def test_json_entries_have_their_paths_lines_and_faults(tmp_path):
    english = {"menu": {"on": "On", "off": "Off"}, "help": ["One", "Two"], "none": "", "n": 3}
    german = {"menu": {"on": " ", "of": "Aus"}, "help": ["1", "2", "3"], "none": "", "code": "DE"}
    files = {"i18n/en.json": english | {"@@locale": "en"}, "i18n/de.json": german}
    catalog = catalog_of(tmp_path, files, 'ignore = ["code"]')
    assert catalog.entries["help.1"].wordings["de"][:3] == (("2",), "i18n/de.json", 8)
    assert [(f.kind, f.key, f.file, f.line) for f in catalog.findings] == [
        ("untranslated", "menu.on", "i18n/de.json", 3),
        ("untranslated", "menu.off", "i18n/de.json", None),
        ("stale", "menu.of", "i18n/de.json", 4),
    ]


def test_key_in_two_files_of_a_language_is_told_apart(tmp_path):
    files = {f"i18n/{lang}/{n}.json": {"title": n, n: n} for lang in ("en", "de") for n in "ab"}
    assert [*catalog_of(tmp_path, files).entries] == ["a:title", "a", "b:title", "b"]


def test_msgids_are_the_source_where_there_is_no_template(tmp_path):
    german = HEADER + 'msgid "On"\nmsgstr "An"\n#, fuzzy\nmsgctxt "k"\nmsgid "Up"\nmsgstr "Auf"\n'
    french = HEADER + 'msgid "On"\nmsgstr ""\n'
    catalog = catalog_of(tmp_path, {"i18n/de.po": german, "i18n/fr.po": french}, languages=None)
    assert catalog.entries["On"].source[:3] == (("On",), "i18n/de.po", 3)
    assert [(f.lang, f.key, f.line, f.message[:9]) for f in catalog.findings] == [
        ("de", "k|Up", 8, "is marked"),
        ("fr", "On", 4, "is not tr"),
        ("fr", "k|Up", None, "has no en"),
    ]


@pytest.mark.parametrize(
    ("data", "said"),
    [
        (b'{"a": {\n"b": 1,\n"b":\n2}}', "x:3: duplicate of 'a.b', first at line 2"),
        (b'{"a.b": "",\n"a": {"b": ""}}', "x:2: duplicate of 'a.b'"),
        (b'{\n"a": "b",\n\n}', "x:2: a comma after the last value"),
        (b'{\r"a": "b\r}', "x:2: the closing quote is missing"),
        (b'{\n"a": "b"\n"c": "d"}', "x:3: not valid JSON: Expecting ','"),
        (b'{\n// no\n"a": "b"}', "x:2: a comment"),
        (b'{\n"a": "\xe4"}', "x:2: byte 0xE4 is not UTF-8"),
        (b"", "x:1: the file is empty"),
        (b'"a"', "x:1: must hold an object"),
        pytest.param(b"[" * 100_000, "x: is nested more than", id="deep"),
    ],
)
def test_broken_json_is_refused_by_line_and_cause(data, said):
    with pytest.raises(CannotRun) as refusal:
        parse_json(data, "x")
    assert str(refusal.value).startswith(said)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_one_json_value_changes_and_no_other_byte(encoding):
    text = '{\r\n\t"a" : "ä",\r\n\t"b":["%s" ,"\\u00e4"]}'
    file = parse_json((text % "old").encode(encoding), "x")
    assert (file.leaves["b.1"].text, file.leaves["b.1"].line) == ("ä", 3)
    assert file.with_texts({"b.0": 'ö"'}) == (text % 'ö\\"').encode(encoding)


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ("[strings]", "catalog cannot go with"),
        ("timeout = 0", "catalog.timeout must be above 0"),
        ("", "catalog.files has no file with de in its name"),
    ],
)
def test_config_is_refused(tmp_path, settings, said):
    files = {"i18n/en.json": {}} | ({"i18n/de.json": {}} if settings else {})
    with pytest.raises(CannotRun, match=said):
        config_of(tmp_path, files, settings)


@pytest.mark.parametrize(
    ("source", "text", "fault"),
    [
        ("%d of %s", "%2$s: %1$d", None),
        ("%d of %s", "%s: %d", "has %s %d, where the source has %d %s"),
        ("%d min", "%ld Min", "has %ld, where the source has %d"),
        ("%d min", "Minuten", "lacks %d"),
        ("%d%%", "%d % ", "has a % that begins no conversion; write it as %%"),
        ("Ready", "Fertig %s", "has %s, where the source has no conversion"),
        ("Year 20%02d", "Jahr 20%02s", "has %02s, where the source has %02d"),
        ("50% done", "100%-os kész", None),
        ("Full: 100%", "Voll: 100 % sicher", None),
        ("Hi {name}", "Hallo {name}, {name:>4}", None),
        ("Hi {name}", "Hallo {Name}", "has {Name}, which the source has not, and lacks {name}"),
        ("{} of {}", "{}", "lacks {}"),
    ],
)
def test_placeholders_must_be_the_sources(source, text, fault):
    assert mismatch(source, text, is_printf=None, may_omit=False) == fault


def test_lengthening_uses_own_letters_and_spares_the_holes():
    assert lengthened("Settings", 50) == "Settingsetti"
    assert lengthened("Pay %1$ld by {how}\\n%%", 100) == "Payayaya %1$ld byby {how}\\n%%"
    assert lengthened("%d V", 100) == "%d V"


def test_source_languages_msgstr_must_agree_with_its_msgid(tmp_path):
    entries = 'msgid "%d keys"\nmsgstr "{}"\n\nmsgid "menu.left"\nmsgstr "%d left"\n'
    files = {"i18n/en.po": entries.format("%s keys"), "i18n/de.po": entries.format("%d Tasten")}
    found = catalog_of(tmp_path, files).findings
    assert [(f.kind, f.file, f.line) for f in found] == [("placeholder", "i18n/en.po", 2)]


def test_plural_keys_in_json_must_agree_with_the_sources_other(tmp_path):
    english = {"n_one": "One file", "n_other": "%d files"}
    own = {"n_one": "%d Datei", "n_few": "%s Dateien", "n_many": "%d D", "n_other": "%d Dateien"}
    found = catalog_of(tmp_path, {"i18n/en.json": english, "i18n/de.json": own}).findings
    assert [(f.kind, f.key) for f in found] == [("placeholder", "n_few")]
