"""One table of a TOML file, whose errors name the key and its line."""

from __future__ import annotations

import re
from collections.abc import Iterable, Sequence
from functools import lru_cache
from typing import Any, TypeVar

from goldframe.config.model import FILE_NAME
from goldframe.model.errors import CannotRun

T = TypeVar("T")

_TOKEN = re.compile(r"""#.*|("[^"]*"|'[^']*'|[\w-]+)\s*([=.\]])?""")
_TYPE_NAMES = {
    bool: "true or false",
    int: "a whole number",
    float: "a number",
    str: "a string in quotes",
    list: 'a list of strings, such as ["a", "b"]',
    dict: "a table",
}


def did_you_mean(word: str, choices: Iterable[str]) -> str:
    from difflib import get_close_matches

    close = get_close_matches(word, list(choices), n=1)
    return f"; did you mean {close[0]}?" if close else ""


@lru_cache(maxsize=1)
def _keys_in(source: str) -> list[tuple[str, int]]:
    """Each word that stands as a key or in a table's name, with its line."""
    return [
        (found[1].strip("\"'"), number)
        for number, line in enumerate(source.split("\n"), 1)
        for found in _TOKEN.finditer(line)
        if found[2]
    ]


class Section:
    def __init__(
        self, values: dict[str, Any], source: str, path: tuple[str, ...] = (), index: int = 0
    ) -> None:
        self.values = values
        self._source = source
        self._path = path
        self._index = index  # in an array of tables, each of which repeats the name

    def line(self, key: str) -> int | None:
        """tomllib keeps no positions, so look for each part of the key after the one before."""
        keys, at, line = _keys_in(self._source), 0, None
        for part in (*self._path, *self._path[-1:] * self._index, key):
            found = next((n for n in range(at, len(keys)) if keys[n][0] == part), None)
            if found is not None:
                at, line = found + 1, keys[found][1]
        return line

    def error(self, key: str, cause: str) -> CannotRun:
        return CannotRun.at(FILE_NAME, self.line(key), f"{'.'.join((*self._path, key))} {cause}")

    def allow(self, *keys: str) -> Section:
        for key in self.values:
            if key not in keys:
                advice = did_you_mean(key, keys) or f"; the keys here are {', '.join(keys)}"
                raise self.error(key, f"is not a setting{advice}")
        return self

    def optional(self, key: str, kind: type[T]) -> T | None:
        value = self.values.get(key)
        if kind is float and type(value) is int:
            value = float(value)
        if value is not None and type(value) is not kind:
            raise self.error(key, f"must be {_TYPE_NAMES[kind]}, not {value!r}")
        return value

    def get(self, key: str, kind: type[T], default: T | None = None) -> T:
        value = self.optional(key, kind)
        if value is not None:
            return value
        if default is None:
            raise self.error(key, f"is missing; it must be {_TYPE_NAMES[kind]}")
        return default

    def strings(self, key: str) -> tuple[str, ...]:
        values = self.get(key, list, [])
        if not all(isinstance(value, str) for value in values):
            raise self.error(key, f"must be {_TYPE_NAMES[list]}, not {values!r}")
        return tuple(values)

    def between(self, key: str, low: int, high: int) -> int:
        value = self.get(key, int)
        if not low <= value <= high:
            raise self.error(key, f"must be from {low} to {high}, not {value}")
        return value

    def choice(self, key: str, choices: Sequence[str], default: str | None = None) -> str:
        value = self.get(key, str, default)
        if value not in choices:
            listed = f"must be one of {', '.join(choices)}, not {value!r}"
            raise self.error(key, listed + did_you_mean(value, choices))
        return value

    def section(self, key: str) -> Section:
        return Section(self.get(key, dict, {}), self._source, (*self._path, key))

    def sections(self, key: str) -> list[Section]:
        tables = self.values.get(key, [])
        if not (isinstance(tables, list) and all(isinstance(each, dict) for each in tables)):
            raise self.error(key, f"must be tables that each begin with [[{key}]]")
        path = (*self._path, key)
        return [Section(table, self._source, path, index) for index, table in enumerate(tables)]
