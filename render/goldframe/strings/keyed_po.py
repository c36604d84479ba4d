"""Reads goldframe's keyed PO files: the template, and every language beside it.

A message is an entry of the template, joined with what goldframe.toml says of its values.
"""

from __future__ import annotations

import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from pathlib import Path

from goldframe.config.model import FILE_NAME, Family, Range, Strings
from goldframe.config.section import did_you_mean
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.probe.log import MAX_VALUES
from goldframe.strings.catalog import Message, Translation, Value
from goldframe.strings.inputs import Inputs
from goldframe.strings.keyed_catalog import KeyedCatalog
from goldframe.strings.msgfmt import reservations
from goldframe.strings.placeholders import Pattern, Placeholder, names_in, parse_pattern
from goldframe.strings.plural import ENGLISH
from goldframe.strings.po import Entry, PoFile, parse_po
from goldframe.strings.translation import read_translation

MAX_KEYS = 65535


def read_strings(settings: Strings, inputs: Inputs) -> KeyedCatalog:
    for lang in settings.drafts:
        if lang not in inputs.languages:
            lacking = Path(settings.template).with_name(f"{lang}.po")
            advice = did_you_mean(lang, inputs.languages)
            cause = f"strings.drafts has {lang!r}, but there is no {lacking}{advice}"
            raise CannotRun.at(FILE_NAME, None, cause)
    messages = read_messages(parse_po(inputs.data[settings.template], settings.template), settings)
    translations = [_source_translation(messages, settings)]
    findings = list(_undeclared_placeholders(messages, settings.source_language))
    warnings: list[Finding] = []
    # Drafts come last, so that a language has the same number on the device, which lacks them.
    for lang in sorted(inputs.languages, key=lambda lang: (lang in settings.drafts, lang)):
        name, draft = inputs.languages[lang], lang in settings.drafts
        po = parse_po(inputs.data[name], name)
        translation, faults = read_translation(po, lang, draft, messages)
        for line, cause in reservations(po):
            warnings.append(Finding(Kind.MALFORMED, cause, None, lang, None, name, line))
        translations.append(translation)
        for fault in faults:
            (warnings if draft and fault.kind is Kind.UNTRANSLATED else findings).append(fault)
    return KeyedCatalog(messages, tuple(translations), tuple(findings), tuple(warnings))


def read_messages(template: PoFile, settings: Strings) -> tuple[Message, ...]:
    plain = [_message(entry, template.name) for entry in template.entries]
    plain += [_bare_number(name, numbers) for name, numbers in settings.numbers.items()]
    if not 0 < len(plain) <= MAX_KEYS:
        raise CannotRun.at(template.name, None, f"must have from 1 to {MAX_KEYS} strings")
    _refuse_clashes(plain)
    declared = {name: _value(name, what, plain) for name, what in settings.placeholders.items()}
    families = [_members(family, plain) for family in settings.families]
    families += [value.keys for value in declared.values()]

    def complete(index: int, message: Message) -> Message:
        kin = sorted({member for family in families if index in family for member in family})
        message = message if message.bare else _with_values(message, declared)
        return message._replace(family=tuple(kin) or (index,))

    return tuple(complete(index, message) for index, message in enumerate(plain))


def _source_translation(messages: tuple[Message, ...], settings: Strings) -> Translation:
    texts = {message.key: _patterns(message) for message in messages}
    return Translation(settings.source_language, settings.template, False, ENGLISH, texts, {})


def _undeclared_placeholders(messages: tuple[Message, ...], lang: str) -> Iterator[Finding]:
    for message in messages:
        for value in message.values:
            if not (value.numbers or value.keys):
                cause = (
                    f"{{{value.name}}} is not declared; say what it can be under [placeholders]"
                    f" in {FILE_NAME}, as in {value.name} = {{ min = 0, max = 9 }}"
                )
                where = (message.key, message.file, message.line)
                yield Finding(Kind.PLACEHOLDER, cause, None, lang, *where)


def _message(entry: Entry, file: str) -> Message:
    if not re.fullmatch(r"[A-Za-z0-9_.-]+", entry.key or ""):
        cause = 'needs a key of letters, digits, _, - and ., as in msgctxt "menu.new_game"'
        raise CannotRun.at(file, entry.line, f"this entry {cause}")
    if not all(entry.source):
        raise CannotRun.at(file, entry.source_line, f"{entry.key} has an empty msgid")
    return Message(str(entry.key), tuple(entry.source), tuple(entry.notes), file, entry.source_line)


def _bare_number(name: str, numbers: Range) -> Message:
    values = (Value(name, numbers),)
    return Message(
        f"number.{name}", (f"{{{name}}}",), (), FILE_NAME, numbers.line, values, bare=True
    )


def _refuse_clashes(messages: list[Message]) -> None:
    seen: dict[str, Message] = {}
    for message in messages:
        first = seen.setdefault(message.c_name.upper(), message)
        if first is not message:
            cause = f"{message.key} has the same C name as {first.key} at {first.file}:{first.line}"
            raise CannotRun.at(message.file, message.line, f"duplicate key: {cause}")


def _patterns(message: Message) -> tuple[Pattern, ...]:
    try:
        patterns = tuple(map(parse_pattern, message.source))
    except ValueError as error:
        raise CannotRun.at(message.file, message.line, f"{message.key} {error}") from None
    for name in sorted(names_in(*patterns)):
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
            cause = f"{message.key} has {{{name}}}; name a placeholder with a-z, 0-9 and _"
            raise CannotRun.at(message.file, message.line, cause)
    return patterns


def _members(family: Family, messages: list[Message]) -> tuple[int, ...]:
    members = [i for i, message in enumerate(messages) if fnmatchcase(message.key, family.pattern)]
    if not members:
        patterns = {f"{message.key.rpartition('.')[0]}.*" for message in messages}
        advice = did_you_mean(family.pattern, sorted(patterns))
        raise CannotRun.at(FILE_NAME, family.line, f"{family.pattern!r} matches no key{advice}")
    return tuple(members)


def _value(name: str, declared: Range | Family, messages: list[Message]) -> Value:
    if isinstance(declared, Range):
        return Value(name, numbers=declared)
    members = _members(declared, messages)
    for member in (messages[index] for index in members):
        if names_in(*_patterns(member)):
            cause = f"{member.key} has placeholders, so it cannot be a value of {{{name}}}"
            raise CannotRun.at(FILE_NAME, declared.line, cause)
    return Value(name, keys=members)


def _with_values(message: Message, declared: dict[str, Value]) -> Message:
    patterns = _patterns(message)
    names = sorted(names_in(*patterns))
    if len(names) > MAX_VALUES:
        cause = f"{message.key} has more than {MAX_VALUES} placeholders"
        raise CannotRun.at(message.file, message.line, cause)
    values = tuple(declared.get(name, Value(name)) for name in names)
    if len(patterns) == 1:
        return message._replace(values=values)
    places = [names.index(part.name) for part in patterns[1] if isinstance(part, Placeholder)]
    counted = next((place for place in places if not values[place].keys), None)
    if counted is None:
        cause = f"{message.key} needs a number placeholder in its msgid_plural, to count by"
        raise CannotRun.at(message.file, message.line, cause)
    return message._replace(values=values, counted=counted)
