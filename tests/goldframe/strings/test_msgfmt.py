"""goldframe and GNU msgfmt take the same PO files, with the same meaning."""

import ctypes
import random
import subprocess
from collections import Counter

import pytest

from goldframe.model.errors import CannotRun
from goldframe.strings.merge import with_new_keys
from goldframe.strings.msgfmt import objections
from goldframe.strings.plural import parse_plural_forms
from goldframe.strings.po import parse_po
from goldframe.strings.translation import read_translation
from tests.goldframe.support.po_files import MALFORMED, SAME_STRINGS
from tests.goldframe.support.po_random import (
    ALL,
    MESSAGES,
    as_compiled,
    compiled,
    random_po,
    without_macros,
)

pytestmark = pytest.mark.slow

SEEDS = range(400)


def accepted(data):
    try:
        po = parse_po(data, "de.po")
        return None if objections(po) else po
    except CannotRun:
        return None


def test_random_file_is_taken_with_msgfmts_meaning_or_refused_as_msgfmt_refuses_it():
    verdicts = Counter()
    for data in map(random_po, SEEDS):
        catalog, po = compiled(data), accepted(data)
        assert (po is None) == (catalog is None), data
        if po:
            assert without_macros(as_compiled(po)) == without_macros(catalog), data
        verdicts[po is None] += 1
    assert min(verdicts[True], verdicts[False]) > len(SEEDS) / 4


def test_entry_that_msgfmt_refuses_fails_even_in_a_draft():
    for data in map(random_po, SEEDS):
        try:
            po = parse_po(data, "de.po")
            _, findings = read_translation(po, "de", True, ALL)
        except CannotRun:
            continue
        failing = {f.key for f in findings if f.kind != "untranslated"}
        lines = {line for line, _ in objections(po)}
        assert {e.key for e in po.entries if e.forms_line in lines} <= failing or None in failing


def test_msgfmt_takes_whatever_update_writes_and_no_translation_is_lost():
    messages = (*ALL, MESSAGES["help.title"]._replace(key="new", source=("Ü",), notes=("C:\\",)))
    for data in (*map(random_po, SEEDS[:200]), *SAME_STRINGS.values(), b"", b"\xef\xbb\xbf"):
        try:
            merged = with_new_keys(data, "de.po", messages)
        except CannotRun:
            continue
        if merged == data:
            assert not accepted(data), data
            continue
        assert compiled(merged) is not None, data
        before, after = parse_po(data, "de.po"), parse_po(merged, "de.po")
        assert {entry.key for entry in after.entries} >= {*MESSAGES, "new"}
        assert texts_of(before) <= texts_of(after)
        assert len(as_compiled(after)) == len(as_compiled(before))


def texts_of(po):
    return {(e.key, *e.source, *e.forms) for e in (*po.entries, *po.obsolete)}


@pytest.mark.parametrize("fault", MALFORMED)
def test_msgfmt_refuses_what_is_called_malformed(fault):
    assert compiled(MALFORMED[fault][0].encode()) is None


def random_expression(rng, depth):
    if depth == 0:
        return rng.choice(("n", "n", "n", "1", "2", "010", "7", "100", "4294967296"))
    one, other, third = (random_expression(rng, rng.randrange(depth)) for _ in range(3))
    sign = rng.choice(
        ["||", "&&", "==", "!=", "<", ">", "<=", ">=", "+", "-", "-", "*", "/", "%", "%"]
    )
    shapes = (f"{one} {sign} {other}", f"({one}{sign}{other})", f"!{one}", f"{one}?{other}:{third}")
    return rng.choices(shapes, (4, 3, 1, 1))[0]


def test_random_plural_rule_picks_the_same_forms_in_gettext_in_goldframe_and_in_c(tmp_path):
    rng, numbers, rules = random.Random(1), (0, 1, 2, 3, 8, 10, 11, 101, 1000), []

    def is_taken(header):
        return compiled(f'msgid ""\nmsgstr "{header}"'.encode()) is not None

    for expression in (f"({random_expression(rng, 4)}) % 7" for _ in range(120)):
        try:
            rule = parse_plural_forms(f"nplurals=7; plural={expression}")
        except ValueError:
            assert not is_taken(f"nplurals=7; plural={expression}"), expression
            continue
        # msgfmt refuses this rule if it ever gives 1, which is where the two differ.
        differs = "||".join(f"n=={n} && {expression} != {rule.form(n)}" for n in numbers)
        assert is_taken(f"nplurals=1; plural={differs}"), expression
        rules.append(rule)
    assert len(rules) > 60
    cases = "".join(f"case {at}: return {rule.c_expression};\n" for at, rule in enumerate(rules))
    source = f"#include <stdint.h>\nint form(int rule, uint32_t n) {{ switch(rule) {{ {cases} }} }}"
    command = ["cc", "-w", "-shared", "-fPIC", "-o", tmp_path / "rules.so", "-xc", "-"]
    subprocess.run(command, input=source.encode(), check=True)
    form = ctypes.CDLL(tmp_path / "rules.so").form
    for at, rule in enumerate(rules):
        assert [form(at, n) for n in numbers] == list(map(rule.form, numbers)), rule
