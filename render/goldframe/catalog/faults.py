"""What is wrong in a catalog's files, which needs no scene to find."""

from __future__ import annotations

import re
from collections.abc import Iterator
from functools import cache

from goldframe.catalog.formats import has_holes, mismatch
from goldframe.catalog.model import AppCatalog, Entry, State, Wording
from goldframe.model.findings import Finding, Kind
from goldframe.strings.plural import ENGLISH, PluralRule

# Languages differ in how many lines an array has, and in which plural forms they have.
_MAY_BE_EXTRA = re.compile(r".*(\.\d+|[._](zero|one|two|few|many|other|plural))", re.S)
_FOR_ONE_NUMBER = re.compile(r".*[._](zero|one|two)", re.S)
_PLURAL_KEY = re.compile(r"(.*[._])(?:zero|one|two|few|many)", re.S)
_NUMBERS_TRIED = range(200)


def faults_of(catalog: AppCatalog) -> Iterator[Finding]:
    for lang in catalog.languages:
        rule = catalog.plurals.get(lang, ENGLISH)
        for entry in catalog.entries.values():
            own, model = entry.wordings[lang], _model_of(entry, catalog)
            is_source = lang == catalog.languages[0]
            if is_source and (own.forms == entry.msgid or model not in entry.msgid):
                continue
            for kind, cause, text in _faults(entry, own, rule, model):
                if not is_source or kind is Kind.PLACEHOLDER:
                    yield Finding(kind, cause, None, lang, entry.key, own.file, own.line, text)


def _model_of(entry: Entry, catalog: AppCatalog) -> str | None:
    """The source text whose holes the app fills. A msgid without any may be a mere key."""
    if entry.msgid and (has_holes(entry.msgid[-1]) or "c-format" in entry.flags):
        return entry.msgid[-1]
    counted = _PLURAL_KEY.fullmatch(entry.key) if not entry.msgid else None
    general = catalog.entries.get(f"{counted[1]}other") if counted else None
    if general and general.source.forms and has_holes(general.source.text):
        has_own = entry.source.forms and has_holes(entry.source.text)
        return (entry if has_own else general).source.text
    return entry.source.forms[-1] if entry.source.forms else None


def _faults(
    entry: Entry, own: Wording, rule: PluralRule, model: str | None
) -> Iterator[tuple[Kind, str, str | None]]:
    source = entry.source
    may_be_extra = not entry.msgid and _MAY_BE_EXTRA.fullmatch(entry.key)
    if source.state is State.ABSENT and not may_be_extra:
        if own.state is not State.ABSENT:
            yield Kind.STALE, f"{source.file} has no such entry; correct it or delete it", None
    elif own.state is State.TRANSLATED:
        yield from _of_forms(entry, own, rule, model) if model is not None else ()
    elif source.state is State.TRANSLATED:
        causes = {
            State.ABSENT: f"has no entry for {source.place}",
            State.EMPTY: "is not translated",
            State.FUZZY: "is marked fuzzy (needs work)",
        }
        yield Kind.UNTRANSLATED, causes[own.state], None


def _of_forms(
    entry: Entry, own: Wording, rule: PluralRule, model: str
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
        if cause := mismatch(model, text, is_printf=is_printf, may_omit=bool(may_omit)):
            yield Kind.PLACEHOLDER, cause, text


@cache
def _serves_one(rule: PluralRule, form: int) -> bool:
    """Such a form may spell its number out. French has one form for 0 and 1."""
    return sum(rule.form(number) == form for number in _NUMBERS_TRIED) <= 2
