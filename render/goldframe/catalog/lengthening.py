"""Makes strings longer, as a translation would, with letters that the font is sure to have."""

from __future__ import annotations

import math
import re
import unicodedata
from collections.abc import Iterable
from itertools import cycle, islice

from goldframe.catalog.folding import words_in
from goldframe.catalog.formats import spans_of_holes

_NO_WORDS = re.compile(r"\\[a-z]|</?\w[^<>]*>|&\w+;|\{[^{}]*\}")  # escapes, markup and fields
_WORD = re.compile(r"[^\W\d_]+")
_PO_ESCAPES = str.maketrans({"\\": "\\\\", '"': '\\"', "\n": "\\n", "\r": "\\r", "\t": "\\t"})


def lengthened(text: str, percent: float) -> str:
    """Each word repeats its own letters, so that the lines of a paragraph still wrap."""
    masked = list(text)
    for start, end in (*spans_of_holes(text), *(m.span() for m in _NO_WORDS.finditer(text))):
        masked[start:end] = "\0" * (end - start)
    plain = "".join(masked)
    words = [word for word in _WORD.finditer(plain) if words_in(word[0])]
    letters = sum(len(word[0]) for word in words)
    extra = math.ceil(len(plain.replace("\0", "").strip()) * percent / 100)
    pieces, at, seen, added = list[str](), 0, 0, 0
    for word in words:
        seen += len(word[0])
        count = math.ceil(extra * seen / letters) - added
        end = word.end()
        while end < len(text) and unicodedata.combining(text[end]):
            end += 1
        is_capitalised = word[0][0].isupper() and word[0][1:].islower()
        pieces += text[at:end], "".join(islice(cycle(word[0][is_capitalised:]), count))
        at, added = end, added + count
    return "".join([*pieces, text[at:]])


def po_file_of(entries: Iterable[tuple[str | None, tuple[str, ...], tuple[str, ...]]]) -> bytes:
    """Each entry is its context, its msgids and its forms. The plural rule is English's."""
    header = "Content-Type: text/plain; charset=UTF-8\nPlural-Forms: nplurals=2; plural=n != 1;\n"
    lines = []
    for context, msgids, forms in ((None, ("",), (header,)), *entries):
        fields = [("msgctxt", context)] if context is not None else []
        fields += zip(("msgid", "msgid_plural"), msgids, strict=False)
        if len(msgids) == 1:
            fields.append(("msgstr", forms[0]))
        else:
            fields += ("msgstr[0]", forms[0]), ("msgstr[1]", forms[-1])
        lines += [*(f'{name} "{text.translate(_PO_ESCAPES)}"' for name, text in fields), ""]
    return "\n".join(lines).encode()
