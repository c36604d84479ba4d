"""The catalog of goldframe's keyed PO files.

It is apart from their reader, keyed_po.py, because a warm run only takes it from the cache.
"""

from __future__ import annotations

from typing import NamedTuple

from goldframe.model.findings import Finding
from goldframe.strings.catalog import Message, Translation


class KeyedCatalog(NamedTuple):
    messages: tuple[Message, ...]
    translations: tuple[Translation, ...]  # the source language, the others by code, then drafts
    findings: tuple[Finding, ...]
    warnings: tuple[Finding, ...]

    def translation(self, lang: str) -> Translation:
        return next(each for each in self.translations if each.lang == lang)

    def drawn_from(self, lang: str, key: str) -> Translation:
        translation = self.translation(lang)
        return translation if key in translation.texts else self.translations[0]

    def place(self, lang: str, message: Message) -> tuple[str, int | None]:
        """At its translation, or else where the template declares it."""
        translation = self.translation(lang)
        line = translation.lines.get(message.key)
        return (translation.file, line) if line else (message.file, message.line)
