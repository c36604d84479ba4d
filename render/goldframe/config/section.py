"""One table of a TOML file, whose errors name the key and its line."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from typing import Any, TypeVar

from goldframe.config.key_lines import KeyPath, key_lines
from goldframe.config.model import FILE_NAME
from goldframe.model.errors import CannotRun

T = TypeVar("T")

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


class Section:
    def __init__(self, values: dict[str, Any], source: str, path: KeyPath = ()) -> None:
        self.values = values
        self._source = source
        self._path = path

    def line(self, key: str) -> int | None:
        """That of the table round it, if the key is missing."""
        lines, path = key_lines(self._source), (*self._path, key)
        around = (path[:depth] for depth in range(len(path), 0, -1))
        return next(filter(None, map(lines.get, around)), None)

    def error(self, key: str, cause: str) -> CannotRun:
        name = ".".join(part for part in (*self._path, key) if isinstance(part, str))
        return CannotRun.at(FILE_NAME, self.line(key), f"{name} {cause}")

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
        return [Section(table, self._source, (*path, index)) for index, table in enumerate(tables)]
