"""One PO file, held against the template."""

from __future__ import annotations

from goldframe.config.section import did_you_mean
from goldframe.errors import CannotRun
from goldframe.findings import Finding, Kind
from goldframe.tables.model import Catalog, Message
from goldframe.tables.patterns import Pattern, names_in, parse_pattern
from goldframe.tables.plural import ENGLISH, PluralRule, parse_plural_forms
from goldframe.tables.po import Entry, PoFile

_NUMBERS_TRIED = 1000


class _Unusable(Exception):
    """The entry is reported, and the English is drawn in its place."""

    def __init__(self, kind: Kind, cause: str) -> None:
        self.kind = kind
        self.cause = cause


def read_catalog(
    po: PoFile, lang: str, draft: bool, messages: tuple[Message, ...]
) -> tuple[Catalog, list[Finding]]:
    entries = _by_key(po)
    rule = plural_rule(po)
    catalog = Catalog(lang, po.name, draft, rule or ENGLISH, {}, {})
    findings = []
    keys = [message.key for message in messages if not message.bare]
    for message in (message for message in messages if not message.bare):
        entry = entries.get(message.key)
        if entry:
            catalog.lines[message.key] = entry.forms_line
        try:
            catalog.texts[message.key] = _forms(entry, message, rule)
        except _Unusable as fault:
            line = entry.forms_line if entry else None
            findings.append(
                Finding(fault.kind, fault.cause, None, lang, message.key, po.name, line)
            )
    known = set(keys)
    for entry in po.entries:
        if entry.key not in known:
            advice = did_you_mean(entry.key or "", (key for key in keys if key not in entries))
            cause = f"the template has no such key{advice or '; delete the entry'}"
            cause = cause if entry.key else f"{entry.source[0]!r} has no msgctxt, so no key"
            findings.append(Finding(Kind.STALE, cause, None, lang, entry.key, po.name, entry.line))
    return catalog, findings


def plural_rule(po: PoFile) -> PluralRule | None:
    header = po.header_field("Plural-Forms")
    if header is None or "EXPRESSION" in header[0]:  # as xgettext leaves it in a template
        return None
    try:
        return parse_plural_forms(header[0])
    except ValueError as error:
        raise CannotRun.at(po.name, header[1], f"not a plural rule: {error}") from None


def _by_key(po: PoFile) -> dict[str | None, Entry]:
    entries: dict[str | None, Entry] = {}
    for entry in po.entries:
        first = entries.setdefault(entry.key, entry)
        if first is not entry and entry.key is not None:
            cause = f"duplicate of {entry.key!r}, first at line {first.line}"
            raise CannotRun.at(po.name, entry.line, cause)
    return entries


def _forms(entry: Entry | None, message: Message, rule: PluralRule | None) -> tuple[Pattern, ...]:
    if entry is None:
        raise _Unusable(Kind.UNTRANSLATED, "has no entry; an update adds an empty one")
    if tuple(entry.source) != message.source:
        was, now = (" / ".join(source) for source in (entry.source, message.source))
        cause = f'the English changed from "{was}" to "{now}"; mend the translation and its msgid'
        raise _Unusable(Kind.UNTRANSLATED, cause)
    if not any(form.strip() for form in entry.forms):
        raise _Unusable(Kind.UNTRANSLATED, "is not translated")
    if "fuzzy" in entry.flags:
        raise _Unusable(Kind.UNTRANSLATED, "is marked fuzzy (needs work)")
    if message.counted is None:
        return (_pattern(entry.forms[0], message, set()),)
    if rule is None:
        raise _Unusable(Kind.UNTRANSLATED, "has plural forms, but the header has no Plural-Forms")
    patterns = []
    for form in range(rule.forms):
        if form >= len(entry.forms) or not entry.forms[form].strip():
            raise _Unusable(Kind.UNTRANSLATED, f"plural form msgstr[{form}] is not translated")
        patterns.append(_pattern(entry.forms[form], message, _implied(message, rule, form)))
    return tuple(patterns)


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
