"""One PO file, held against the template."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cache

from goldframe.config.section import did_you_mean
from goldframe.model.findings import Finding, Kind
from goldframe.strings.catalog import Message, Translation
from goldframe.strings.msgfmt import entry_objection, file_objections, objections, plural_rule
from goldframe.strings.placeholders import Pattern, names_in, parse_pattern
from goldframe.strings.plural import ENGLISH, PluralRule
from goldframe.strings.po import Entry, PoFile

_NUMBERS_TRIED = 1000
_HELD = "goldframe-fault"


class _Unusable(Exception):
    """The entry is reported, and the English is drawn in its place."""

    def __init__(self, kind: Kind, cause: str) -> None:
        self.kind = kind
        self.cause = cause


def read_translation(
    po: PoFile, lang: str, draft: bool, messages: tuple[Message, ...]
) -> tuple[Translation, list[Finding]]:
    keyed = [message for message in messages if not message.bare]
    entries = _by_key(po, keyed)
    rule = plural_rule(po)
    translation = Translation(lang, po.name, draft, rule or ENGLISH, {}, {})
    findings = []
    is_refused = cache(lambda: bool(objections(po)))

    def find(kind: Kind, cause: str, key: str | None, line: int | None) -> None:
        findings.append(Finding(kind, cause, None, lang, key, po.name, line))

    for line, cause in file_objections(po):
        find(Kind.MALFORMED, cause, None, line)
    for message in keyed:
        entry = entries.get(message.key)
        if entry is None:
            when = " once msgfmt --check takes the file" if is_refused() else ""
            cause = f"has no entry; an update adds an empty one{when}"
            find(Kind.UNTRANSLATED, cause, message.key, None)
            continue
        translation.lines[message.key] = entry.forms_line
        objection = None if _is_fuzzy(entry, rule) else entry_objection(entry, rule)
        try:
            translation.texts[message.key] = _forms(entry, message, rule)
        except _Unusable as fault:
            find(fault.kind, fault.cause, message.key, entry.forms_line)
            if not (draft and fault.kind is Kind.UNTRANSLATED):  # which would be only a warning
                continue
        if objection:
            find(Kind.MALFORMED, objection.cause, message.key, objection.line)
    for entry, cause in _stale(po, entries, keyed):
        find(Kind.STALE, cause, entry.key, entry.line)
    return translation, findings


def _by_key(po: PoFile, messages: list[Message]) -> dict[str | None, Entry]:
    """gettext lets entries share a key if their msgids differ. The one with today's is taken."""
    english: dict[str | None, str] = {message.key: message.source[0] for message in messages}
    entries: dict[str | None, Entry] = {}
    for entry in po.entries:
        if entry.key not in entries or entry.source[0] == english.get(entry.key):
            entries[entry.key] = entry
    return entries


def _stale(
    po: PoFile, entries: dict[str | None, Entry], messages: list[Message]
) -> Iterator[tuple[Entry, str]]:
    known = {message.key for message in messages}
    lacking = [message.key for message in messages if message.key not in entries]
    for entry in po.entries:
        if not entry.key:
            yield entry, f"{entry.source[0]!r} has no msgctxt, so no key"
        elif entry.key not in known:
            advice = did_you_mean(entry.key, lacking) or "; delete the entry"
            yield entry, f"the template has no such key{advice}"
        elif (taken := entries[entry.key]) is not entry:
            yield entry, f"duplicate of {entry.key!r} at line {taken.line}, with another msgid"


def _is_fuzzy(entry: Entry, rule: PluralRule | None) -> bool:
    """An entry that the preview made fuzzy only for msgfmt's sake is still told its fault."""
    return "fuzzy" in entry.flags and not (_HELD in entry.flags and entry_objection(entry, rule))


def _forms(entry: Entry, message: Message, rule: PluralRule | None) -> tuple[Pattern, ...]:
    if tuple(entry.source) != message.source:
        was, now = (" / ".join(source) for source in (entry.source, message.source))
        cause = f'the English changed from "{was}" to "{now}"; mend the translation and its msgid'
        raise _Unusable(Kind.UNTRANSLATED, cause)
    if not any(form.strip() for form in entry.forms):
        raise _Unusable(Kind.UNTRANSLATED, "is not translated")
    if _is_fuzzy(entry, rule):
        raise _Unusable(Kind.UNTRANSLATED, "is marked fuzzy (needs work)")
    if message.counted is None:
        return (_pattern(entry.forms[0], message, set()),)
    if rule is None:
        raise _Unusable(Kind.UNTRANSLATED, "has plural forms, but the header has no Plural-Forms")
    patterns = []
    for form in range(rule.forms):
        if form < len(entry.forms) and entry.forms[form].strip():
            patterns.append(_pattern(entry.forms[form], message, _implied(message, rule, form)))
        elif form > 0 and not rule.is_used(form, _largest_count(message)):
            patterns.append(patterns[-1])  # a table has no gaps
        else:
            raise _Unusable(Kind.UNTRANSLATED, f"plural form msgstr[{form}] is not translated")
    return tuple(patterns)


def _largest_count(message: Message) -> int:
    numbers = message.values[message.counted or 0].numbers
    return max(map(abs, numbers[:2])) if numbers else 0


def _implied(message: Message, rule: PluralRule, form: int) -> set[str]:
    """A form that serves one number alone may spell it out: "one card"."""
    value = message.values[message.counted or 0]
    low, high = value.numbers[:2] if value.numbers else (0, _NUMBERS_TRIED)
    numbers = range(low, min(high, low + _NUMBERS_TRIED) + 1)
    return {value.name} if sum(rule.form(number) == form for number in numbers) <= 1 else set()


def _pattern(text: str, message: Message, optional: set[str]) -> Pattern:
    try:
        pattern = parse_pattern(text)
    except ValueError as error:
        raise _Unusable(Kind.PLACEHOLDER, f'"{text}" {error}') from None
    expected, used = {value.name for value in message.values}, names_in(pattern)
    faults = [f"has {{{name}}}, which the English has not" for name in sorted(used - expected)]
    faults += [f"lacks {{{name}}}" for name in sorted(expected - used - optional)]
    if faults:
        raise _Unusable(Kind.PLACEHOLDER, f'"{text}" {", and ".join(faults)}')
    return pattern
