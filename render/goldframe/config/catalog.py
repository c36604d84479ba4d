"""Reads [catalog]: the app's own translation files, and its own step from them to C."""

from __future__ import annotations

from pathlib import Path

from goldframe.config.catalog_files import is_template, languages_in, sort_by_language
from goldframe.config.model import KNOWN_FILE, CatalogSettings
from goldframe.config.paths import matching_files
from goldframe.config.section import Section

_JSON, _GETTEXT = (".json", ".arb"), (".po", ".pot")


def read_catalog(root: Path, catalog: Section, languages: tuple[str, ...]) -> CatalogSettings:
    catalog.allow("files", "command", "timeout", "ignore", "allow")
    if isinstance(pattern := catalog.values.get("files"), str):
        catalog.values["files"] = [pattern]
    names = [name for name in matching_files(root, catalog, "files") if name != KNOWN_FILE]
    is_gettext = _is_gettext(catalog, names)
    languages = languages or tuple(languages_in(names))
    files = sort_by_language(names, languages)
    for lang in languages[is_gettext:]:
        if not any(file.lang == lang and not is_template(file.name) for file in files):
            advice = "name the app's languages in `languages`, with the source language first"
            raise catalog.error("files", f"has no file with {lang} in its name or folder; {advice}")
    if not any(file.lang for file in files):
        raise catalog.error("files", f"has no template, and no file of {', '.join(languages)}")
    timeout = catalog.get("timeout", float, 120.0)
    if not 0 < timeout <= 3600:
        raise catalog.error("timeout", f"must be above 0 and at most 3600 seconds, not {timeout:g}")
    return CatalogSettings(
        languages=languages,
        files=tuple(file for file in files if file.lang),
        unused=tuple(file.name for file in files if not file.lang),
        is_gettext=is_gettext,
        command=catalog.optional("command", str) or None,
        command_line=catalog.line("command"),
        timeout=timeout,
        ignore=catalog.strings("ignore"),
        allow=catalog.strings("allow"),
    )


def _is_gettext(catalog: Section, names: list[str]) -> bool:
    if not names:
        raise catalog.error("files", 'must name the translation files, such as "i18n/*.json"')
    is_gettext = names[0].lower().endswith(_GETTEXT)
    for name in names:
        if not name.lower().endswith(_GETTEXT if is_gettext else _JSON):
            raise catalog.error("files", f"matches {name}; all must be .json, or all .po and .pot")
    return is_gettext
