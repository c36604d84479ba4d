"""How the page reads, judges and writes an app's own JSON and gettext files."""

import json
import random
from types import SimpleNamespace

import pytest

from goldframe.catalog.json_file import parse_json
from goldframe.catalog.read import read_catalog
from goldframe.config.model import CatalogFile, CatalogSettings
from goldframe.web.preview.entries import describe_entries
from tests.goldframe.support.projects import msgfmt_objection

pytestmark = pytest.mark.slow

SOURCE = {"a": "A", "b": "B", "menu": {"x.y": "X", "z": "Z"}, "lines": ["1", "2", "3"], "c": "C"}
HEADER = (
    'msgid ""\nmsgstr ""\n"Content-Type: text/plain; charset=UTF-8\\n"\n'
    '"Plural-Forms: nplurals=2; plural=n != 1;\\n"\n'
)
TEMPLATE = f"""{HEADER}
msgid "Open"
msgstr ""

#. On a button.
msgctxt "door"
msgid "Open"
msgstr ""

#, c-format
msgid "%d cup"
msgid_plural "%d cups"
msgstr[0] ""
msgstr[1] ""
"""
GERMAN = f'{HEADER}\n# Grüße\nmsgid  "Open"\nmsgstr "Öffnen"  \n'
PIECES = [
    *("%d", "%s", "%1$s", "%2$d", "%%", "%", "% d", "5%", "%5.1f", "%lu", "%<PRIu8>", "%(n)d"),
    *("{n}", "{n:>3}", "{}", "{{ n }}", "${n}", "{größe}", "{", "}", " ", "Tee", "50"),
]


@pytest.fixture
def project(tmp_path):
    """Gives the catalog of a source's file and a German one, and its messages for the page."""

    def read(source, german=None):
        is_gettext = isinstance(source, str)
        names = ("app.pot", "de.po") if is_gettext else ("en.json", "de.json")
        texts = (source, german or source)
        data = [text.encode() if is_gettext else json.dumps(text).encode() for text in texts]
        for name, each in zip(names, data, strict=True):
            (tmp_path / name).write_bytes(each)
        files = (CatalogFile(names[0], "en", ""), CatalogFile(names[1], "de", ""))
        settings = CatalogSettings(("en", "de"), files, (), is_gettext, None, None, 1, (), ())
        catalog = read_catalog(settings, dict(zip(names, data, strict=True)))
        messages = describe_entries(SimpleNamespace(root=tmp_path), catalog)
        return catalog, json.loads(json.dumps(messages))

    return read


@pytest.fixture
def write(twin, project):
    def write(source, data, texts):
        format = "gettext" if isinstance(source, str) else "json"
        forms = {key: [text] if isinstance(text, str) else text for key, text in texts.items()}
        written = twin("write", [format, [*data], project(source)[1], forms])
        return written and bytes(written)

    return write


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
@pytest.mark.parametrize(
    ("old", "text", "new"),
    [
        ('{\r\n\t"b" : "x" ,\r\n\t"a":"alt", "n": 1.50}', 'ä"\n', r'"ä\"\n"'),
        (r'{"b": "\u00FC", "a": "alt"}' + "\n\n", "ä😀", r'"\u00E4\uD83D\uDE00"'),
        (r'{"b": "\u00fc ü", "a": "alt"}', "ä", '"ä"'),
        (r'{"b": "1\/2", "a": "alt"}', "km/h", r'"km\/h"'),
    ],
)
def test_json_edit_changes_that_string_alone(write, encoding, old, text, new):
    expected = old.replace('"alt"', new).encode(encoding)
    assert write(SOURCE, old.encode(encoding), {"a": text}) == expected


def test_json_string_keeps_its_own_escapes(write):
    old = r'{"a": "ü\u00a0x"}'
    assert write(SOURCE, old.encode(), {"a": "ü\u00a0y"}) == old.replace("x", "y").encode()


@pytest.mark.parametrize("newline", ["\n", "\r\n"])
@pytest.mark.parametrize(
    "style", [{"indent": 2}, {"indent": "\t"}, {"indent": 4}, {}, {"separators": (",", ":")}]
)
def test_absent_keys_are_added_as_the_file_would_have_had_them(write, style, newline):
    def dumped(value):
        return f"{json.dumps(value, **style)}\n".replace("\n", newline).encode()

    texts = {key: leaf.text for key, leaf in parse_json(dumped(SOURCE), "").leaves.items()}
    for old in (
        {"b": "B"},
        {"a": "A", "menu": {"z": "Z"}, "lines": ["1"]},
        {"menu": {}, "lines": [], "c": "C"},
        {"a": None, "menu": None, "lines": None},
    ):
        assert write(SOURCE, dumped(old), texts) == dumped(SOURCE), old
    expected = dumped({"a": "A", "lines": ["", "", "3"]})
    assert write(SOURCE, dumped({"a": "A"}), {"lines.2": "3"}) == expected


def test_json_that_has_something_else_in_a_strings_place_is_left_alone(twin, project, write):
    old = b'{"a": 5, "menu": "all", "lines": {"0": "1"}}'
    assert write(SOURCE, old, {"a": "x", "menu.z": "x"}) == old
    problems = twin("faults", ["json", [*old], project(SOURCE)[1]])
    assert [each and each["kind"] for each in problems[:5]] == [
        *("malformed", "untranslated", "malformed", "malformed", None)
    ]


@pytest.mark.parametrize(
    "data",
    [b"", b'{"a": "x",}', b'{"a": "x", "a": "y"}', b'"a"', b'{"a": "\xe4"}', b"[" * 99 + b"]" * 99],
)
def test_json_that_python_refuses_is_refused(write, data):
    assert write(SOURCE, data, {}) is None


@pytest.mark.parametrize(
    "saved",
    [
        lambda text: text.encode(),
        lambda text: text.rstrip().replace("\n", "\r\n").encode("utf-8-sig"),
        lambda text: text.replace("UTF-8", "ISO-8859-1").encode("latin-1"),
    ],
)
def test_gettext_edit_changes_that_entry_alone(write, saved):
    old = GERMAN.replace("msgid  ", "#, fuzzy\nmsgid  ")
    new = GERMAN.replace("Öffnen", "Tür auf")
    assert write(TEMPLATE, saved(old), {"Open": "Tür auf"}) == saved(new)


def test_gettext_file_becomes_utf8_only_for_a_letter_that_its_charset_lacks(write):
    old = GERMAN.replace("UTF-8", "ISO-8859-1").encode("latin-1")
    assert (
        write(TEMPLATE, old, {"Open": "Otwórz ż"}) == GERMAN.replace("Öffnen", "Otwórz ż").encode()
    )


def test_absent_gettext_entries_are_added_so_that_msgfmt_takes_them(write):
    old = f'{GERMAN}\n#~ msgctxt "door"\n#~ msgid "Open"\n#~ msgstr "Alt"\n'
    texts = {"door|Open": "Offen", "%d cup": ["%d Tasse", "%s Tassen"]}
    written = write(TEMPLATE, old.encode(), texts)
    assert written.decode() == GERMAN + (
        '\n#. On a button.\nmsgctxt "door"\nmsgid "Open"\nmsgstr "Offen"\n'
        '\n#, fuzzy, goldframe-fault, c-format\nmsgid "%d cup"\nmsgid_plural "%d cups"\n'
        'msgstr[0] "%d Tasse"\nmsgstr[1] "%s Tassen"\n'
        '\n# #~ msgctxt "door"\n# #~ msgid "Open"\n# #~ msgstr "Alt"\n'
    )
    assert not msgfmt_objection(written)
    mended = write(TEMPLATE, written, {"%d cup": ["%d Tasse", "%d Tassen"]})
    assert mended == written.replace(b"fuzzy, goldframe-fault, ", b"").replace(b"%s", b"%d")


def test_placeholders_are_judged_as_a_check_judges_them(twin, project):
    chance = random.Random(1)

    def some():
        return "".join(chance.choices(PIECES, k=chance.randint(1, 3)))

    source = {f"k{n}{chance.choice(['', '_one'])}": f"a {some()}" for n in range(1500)}
    german = {
        key: chance.choice([some(), some(), text, text + some()]) for key, text in source.items()
    }
    catalog, messages = project(source, german)
    problems = twin("faults", ["json", [*json.dumps(german).encode()], messages])
    said = {key: each for key, each in zip(source, problems, strict=True) if each}
    assert {key: each["kind"] for key, each in said.items()} == {
        finding.key: finding.kind for finding in catalog.findings
    }
    for finding in catalog.findings:
        if finding.kind == "placeholder":
            assert said[finding.key]["message"] == f"It {finding.message}."
    assert 300 < len(said) < 1200
