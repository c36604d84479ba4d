"""Adds a scene to a module's source, and leaves every other byte as it is."""

from __future__ import annotations

import ast
import re
import symtable
from collections.abc import Iterator
from io import BytesIO
from itertools import takewhile
from tokenize import detect_encoding

_IMPORT = "from goldframe import scene\n"


def with_scene(source: bytes, scene: str) -> bytes:
    """The scene takes the module's line ending and encoding. Raises SyntaxError."""
    first_ending = re.search(rb"\r\n?|\n", source)
    newline = first_ending[0] if first_ending else b"\n"
    encoding = detect_encoding(BytesIO(source).readline)[0].removesuffix("-sig")

    def encoded(text: str) -> bytes:
        """Only its string literals can have what the encoding lacks, so escapes will do."""
        return text.encode(encoding, "backslashreplace").replace(b"\n", newline)

    lines = source.splitlines(keepends=True)
    if lines and not lines[-1].endswith((b"\r", b"\n")):
        lines[-1] += newline
    if "scene" not in _bound_names(source):
        at = _place_of_import(ast.parse(source), len(lines))
        lines.insert(at, encoded(_IMPORT))
    blank = len([*takewhile(bytes.isspace, reversed(lines))])
    return b"".join(lines) + newline * max(0, 2 - blank) + encoded(scene)


def global_names(source: bytes) -> set[str]:
    """Those that it defines or uses, which a new function would hide. Raises SyntaxError."""
    return {each.get_name() for each in _symbols(_table(source)) if each.is_global()}


def _bound_names(source: bytes) -> set[str]:
    return {each.get_name() for each in _table(source).get_symbols() if each.is_local()}


def _table(source: bytes) -> symtable.SymbolTable:
    return symtable.symtable(ast.unparse(ast.parse(source)), "", "exec")


def _symbols(table: symtable.SymbolTable) -> Iterator[symtable.Symbol]:
    yield from table.get_symbols()
    for inner in table.get_children():
        yield from _symbols(inner)


def _place_of_import(module: ast.Module, end: int) -> int:
    """How many lines come before it: the docstring and the imports at the top, or else all.

    It never goes first, where it would displace a byte order mark or the name of an encoding.
    """
    body, has_docstring = module.body, ast.get_docstring(module) is not None
    imports = takewhile(lambda n: isinstance(n, ast.Import | ast.ImportFrom), body[has_docstring:])
    head = has_docstring + len([*imports])
    place = body[head - 1].end_lineno if head else None
    shares_its_line = head < len(body) and body[head].lineno == place
    return end if not place or shares_its_line else place
