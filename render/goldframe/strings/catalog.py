"""An app's strings, in every language."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.config.model import Range
from goldframe.model.findings import Finding
from goldframe.strings.placeholders import Pattern
from goldframe.strings.plural import PluralRule


class Value(NamedTuple):
    """What a placeholder can be: a number, or one of some keys. Neither, if it is undeclared."""

    name: str
    numbers: Range | None = None
    keys: tuple[int, ...] = ()


class Message(NamedTuple):
    """A key of the template, or a bare number. Its place in `messages` is its number in C."""

    key: str
    source: tuple[str, ...]  # the English: msgid, then any msgid_plural
    notes: tuple[str, ...]
    file: str
    line: int | None
    values: tuple[Value, ...] = ()  # by name, which is the order of the C arguments
    counted: int | None = None  # the value that picks the plural form
    family: tuple[int, ...] = ()  # the keys that are measured in its boxes, itself among them
    bare: bool = False

    @property
    def c_name(self) -> str:
        return self.key.replace(".", "_").replace("-", "_")


class Translation(NamedTuple):
    """One language. A key that is not in `texts` draws the English."""

    lang: str
    file: str
    draft: bool
    plural: PluralRule
    texts: dict[str, tuple[Pattern, ...]]
    lines: dict[str, int]


class KeyedCatalog(NamedTuple):
    messages: tuple[Message, ...]
    translations: tuple[Translation, ...]  # English, the others by code, then drafts
    findings: tuple[Finding, ...]
    warnings: tuple[Finding, ...]

    def translation(self, lang: str) -> Translation:
        return next(catalog for catalog in self.translations if catalog.lang == lang)

    def drawn_from(self, lang: str, key: str) -> Translation:
        catalog = self.translation(lang)
        return catalog if key in catalog.texts else self.translations[0]

    def place(self, lang: str, message: Message) -> tuple[str, int | None]:
        """Where to mend a string: its translation, or else where it is declared."""
        catalog = self.translation(lang)
        line = catalog.lines.get(message.key)
        return (catalog.file, line) if line else (message.file, message.line)
