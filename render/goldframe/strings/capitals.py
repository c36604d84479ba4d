"""A text's letters, with their capitals in its language. The page's twin is fonts/capitals.js."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator
from typing import NamedTuple

from goldframe.strings.scripts import is_mark, is_turkic, language_of

# A dot that only keeps a small letter's own dot under an accent. Marks below may come between.
_LITHUANIAN_DOT = re.compile("^([ijɨіј][\u0316-\u0333]*)\u0307")
_GREEK_VOWELS = "ΑΕΗΙΟΥΩ"
_GREEK_ACCENT = re.compile("[\u0300-\u0303\u0311\u0342]")
_GREEK_DROPPED = re.compile("[\u0300-\u0304\u0306\u0311\u0313\u0314\u0342]")
_DIAERESIS = "\u0308"


class Letter(NamedTuple):
    """A character with the marks that follow it."""

    typed: str
    capital: str
    among_capitals: str  # differs in Greek, where text in capitals has no accents


def letters_of(lang: str, text: str) -> Iterator[Letter]:
    language, clusters = language_of(lang), _clusters(text)
    capitals = ["", *(_capital(language, cluster) for cluster in clusters), ""]
    for at, cluster in enumerate(clusters):
        before, capital, after = capitals[at : at + 3]
        among = _among_greek_capitals(before, capital, after) if language == "el" else capital
        yield Letter(cluster, capital, among)


def _clusters(text: str) -> list[str]:
    """A Hangul syllable that is typed as jamo is one, too."""
    starts = [
        at
        for at, character in enumerate(text)
        if at == 0 or not (is_mark(character) or "\u1161" <= character <= "\u11c2")
    ]
    return [text[start:end] for start, end in zip(starts, [*starts[1:], None], strict=False)]


def _capital(language: str, cluster: str) -> str:
    """Decomposed. `upper` has all of Unicode's rules but those for one language."""
    if language == "lt":
        cluster = _LITHUANIAN_DOT.sub(r"\1", unicodedata.normalize("NFD", cluster))
    elif is_turkic(language):
        cluster = unicodedata.normalize("NFC", cluster).replace("i", "İ")
    return unicodedata.normalize("NFD", cluster.upper())


def _among_greek_capitals(before: str, capital: str, after: str) -> str:
    """The rules of CLDR. A diaeresis keeps apart two vowels that the accent had kept apart."""
    if not "Α" <= capital[0] <= "Ω":
        return capital
    is_word = not (before[:1].isalpha() or after[:1].isalpha())
    if is_word and capital[0] == "Η" and _GREEK_ACCENT.search(capital):
        return "Η\u0301"  # the word for "or"
    bare = _GREEK_DROPPED.sub("", capital)
    follows_accent = before[:1] in _GREEK_VOWELS and _GREEK_ACCENT.search(before)
    if follows_accent and _DIAERESIS not in before and bare in ("Ι", "Υ"):
        return bare + _DIAERESIS
    return bare
