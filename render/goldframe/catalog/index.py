"""Finds which of many strings a drawn text was made from, without trying each of them."""

from __future__ import annotations

import re
from bisect import bisect_left
from collections import Counter
from collections.abc import Hashable, Iterable, Iterator
from functools import cached_property
from typing import Generic, NamedTuple, TypeVar

from goldframe.catalog.folding import is_boundary, is_wide, spaced, squeezed
from goldframe.catalog.formats import Hole, parts_of

T = TypeVar("T", bound=Hashable)

_GRAM = 4
_TELLING_LETTERS = 3  # a format with fewer would match texts that have nothing to do with it
_NUMBER = re.compile(r" ?(?:[-+]? ?[\d.,']*\d(?:e[-+]?\d+)?|-?nan|-?inf) ?")
_HEX = re.compile(r" ?(?:0x)?[\da-f]+ ?")
_DIGITS = re.compile(r"\d+(?:[.,]\d+)*")


class Filled(NamedTuple, Generic[T]):
    """A format that gives `text[start:end]`."""

    owner: T
    start: int
    end: int
    values: tuple[str, ...]  # of the holes that take text
    letters: int  # of its own


class _Format(NamedTuple, Generic[T]):
    owner: T
    plain: tuple[str, ...]  # spaced; one before each hole, and one after the last
    holes: tuple[Hole, ...]
    letters: int


class Index(Generic[T]):
    """Each string has an owner, which is what the answers name. Texts are given spaced."""

    def __init__(self, strings: Iterable[tuple[T, str]]) -> None:
        self._whole: dict[str, list[tuple[T, str]]] = {}
        self._formats: list[_Format[T]] = []
        self._bare: list[tuple[T, str]] = []
        for owner, string in strings:
            parts = parts_of(string)
            plain = [spaced(part) for part in parts if isinstance(part, str)]
            self._bare.append((owner, "\0".join(map(bare, plain))))
            for whole in {spaced(string), *plain[: len(plain) == 1]}:
                self._whole.setdefault(_key(whole), []).append((owner, string))
            if holes := tuple(part for part in parts if isinstance(part, Hole)):
                plain[0], plain[-1] = plain[0].lstrip(), plain[-1].rstrip()
                self._formats.append(_Format(owner, tuple(plain), holes, _letters_in(plain)))
        self._whole.pop("", None)

    def equal_to(self, text: str, drawn: str = "") -> list[T]:
        """If some are `drawn` to the letter, those that differ in case or spacing are left out."""
        found = self._whole.get(_key(text), [])
        exact = [owner for owner, string in found if string.split() == drawn.split()]
        return list(dict.fromkeys(exact or (owner for owner, _ in found)))

    def begins_one(self, text: str) -> bool:
        start = squeezed(text)
        at = bisect_left(self._sorted, start)
        return at < len(self._sorted) and self._sorted[at].startswith(start)

    def longest_at(self, text: str, start: int) -> tuple[int, list[T]]:
        """The end and the owners of the longest string that stands there as whole words."""
        best: tuple[int, list[T]] = start, []
        for end in range(start + 1, len(text) + 1):
            if not self.begins_one(text[start:end]):
                break
            if is_boundary(text, end) and (owners := self.equal_to(text[start:end])):
                best = end, owners
        return best

    def filled_in(self, text: str, whole: bool) -> list[Filled[T]]:
        """The formats that give the text, or else a part of it. Those that say most come first."""
        formats = (each for each in self._candidates(text) if whole or each.letters)
        found = (_fill(each, text, whole) for each in formats)
        return sorted(filter(None, found), key=lambda each: -each.letters)

    def outlines_in(self, text: str) -> set[tuple[str, ...]]:
        """The squeezed plain parts of each format with letters that may be wrapped in it."""
        tight = squeezed(text)
        candidates = (each for each in self._candidates(f"{text} {tight}") if each.letters)
        outlines = {tuple(map(squeezed, each.plain)) for each in candidates}
        return {parts for parts in outlines if all(part in tight for part in parts)}

    def _candidates(self, text: str) -> list[_Format[T]]:
        sizes = range(1, _GRAM + 1) if self._formats else ()
        grams = {text[at : at + size] for size in sizes for at in range(len(text))}
        numbers = {n for gram in (*grams, "") for n in self._by_anchor.get(gram, ())}
        return [self._formats[number] for number in sorted(numbers)]

    def containing(self, text: str) -> list[T]:
        """The strings of which it is a piece. Numbers do not count, as they may fill holes."""
        piece = bare(text)
        grams = [piece[at : at + _GRAM] for at in range(max(len(piece) - _GRAM + 1, 1))]
        fewest = min((self._by_gram.get(gram, ()) for gram in grams), key=len)
        return list({self._bare[n][0]: None for n in fewest if piece in self._bare[n][1]})

    @cached_property
    def _sorted(self) -> list[str]:
        return sorted(self._whole)

    @cached_property
    def _by_anchor(self) -> dict[str, list[int]]:
        """Each format, under the rarest few characters that any text made from it must have."""
        grams = [{gram for plain in each.plain for gram in _grams(plain)} for each in self._formats]
        counts = Counter(gram for own in grams for gram in own)
        anchored: dict[str, list[int]] = {}
        for number, own in enumerate(grams):
            rarest = min(own, key=lambda gram: (counts[gram], -len(gram), gram), default="")
            anchored.setdefault(rarest, []).append(number)
        return anchored

    @cached_property
    def _by_gram(self) -> dict[str, list[int]]:
        found: dict[str, list[int]] = {}
        for number, (_, text) in enumerate(self._bare):
            sizes = range(2, _GRAM + 1)
            for gram in {text[at : at + size] for size in sizes for at in range(len(text))}:
                found.setdefault(gram, []).append(number)
        return found


def bare(text: str) -> str:
    """Of a spaced text: what is left to compare a piece by."""
    return squeezed(_DIGITS.sub("", text))


def is_telling(filled: Filled[T]) -> bool:
    """Whether the format says enough for its holes to hold any text."""
    return filled.letters >= _TELLING_LETTERS


def takes_any_text(string: str) -> bool:
    """Whether it is a format that says too little to be known by, and has a hole for text."""
    parts = parts_of(string)
    has_hole = any(isinstance(part, Hole) and not part.is_number for part in parts)
    return has_hole and _letters_in(p for p in parts if isinstance(p, str)) < _TELLING_LETTERS


def _letters_in(plain: Iterable[str]) -> int:
    return sum(1 + is_wide(each) for each in "".join(plain) if each.isalpha())


def _key(text: str) -> str:
    return squeezed(text) or text.strip()


def _grams(plain: str) -> Iterator[str]:
    for word in plain.split():
        yield from (word[at : at + _GRAM] for at in range(max(len(word) - _GRAM + 1, 1)))


def _fill(format_: _Format[T], text: str, whole: bool) -> Filled[T] | None:
    """Each state is how far the parts so far reach, so no text makes this backtrack."""
    first = format_.plain[0]
    if not all(plain in text for plain in format_.plain):
        return None
    starts = (at for at in range(1 if whole else len(text)) if text.startswith(first, at))
    reach: dict[int, tuple[int, tuple[str, ...]]] = {
        at + len(first): (at, ()) for at in starts if is_boundary(text, at)
    }
    for hole, plain in zip(format_.holes, format_.plain[1:], strict=True):
        further: dict[int, tuple[int, tuple[str, ...]]] = {}
        ends = [at for at in range(len(text) + 1) if text.startswith(plain, at)]
        for begin, (start, values) in reach.items():
            for end in (at for at in ends if at > begin and at + len(plain) not in further):
                if _takes(hole, value := text[begin:end]):
                    further[end + len(plain)] = start, (*values, *[value][hole.is_number :])
        reach = further
    ends = [at for at in reach if (at == len(text) if whole else is_boundary(text, at))]
    if not ends:
        return None
    start, values = reach[max(ends)]
    return Filled(format_.owner, start, max(ends), values, format_.letters)


def _takes(hole: Hole, value: str) -> bool:
    if hole.is_number:
        return bool((_HEX if hole.written[-1] in "xXp" else _NUMBER).fullmatch(value))
    return not (hole.is_conversion and hole.written[-1] == "c") or len(value.strip()) <= 1
