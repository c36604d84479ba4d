"""Forms of a text in which it is the same after an app has wrapped it or put it in capitals."""

from __future__ import annotations

import re
import unicodedata
from functools import lru_cache

_SPACE = re.compile(r"(?:[\s\x00-\x1f]|\\[nrt])+")  # some generators read a written \n themselves
_UNSEEN = dict.fromkeys(map(ord, "\u00ad\u200b\u200c\u200d\u2060\ufeff"))
_GREEK_ACCENTS = re.compile("(?<=[α-ω])[\u0300-\u0345]+")  # capitals have none
_BREAKS = re.compile("[ \\-\u2010]")
_LETTERS = re.compile(r"[^\W\d_]+")
_FIRST_WIDE = "\u2e80"


@lru_cache(maxsize=1 << 14)
def spaced(text: str) -> str:
    """In small letters, with one space for each gap."""
    text = _SPACE.sub(" ", text.translate(_UNSEEN))
    if text.isascii():
        return text.lower()
    small = unicodedata.normalize("NFD", text).casefold().replace("ı", "i").replace("i\u0307", "i")
    return unicodedata.normalize("NFC", _GREEK_ACCENTS.sub("", small))


def squeezed(text: str) -> str:
    """Of a spaced text: without the spaces and hyphens, which wrapping takes and adds."""
    return _BREAKS.sub("", text)


def is_wide(letter: str) -> bool:
    """Chinese, Japanese and Korean, where one character may be a word, and no space need end it."""
    return letter >= _FIRST_WIDE


def words_in(text: str) -> list[str]:
    """A letter by itself, such as the V of a voltage, is none."""
    return [word for word in _LETTERS.findall(text) if len(word) > 1 or is_wide(word)]


def is_boundary(text: str, at: int) -> bool:
    pair = text[max(at - 1, 0) : at + 1]
    if len(pair) < 2 or any(map(is_wide, pair)):
        return True
    return not (pair.isalpha() or pair.isdigit())
