"""The strings of a [catalog], each with the file and line at which to mend it."""

from __future__ import annotations

from enum import StrEnum
from typing import NamedTuple

from goldframe.model.findings import Finding
from goldframe.strings.plural import PluralRule


class State(StrEnum):
    TRANSLATED = "translated"
    ABSENT = "absent"
    EMPTY = "empty"
    FUZZY = "fuzzy"


class Wording(NamedTuple):
    """What one language has for an entry. An absent one has no line."""

    forms: tuple[str, ...]  # one, or gettext's plural forms
    file: str
    line: int | None
    state: State = State.TRANSLATED

    @property
    def text(self) -> str:
        return self.forms[0] if self.forms else ""

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}" if self.line else self.file


class Entry(NamedTuple):
    """Its key is a JSON path joined by dots, or a msgid, after any `context|`."""

    key: str
    wordings: dict[str, Wording]  # by language; every language has one
    notes: tuple[str, ...] = ()
    msgid: tuple[str, ...] = ()  # of a gettext entry, with any msgid_plural
    context: str | None = None
    flags: tuple[str, ...] = ()

    @property
    def source(self) -> Wording:
        return next(iter(self.wordings.values()))


class AppCatalog(NamedTuple):
    languages: tuple[str, ...]  # the first is the source
    entries: dict[str, Entry]  # by key: the source's in their order, and then any others
    plurals: dict[str, PluralRule]  # of the gettext files that have a rule
    allowed: tuple[str, ...]  # globs for texts and words that need no entry
    findings: tuple[Finding, ...] = ()  # what is wrong in the files, whether or not it is drawn
    warnings: tuple[Finding, ...] = ()
