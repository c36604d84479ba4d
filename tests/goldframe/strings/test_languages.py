"""Language codes, and the plural rule that each gets."""

import subprocess

import pytest
from babel import Locale
from babel.localedata import locale_identifiers

from goldframe.strings.cldr import plural_rules
from goldframe.strings.language_codes import language_of_file
from goldframe.strings.plural import parse_plural_forms
from tests.goldframe.support.kettle import PO
from tests.goldframe.support.language_files import FILES, PROJECT
from tests.goldframe.support.projects import msgfmt_objection

CATEGORIES = ("zero", "one", "two", "few", "many", "other")
NUMBERS = [
    *range(1200),
    *(a * 10**b + c for a in range(1, 22) for b in range(3, 9) for c in (0, 1)),
]


@pytest.mark.parametrize(("name", "header", "lang"), FILES)
def test_name_and_header_give_the_language(name, header, lang):
    assert language_of_file(name, header, PROJECT) == lang


def test_fit_says_when_a_name_outranks_a_header_and_takes_any_spelling_of_lang(kettle):
    kettle.write("sent/FR.po", kettle.read(PO))
    ran = kettle.run("fit", "--po", "sent/FR.po", "--json")
    assert {row["lang"] for row in ran.json["strings"]} == {"fr"}
    assert "taken as fr, though its header says de" in ran.err
    ran = kettle.run("fit", "--po", "sent/FR.po", "--lang", "DE", "--json")
    assert ({row["lang"] for row in ran.json["strings"]}, ran.err) == ({"de"}, "")


@pytest.mark.slow
def test_every_locale_gets_cldrs_rule_for_integers_or_none_if_cldr_has_none():
    rules, no_rule, checked = plural_rules(), Locale("root").plural_form, set()
    for code in locale_identifiers():
        cldr = Locale.parse(code).plural_form
        parts = code.split("_")
        ours = rules.get(f"{parts[0]}_{parts[-1]}") or rules.get(parts[0])
        assert (ours is None) == (cldr is no_rule), code
        if ours and (pair := (ours, repr(cldr))) not in checked:
            checked.add(pair)
            rule, categories = parse_plural_forms(ours), list(map(cldr, NUMBERS))
            used = [category for category in CATEGORIES if category in categories]
            assert rule.forms == len(used), code
            assert list(map(rule.form, NUMBERS)) == list(map(used.index, categories)), code


@pytest.mark.slow
def test_every_rule_means_the_same_to_msgfmt_and_to_c(tmp_path):
    headers = sorted(set(plural_rules().values()))
    rules = list(map(parse_plural_forms, headers))
    for header, rule in zip(headers, rules, strict=True):
        forms = "".join(f'msgstr[{form}] "x"\n' for form in range(rule.forms))
        fields = f"Content-Type: text/plain; charset=UTF-8\\nPlural-Forms: {header}\\n"
        po = f'msgid ""\nmsgstr "{fields}"\nmsgid "a"\nmsgid_plural "b"\n{forms}'
        assert msgfmt_objection(po.encode()) is None, header
    prints = "".join(f"putchar('0' + ({rule.c_expression}));" for rule in rules)
    main = f'int main(void) {{ for(uint32_t n; scanf("%u", &n) == 1;) {{ {prints} }} }}'
    (tmp_path / "rules.c").write_text(f"#include <stdint.h>\n#include <stdio.h>\n{main}")
    subprocess.run(["cc", "rules.c", "-o", "rules"], cwd=tmp_path, check=True)
    numbers = " ".join(map(str, NUMBERS))
    printed = subprocess.check_output([tmp_path / "rules"], input=numbers, text=True)
    assert printed == "".join(str(rule.form(n)) for n in NUMBERS for rule in rules)
