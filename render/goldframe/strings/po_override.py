"""Finds the language that a PO file from elsewhere stands in for."""

from __future__ import annotations

from contextlib import suppress
from pathlib import Path

from goldframe.config.model import Config, Strings
from goldframe.model.errors import CannotRun
from goldframe.model.files import read_input
from goldframe.strings.inputs import PoOverride, po_files
from goldframe.strings.language_codes import as_in_project, language_of_file, normalised
from goldframe.strings.po import parse_po


def override_for(
    config: Config, strings: Strings, path: Path, lang: str | None
) -> tuple[PoOverride, str | None]:
    """Also gives a remark, if the file's header names another language."""
    header, project = _language_field(path, str(path)), _project(config, strings)
    if lang is not None:
        return PoOverride(as_in_project(lang, project), path.absolute()), None
    lang = language_of_file(path.name, header, project)
    if lang is None:
        raise CannotRun.at(str(path), None, "its header names no Language; give --lang")
    remark = None
    if normalised(header) and language_of_file("", header, {lang: None} | project) != lang:
        remark = f"{path} is taken as {lang}, though its header says {header}; --lang changes that"
    return PoOverride(lang, path.absolute()), remark


def _project(config: Config, strings: Strings) -> dict[str, str | None]:
    project: dict[str, str | None] = {strings.source_language: None}
    for path in po_files(config, strings):
        project[path.stem] = None
        with suppress(CannotRun):  # it may be the broken file that the override replaces
            project[path.stem] = _language_field(path, path.name)
    return project


def _language_field(path: Path, name: str) -> str | None:
    field = parse_po(read_input(path, name), name).header_field("Language")
    return field[0] if field else None
