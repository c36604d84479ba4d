"""The page reads PO files, plural rules and placeholders as Python does, from the same fixtures."""

import random
import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from goldframe.codegen.emit import _c_pattern
from goldframe.codegen.lettering import spell_strings
from goldframe.fit.messages import describe_messages
from goldframe.model.errors import CannotRun
from goldframe.strings.keyed_catalog import KeyedCatalog
from goldframe.strings.msgfmt import objections
from goldframe.strings.plural import parse_plural_forms
from goldframe.strings.po import parse_po
from goldframe.strings.translation import read_translation
from goldframe.web.preview.strings import describe_languages, describe_message
from tests.goldframe.support.language_files import FILES, PROJECT
from tests.goldframe.support.po_files import (
    BOIL,
    BROKEN,
    CLEAN,
    FOREIGN,
    MALFORMED,
    RULE,
    SAME_STRINGS,
)
from tests.goldframe.support.po_random import ALL, MESSAGES, random_po
from tests.goldframe.support.projects import POLISH, forms_in, msgfmt_objection

pytestmark = pytest.mark.slow

RULES = [
    *(RULE, POLISH, "nplurals=1; plural=0;", "nplurals=2;plural=!(n%10==1||n/100>=2)"),
    *("nplurals=3; plural=n<2?n:2;", "nplurals=9; plural=(n+1)*2%9-0;", "nplurals=2; plural=n;"),
    *("nplurals=2; plural=1/n;", "nplurals=2; plural=(n", "nplurals=2; plural=alert(1)", "x"),
    *("nplurals=2; plural=n-1>5;;", "plural=!n+010%9; nplurals=10", "nplurals=2; plural=n&&7/n"),
    *("nplurals=2; plural=n>1000?5:1", "nplurals=3; plural=(0-n)%3", "nplurals=2; plural=-n"),
]
ODD_ENTRIES = [
    *(("Kochen", text) for text in ("", " \u00a0", "\ufeff", "{{a}}", "{", "{}", "{cups}")),
    ("{cups} Tasse {drink}", "Eine Tasse {drink}"),
    ("{cups} Tassen {drink}", "Viel {drink}"),
    ("{cups} Tassen {drink}", "{drink}{cups}{drink}"),
    ("{cups} Tassen {drink}", ""),
    ('msgid "Boil"', 'msgid "Heat"'),
    ('"menu.item.boil"', '"menu.item.gone"'),
    ("#, python-brace-format", "#,python-brace-format,fuzzy"),
    ("#, python-brace-format", "#, not-fuzzy"),
    (RULE, POLISH),
    (RULE, "nplurals=1; plural=0;"),
    (RULE, "nplurals=INTEGER; plural=EXPRESSION;"),
]
ODD_FILES = [CLEAN.replace(old, new).encode() for old, new in ODD_ENTRIES]
UNUSUAL = [*(text.encode() for text, *_ in MALFORMED.values()), *map(random_po, range(120))]


def read(data):
    try:
        po = parse_po(data, "de.po")
        read_translation(po, "de", False, ALL)
    except CannotRun:
        return None
    return [[entry.key, entry.source, entry.forms, "fuzzy" in entry.flags] for entry in po.entries]


def table_bytes(pattern, message):
    """What the C compiler makes of the literal in the generated table."""

    def unescaped(found):
        return bytes([int(found[1], 8)]) if found[1] else found[2]

    return list(re.sub(rb"\\(?:(\d{3})|(.))", unescaped, _c_pattern(pattern, message).encode()))


def patched(twin, data, texts):
    changes = [{"message": describe_message(MESSAGES[k]), "forms": v} for k, v in texts.items()]
    return bytes(twin("patch", [list(data), changes]))


def test_same_files_are_read_and_the_same_refused(twin):
    broken = [CLEAN.replace(old, new, 1).encode() for old, new, _ in BROKEN.values()]
    cut_short = [CLEAN.encode()[:end] for end in range(0, len(CLEAN), 23)]
    for data in (*SAME_STRINGS.values(), *ODD_FILES, *UNUSUAL, *broken, *cut_short):
        assert twin("read", list(data)) == read(data), data


def test_files_get_the_same_language(twin):
    found = twin("languages", [FILES, list(PROJECT.items()), describe_languages()])
    assert found == [lang for *_, lang in FILES]


def test_moving_deleting_and_a_new_rule_leave_the_other_entries_of_any_file_alone(twin):
    for data in (*SAME_STRINGS.values(), *UNUSUAL[:20]):
        if len(entries := read(data) or []) > 2:
            result = bytes(twin("revise", [list(data), ["new.key", None], POLISH]))
            assert objections(parse_po(result, "de.po")) == [], data
            kept = [["new.key", *entries[0][1:]], *entries[2:]]
            for old, new in zip(kept, read(result), strict=True):
                assert new[:2] == old[:2], data
                lost = {text.replace("\4", "") for text in old[2]} - {"", *new[2]}
                assert not lost or b"# Earlier translation" in result, data


def test_fit_search_gets_the_same_shortcuts(twin):
    described, seen = list(map(describe_message, ALL)), []
    for old, new in [("", ""), ("} Tassen {", "}{"), ("n != 1", "n%1000 != 1")]:
        data = CLEAN.replace(old, new).encode()
        translation, _ = read_translation(parse_po(data, "de.po"), "de", False, ALL)
        seen.append(describe_messages(KeyedCatalog(ALL, (translation,), (), ()), "de"))
        given = [seen[0], described, forms_in(data), translation.plural.expression]
        assert twin("traits", given) == seen[-1] not in seen[:-1]


def test_plural_rules_agree(twin):
    numbers = [*range(-3, 130), 1001, 10**9]
    for header in RULES:
        try:
            expected = list(map(parse_plural_forms(header).form, numbers))
        except ValueError:
            expected = None
        assert twin("forms", [header, numbers]) == expected, header


def test_entries_give_the_tables_bytes_or_the_same_finding(twin):
    described = [describe_message(message) for message in MESSAGES.values()]
    held = [patched(twin, data, {}) for data in UNUSUAL if read(data) is not None]
    for data in filter(read, (*SAME_STRINGS.values(), *ODD_FILES, *UNUSUAL, *held)):
        catalog, findings = read_translation(parse_po(data, "de.po"), "de", False, ALL)
        [catalog] = spell_strings(KeyedCatalog(ALL, (catalog,), (), ()), []).translations
        kinds = {finding.key: finding.kind for finding in findings if finding.kind != "stale"}
        expected = [
            kinds.get(key) or [table_bytes(pattern, message) for pattern in catalog.texts[key]]
            for key, message in MESSAGES.items()
        ]
        assert twin("compile", [list(data), described]) == expected, data


def test_patch_changes_its_entries_alone_in_any_file(twin):
    texts = {"menu.item.boil": ["დუღილი"], "home.brewing": ["{cups}{drink}", "{drink}{cups}"]}
    for data in (*SAME_STRINGS.values(), *ODD_FILES[-7:-3]):
        is_foreign = data in map(SAME_STRINGS.get, FOREIGN)
        assert (patched(twin, data, {}) == data) != is_foreign
        result = patched(twin, data, texts)
        assert forms_in(result) == forms_in(data) | texts
        catalog, _ = read_translation(parse_po(result, "de.po"), "de", False, ALL)
        assert catalog.texts.keys() == MESSAGES.keys()
        assert msgfmt_objection(result) is None


def test_translation_typed_into_an_empty_file_gives_a_valid_one(twin):
    for data in (b"", b"\xef\xbb\xbf\r\n", b"# To do"):
        result = patched(twin, data, {"menu.title": ["Menü"]})
        assert (forms_in(result), msgfmt_objection(result)) == ({"menu.title": ["Menü"]}, None)


def test_msgfmt_takes_whatever_the_page_writes_and_no_translation_is_lost(twin):
    typed = ["Neu", "Neu\n", "{", "{cups} {drink}", "{drink}", ""]
    for seed, data in enumerate(data for data in UNUSUAL if read(data) is not None):
        rng = random.Random(seed)
        texts = {"help.title": [rng.choice(typed)], "home.brewing": rng.choices(typed, k=2)}
        unedited, edited = patched(twin, data, {}), patched(twin, data, texts)
        assert (unedited == data) == (msgfmt_objection(data) is None), data
        for result, changes in ((unedited, {}), (edited, texts)):
            assert msgfmt_objection(result) is None, data
            assert objections(parse_po(result, "de.po")) == [], data
            kept = {key: [t.replace("\4", "") for t in ts] for key, ts in forms_in(data).items()}
            assert forms_in(result) == kept | changes, data


@settings(max_examples=60)
@given(st.text(st.sampled_from([*'ab  ჯ"\\\n\t\r#$&\u00ad\u2028😀']), max_size=200))
def test_any_text_comes_back_as_it_was_typed(twin, text):
    result = patched(twin, CLEAN.encode(), {"menu.item.boil": [text]})
    assert forms_in(result)["menu.item.boil"] == [text]
    before, after = CLEAN.encode().split(BOIL.encode())
    assert result.replace(b"#, fuzzy, goldframe-fault\n", b"").startswith(before)
    assert result.endswith(after)
