"""The little of C's grammar that it takes to find one's way in a declaration's tokens."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence

Tokens = tuple[str, ...]

TOKEN = re.compile(
    r"""(?:u8|[LuU])?(?:"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*')|\.?\d(?:[eEpP][+-]|[\w.])*|[\w$]+"""
    r"""|\.\.\.|<<|>>|->|\+\+|--|[<>=!]=|&&|\|\||\S"""
)
TAGS = ("struct", "union", "enum")
QUALIFIERS = frozenset({"const", "volatile"})
BASIC_TYPES = frozenset(
    {"void", "char", "short", "int", "long", "float", "double", "signed", "unsigned", "_Bool"}
    | {"_Complex", "__int128"}
)
TYPE_OPERATORS = frozenset({"typeof", "__typeof", "__typeof__", "_Atomic"})
_STORAGE = frozenset({"typedef", "extern", "register", "_Thread_local", "__thread"})
_DEPTH = {"(": 1, "[": 1, "{": 1, ")": -1, "]": -1, "}": -1}


def closing(tokens: Sequence[str], opening: int) -> int:
    """Where the bracket at `opening` is closed, or else the end."""
    depth = 0
    for index in range(opening, len(tokens)):
        depth += _DEPTH.get(tokens[index], 0)
        if not depth:
            return index
    return len(tokens)


def is_balanced(tokens: Sequence[str]) -> bool:
    return closing(("(", *tokens, ")"), 0) == len(tokens) + 1


def split(tokens: Tokens, separator: str) -> list[Tokens]:
    """At the separators that are in no brackets. Empty parts are dropped."""
    parts, start, depth = [], 0, 0
    for index, token in enumerate(tokens):
        depth += _DEPTH.get(token, 0)
        if token == separator and not depth:
            parts.append(tokens[start:index])
            start = index + 1
    return [part for part in (*parts, tokens[start:]) if part]


def declared_names(tokens: Tokens) -> list[str]:
    """The functions, variables, members or typedef names of one declaration."""
    names = (_name(part, typed=index > 0) for index, part in enumerate(split(tokens, ",")))
    return [name for name in names if name]


def _name(tokens: Tokens, typed: bool) -> str | None:
    index = 0
    while index < len(tokens) and tokens[index] != ":":
        token, following = tokens[index], "".join(tokens[index + 1 : index + 2])
        if token in ("{", "["):
            index = closing(tokens, index)
        elif token in TYPE_OPERATORS:
            if following == "(":
                typed, index = True, closing(tokens, index + 1)
        elif token in TAGS:
            typed, index = True, index + (following != "{")
        elif token.isidentifier() and token not in QUALIFIERS and token not in _STORAGE:
            if typed and token not in BASIC_TYPES:
                return token
            typed = True
        index += 1
    return None


def bodies(tokens: Tokens) -> Iterator[tuple[int, int, int]]:
    """For each struct, union or enum that is defined: where its keyword, { and } are."""
    for index, token in enumerate(tokens):
        if token == "{":
            keyword = next((at for at in (index - 1, index - 2) if tokens[at] in TAGS), None)
            if keyword is not None:
                yield keyword, index, closing(tokens, index)


def enumerators(tokens: Tokens) -> list[str]:
    return [
        entry[0]
        for keyword, start, end in bodies(tokens)
        if tokens[keyword] == "enum"
        for entry in split(tokens[start + 1 : end], ",")
    ]


def defined_types(tokens: Tokens) -> list[str]:
    """As C spells them: `struct node`, `Node`."""
    tagged = [" ".join(tokens[at:start]) for at, start, _ in bodies(tokens) if start - at == 2]
    return tagged + declared_names(tokens) if "typedef" in tokens else tagged


def mentions(tokens: Tokens) -> Iterator[tuple[str, bool]]:
    """Each word, a tag joined to its keyword, and whether a pointer's * follows."""
    words = [token for token in tokens if token not in QUALIFIERS]
    for before, word, after in zip(["", *words], words, [*words[1:], ""], strict=False):
        yield f"{before} {word}" if before in TAGS else word, after == "*"
