"""The arguments that a format string takes, as msgfmt works them out for a `#, …-format` flag."""

from __future__ import annotations

import re
from collections.abc import Callable

# By name or by number from 1, with its type. None for a string that is not of the format.
Arguments = dict[str | int, str] | None

_NAME = r"[A-Za-z_]\w*"
_FIELD = rf"(?:{_NAME}|\d+)(?:\.{_NAME}|\[(?:{_NAME}|\d+)\])*"
_STYLE = r"(?:.?[<>=^])?[-+ ]?#?\d*(?:\.\d*)?[bcdoxXneEfFgG%]?"
_BRACE = re.compile(rf"\{{(?:(\{{)|({_FIELD}(?::(?:\{{{_FIELD}\}}|{_STYLE}))?)\}})?", re.A | re.S)
_C = re.compile(
    r"%(?:(?:(\d{1,9})\$)?[-+ #0'I]*(\*(?:\d{1,9}\$)?|\d*)(?:\.(\*(?:\d{1,9}\$)?|\d*))?"
    r"(?:<PRI([diouxX])(MAX|PTR|(?:LEAST|FAST)?(?:8|16|32|64))>"
    r"|([hlLqjzZt]*)([%mcCsSdiouxXeEfFgGaApn])))?",
    re.A,
)
_PYTHON = re.compile(
    r"%(?:(?:\(((?:[^()]|\([^()]*\))*)\))?[-+ #0]*(\*|\d*)(?:\.(\*|\d*))?"
    r"[hlL]?([%csrdiuoxXeEfgG]))?",
    re.A,
)
_C_TYPES = ("di", "ouxX", "eEfFgGaA", "cC", "sS", "p", "n")
_PYTHON_TYPES = ("diuoxX", "eEfgG", "sr", "c", "%")


def _brace_arguments(text: str) -> Arguments:
    found = _BRACE.findall(text)
    return {name: "" for _, name in found if name} if all(map(any, found)) else None


def _c_arguments(text: str) -> Arguments:
    taken: list[tuple[str, str]] = []
    for number, width, precision, macro, bits, size, letter in _C.findall(text):
        if not (macro or letter):
            return None
        taken += [(star[1:-1], "d") for star in (width, precision) if star.startswith("*")]
        if letter not in ("%", "m"):
            taken.append((number, _c_type(macro or letter, bits, size)))
    if not any(number for number, _ in taken):
        return {place: kind for place, (_, kind) in enumerate(taken, 1)}
    numbered = _merged([(int(number or 0), kind) for number, kind in taken])
    return numbered if numbered and set(numbered) == set(range(1, len(numbered) + 1)) else None


def _c_type(letter: str, bits: str, size: str) -> str:
    kind = next(letters[0] for letters in _C_TYPES if letter in letters)
    size = {"L": "ll", "q": "ll", "Z": "z"}.get(size, size)
    if kind in "cs":
        return kind + ("l" if letter in "CS" or "l" in size else "")
    if kind in "ep":
        return kind + (size if (kind, size) == ("e", "ll") else "")
    return kind + ("j" if bits == "MAX" else bits or size)


def _python_arguments(text: str) -> Arguments:
    named: list[tuple[str | int, str]] = []
    unnamed: list[str] = []
    for found in _PYTHON.finditer(text):
        name, width, precision, letter = found.groups()
        if not letter:
            return None
        unnamed += ["d" for star in (width, precision) if star == "*"]
        kind = next(letters[0] for letters in _PYTHON_TYPES if letter in letters)
        kind = "any" if kind == "s" and re.fullmatch("0+", precision or "") else kind
        if name is not None:
            named.append((name, kind))
        elif letter != "%":
            unnamed.append(kind)
    return None if named and unnamed else _merged([*named, *enumerate(unnamed, 1)])


def _merged(taken: list[tuple[str | int, str]]) -> Arguments:
    arguments = dict(taken)
    return arguments if all(arguments[name] == kind for name, kind in taken) else None


FORMATS: dict[str, Callable[[str], Arguments]] = {
    "c": _c_arguments,
    "python": _python_arguments,
    "python-brace": _brace_arguments,
}


def mismatch(language: str, source: str, text: str, *, strict: bool) -> str | None:
    """Unless `strict`, the translation may leave arguments out."""
    expected, used = FORMATS[language](source), FORMATS[language](text)
    if expected is None:
        return None
    if used is None:
        return "is not a valid format string"
    if language == "python-brace" and not strict:
        return None
    for name, kind in used.items():
        if name not in expected:
            return f"has {_shown(language, name)}, which the English has not"
        if kind != expected[name] and (strict or "any" not in (kind, expected[name])):
            return f"has another type for {_shown(language, name)}"
    is_tuple = language == "python" and 1 in expected
    lacking = [name for name in expected if name not in used and (strict or is_tuple)]
    return f"lacks {_shown(language, lacking[0])}" if lacking else None


def _shown(language: str, name: str | int) -> str:
    return f"{{{name}}}" if language == "python-brace" else f"argument {name}"
