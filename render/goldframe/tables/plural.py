"""A language's plural rule: a C expression in `n`, checked before it reaches any C file."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from typing import NamedTuple

_HEADER = re.compile(r"nplurals\s*=\s*(\d{1,2})\s*;\s*plural\s*=([^;]+);?\s*")
_TRIED = (*range(1001), *(10**power for power in range(4, 10)))


class PluralRule(NamedTuple):
    forms: int
    expression: str

    def form(self, number: int) -> int:
        return _compile(self.expression)(abs(number))


ENGLISH = PluralRule(2, "n != 1")


@cache
def _compile(expression: str) -> Callable[[int], int]:
    from gettext import c2py

    return c2py(expression)


def parse_plural_forms(header: str) -> PluralRule:
    """Raises ValueError with the cause."""
    found = _HEADER.fullmatch(header)
    if found is None or int(found[1]) == 0:
        raise ValueError('write it like "nplurals=2; plural=(n != 1);"')
    rule = PluralRule(int(found[1]), found[2].strip())
    for number in _TRIED:
        try:
            form = rule.form(number)
        except ZeroDivisionError:
            raise ValueError(f"it divides by zero for n = {number}") from None
        if not 0 <= form < rule.forms:
            raise ValueError(f"it gives form {form} for n = {number}, but nplurals={rule.forms}")
    return rule
