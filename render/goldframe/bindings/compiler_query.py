"""Asks the compiler about the app's headers. Nothing is run: answers are read from an object."""

from __future__ import annotations

import re
import struct
from collections.abc import Callable, Iterable
from pathlib import Path
from typing import NamedTuple, TypeVar

from goldframe.bindings.preprocessed import Headers
from goldframe.build.compiler import Compiler
from goldframe.model.errors import CannotRun

T = TypeVar("T")

_MARK = "gf?answ"
_ANSWER = re.compile(re.escape(f"{_MARK}\0".encode()) + b"(.{8})", re.S)
_INTEGER_CLASSES = range(1, 5)  # of __builtin_classify_type: integer, char, enum and bool
_QUESTIONS = '\n#line 1 "gf_question"\n'
_BLAMED = re.compile(r"gf_question:(\d+)")


class Value(NamedTuple):
    """A C type, and an initialiser for it."""

    type: str
    initialiser: str


class CompilerQuery:
    def __init__(
        self, compiler: Compiler, flags: list[str], includes: str, headers: Headers, folder: Path
    ) -> None:
        self.headers = headers
        self._compiler = compiler
        self._flags = [*flags, "-ferror-limit=0" if headers.clang else "-fmax-errors=0"]
        self._includes = includes
        self._source, self._object = folder / "question.c", folder / "question.o"
        self._known: dict[Value, bytes | None] = {}

    def compile(self, source: str, *flags: str) -> bytes:
        """An object file, from C that is already preprocessed."""
        self._source.write_text(source, errors="surrogateescape", encoding="utf-8")
        own = _without_forced_includes(self._flags)
        self._compiler.run(*own, *flags, "-c", str(self._source), "-o", str(self._object))
        return self._object.read_bytes()

    def expand(self, macros: list[str]) -> dict[str, str]:
        def run(lines: str) -> dict[str, str]:
            self._source.write_text(self._includes + lines, "utf-8", "surrogateescape")
            output = self._compiler.run(*self._flags, "-E", "-P", str(self._source))
            found = re.findall(r"@ *(\d+) *@([^@]*)@ *;", output)
            return {macros[int(number)]: text for number, text in found}

        lines = [f"@ {number} @ {name} @;" for number, name in enumerate(macros)]
        return {name: text for part in _accepted(run, lines) for name, text in part.items()}

    def integers(self, expressions: Iterable[str]) -> dict[str, int]:
        """The values of those that are integer constants."""
        asked = {expression: integer(expression) for expression in expressions}
        answers = self.bytes_of(asked.values())
        values = {expression: as_integer(answers[value]) for expression, value in asked.items()}
        return {expression: value for expression, value in values.items() if value is not None}

    def bytes_of(self, values: Iterable[Value]) -> dict[Value, bytes | None]:
        """None for what does not compile."""
        new = [value for value in dict.fromkeys(values) if value not in self._known]
        self._known |= dict.fromkeys(new)
        lines = [
            f"const struct {{ char mark[8]; unsigned number, size; __typeof__({type_}) value; }}"
            f' gf_answer_{number} = {{"{_MARK}", {number}, sizeof({type_}), {initialiser}}};'
            for number, (type_, initialiser) in enumerate(new)
        ]
        plain = ("-O0", "-g0", "-fno-lto", "-fno-sanitize=all")
        for data in _accepted(lambda c: self.compile(self.headers.source + c, *plain), lines):
            for answer in _ANSWER.finditer(data):
                number, size = struct.unpack("=II", answer[1])
                self._known[new[number]] = data[answer.end() : answer.end() + size]
        return self._known


def integer(expression: str) -> Value:
    e = f"({expression})"
    facts = f"__builtin_classify_type({e}), sizeof{e}, {e} < 0, (unsigned long long){e}"
    return Value("unsigned long long[4]", f"{{{facts}}}")


def as_integer(answer: bytes | None) -> int | None:
    if answer is None:
        return None
    kind, size, negative, value = struct.unpack("=4Q", answer)
    return int(value - (negative << 64)) if kind in _INTEGER_CLASSES and size <= 8 else None


def _accepted(run: Callable[[str], T], lines: list[str]) -> list[T]:
    """What `run` gives for the lines that the compiler takes. It raises if no line is to blame."""
    while lines:
        try:
            return [run(_QUESTIONS + "\n".join(lines) + "\n")]
        except CannotRun as error:
            blamed = {int(number) for number in _BLAMED.findall(str(error))}
        others = [line for number, line in enumerate(lines, 1) if number not in blamed]
        if len(others) == len(lines):
            run("\n")
            half = len(lines) // 2
            return _accepted(run, lines[:half]) + _accepted(run, lines[half:]) if half else []
        lines = others
    return []


def _without_forced_includes(flags: list[str]) -> list[str]:
    forcing = ("-include", "-imacros", "-include-pch")
    pairs = zip(["", *flags], flags, strict=False)
    return [f for before, f in pairs if before not in forcing and not f.startswith(forcing)]
