"""Cuts a range of numbers down to the few that can be the worst to draw.

Whatever does not fit with one number does not fit with a wider one. So a range is stood for by its
widest number of each sign and plural form, and by one for each digit that is unlike the others.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from functools import cache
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


@cache
def worst_numbers(low: int, high: int, digits: Digits, rule: PluralRule | None) -> tuple[int, ...]:
    chosen = [0] if low <= 0 <= high else []
    chosen += _worst(max(low, 1), high, digits, rule)
    chosen += [-number for number in _worst(max(-high, 1), -low, digits, rule)]
    return tuple(chosen)


def _worst(low: int, high: int, digits: Digits, rule: PluralRule | None) -> list[int]:
    # Of equally wide numbers the first wins, and 88 is likelier to touch something than 11.
    pool = sorted(_pool(low, high, digits), key=lambda n: str(n).translate(_INKIEST_LAST))[::-1]
    by_form: dict[int, list[int]] = {}
    for number in pool:
        by_form.setdefault(rule.form(number) if rule else 0, []).append(number)
    chosen = (each for numbers in by_form.values() for each in _extremes(numbers, digits))
    return list(dict.fromkeys(chosen))


def _extremes(numbers: list[int], digits: Digits) -> Iterator[int]:
    yield max(numbers, key=digits.inner_width)
    yield max(numbers, key=digits.final_width)
    if len(set(digits.shapes)) == 1:
        return
    for shape in dict.fromkeys(digits.shapes):
        alike = {str(digit) for digit in range(10) if digits.shapes[digit] == shape}
        if having := [number for number in numbers if alike.intersection(str(number))]:
            yield max(having, key=digits.inner_width)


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
