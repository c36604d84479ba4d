"""Joins a sketch's .ino tabs into one C++ file, in which a function may be used above its body."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from goldframe.model.files import read_input

_TOKEN = re.compile(
    r"""(?P<comment>//(?:\\\n|[^\n])*|/\*.*?\*/)
    |(?P<directive>\#(?:\\\n|/\*.*?\*/|//[^\n]*|"(?:\\.|[^"\\\n])*"|[^\n])*)
    |(?:u8|[uUL])?R"(?P<fence>\w*)\(.*?\)(?P=fence)"
    |"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])*'|\d[\w.']*|\w+|\S""",
    re.X | re.S,
)
_DIRECTIVE = re.compile(r"#\s*(\w*)")
_ATTRIBUTES = ("__attribute__", "decltype", "alignas")
_BLOCKS = ("namespace", "extern")
_CLOSERS = {"(": ")", "[": "]", "<": ">"}

# Each #if that is open, with the #elif and #else lines that it has had.
Conditions = tuple[tuple[str, ...], ...]


class _Item(NamedTuple):
    """A declaration or a definition, outside all braces."""

    tab: str
    start: int
    conditions: Conditions
    head: list[re.Match[str]]  # up to its first brace
    words: set[str]
    has_body: bool


class _Prototype(NamedTuple):
    name: str
    text: str
    item: _Item


def joined_tabs(root: Path, tabs: list[str]) -> str:
    """A prototype goes just above each use, so the types that it needs are known by then."""
    texts = {tab: _read(root, tab) for tab in tabs}
    macros: dict[str, set[str]] = {}
    items = [item for tab, text in texts.items() for item in _items(tab, text, macros)]
    later = [each for each in map(_prototype, items) if each]
    insertions: dict[str, list[tuple[int, str]]] = {tab: [] for tab in tabs}
    for item in items:
        later = [each for each in later if each.item is not item]
        words = _with_macros(item.words, macros)
        if used := [each for each in later if each.name in words]:
            lines = "".join(_declare(each, item, texts[each.item.tab]) for each in used)
            insertions[item.tab].append((item.start, lines))
    return "#include <Arduino.h>\n" + "".join(
        _with_insertions(tab, text, insertions[tab]) for tab, text in texts.items()
    )


def _read(root: Path, tab: str) -> str:
    """Bytes that are not UTF-8 stand for a display's own characters, and must reach it."""
    text = read_input(root / tab, tab).decode("utf-8-sig", "surrogateescape")
    return re.sub(r"\r\n?", "\n", text)


def _items(tab: str, text: str, macros: dict[str, set[str]]) -> Iterator[_Item]:
    conditions: Conditions = ()
    depths: list[int] = []  # at each open #if, since its branches may each open a brace
    item, depth = None, 0
    for token in _TOKEN.finditer(text):
        word = token[0]
        if token["directive"]:
            kind = _DIRECTIVE.findall(word)[0]
            if kind.startswith("if"):
                conditions, depths = (*conditions, (word,)), [*depths, depth]
            elif kind.startswith("el") and conditions:
                conditions, depth = (*conditions[:-1], (*conditions[-1], word)), depths[-1]
                if item and item.has_body and not depth:  # the next branch has another head for it
                    yield item
                    item = None
            elif kind == "endif":
                conditions, depths = conditions[:-1], depths[:-1]
            elif kind == "define" and (names := re.findall(r"\w+", word)[1:]):
                macros.setdefault(names[0], set()).update(names[1:])
        elif not token["comment"]:
            item = item or _Item(tab, token.start(), conditions, [], set(), False)
            item.words.add(word)
            depth = max(0, depth + (word == "{") - (word == "}"))
            if word == "{":
                item = item._replace(has_body=True)
            elif not item.has_body:
                item.head.append(token)
            if not depth and (word == ";" or (word == "}" and _ends_at_brace(item))):
                yield item
                item = None


def _ends_at_brace(item: _Item) -> bool:
    """A struct or an initialiser goes on to a semicolon."""
    words = [token[0] for token in item.head]
    return not words or words[0] in _BLOCKS or _parameters_at(words) is not None


def _parameters_at(words: list[str]) -> int | None:
    """Where a function's list of parameters opens."""
    at = 0
    while at < len(words) and words[at] != "=":
        if words[at] == "(" and at and words[at - 1] not in _ATTRIBUTES:
            return at
        is_operator = "operator" in words[:at]
        at = _past_brackets(words, at) if words[at] in _CLOSERS and not is_operator else at + 1
    return at if "operator" in words[:at] else None


def _past_brackets(words: list[str], start: int) -> int:
    depth = 0
    for at in range(start, len(words)):
        depth += (words[at] == words[start]) - (words[at] == _CLOSERS[words[start]])
        if not depth:
            return at + 1
    return len(words)


def _prototype(item: _Item) -> _Prototype | None:
    """None for a method, for a macro such as ISR(), and where a default may not be said twice."""
    words = [token[0] for token in item.head]
    at = _parameters_at(words) if item.has_body else None
    if not at or at < 2 or words[at - 2] in (":", "~") or not {"operator", "="}.isdisjoint(words):
        return None
    gaps = (a.end() < b.start() for a, b in zip(item.head, item.head[1:], strict=False))
    text = words[0] + "".join(" " * gap + word for gap, word in zip(gaps, words[1:], strict=True))
    return _Prototype(words[at - 1], text, item)


def _with_macros(words: set[str], macros: dict[str, set[str]]) -> set[str]:
    found = set(words)
    while more := set().union(*(macros[name] for name in found & macros.keys())) - found:
        found |= more
    return found


def _declare(prototype: _Prototype, user: _Item, text: str) -> str:
    """Of two bodies under #if and #else, only the one that counts is declared."""
    item = prototype.item
    own = [each for each in item.conditions if each not in user.conditions]
    lines = [line for each in own for line in each]
    lines += [_line_mark(item.tab, text, item.start), f"{prototype.text};", *["#endif"] * len(own)]
    return "".join(f"{line}\n" for line in lines)


def _with_insertions(tab: str, text: str, insertions: list[tuple[int, str]]) -> str:
    """A #line in a branch that is left out has no effect, so one follows every branch's end."""
    ends = (t.end() for t in _TOKEN.finditer(text) if re.match(r"#\s*(el|endif)", t[0]))
    cuts = sorted([(0, ""), *insertions, *((end, "") for end in ends)])
    stops = [*(at for at, _ in cuts[1:]), len(text)]
    return "".join(
        f"{lines}{_line_mark(tab, text, at)}\n{text[at:stop]}\n"
        for (at, lines), stop in zip(cuts, stops, strict=True)
    )


def _line_mark(tab: str, text: str, at: int) -> str:
    name = re.sub(rb'[\0-\x1f"\\]', lambda found: b"\\%03o" % found[0][0], os.fsencode(tab))
    line = text.count("\n", 0, at) + 1
    return f'#line {line} "{os.fsdecode(name)}"'
