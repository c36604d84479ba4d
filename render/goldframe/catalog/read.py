"""Joins the files of a [catalog] into entries."""

from __future__ import annotations

import glob
from collections import Counter
from collections.abc import Iterator, Mapping
from fnmatch import fnmatchcase
from typing import NamedTuple

from goldframe.catalog.faults import faults_of
from goldframe.catalog.json_file import parse_json
from goldframe.catalog.model import AppCatalog, Entry, State, Wording
from goldframe.config.catalog_files import is_template
from goldframe.config.model import CatalogFile, CatalogSettings
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.strings import po
from goldframe.strings.msgfmt import file_objections, plural_rule
from goldframe.strings.plural import PluralRule

MAX_ENTRIES = 65535
_METADATA = ("@", "$", "//", "_comment", "__")  # how the names of ARB's and others' remarks begin


class _Item(NamedTuple):
    """An entry as one file has it."""

    file: CatalogFile
    key: str
    wording: Wording
    parsed: po.Entry | None = None
    is_metadata: bool = False


def read_catalog(settings: CatalogSettings, data: Mapping[str, bytes]) -> AppCatalog:
    items: list[_Item] = []
    plurals: dict[str, PluralRule] = {}
    warnings: list[Finding] = []
    for file in settings.files:
        if not settings.is_gettext:
            items += _json_items(file, data[file.name])
            continue
        parsed = po.parse_po(data[file.name], file.name)
        items += (_po_item(file, entry) for entry in parsed.entries)
        if not is_template(file.name):
            if rule := plural_rule(parsed):
                plurals.setdefault(file.lang, rule)
            for line, cause in file_objections(parsed):  # the app's own tools may not mind
                warnings.append(
                    Finding(Kind.MALFORMED, cause, None, file.lang, None, file.name, line)
                )
    by_key: dict[str, list[_Item]] = {}
    allowed = dict.fromkeys(settings.allow)
    for item in _told_apart(items):
        if not (item.is_metadata or _is_ignored(item.key, settings)):
            by_key.setdefault(item.key, []).append(item)
        elif not item.is_metadata:
            allowed |= dict.fromkeys(map(glob.escape, item.wording.forms))
    if not 0 < len(by_key) <= MAX_ENTRIES:
        cause = f"a catalog must have from 1 to {MAX_ENTRIES} entries, not {len(by_key)}"
        raise CannotRun.at(settings.files[0].name, None, cause)
    entries = [_entry(own, settings) for own in by_key.values()]
    entries.sort(key=_place_in_source)
    catalog = AppCatalog(settings.languages, {e.key: e for e in entries}, plurals, (*allowed,))
    return catalog._replace(findings=(*faults_of(catalog),), warnings=(*warnings,))


def key_of(entry: po.Entry) -> str:
    return entry.source[0] if entry.key is None else f"{entry.key}|{entry.source[0]}"


def _json_items(file: CatalogFile, data: bytes) -> Iterator[_Item]:
    for key, leaf in parse_json(data, file.name).leaves.items():
        state = State.TRANSLATED if leaf.text.strip() else State.EMPTY
        is_metadata = any(str(part).startswith(_METADATA) for part in leaf.path)
        yield _Item(
            file, key, Wording((leaf.text,), file.name, leaf.line, state), None, is_metadata
        )


def _po_item(file: CatalogFile, entry: po.Entry) -> _Item:
    state = State.FUZZY if "fuzzy" in entry.flags else State.TRANSLATED
    state = state if any(map(str.strip, entry.forms)) else State.EMPTY
    wording = Wording(tuple(entry.forms), file.name, entry.forms_line, state)
    return _Item(file, key_of(entry), wording, entry)


def _told_apart(items: list[_Item]) -> Iterator[_Item]:
    """A key that a language has in two of its files gets the file's name, as in `menu:title`."""
    counts = Counter((i.file.lang, is_template(i.file.name), i.key) for i in items)
    repeated = {key for (*_, key), count in counts.items() if count > 1}
    seen: dict[tuple[str, bool, str], Wording] = {}
    for item in items:
        key = f"{item.file.domain}:{item.key}" if item.key in repeated else item.key
        first = seen.setdefault((item.file.lang, is_template(item.file.name), key), item.wording)
        if first is not item.wording:
            cause = f"duplicate of {item.key!r}, first at {first.place}"
            raise CannotRun.at(item.file.name, item.wording.line, cause)
        yield item._replace(key=key)


def _is_ignored(key: str, settings: CatalogSettings) -> bool:
    """A pattern for an object covers all that is in it."""
    return any(
        key == each or fnmatchcase(key, each) or fnmatchcase(key, f"{each}.*")
        for each in settings.ignore
    )


def _entry(items: list[_Item], settings: CatalogSettings) -> Entry:
    source, first = settings.languages[0], items[0]
    own = {item.file.lang: item.wording for item in items if not is_template(item.file.name)}
    wordings = {
        lang: own.get(lang) or Wording((), _file_for(lang, first, settings), None, State.ABSENT)
        for lang in settings.languages
    }
    if first.parsed is None:
        return Entry(first.key, wordings)
    declaring = min(items, key=lambda i: (not is_template(i.file.name), i.file.lang != source))
    parsed = declaring.parsed or first.parsed
    has_template = any(is_template(file.name) for file in settings.files)
    is_declared = is_template(declaring.file.name) or not has_template
    if is_declared and wordings[source].state is not State.TRANSLATED:
        wordings[source] = Wording(tuple(parsed.source), declaring.file.name, parsed.source_line)
    flags = {flag: None for item in items if item.parsed for flag in item.parsed.flags}
    notes, msgid = tuple(parsed.notes), tuple(parsed.source)
    return Entry(first.key, wordings, notes, msgid, parsed.key, (*flags,))


def _file_for(lang: str, other: _Item, settings: CatalogSettings) -> str:
    """The one in which the language should have what another has."""
    own = [file for file in settings.files if file.lang == lang] or [other.file]
    return min(own, key=lambda file: file.domain != other.file.domain).name


def _place_in_source(entry: Entry) -> tuple[bool, str, int]:
    return entry.source.state is State.ABSENT, entry.source.file, entry.source.line or 0
