"""Reads the template and every language beside it."""

from __future__ import annotations

from pathlib import Path

from goldframe.config.model import FILE_NAME, Strings
from goldframe.config.section import did_you_mean
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.strings.inputs import Inputs
from goldframe.strings.keyed_catalog import KeyedCatalog
from goldframe.strings.msgfmt import reservations
from goldframe.strings.po import parse_po
from goldframe.strings.template import read_messages, source_translation, undeclared_placeholders
from goldframe.strings.translation import read_translation


def read_strings(settings: Strings, inputs: Inputs) -> KeyedCatalog:
    for lang in settings.drafts:
        if lang not in inputs.languages:
            lacking = Path(settings.template).with_name(f"{lang}.po")
            advice = did_you_mean(lang, inputs.languages)
            cause = f"strings.drafts has {lang!r}, but there is no {lacking}{advice}"
            raise CannotRun.at(FILE_NAME, None, cause)
    messages = read_messages(parse_po(inputs.data[settings.template], settings.template), settings)
    translations = [source_translation(messages, settings)]
    findings = list(undeclared_placeholders(messages, settings.source_language))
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
