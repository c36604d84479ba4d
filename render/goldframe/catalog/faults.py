"""What is wrong in a catalog's files, which needs no scene to find."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from goldframe.catalog.formats import mismatch
from goldframe.catalog.model import AppCatalog, Entry, State, Wording
from goldframe.model.findings import Finding, Kind
from goldframe.strings.plural import ENGLISH, PluralRule

# Languages differ in how many lines an array has, and in which plural forms they have.
_MAY_BE_EXTRA = re.compile(r".*(\.\d+|[._](zero|one|two|few|many|other|plural))", re.S)
_FOR_ONE_NUMBER = re.compile(r".*[._](zero|one|two)", re.S)
_NUMBERS_TRIED = range(200)


def faults_of(catalog: AppCatalog) -> Iterator[Finding]:
    for lang in catalog.languages[1:]:
        rule = catalog.plurals.get(lang, ENGLISH)
        for entry in catalog.entries.values():
            own = entry.wordings[lang]
            for kind, cause, text in _faults(entry, own, rule):
                yield Finding(kind, cause, None, lang, entry.key, own.file, own.line, text)


def _faults(entry: Entry, own: Wording, rule: PluralRule) -> Iterator[tuple[Kind, str, str | None]]:
    source = entry.source
    if source.state is State.ABSENT:
        if own.state is not State.ABSENT and (
            entry.msgid or not _MAY_BE_EXTRA.fullmatch(entry.key)
        ):
            yield Kind.STALE, f"{source.file} has no such entry; correct it or delete it", None
    elif own.state is State.TRANSLATED:
        yield from _of_forms(entry, own, rule)
    elif source.state is State.TRANSLATED:
        causes = {
            State.ABSENT: f"has no entry for {source.place}",
            State.EMPTY: "is not translated",
            State.FUZZY: "is marked fuzzy (needs work)",
        }
        yield Kind.UNTRANSLATED, causes[own.state], None


def _of_forms(
    entry: Entry, own: Wording, rule: PluralRule
) -> Iterator[tuple[Kind, str, str | None]]:
    is_plural = len(entry.msgid) > 1
    is_printf = False if "no-c-format" in entry.flags else "c-format" in entry.flags or None
    for form in range(rule.forms if is_plural else 1):
        text = own.forms[form] if form < len(own.forms) else ""
        if not text.strip():
            if rule.is_used(form, 0):
                yield Kind.UNTRANSLATED, f"plural form msgstr[{form}] is not translated", None
            continue
        may_omit = _serves_one(rule, form) if is_plural else _FOR_ONE_NUMBER.fullmatch(entry.key)
        source = entry.source.forms[-1]
        if cause := mismatch(source, text, is_printf=is_printf, may_omit=bool(may_omit)):
            yield Kind.PLACEHOLDER, cause, text


@cache
def _serves_one(rule: PluralRule, form: int) -> bool:
    """Such a form may spell its number out. French has one form for 0 and 1."""
    return sum(rule.form(number) == form for number in _NUMBERS_TRIED) <= 2
