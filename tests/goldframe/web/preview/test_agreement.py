"""Whatever the page calls good, `goldframe fit --po` and msgfmt call good, and no text is lost.

Each seed makes an ordinary PO file and a translator's work on it.
"""

import json
import random
import re

import pytest

from goldframe.strings.po import parse_po
from tests.goldframe.support.po_files import CLEAN, RULE
from tests.goldframe.support.po_random import MESSAGES
from tests.goldframe.support.projects import POLISH, msgfmt_objection
from tests.goldframe.web.preview.visitor import SMALL

pytestmark = pytest.mark.slow

SEEDS = range(6)
NAMES = ("de.po", "de (1).po", "de-at.po", "PL.po", "ar.po", "ja.po", "sr@latin.po", "final.po")
RULES = (RULE, POLISH, "nplurals=1; plural=0;", "nplurals=2; plural=n>1;")
WORDS = ("Tee", "Ja", "Öl", 'A"b', "Wasserkochenlassen", "Ж", " ", "a\\b")
ENDINGS = ("\n", "{", " {x}", "%", "\u00ad", "\u200b")


def ordinary_file(rng):
    """The example's, after what editors, merges and people do to such files."""
    header, *entries = CLEAN.strip().split("\n\n")
    key, obsolete = r'(msgctxt "[\w.]+)', lambda entry: re.sub("(?m)^msg", "#~ msg", entry)
    accidents = [
        lambda entry: "",
        obsolete,
        lambda entry: f"{entry}\n\n{obsolete(entry)}",
        lambda entry: re.sub(key, r"\1s", entry),
        lambda entry: re.sub(f'{key}"\n', "", entry).replace('msgid "', f'msgid "{rng.random()}'),
        lambda entry: entry + "\n\n" + entry.replace('msgid "', 'msgid "Old '),
        lambda entry: entry.replace('msgid "', 'msgid "Old '),
        lambda entry: entry.replace("msgctxt", '#, fuzzy\n#| msgid "Old"\nmsgctxt'),
        lambda entry: re.sub(r'(msgstr\S*) ".*"', r'\1 ""', entry),
        lambda entry: entry.removesuffix('"') + '\\n"',
    ]
    for at in rng.sample(range(len(entries)), rng.choice((0, 1, 2, 4))):
        entries[at] = rng.choice(accidents)(entries[at])
    rule = rng.choice((RULE, RULE.replace("=(", " = ("), "nplurals=INTEGER; plural=EXPRESSION;"))
    header = header.replace(RULE, rng.choice((rule, *RULES[:3])))
    header = rng.choice((header, header, re.sub('"Plural-Forms.*', "", header)))
    header = header.replace(": de", rng.choice((": de", ": de_DE", ": de-CH", ": fr")))
    text = "\n\n".join((header, *entries)) + rng.choice(("\n", "", "\n\n#, fuzzy\n"))
    text = text.replace("\n", rng.choice(("\n", "\r\n")))
    charset = rng.choice(("UTF-8", "UTF-8", "utf-8-sig", "ISO-8859-1"))
    return text.replace("UTF-8", charset.removesuffix("-sig")).encode(charset)


def typed_forms(rng, visitor, key, is_careful):
    def text():
        words = rng.choice(WORDS[:3] if is_careful else WORDS)
        values = "".join(f" {{{value.name}}}" for value in MESSAGES[key].values)
        return words + values + ("" if is_careful or rng.random() < 0.6 else rng.choice(ENDINGS))

    return [text() for _ in range(visitor.row(key).locator("textarea").count())]


def work_on(rng, visitor):
    """Gives the texts that were typed, and those that were deliberately replaced or deleted."""
    is_careful, given_up = rng.random() < 0.5, set()
    if rng.random() < 0.3:
        visitor.set_rule(rng.choice(RULES))
    for _ in range(visitor.page.locator(".unused").count()):
        card = visitor.page.locator(".unused").first
        if card.count() and card.locator("select").input_value() and rng.random() < 0.7:
            visitor.click("Move it there", card)
        elif card.count() and (is_careful or rng.random() < 0.5):
            given_up.update(card.locator(".text").all_text_contents())
            visitor.click("Delete it", card)
        visitor.settle()
    keys = {key for key, verdict in visitor.verdicts().items() if verdict.kinds and is_careful}
    keys |= set(rng.sample([key for key in MESSAGES if not key.startswith("help")], 3))
    typed = {key: typed_forms(rng, visitor, key, is_careful) for key in sorted(keys)}
    given_up.update(text for key in keys for text in visitor.do("textsOf", key))
    visitor.type_all(typed)
    return typed, given_up


def test_page_and_fit_and_msgfmt_agree_and_no_text_is_lost(visit, live):
    visitor, outcomes = visit(live / "page.html", viewport=SMALL), set()
    for seed in SEEDS:
        rng = random.Random(seed)
        name, original = rng.choice(NAMES), ordinary_file(rng)
        visitor.open_file(name, original)
        visitor.wait_for("[data-subject=own]", name)
        faults = visitor.page.locator(".unused, .row[data-state=problem]").count()
        assert visitor.text("[data-filter=problem]") == f"Problems {faults}", seed
        if not visitor.page.locator("#notices .warn").count() and is_all_good(visitor):
            assert msgfmt_objection(original) is None, seed
        typed, given_up = work_on(rng, visitor)
        name, data = visitor.named_download()
        assert msgfmt_objection(data) is None, seed

        (live / name).write_bytes(data)
        ran = live.run("fit", "--po", name, "--json")
        assert ({row["lang"] for row in ran.json["strings"]}, ran.err) == ({name[:-3]}, ""), seed
        findings = [f for f in ran.json["findings"] if f["kind"] != "stale"]
        assert len(ran.json["findings"]) - len(findings) == visitor.page.locator(".unused").count()
        for finding in findings:
            assert visitor.state(finding["key"]) != "fits", (seed, finding)
        assert ran.status == 0 or not is_all_good(visitor), seed
        outcomes.add(is_all_good(visitor))

        entries = parse_po(data, name).entries
        for key, forms in typed.items():
            assert (key, forms) in [(entry.key, entry.forms) for entry in entries], seed
        kept = {text for entry in entries for text in entry.forms} | given_up | {""}
        for text in (text for entry in parse_po(original, name).entries for text in entry.forms):
            assert text in kept or json.dumps(text, ensure_ascii=False) in data.decode(), seed
        visitor.click("Remove it")
        visitor.page.wait_for_selector("[data-subject=own]", state="detached")
    assert outcomes == {True, False}


def is_all_good(visitor):
    """The help, which the page cannot redraw, is only ever given texts that fit."""
    return "Problems 0 Untranslated 0" in " ".join(visitor.text("#filters").split())
