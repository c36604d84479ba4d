"""Finds the file of a [catalog] that a translator's file from elsewhere stands in for."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from goldframe.catalog.json_file import parse_json
from goldframe.catalog.read import key_of
from goldframe.config.catalog_files import is_template, sort_by_language
from goldframe.config.model import CatalogFile, CatalogSettings, Config
from goldframe.model.errors import CannotRun
from goldframe.model.files import read_input
from goldframe.strings.language_codes import as_in_project, language_of_file
from goldframe.strings.po import parse_po


class SentFile(NamedTuple):
    name: str
    data: bytes
    lang: str
    replaces: CatalogFile  # another language's, if the app has no place for its own


def read_sent_file(config: Config, path: Path, lang: str | None) -> SentFile:
    assert config.catalog
    settings, name = config.catalog, str(path)
    data = read_input(path, name)
    keys = _keys_in(data, name, settings)
    lang = as_in_project(lang, dict.fromkeys(settings.languages)) if lang else None
    if not (lang := lang or _language_of(path, data, settings)):
        raise CannotRun.at(name, None, "its name does not tell its language; give --lang")
    files = [file for file in settings.files if not is_template(file.name)]
    own = [file for file in files if file.lang == lang]
    own = own or [file for file in files if file.lang != settings.languages[0]]
    if not own:
        cause = f"the app has no translation whose place it could take; add {lang} to the project"
        raise CannotRun.at(name, None, cause)

    def shared_keys(file: CatalogFile) -> int:
        theirs = _keys_in(read_input(config.root / file.name, file.name), file.name, settings)
        return len(keys & theirs)

    own = [file for file in own if file.lang == own[0].lang]
    return SentFile(name, data, lang, max(own, key=shared_keys) if own[1:] else own[0])


def _keys_in(data: bytes, name: str, settings: CatalogSettings) -> set[str]:
    if settings.is_gettext:
        return set(map(key_of, parse_po(data, name).entries))
    return set(parse_json(data, name).leaves)


def _language_of(path: Path, data: bytes, settings: CatalogSettings) -> str | None:
    field = parse_po(data, str(path)).header_field("Language") if settings.is_gettext else None
    project = dict.fromkeys(settings.languages)
    prefixes = {Path(f.name).stem.rpartition(f.lang)[0] for f in settings.files} - {""}
    bare = next((path.name.removeprefix(p) for p in prefixes if path.name.startswith(p)), path.name)
    named = language_of_file(bare, field[0] if field else None, project)
    return named or sort_by_language([path.name], settings.languages)[0].lang or None
