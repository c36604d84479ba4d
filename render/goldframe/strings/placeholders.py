"""Strings with `{named}` placeholders. `{{` and `}}` stand for braces."""

from __future__ import annotations

import re
from typing import NamedTuple

_TOKEN = re.compile(r"(\{\{|\}\})|\{([^{}]*)\}|([^{}]+)|(.)", re.S)


class Placeholder(NamedTuple):
    name: str


Pattern = tuple[str | Placeholder, ...]


def parse_pattern(text: str) -> Pattern:
    """Raises ValueError with the cause."""
    parts: list[str | Placeholder] = []
    for token in _TOKEN.finditer(text):
        doubled, name, plain, lone = token.groups()
        if lone:
            raise ValueError(f"has a lone {lone}; write a brace as {lone * 2}")
        parts.append(Placeholder(name) if name is not None else plain or doubled[0])
    return tuple(parts)


def names_in(*patterns: Pattern) -> set[str]:
    return {part.name for pattern in patterns for part in pattern if isinstance(part, Placeholder)}
