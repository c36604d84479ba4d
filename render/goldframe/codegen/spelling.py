"""Chooses the characters with which the fonts draw a text. The page's twin is fonts/spelling.js.

A font's table knows no language, so what depends on the language is settled in the strings: a
Turkish i that the fonts would fold to I is stored as İ. Any font may draw any string, so a letter
is only changed if that is right for them all.
"""

from __future__ import annotations

import unicodedata
from collections.abc import Iterator, Sequence
from functools import partial
from typing import NamedTuple

from goldframe.codegen.repertoire import Repertoire
from goldframe.strings.capitals import Letter, letters_of

_nfc = partial(unicodedata.normalize, "NFC")
_nfd = partial(unicodedata.normalize, "NFD")
_MAX_MARKS = 3  # in any one character


class Misdrawn(NamedTuple):
    """A letter that a font draws as another capital than its language has for it."""

    typed: str
    drawn: str
    capital: str
    font: str
    other_font: str | None  # that needs the letter as it is; without one, the capital is missing
    is_accent: bool  # it is the right letter, and only its accent is amiss


class Speller:
    def __init__(self, fonts: Sequence[Repertoire]) -> None:
        self._fonts = fonts
        self._chosen: dict[Letter, tuple[str, Misdrawn | None]] = {}
        # The characters that normalising takes apart, or replaces, for good.
        every = sorted({c for font in fonts for c in font.draws})
        self._wholes = {_nfd(c): c for c in every if _nfc(c) != c}

    def spell(self, lang: str, text: str) -> tuple[str, list[Misdrawn]]:
        spelled, faults = [], []
        for letter in letters_of(lang, text):
            if letter not in self._chosen:
                self._chosen[letter] = self._choose(letter)
            spelling, fault = self._chosen[letter]
            spelled.append(spelling)
            faults += [fault] if fault else []
        return "".join(spelled), faults

    def _choose(self, letter: Letter) -> tuple[str, Misdrawn | None]:
        plain = self._drawable(letter.typed)
        capitals = (self._drawable(_nfc(c)) for c in (letter.among_capitals, letter.capital))
        spellings = [plain, *capitals]
        fonts = [font for font in self._fonts if any(map(font.drawn, spellings))]
        rights = [(font, _right(font, letter, plain)) for font in fonts]
        for spelling in spellings:
            if all(font.drawn(spelling) in right for font, right in rights):
                return spelling, None
        faults = []
        for font, right in rights:
            drawn = font.drawn(plain)
            if drawn is None or drawn in right:
                continue  # the probe tells of a missing glyph, if this font is ever asked for it
            capital = next((s for s in spellings if font.drawn(s) in right), None)
            others = (f.font.name for f, its in rights if capital and f.drawn(capital) not in its)
            what = letter.typed, _nfc(drawn), _nfc(right[0])
            faults.append(
                Misdrawn(*what, font.font.name, next(others, None), drawn == letter.capital)
            )
        return plain, min(faults, key=lambda f: (f.is_accent, bool(f.other_font)), default=None)

    def _drawable(self, text: str) -> str:
        """The best of the forms that Unicode holds to be the same. As typed, if none is drawn."""
        normal = _nfc(text)
        is_unstable = any(_nfc(character) != character for character in text)
        if not self._fonts:
            return text if is_unstable else normal
        if is_unstable and any(all(f.draws.get(c) == c for c in text) for f in self._fonts):
            return text
        for form in (normal, text, *self._other_forms(_nfd(text))):
            added = [c for c in form[1:] if c not in text and c not in normal]
            if any(font.drawn(form) and all(map(font.overlays, added)) for font in self._fonts):
                return form
        return text

    def _other_forms(self, pieces: str) -> Iterator[str]:
        for end in range(1 + _MAX_MARKS, 0, -1):
            if pieces[:end] in self._wholes:
                yield self._wholes[pieces[:end]] + pieces[end:]
        for at in range(1, min(len(pieces), 1 + _MAX_MARKS)):
            form = _nfc(pieces[0] + pieces[at]) + pieces[1:at] + pieces[at + 1 :]
            if _nfd(form) == pieces:
                yield form
        yield pieces


def _right(font: Repertoire, letter: Letter, plain: str) -> list[str]:
    """What a reader may see, decomposed."""
    itself, small = _nfd(letter.typed), letter.capital[0].lower()
    if not font.font.fold or (font.drawn(plain) == itself and itself != letter.capital):
        return [itself]
    capital = letter.capital if font.drawn(small) == small else letter.among_capitals
    is_several = len(plain) == 1 and len(plain.upper()) > 1
    single = font.drawn(plain) if is_several else None  # ẞ
    return [capital, single] if single else [capital]
