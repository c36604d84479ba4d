"""A language's plural rule: a C expression in `n`, checked before it reaches any C file.

Python's gettext.c2py is not used, since its numbers have a sign and its `!` binds loosely.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import cache
from operator import add, eq, floordiv, ge, gt, le, lt, mod, mul, ne, sub
from typing import NamedTuple

MAX_FORMS = 100
CHECKED = range(1001)  # the numbers that msgfmt tries
_MAX_LENGTH = 1000
_MAX_DEPTH = 50
_LARGEST = 2**31  # the magnitude of an int32_t
_WORD = 2**64
_LEVELS = ("||", "&&", "== !=", "< > <= >=", "+ -", "* / %")  # from the loosest to the tightest
_LEVEL = {sign: level for level, signs in enumerate(_LEVELS) for sign in signs.split()}
_APPLY: dict[str, Callable[[int, int], int]] = {
    **{"==": eq, "!=": ne, "<": lt, ">": gt, "<=": le, ">=": ge},
    **{"+": add, "-": sub, "*": mul, "/": floordiv, "%": mod},
}


class PluralRule(NamedTuple):
    forms: int
    expression: str

    def form(self, number: int) -> int:
        """As in gettext, a form that the language does not have becomes the first."""
        form = _parse(self.expression, _WORD).value(abs(number))
        return form if form < self.forms else 0

    def is_used(self, form: int, largest: int) -> bool:
        """By a number up to 1000, or up to `largest` if that is more."""
        limit = max(largest, CHECKED[-1])
        return any(self.form(n) == form for n in _samples(self.expression) if n <= limit)

    @property
    def c_expression(self) -> str:
        """For a uint32_t `n`. As it is written, unless C would give that another meaning."""
        if _means_the_same_in_c(self):
            return self.expression
        wide = _parse(self.expression, _WORD).c
        return f"(uint32_t)({wide} < {self.forms} ? {wide} : 0)"


ENGLISH = PluralRule(2, "n != 1")


@cache
def parse_plural_forms(header: str) -> PluralRule:
    """As in gettext, the two parts may stand anywhere, and whatever follows them is ignored.

    Raises ValueError with the cause.
    """
    forms = re.match(r"\s*0*(\d{1,9})", header.partition("nplurals=")[2], re.A)
    expression = re.search(r"plural=([^;\n]*)", header)
    if not (forms and expression and 0 < int(forms[1]) <= MAX_FORMS):
        raise ValueError('write it like "nplurals=2; plural=(n != 1);"')
    rule = PluralRule(int(forms[1]), expression[1].strip(" \t"))
    value = _parse(rule.expression, _WORD).value
    for number in _samples(rule.expression):
        try:
            form = value(number)
        except ZeroDivisionError:
            raise ValueError(f"it divides by zero for n = {number}") from None
        if form >= rule.forms and number in CHECKED:
            shown = form if form < _WORD // 2 else form - _WORD
            raise ValueError(f"it gives form {shown} for n = {number}, but nplurals={rule.forms}")
    return rule


@cache
def _samples(expression: str) -> list[int]:
    """Above 1000, a rule changes its mind near the numbers that it names and their multiples."""
    named = {*map(int, re.findall(r"\d+", expression)), *(10**power for power in range(10))}
    near = {number * times + step for number in named for times in (1, 2) for step in (-1, 0, 1)}
    return sorted({*CHECKED, _LARGEST, *(n for n in near if 0 <= n < _LARGEST)})


@cache
def _means_the_same_in_c(rule: PluralRule) -> bool:
    """gettext counts in 64 bits without a sign, and has no octal numbers."""
    if re.search(r"\b0\d|\d{10}", rule.expression):
        return False
    try:
        value = _parse(rule.expression, None).value
        return all(value(number) < rule.forms for number in _samples(rule.expression))
    except OverflowError:
        return False


class _Term(NamedTuple):
    value: Callable[[int], int]
    c: str


@cache
def _parse(expression: str, word: int | None) -> _Term:
    """Numbers wrap round at `word`. With None, one that C might not keep raises OverflowError."""
    if len(expression) > _MAX_LENGTH:
        raise ValueError(f"it is longer than {_MAX_LENGTH} characters")
    tokens = re.findall(r"[0-9]+|[<>=!]=|&&|\|\||[^ \t]", expression)[::-1]

    def take(token: str) -> bool:
        return tokens[-1:] == [token] and bool(tokens.pop())

    def unexpected() -> ValueError:
        return ValueError(f"{tokens[-1]!r} is out of place" if tokens else "it ends too soon")

    def choice(depth: int) -> _Term:
        condition = binary(0, depth)
        if not take("?"):
            return condition
        yes = choice(depth + 1)
        if not take(":"):
            raise unexpected()
        return _choice(condition, yes, choice(depth + 1))

    def binary(level: int, depth: int) -> _Term:
        left = operand(depth)
        while tokens and _LEVEL.get(tokens[-1], -1) >= level:
            sign = tokens.pop()
            left = _binary(sign, left, binary(_LEVEL[sign] + 1, depth), word)
        return left

    def operand(depth: int) -> _Term:
        if depth > _MAX_DEPTH:
            raise ValueError("it is nested too deeply")
        if take("n"):
            return _Term(int, "(uint64_t)n")
        if take("!"):
            return _binary("==", operand(depth + 1), _number(0), word)
        if tokens and tokens[-1][0] in "0123456789":
            return _number(int(tokens.pop()) % _WORD)
        inner = take("(") and choice(depth + 1)
        if not (inner and take(")")):
            raise unexpected()
        return inner

    whole = choice(0)
    if tokens:
        raise unexpected()
    return whole


def _number(number: int) -> _Term:
    return _Term(lambda _: number, f"{number}ULL")


def _choice(condition: _Term, yes: _Term, no: _Term) -> _Term:
    test, one, other = condition.value, yes.value, no.value
    c = f"({condition.c} != 0 ? {yes.c} : {no.c})"
    return _Term(lambda n: one(n) if test(n) else other(n), c)


def _binary(sign: str, left: _Term, right: _Term, word: int | None) -> _Term:
    if sign in ("||", "&&"):
        truth = _binary("!=", right, _number(0), word)
        return _choice(left, *((_number(1), truth) if sign == "||" else (truth, _number(0))))
    apply, one, other = _APPLY[sign], left.value, right.value

    def value(n: int) -> int:
        result = apply(one(n), other(n))
        if word is None and not 0 <= result < 2 * _LARGEST:
            raise OverflowError
        return result % (word or _WORD)

    return _Term(value, f"(uint64_t)({left.c} {sign} {right.c})")
