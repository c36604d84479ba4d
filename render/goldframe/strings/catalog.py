"""What goldframe needs of a catalog: the app's strings, with their files and lines."""

from __future__ import annotations

from typing import NamedTuple, Protocol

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


class Catalog(Protocol):
    """It is immutable, and is pickled: into the cache, and to each worker."""

    @property
    def messages(self) -> tuple[Message, ...]:
        """A draw log names a message by its place here."""

    @property
    def findings(self) -> tuple[Finding, ...]:
        """What is wrong in its files, whether or not a string is drawn."""

    @property
    def warnings(self) -> tuple[Finding, ...]: ...

    def translation(self, lang: str) -> Translation: ...

    def drawn_from(self, lang: str, key: str) -> Translation:
        """The language's own, or the one that the app falls back on for this key."""

    def place(self, lang: str, message: Message) -> tuple[str, int | None]:
        """The file and line at which to mend a string."""
