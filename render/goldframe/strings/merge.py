"""Gives a PO file the template's new keys, and leaves its other entries' bytes alone."""

from __future__ import annotations

import re

from goldframe.config.model import Config
from goldframe.model.errors import CannotRun
from goldframe.model.files import write_atomically
from goldframe.model.frame_id import Selection
from goldframe.strings.catalog import Catalog, Message
from goldframe.strings.inputs import read_inputs
from goldframe.strings.msgfmt import foreign_form, objections, plural_rule
from goldframe.strings.plural import ENGLISH
from goldframe.strings.po import Entry, PoFile, parse_po
from goldframe.strings.po_charset import CHARSET
from goldframe.strings.po_tokens import with_line_feeds

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"})

Splice = tuple[int, int, str]  # from, to, and the text that goes there


def add_new_keys(config: Config, strings: Catalog | None, selection: Selection) -> list[str]:
    """Gives the names of the files that it wrote."""
    inputs = read_inputs(config)
    written = []
    for lang, name in inputs.languages.items():
        if strings and selection.has_lang(lang):
            merged = with_new_keys(inputs.data[name], name, strings.messages)
            if merged != inputs.data[name]:
                write_atomically(config.root / name, merged)
                written.append(name)
    return written


def with_new_keys(data: bytes, name: str, messages: tuple[Message, ...]) -> bytes:
    """A file that msgfmt would refuse afterwards stays as it is. Its findings say why."""
    po = parse_po(data, name)
    present = {entry.key for entry in po.entries}
    lacking = [message for message in messages if not message.bare and message.key not in present]
    if not lacking:
        return data
    splices = _entry_splices(po, lacking)
    is_ascii = all(text.isascii() for *_, text in splices)
    if foreign_form(po) or not po.header_text or (po.encoding == "utf-8" and not is_ascii):
        splices += _header_splices(po)
    merged = _encoded(po, data, _spliced(po.text, splices).removeprefix("\ufeff"))
    return data if objections(parse_po(merged, name)) else merged


def _entry_splices(po: PoFile, lacking: list[Message]) -> list[Splice]:
    """gettext refuses an entry beside its obsolete twin, so the twin is brought back instead."""
    obsolete = {(entry.key, entry.source[0]): entry for entry in po.obsolete}
    forms = (plural_rule(po) or ENGLISH).forms
    splices, added = [], ""
    for message in lacking:
        if twin := obsolete.get((message.key, message.source[0])):
            splices += _revival(po, twin)
        else:
            added += _entry(message, forms)
    if added:
        ending = "" if po.text.endswith(("\n", "\r")) else "\n"
        splices.append((len(po.text), len(po.text), ending + added))
    return splices


def _revival(po: PoFile, entry: Entry) -> list[Splice]:
    """As fuzzy, since nothing has checked the translation while it was out of use."""
    splices = []
    if "fuzzy" not in entry.flags:
        at = entry.flags_at or entry.marks[0]
        splices.append((at, at, " fuzzy," if entry.flags_at else "#, fuzzy\n"))
    for at in set(entry.marks):
        if po.text.startswith("#~|", at):
            splices.append((at, at + 3, "#|"))
        else:
            splices.append((at, at + (3 if po.text.startswith("#~ ", at) else 2), ""))
    return splices


def _header_splices(po: PoFile) -> list[Splice]:
    """Has the header say that the file is UTF-8, if it is to be."""
    header = po.header_text
    if not po.encoding.startswith("utf") or re.search("charset=utf-8", header, re.I):
        return []
    header, found = re.subn(CHARSET, "charset=UTF-8", header, count=1, flags=re.I | re.A)
    if not found:
        header = re.sub(r"(?<=[^\n])\Z", "\n", header) + "Content-Type: text/plain; charset=UTF-8\n"
    lines = ['msgstr ""', *map(_quoted, re.findall(r".+\n?|\n", header))]
    if po.header:
        return [(*po.header.forms_span, "\n".join(lines))]
    start = int(po.text.startswith("\ufeff"))
    return [(start, start, "\n".join(['msgid ""', *lines, "\n" if po.text[start:] else ""]))]


def _spliced(text: str, splices: list[Splice]) -> str:
    newline = "\r\n" if "\r\n" in text else "\n"
    text = with_line_feeds(text)
    for start, end, new in sorted(splices, key=lambda splice: splice[:2], reverse=True):
        text = text[:start] + new.replace("\n", newline) + text[end:]
    return text


def _encoded(po: PoFile, data: bytes, text: str) -> bytes:
    encoding = "utf-8" if po.encoding.startswith("utf") else po.encoding
    try:
        if text.startswith(po.text):  # some charsets have two codes for one letter
            return data + text.removeprefix(po.text).encode(encoding)
        return text.encode(encoding, "surrogateescape")
    except UnicodeEncodeError as error:
        cause = f"its charset lacks {error.object[error.start]!r}, which a new key needs"
        raise CannotRun.at(po.name, None, f"{cause}; convert the file to UTF-8") from None


def _entry(message: Message, forms: int) -> str:
    # A backslash at the end of a comment would join the next line to it.
    lines = [f"#. {note} " if note.endswith("\\") else f"#. {note}" for note in message.notes]
    if message.values:
        lines.append("#, python-brace-format")
    keywords = ("msgctxt", "msgid", "msgid_plural")
    for keyword, text in zip(keywords, (message.key, *message.source), strict=False):
        lines.append(f"{keyword} {_quoted(text)}")
    plural = [f'msgstr[{form}] ""' for form in range(forms)]
    lines += ['msgstr ""'] if message.counted is None else plural
    return "\n" + "".join(f"{line}\n" for line in lines)


def _quoted(text: str) -> str:
    return f'"{text.translate(_ESCAPES)}"'
