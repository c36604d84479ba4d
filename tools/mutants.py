"""The small changes that can be made to Jokeri's drawing code."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).resolve().parents[1]
DRAWING_CODE = (
    "fap/gfx/*.[ch]",
    "fap/ui/screens/*.[ch]",
    "fap/ui/widgets/*.[ch]",
    "fap/ui/render.c",
)

NOT_CODE = re.compile(r"""//.*|/\*[\s\S]*?\*/|"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|#include.*""")
TOKEN = re.compile(r"\w+|->|\+\+|--|<<=?|>>=?|[-+<>=!]=|\S")
CALL_STATEMENT = re.compile(r"\s+(\w+\([^;]*\));")
KEYWORDS = ("if", "for", "while", "switch", "return")
FLIPPED = {"<": ">=", ">=": "<", ">": "<=", "<=": ">", "==": "!=", "!=": "=="}
SWAPPED = {"+": "-", "-": "+", "+=": "-=", "-=": "+="}


class Mutant(NamedTuple):
    file: str
    line: int
    start: int
    old: str
    new: str

    def __str__(self) -> str:
        return f"{self.file}:{self.line}  {self.old} -> {self.new}"

    def overlaps(self, other: Mutant) -> bool:
        first, second = sorted((self, other))
        return first.file == second.file and second.start < first.start + len(first.old)

    def applied_to(self, source: str) -> str:
        return source[: self.start] + self.new + source[self.start + len(self.old) :]


def mutants_of(file: str, source: str) -> Iterator[Mutant]:
    code = NOT_CODE.sub(lambda found: re.sub(r".", " ", found[0]), source)

    def at(start: int, end: int, new: str) -> Mutant:
        return Mutant(file, source.count("\n", 0, start) + 1, start, source[start:end], new)

    for token in TOKEN.finditer(code):
        if number := re.fullmatch(r"(0x[0-9A-Fa-f]+|\d+)(u?)", token[0]):
            for step in (1, -1):
                yield at(*token.span(), f"({int(number[1], 0) + step}{number[2]})")
        elif other := (FLIPPED | SWAPPED).get(token[0]):
            yield at(*token.span(), other)
    for start in (found.end() for found in re.finditer(r"[;{})]|\belse\b", code)):
        call = CALL_STATEMENT.match(code, start)
        if call and call[1].partition("(")[0] not in KEYWORDS:
            yield at(*call.span(1), "(void)0")
