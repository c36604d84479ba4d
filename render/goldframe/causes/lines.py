"""Splits a hunk, since git makes one of two edits on neighbouring lines."""

from __future__ import annotations

import re
from collections.abc import Iterator
from difflib import SequenceMatcher
from itertools import product, zip_longest

Lines = tuple[bytes, ...]

_MOST_PAIRS = 900  # of an old and a new line to compare
_LEAST_LIKENESS = 0.6
_OPENING = re.compile(rb"[(\[{]|/\*|^\s*#\s*if", re.M)
_CLOSING = re.compile(rb"[)\]}]|\*/|^\s*#\s*endif", re.M)


def split_hunk(removed: Lines, added: Lines) -> list[tuple[Lines, Lines]]:
    """A line to each part, but for lines that mean something else without the next."""
    parts: list[tuple[Lines, Lines]] = []
    for old, new in _paired(removed, added):
        if parts and _goes_on(*parts[-1], old or new):
            parts[-1] = parts[-1][0] + old, parts[-1][1] + new
        else:
            parts.append((old, new))
    return parts


def _paired(removed: Lines, added: Lines) -> Iterator[tuple[Lines, Lines]]:
    """Each old line with the new one that is most like it, or else with the next in turn."""
    pairs = len(removed) * len(added)
    if 1 < pairs <= _MOST_PAIRS:
        likeness, old, new = max(
            (SequenceMatcher(None, removed[old], added[new]).quick_ratio(), -old, -new)
            for old, new in product(range(len(removed)), range(len(added)))
        )
        if likeness >= _LEAST_LIKENESS:
            old, new = -old, -new
            yield from _paired(removed[:old], added[:new])
            yield (removed[old],), (added[new],)
            yield from _paired(removed[old + 1 :], added[new + 1 :])
            return
    for was, now in zip_longest(removed, added):
        yield (was,) if was else (), (now,) if now else ()


def _goes_on(old: Lines, new: Lines, following: Lines) -> bool:
    """It has left a bracket open, or it has added or removed a line such as `if(ready)`."""
    if _depth(old) != _depth(new):
        return True
    return not (old and new) and _indent(following[0]) > _indent((old or new)[0])


def _depth(lines: Lines) -> int:
    text = b"".join(lines)
    return len(_OPENING.findall(text)) - len(_CLOSING.findall(text))


def _indent(line: bytes) -> int:
    return len(line) - len(line.lstrip()) if line.strip() else 0
