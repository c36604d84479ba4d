"""Adds the template's new keys to the end of a PO file, and leaves its other bytes alone."""

from __future__ import annotations

from goldframe.config.model import Config
from goldframe.errors import CannotRun
from goldframe.files import write_atomically
from goldframe.identity import Selection
from goldframe.tables.inputs import read_inputs
from goldframe.tables.model import Message, StringSet
from goldframe.tables.plural import ENGLISH
from goldframe.tables.po import PoFile, parse_po
from goldframe.tables.translation import plural_rule

_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\t": "\\t", "\r": "\\r"})


def add_new_keys(config: Config, strings: StringSet | None, selection: Selection) -> list[str]:
    """Gives the names of the files that it wrote."""
    inputs = read_inputs(config)
    written = []
    for lang, name in inputs.languages.items():
        added = strings and new_entries(parse_po(inputs.data[name], name), strings.messages)
        if added and selection.takes_lang(lang):
            write_atomically(config.root / name, inputs.data[name] + added)
            written.append(name)
    return written


def new_entries(po: PoFile, messages: tuple[Message, ...]) -> bytes:
    """The bytes to append, in the file's own encoding and line endings."""
    present = {entry.key for entry in po.entries}
    forms = (plural_rule(po) or ENGLISH).forms
    added = [_entry(m, forms) for m in messages if not m.bare and m.key not in present]
    if not added:
        return b""
    text = ("" if po.text.endswith(("\n", "\r")) else "\n") + "".join(added)
    try:
        return text.replace("\n", "\r\n" if "\r\n" in po.text else "\n").encode(po.encoding)
    except UnicodeEncodeError as error:
        cause = f"its charset lacks {error.object[error.start]!r}, which a new key needs"
        raise CannotRun.at(po.name, None, f"{cause}; convert the file to UTF-8") from None


def _entry(message: Message, forms: int) -> str:
    lines = [f"#. {note}" for note in message.notes]
    if message.values:
        lines.append("#, python-brace-format")
    keywords = ("msgctxt", "msgid", "msgid_plural")
    for keyword, text in zip(keywords, (message.key, *message.source), strict=False):
        lines.append(f'{keyword} "{text.translate(_ESCAPES)}"')
    plural = [f'msgstr[{form}] ""' for form in range(forms)]
    lines += ['msgstr ""'] if message.counted is None else plural
    return "\n" + "".join(f"{line}\n" for line in lines)
