"""The only files that the served page may write: the translations."""

from __future__ import annotations

from http import HTTPStatus
from pathlib import Path

from goldframe.catalog.json_file import parse_json
from goldframe.config.model import Config
from goldframe.config.read import LANGUAGE_CODE
from goldframe.model.digests import digest_of
from goldframe.model.errors import CannotRun
from goldframe.model.files import CaseTwin, caseless, read_input, write_atomically
from goldframe.strings.inputs import read_inputs
from goldframe.strings.language_codes import MAX_CODE_LENGTH
from goldframe.strings.msgfmt import refuse_unreadable, refuse_what_msgfmt_would
from goldframe.web.preview.files import StringFile, format_of, translation_files
from goldframe.web.server import Refused


def save_po(config: Config, lang: str, base: str, data: bytes, part: str = "") -> str:
    """`base` is the digest of the file that the page read, or "" if there was none.

    Returns the file's name. The file of a [catalog] may be JSON.
    """
    name = keyed_file_name(config, lang) if config.strings else _own_file_name(config, lang, part)
    try:
        if config.strings:
            refuse_what_msgfmt_would(data, name)
        else:
            _refuse_unreadable(config, data, name)
    except CannotRun as error:
        kind = "JSON" if format_of(config) == "json" else "PO"
        raise Refused(HTTPStatus.BAD_REQUEST, f"it would not be a {kind} file: {error}") from None
    path = config.root / name
    if base != (digest_of(read_input(path, name)) if path.exists() else ""):
        raise Refused(HTTPStatus.CONFLICT, f"{name} has changed on disk since the page read it")
    write_atomically(path, data)
    return name


def files_on_disk(config: Config) -> dict[StringFile, bytes | None]:
    """Each translation's bytes, or None if they cannot be read just now."""
    files: dict[StringFile, bytes | None] = {}
    for file in translation_files(config):
        try:
            files[file] = data = read_input(config.root / file.name, file.name)
            _refuse_unreadable(config, data, file.name)
        except CannotRun:
            files[file] = None
    return files


def require_target(lang: str, source: str) -> None:
    if not (LANGUAGE_CODE.fullmatch(lang) and len(lang) <= MAX_CODE_LENGTH) or lang == source:
        raise Refused(HTTPStatus.BAD_REQUEST, f"{lang[:40]!r} is not a language to translate into")


def keyed_file_name(config: Config, lang: str) -> str:
    strings = config.strings
    assert strings
    require_target(lang, strings.source_language)
    known = read_inputs(config).languages
    for other in (strings.source_language, *known):
        if other != lang and caseless(other) == caseless(lang):
            raise Refused(HTTPStatus.BAD_REQUEST, str(CaseTwin(lang, other, f"choose {other}")))
    beside_template = str(Path(strings.template).with_name(f"{lang}.po"))
    return known.get(lang, beside_template)


def _own_file_name(config: Config, lang: str, part: str) -> str:
    """Only the app's author can give it a new language."""
    for file in translation_files(config):
        if (file.lang, file.part) == (lang, part):
            return file.name
    raise Refused(HTTPStatus.BAD_REQUEST, f"the project has no translation into {lang[:40]!r}")


def _refuse_unreadable(config: Config, data: bytes, name: str) -> None:
    if format_of(config) == "json":
        parse_json(data, name)
    else:
        refuse_unreadable(data, name)
