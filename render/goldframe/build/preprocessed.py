"""Cuts the preprocessor's output into declarations that a plain C parser can read."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from goldframe.probe.log import Place

_MARKER = re.compile(r'# (\d+) "((?:[^"\\]|\\.)*)"(.*)')
_INTEGER_MACRO = re.compile(r"#define (\w+) +\(?(-?(?:0[xX][0-9a-fA-F]+|\d+))[uUlL]*\)? *")
_TOKEN = re.compile(r"""\w+|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|\.\.\.|<<|>>|[<>=!]=|&&|\|\||\S""")
_WITH_ARGUMENTS = {"__attribute__", "__attribute", "__asm__", "__asm", "asm", "_Alignas"}
_NOISE = {
    *("__extension__", "__restrict", "__restrict__", "restrict", "_Noreturn"),
    *("__inline", "__inline__", "inline", "_Nullable", "_Nonnull", "_Null_unspecified"),
}
_SPELLINGS = {"__signed__": "signed", "__signed": "signed", "__const": "const"}


class Declaration(NamedTuple):
    tokens: tuple[str, ...]
    place: Place
    system: bool
    packed: bool


class _Token(NamedTuple):
    text: str
    place: Place
    system: bool


def split_preprocessed(source: str) -> tuple[list[Declaration], dict[str, str]]:
    """Returns the declarations, and the project's macros that stand for a plain integer."""
    tokens: list[_Token] = []
    macros: dict[str, str] = {}
    file, line, system = "", 0, False
    for text in source.split("\n"):
        if marker := _MARKER.fullmatch(text):
            line, file = int(marker[1]) - 1, marker[2].removeprefix("./")
            system = "3" in marker[3] or file.startswith("<")
        elif text.startswith("#undef "):
            macros.pop(text.split()[1], None)
        elif text.startswith("#"):
            if not system and (macro := _INTEGER_MACRO.fullmatch(text)):
                macros[macro[1]] = macro[2]
        else:
            place = Place(file, line)
            tokens += [_Token(token, place, system) for token in _TOKEN.findall(text)]
        line += 1
    return list(_declarations(iter(tokens))), macros


def _declarations(tokens: Iterator[_Token]) -> Iterator[Declaration]:
    for first in tokens:
        words: list[str] = []
        packed, system, depth = False, True, 0
        token: _Token | None = first
        while token and (depth or token.text != ";"):
            system &= token.system  # a system's macro, such as bool, is marked wherever it is used
            if token.text in _WITH_ARGUMENTS:
                packed |= bool({"packed", "__packed__"} & set(_skip(tokens, "(", ")", 0)))
            elif token.text == "{" and not depth and words[-1:] == [")"] and "=" not in words:
                _skip(tokens, "{", "}", 1)  # a function's body
                break
            elif token.text not in _NOISE:
                depth += (token.text == "{") - (token.text == "}")
                words.append(_SPELLINGS.get(token.text, token.text))
            token = next(tokens, None)
        if words and not {"static", "_Static_assert", "static_assert"} & set(words[:2]):
            yield Declaration(tuple(words), first.place, system, packed)


def _skip(tokens: Iterator[_Token], opening: str, closing: str, depth: int) -> list[str]:
    skipped = []
    for token in tokens:
        skipped.append(token.text)
        depth += (token.text == opening) - (token.text == closing)
        if token.text == closing and not depth:
            break
    return skipped
