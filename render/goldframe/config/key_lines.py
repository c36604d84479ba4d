"""The line of each key of a TOML file, since tomllib keeps no positions."""

from __future__ import annotations

import re
from collections import Counter
from functools import lru_cache

KeyPath = tuple[str | int, ...]  # a number is a table's place in an array

_PART = r"""[\w-]+|"(?:[^"\\\n]|\\.)*"|'[^'\n]*'"""
_DOTTED = rf"(?:{_PART})(?:[ \t]*\.[ \t]*(?:{_PART}))*+"
_TOKEN = (
    r"""\#.*|"{3}(?:[^\\]|\\[\s\S])*?"{3,5}|'{3}[\s\S]*?'{3,5}"""
    rf"|(?P<key>{_DOTTED})[ \t]*=|(?P<name>{_DOTTED})|(?P<mark>[][{{}}\n])"
)


@lru_cache(maxsize=1)
def key_lines(source: str) -> dict[KeyPath, int]:
    """The source is valid TOML. A table has the line on which it is first named."""
    lines: dict[KeyPath, int] = {}
    tables = Counter[KeyPath]()  # how many each array has so far
    table: KeyPath = ()
    key: KeyPath | None = None  # whose value is being read
    opened: list[tuple[str, KeyPath]] = []  # inline tables and arrays
    line, brackets = 1, 0  # those of a table's heading

    def note(path: KeyPath) -> KeyPath:
        for depth in range(len(path)):
            lines.setdefault(path[: depth + 1], line)
        return path

    def next_in(array: KeyPath) -> KeyPath:
        tables[array] += 1
        return note((*array, tables[array] - 1))

    for token in re.finditer(_TOKEN, source):
        mark = token["mark"]
        if token["key"]:
            key = note((*(opened[-1][1] if opened else table), *_parts(token["key"])))
        elif mark == "\n" and not opened:
            key, brackets = None, 0
        elif key is None:
            brackets += mark == "["
            if name := token["name"]:
                table = next_in(_parts(name)) if brackets > 1 else note(_parts(name))
        elif mark in ("[", "{"):
            opened.append(
                (mark, next_in(opened[-1][1]) if opened and opened[-1][0] == "[" else key)
            )
        elif mark in ("]", "}"):
            opened.pop()
        line += token[0].count("\n")
    return lines


def _parts(dotted: str) -> KeyPath:
    return tuple(part.strip("\"'") for part in re.findall(_PART, dotted))
