"""The project's files of strings, and the names by which the page knows them."""

from __future__ import annotations

import re
from collections import Counter
from pathlib import Path
from typing import NamedTuple

from goldframe.catalog.model import AppCatalog
from goldframe.config.catalog_files import is_template
from goldframe.config.model import CatalogSettings, Config
from goldframe.config.read import LANGUAGE_CODE
from goldframe.model.digests import digest_of
from goldframe.strings.inputs import po_files
from goldframe.web.bundle import packed
from goldframe.web.preview.strings import Json


class StringFile(NamedTuple):
    lang: str
    name: str
    part: str = ""  # tells a language's files apart, in a catalog where one has several

    @property
    def slot(self) -> str:
        """As slotOf() in the page."""
        return f"{self.lang}~{self.part}" if self.part else self.lang

    def describe(self, data: bytes) -> Json:
        about = {"code": self.lang, "part": self.part, "file": Path(self.name).name}
        return {**about, "po": packed(data), "digest": digest_of(data)}


def format_of(config: Config) -> str | None:
    if config.strings:
        return "keyed"
    return config.catalog and ("gettext" if config.catalog.is_gettext else "json")


def translation_files(config: Config) -> list[StringFile]:
    if config.strings:
        paths = (p for p in po_files(config, config.strings) if LANGUAGE_CODE.fullmatch(p.stem))
        return [StringFile(path.stem, config.name_of(path)) for path in paths]
    files = _catalog_files(config.catalog) if config.catalog else []
    return [file for file in files if file.lang != config.languages[0]]


def source_files(config: Config) -> list[StringFile]:
    """Those that a new language begins from."""
    if config.strings:
        return [StringFile(config.strings.source_language, config.strings.template)]
    files = _catalog_files(config.catalog) if config.catalog else []
    own = (file for file in files if file.lang == config.languages[0])
    return [file for file in own if is_template(file.name) or not config.has_gettext]


def keys_by_file(config: Config, catalog: AppCatalog | None) -> dict[str, list[int]]:
    """By slot, if a language has several files."""
    entries = list(catalog.entries.values()) if catalog else []
    return {
        file.slot: [key for key, e in enumerate(entries) if e.wordings[file.lang].file == file.name]
        for file in (*translation_files(config), *source_files(config))
        if file.part
    }


def _catalog_files(settings: CatalogSettings) -> list[StringFile]:
    files = sorted(settings.files, key=lambda file: settings.languages.index(file.lang))
    if max(Counter((file.lang, is_template(file.name)) for file in files).values()) == 1:
        return [StringFile(file.lang, file.name) for file in files]
    alike = Counter((file.lang, is_template(file.name), file.domain) for file in files)
    by_domain = max(alike.values()) == 1
    described = []
    for name, lang, domain in files:
        part = domain if by_domain else re.sub(rf"\b{re.escape(lang)}\b", "", name)
        described.append(StringFile(lang, name, re.sub(r"\W+", "-", part).strip("-") or "main"))
    return described
