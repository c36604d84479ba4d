"""Splits a PO file's text into keywords, strings and comments, as gettext does."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

# A backslash joins its line to the next one, and a carriage return alone ends no line. In a comment
# gettext lets either swallow what follows. Here that stops at a line with a meaning of its own.
_OWN_LINE = r"[ \t\r]*(?:\#|msg)"
_TOKEN = re.compile(
    rf"""(?P<space>(?:[ \t\f\v\r\n]|\\\n)+)
    |(?P<odd_space>[\x1c-\x1f\x85\xa0\u1680\u2000-\u200a\u2028\u2029\u202f\u205f\u3000]+)
    |(?P<mark>\#~\|?|\#\|)
    |(?P<comment>\#(?:[^\r\n\\]+|\\(?:\n(?!{_OWN_LINE}))?|\r(?!\r*(?:\n|\Z)|{_OWN_LINE}))*)
    |(?P<keyword>(?:msgctxt|msgid_plural|msgid|msgstr(?:\s*\[\s*\d{{1,9}}\s*\])?)(?![\w\[]))
    |(?P<string>"(?:[^"\\\n]|\\\n|\\(?:\\\n)*(?:[^\\\n]|\\(?!\n)))*+")
    |(?P<junk>[^\r\n]+)""",
    re.X | re.A,
)
_LONE_RETURN = re.compile(r"\r(?!\r*\n)")


class Token(NamedTuple):
    kind: str
    text: str
    line: int
    start: int
    end: int
    obsolete: bool  # after #~
    previous: bool  # after #|, which gives the English that a fuzzy entry was translated from
    mark: int  # where that mark stands


def tokens_of(text: str) -> Iterator[Token]:
    line, obsolete, previous, mark = 1, False, False, 0
    for found in _TOKEN.finditer(text, text.startswith("\ufeff")):
        kind, written = str(found.lastgroup), found[0]
        joined = written.replace("\\\n", "")
        if kind == "mark":
            mark = mark if obsolete or previous else found.start()
            obsolete, previous = obsolete or "~" in written, previous or "|" in written
        elif kind != "space":
            yield Token(kind, joined, line, *found.span(), obsolete, previous, mark)
        elif "\n" in joined or "\r" in joined:
            obsolete = previous = False
            line += len(_LONE_RETURN.findall(written)) if "\r" in written else 0
        line += written.count("\n")


def with_line_feeds(text: str) -> str:
    """A line feed takes the place of each carriage return that ends a line alone."""

    def mended(found: re.Match[str]) -> str:
        return _LONE_RETURN.sub("\n", found[0]) if found["space"] else found[0]

    start = text.startswith("\ufeff")
    return text[:start] + _TOKEN.sub(mended, text[start:]) if _LONE_RETURN.search(text) else text
