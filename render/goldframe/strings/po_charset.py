"""A PO file's bytes as text, in the charset that its header declares."""

from __future__ import annotations

import codecs
import re

from goldframe.model.errors import CannotRun
from goldframe.model.files import decode_input

CHARSET = r"charset=([\w.:-]*)"
_HEADER = re.compile(rb'(?:^|\r)[ \t]*msgid(?:\s*"")+\s*msgstr((?:\s*"[^\r\n]*)+)', re.M)
_COMMENT = re.compile(rb"(?:^|\r)[ \t]*#[^\r\n]*", re.M)


def decode_po(data: bytes, name: str) -> tuple[str, str]:
    """Gives the encoding and the text. A byte that is not of the charset becomes a surrogate, since
    gettext takes any byte in a comment or the header."""
    # A byte order mark outranks the header: editors add one without reading the file.
    for encoding in ("utf-16-le", "utf-16-be"):
        if data.startswith("\ufeff".encode(encoding)):
            return encoding, decode_input(data, encoding, name)
    encoding = "utf-8" if data.startswith(codecs.BOM_UTF8) else _declared(data, name)
    try:
        return encoding, data.decode(encoding, "surrogateescape")
    except UnicodeError:
        raise CannotRun.at(name, None, f"is not {encoding.upper()}; save it as UTF-8") from None


def _declared(data: bytes, name: str) -> str:
    headers = b"".join(_HEADER.findall(data))
    declared = re.search(CHARSET.encode(), re.sub(rb'"\s*"|\\\n', b"", headers), re.I)
    if declared is None or declared[1] in (b"", b"CHARSET"):
        return "utf-8"
    charset = declared[1].decode()
    encoding = _codec(charset)
    if encoding == "utf-8" or _COMMENT.sub(b"", _HEADER.sub(b"", data)).isascii():
        return encoding or "utf-8"
    line = data.count(b"\n", 0, max(data.find(declared[1]), 0)) + 1
    if encoding is None and not re.fullmatch("utf-?(16|32).*", charset, re.I):
        raise CannotRun.at(name, line, f"unknown charset {charset}; save as UTF-8")
    if encoding is None or data.decode(errors="ignore").encode() == data:
        cause = f"the header says {charset}, but the file is UTF-8; write charset=UTF-8"
        raise CannotRun.at(name, line, cause)
    return encoding


def _codec(charset: str) -> str | None:
    try:
        return codecs.lookup(charset).name if "msgid".encode(charset) == b"msgid" else None
    except (LookupError, UnicodeError):
        return None
