"""Reads a JSON file with the standard library's parser, and notes where each value stands."""

from __future__ import annotations

import json
import re
from bisect import bisect
from collections.abc import Callable, Iterator
from json import decoder, scanner
from typing import Any, NamedTuple

from goldframe.model.errors import CannotRun
from goldframe.model.files import decode_input

MAX_DEPTH = 64
_BYTE_ORDER_MARK = "\ufeff"
_LINE_END = re.compile(r"\r\n?|\n")

Scan = Callable[[str, int], tuple[Any, int]]


class Members(NamedTuple):
    """An object. Unlike a dict, it keeps a key that is there twice."""

    pairs: list[tuple[str, Node]]


class Node(NamedTuple):
    """`value` is Members, a list of nodes, a string, None, or some other leaf."""

    value: object
    start: int  # in the file's text, with a string's quotes
    end: int


class Leaf(NamedTuple):
    """A string, or a null in its place."""

    path: tuple[str | int, ...]
    text: str
    line: int
    start: int
    end: int


class JsonFile(NamedTuple):
    """`text.encode(encoding)` is the file, with any byte order mark."""

    text: str
    encoding: str
    root: Node
    leaves: dict[str, Leaf]  # by key

    def with_texts(self, texts: dict[str, str]) -> bytes:
        """Changes the values of those keys, and no other byte."""
        pieces, at = list[str](), 0
        is_escaped = self.text.isascii() and bool(re.search(r"\\u(?!00[0-7])", self.text))
        for key, leaf in self.leaves.items():
            if key in texts:
                pieces += (
                    self.text[at : leaf.start],
                    json.dumps(texts[key], ensure_ascii=is_escaped),
                )
                at = leaf.end
        return "".join([*pieces, self.text[at:]]).encode(self.encoding, "backslashreplace")


def parse_json(data: bytes, name: str) -> JsonFile:
    encoding = json.detect_encoding(data).removesuffix("-sig")
    if encoding in ("utf-16", "utf-32"):
        encoding += "-le" if data[0] == 0xFF else "-be"
    text = decode_input(data, encoding, name)
    starts = [0, *(end.end() for end in _LINE_END.finditer(text))]
    try:
        root = _root_of(text)
        leaves: dict[str, Leaf] = {}
        for path, node in _strings_in(root, (), text):
            key, line = ".".join(map(str, path)), bisect(starts, node.start)
            if key in leaves:  # as "a.b" is of "b" within "a"
                raise _Duplicate(key, leaves[key].start, node.start)
            leaves[key] = Leaf(path, str(node.value or ""), line, node.start, node.end)
    except json.JSONDecodeError as error:
        cause, at = _diagnose(error, text)
        raise CannotRun.at(name, bisect(starts, at), cause) from None
    except _Duplicate as twice:
        cause = f"duplicate of {twice.key!r}, first at line {bisect(starts, twice.first)}"
        raise CannotRun.at(name, bisect(starts, twice.second), cause) from None
    except RecursionError:
        raise CannotRun.at(name, None, f"is nested more than {MAX_DEPTH} deep") from None
    if not isinstance(root.value, Members | list):
        raise CannotRun.at(name, 1, "must hold an object or an array")
    return JsonFile(text, encoding, root, leaves)


class _Duplicate(Exception):
    def __init__(self, key: str, first: int, second: int) -> None:
        self.key, self.first, self.second = key, first, second


def _root_of(text: str) -> Node:
    """The parser hands its scanner to the readers of objects and arrays, where it is wrapped."""
    modules: Any = decoder, scanner  # their parts have no declared types
    parser: Any = json.JSONDecoder(object_pairs_hook=Members, parse_int=float)
    parser.parse_object = lambda at, strict, scan, *more: modules[0].JSONObject(
        at, strict, _locating(scan), *more
    )
    parser.parse_array = lambda at, scan: modules[0].JSONArray(at, _locating(scan))
    parser.scan_once = _locating(modules[1].py_make_scanner(parser))
    root: Node = parser.decode(f" {text[1:]}" if text.startswith(_BYTE_ORDER_MARK) else text)
    return root


def _locating(scan: Scan) -> Scan:
    def located(text: str, start: int) -> tuple[Node, int]:
        value, end = scan(text, start)
        return Node(value, start, end), end

    return located


def _strings_in(
    node: Node, path: tuple[str | int, ...], text: str
) -> Iterator[tuple[tuple[str | int, ...], Node]]:
    if len(path) > MAX_DEPTH:
        raise RecursionError
    if isinstance(node.value, Members):
        seen: dict[str, int] = {}
        for key, child in node.value.pairs:
            at = text.rindex('"', 0, child.start)
            if seen.setdefault(key, at) != at:
                raise _Duplicate(".".join(map(str, (*path, key))), seen[key], at)
            yield from _strings_in(child, (*path, key), text)
    elif isinstance(node.value, list):
        for index, child in enumerate(node.value):
            yield from _strings_in(child, (*path, index), text)
    elif isinstance(node.value, str | None):
        yield path, node


def _diagnose(error: json.JSONDecodeError, text: str) -> tuple[str, int]:
    """What is wrong, and where. The parser tells only where it could not go on."""
    before, rest = text[: error.pos].rstrip(), text[error.pos :]
    if not text.strip(f"{_BYTE_ORDER_MARK} \t\r\n"):
        return "the file is empty", 0
    if re.match("<{7}|={7}|>{7}", rest):
        return "a merge conflict marker; resolve the conflict", error.pos
    if rest.startswith(("//", "/*", "#")):
        return "a comment, which JSON does not allow", error.pos
    if before.endswith(",") and rest.startswith(("}", "]")):
        return "a comma after the last value, which JSON does not allow", len(before) - 1
    if rest.startswith(tuple("“”„'")):
        return 'a string must be in straight double quotes (")', error.pos
    if error.msg.startswith("Invalid control") and rest.startswith(("\r", "\n")):
        return "the closing quote is missing; write a line break as \\n", error.pos
    return f"not valid JSON: {error.msg.removesuffix(' at').removesuffix(' starting')}", error.pos
