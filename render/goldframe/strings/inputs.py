"""The bytes of every file that the tables are made from, each read once."""

from __future__ import annotations

from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from goldframe.config.model import Config, Strings
from goldframe.config.read import LANGUAGE_CODE, MAX_LANGUAGES
from goldframe.model.digests import digest_of
from goldframe.model.errors import CannotRun
from goldframe.model.files import CaseTwin, caseless, read_input


class PoOverride(NamedTuple):
    """A PO file that is read in place of its language's own."""

    lang: str
    path: Path


class Inputs(NamedTuple):
    data: dict[str, bytes]  # by the file's name in messages
    languages: dict[str, str]  # the name of each language's PO file

    @property
    def digest(self) -> str:
        return digest_of(repr(self.languages), *self.data, *self.data.values())


def read_inputs(config: Config, override: PoOverride | None = None) -> Inputs:
    names = [font.file for font in config.fonts]
    languages = {}
    if config.strings:
        languages = _languages(config, config.strings, override)
        names += [config.strings.template, *languages.values()]
    if config.catalog:
        names += [file.name for file in config.catalog.files]
    return Inputs({name: read_input(config.root / name, name) for name in names}, languages)


def po_files(config: Config, strings: Strings) -> list[Path]:
    return [
        path
        for path in sorted((config.root / strings.template).parent.iterdir())
        if path.suffix.lower() == ".po" and not path.name.startswith(".")
    ]


def _languages(config: Config, strings: Strings, override: PoOverride | None) -> dict[str, str]:
    files = po_files(config, strings)
    _refuse_case_twins((path.stem, config.name_of(path)) for path in files)
    paths = {path.stem: path for path in files}
    if override:
        paths = {lang: path for lang, path in paths.items() if path != override.path}
        paths[override.lang] = override.path
    names = {lang: config.name_of(path) for lang, path in paths.items()}
    for lang, name in names.items():
        if not LANGUAGE_CODE.fullmatch(lang):
            cause = f"{lang!r} is not a language code; name the file like de.po or pt_BR.po"
            raise CannotRun.at(name, None, f"{cause}, or move it out of this folder")
        if lang == strings.source_language:
            raise CannotRun.at(
                name, None, f"{lang} is the source language: edit {strings.template}"
            )
    source = strings.source_language
    described = ((lang, f"the language {lang} of {name}") for lang, name in names.items())
    _refuse_case_twins([(source, f"the source language {source}"), *described])
    if len(names) >= MAX_LANGUAGES:
        folder = (config.root / strings.template).parent
        raise CannotRun.at(config.name_of(folder), None, f"over {MAX_LANGUAGES} languages")
    return names


def _refuse_case_twins(languages: Iterable[tuple[str, str]]) -> None:
    """Each language, given with what messages call it, has a folder of goldens."""
    seen: dict[str, str] = {}
    for lang, name in languages:
        if (first := seen.setdefault(caseless(lang), name)) != name:
            raise CaseTwin(name, first)
