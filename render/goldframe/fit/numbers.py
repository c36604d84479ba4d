"""Cuts a range of numbers down to the few that can be the worst to draw.

Whatever does not fit with one number does not fit with a wider one. So a range is stood for by its
widest number of each sign and plural form, and by one for each digit that is unlike the others.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from functools import cache
from itertools import islice
from typing import NamedTuple

from goldframe.tables.plural import PluralRule

_BLOCK = 100  # plural rules look at the last two digits, or at round numbers
_INKIEST_LAST = str.maketrans("1742356908", "0123456789")


class Digits(NamedTuple):
    """How one face draws 0 to 9, as the app measured them."""

    advances: tuple[int, ...]
    widths: tuple[int, ...]  # at the end of a line
    shapes: tuple[Hashable, ...]  # equal for digits that rise and fall alike, and are in the font

    def inner_width(self, number: int) -> int:
        return sum([self.advances[digit - 48] for digit in b"%d" % number])

    def final_width(self, number: int) -> int:
        return self.inner_width(number) - self.advances[number % 10] + self.widths[number % 10]


class Ranked(NamedTuple):
    """Numbers of one sign, and those numbers in each order of badness, the worst first."""

    pool: list[int]
    rankings: list[list[int]]


@cache
def worst_numbers(low: int, high: int, digits: Digits, rule: PluralRule | None) -> tuple[int, ...]:
    chosen: list[int] = []
    for pool, rankings in rank_numbers(low, high, digits):
        forms = {number: rule.form(number) if rule else 0 for number in pool}
        for form in dict.fromkeys(forms.values()):
            for ranking in rankings:
                chosen += islice((number for number in ranking if forms[number] == form), 1)
    return tuple(dict.fromkeys(chosen))


def rank_numbers(low: int, high: int, digits: Digits) -> Iterator[Ranked]:
    """The part of the choice that holds for any plural rule."""
    if low <= 0 <= high:
        yield Ranked([0], [[0]])
    for sign, least, most in ((1, low, high), (-1, -high, -low)):
        # Of equally wide numbers the first wins, and 88 is likelier to touch something than 11.
        pool = sorted(_pool(max(least, 1), most, digits), key=_inkiness, reverse=True)
        signed = [[sign * n for n in numbers] for numbers in (pool, *_rankings(pool, digits))]
        yield Ranked(signed[0], signed[1:])


def _inkiness(number: int) -> str:
    return str(number).translate(_INKIEST_LAST)


def _rankings(numbers: list[int], digits: Digits) -> Iterator[list[int]]:
    by_width = sorted(numbers, key=digits.inner_width, reverse=True)
    yield by_width
    yield sorted(numbers, key=digits.final_width, reverse=True)
    if len(set(digits.shapes)) == 1:
        return
    for shape in dict.fromkeys(digits.shapes):
        alike = {str(digit) for digit in range(10) if digits.shapes[digit] == shape}
        yield [number for number in by_width if alike.intersection(str(number))]


def _pool(low: int, high: int, digits: Digits) -> Iterable[int]:
    """Both ends of the range, its widest whole hundred, and its round numbers."""
    first, last = low // _BLOCK + 1, high // _BLOCK - 1
    if first > last:
        return range(low, high + 1)
    widest = max(_pool(first, last, digits), key=digits.inner_width)
    round_numbers = (lead * 10**power for power in range(2, 10) for lead in range(1, 10))
    return {
        *range(low, first * _BLOCK),
        *range(widest * _BLOCK, (widest + 1) * _BLOCK),
        *range((last + 1) * _BLOCK, high + 1),
        *(number for number in round_numbers if low <= number <= high),
    }
