"""The only files that the served page may write: the languages' PO files, beside the template."""

from __future__ import annotations

from contextlib import suppress
from http import HTTPStatus
from pathlib import Path

from goldframe.config.model import Config
from goldframe.config.read import LANGUAGE_CODE
from goldframe.model.digests import digest_of
from goldframe.model.errors import CannotRun
from goldframe.model.files import CaseTwin, caseless, read_input, write_atomically
from goldframe.strings.inputs import po_files, read_inputs
from goldframe.strings.language_codes import MAX_CODE_LENGTH
from goldframe.strings.msgfmt import refuse_unreadable, refuse_what_msgfmt_would
from goldframe.web.server import Refused


def save_po(config: Config, lang: str, base: str, data: bytes) -> str:
    """`base` is the digest of the file that the page read, or "" if there was none.

    Returns the file's name.
    """
    name = _file_name(config, lang)
    try:
        refuse_what_msgfmt_would(data, name)
    except CannotRun as error:
        raise Refused(HTTPStatus.BAD_REQUEST, f"it would not be a PO file: {error}") from None
    path = config.root / name
    if base != (digest_of(read_input(path, name)) if path.exists() else ""):
        raise Refused(HTTPStatus.CONFLICT, f"{name} has changed on disk since the page read it")
    write_atomically(path, data)
    return name


def files_on_disk(config: Config) -> dict[str, tuple[str, bytes] | None]:
    """Each language's file, with its name, or None if it is not a PO file just now."""
    files: dict[str, tuple[str, bytes] | None] = {}
    for path in po_files(config, config.strings) if config.strings else ():
        if LANGUAGE_CODE.fullmatch(path.stem):
            files[path.stem] = None
            with suppress(CannotRun):
                data = read_input(path, path.name)
                refuse_unreadable(data, path.name)
                files[path.stem] = path.name, data
    return files


def _file_name(config: Config, lang: str) -> str:
    strings = config.strings
    is_code = LANGUAGE_CODE.fullmatch(lang) and len(lang) <= MAX_CODE_LENGTH
    if not (strings and is_code) or lang == strings.source_language:
        raise Refused(HTTPStatus.BAD_REQUEST, f"{lang[:40]!r} is not a language to translate into")
    known = read_inputs(config).languages
    for other in (strings.source_language, *known):
        if other != lang and caseless(other) == caseless(lang):
            raise Refused(HTTPStatus.BAD_REQUEST, str(CaseTwin(lang, other, f"choose {other}")))
    beside_template = str(Path(strings.template).with_name(f"{lang}.po"))
    return known.get(lang, beside_template)
