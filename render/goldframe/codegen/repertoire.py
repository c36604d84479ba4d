"""Every character that a font draws: its own, their equivalents, and the letters that it folds."""

from __future__ import annotations

import unicodedata
from functools import cache
from typing import NamedTuple

from goldframe.codegen.bdf import Face
from goldframe.config.model import Font

_LAST_CASED = 0x1E943  # the end of Adlam


class Repertoire(NamedTuple):
    """It is the same in every language, as the font's table is."""

    font: Font
    face: Face
    draws: dict[str, str]  # for each character, the font's own whose glyph it gets

    def drawn(self, text: str) -> str | None:
        """What a reader sees, decomposed. None if a glyph is missing."""
        if not all(character in self.draws for character in text):
            return None
        return unicodedata.normalize("NFD", "".join(self.draws[c] for c in text))

    def overlays(self, character: str) -> bool:
        """Whether its glyph leaves the pen where it is, as an accent's must."""
        glyph = self.face.glyphs.get(ord(self.draws[character]))
        return glyph is not None and glyph.advance == 0

    def kept(self, used: frozenset[str] | None) -> frozenset[str] | None:
        """The characters for the device. None stands for all."""
        keep = self.font.keep
        return None if used is None else used.union(keep, unicodedata.normalize("NFC", keep))

    def without_aliases(self, but: str) -> Repertoire:
        """Its own characters and their small letters: an app without strings ships them all."""
        kept = {*but, *self.draws.values(), *(own.lower() for own in self.draws.values())}
        return self._replace(draws={c: own for c, own in self.draws.items() if c in kept})


def repertoire_of(font: Font, face: Face) -> Repertoire:
    """A glyph that is too large counts, so that no other is drawn in its place."""
    own = [chr(code) for code in sorted(face.glyphs.keys() | face.too_large.keys())]
    draws = {character: character for character in own}
    # A font of 16-bit code points keeps its narrow table.
    widest = max([*own, "\uffff"])
    for character in own:
        if len(normal := unicodedata.normalize("NFC", character)) == 1 and normal <= widest:
            draws.setdefault(normal, character)
    _add_aliases(draws, _normal_forms())
    if font.fold:
        _add_aliases(draws, _capitals())
        for character in own:  # ẞ, where the rules give SS
            if len(small := character.lower()) == 1 and len(small.upper()) > 1:
                draws.setdefault(small, character)
    return Repertoire(font, face, draws)


def _add_aliases(draws: dict[str, str], aliases: dict[str, str]) -> None:
    for alias, character in aliases.items():
        if character in draws:
            draws.setdefault(alias, draws[character])


@cache
def _normal_forms() -> dict[str, str]:
    """Of the 16-bit characters that Unicode holds to be another: the ohm sign is an omega."""
    decomposable = filter(unicodedata.decomposition, map(chr, range(0x10000)))
    forms = ((c, unicodedata.normalize("NFC", c)) for c in decomposable)
    return {c: normal for c, normal in forms if len(normal) == 1 and normal != c}


@cache
def _capitals() -> dict[str, str]:
    letters = filter(lambda c: c != c.upper(), map(chr, range(_LAST_CASED + 1)))
    return {letter: letter.upper() for letter in letters if len(letter.upper()) == 1}
