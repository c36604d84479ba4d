"""Splits a block of pieces into smaller ones that build when they are applied in turn."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator
from itertools import chain, groupby

from goldframe.causes.diffs import Piece

Block = tuple[Piece, ...]
Builds = Callable[[Iterable[Block]], bool]  # on top of whatever comes before the whole block

_FEW = 4  # more are halved, so that a half with no effect costs one trial
_MOST_LINES = 16  # to try one by one
_MOST_WORDS = 6
_NAME, _WORD = re.compile(rb"[a-z_]\w*"), re.compile(rb"[a-z]{3,}")


def split(block: Block, builds: Builds) -> list[Block]:
    """It stays whole if its pieces build only together."""
    for parts in _partitions(block):
        if len(ordered := _in_order(parts, builds)) > 1:
            return ordered
    return [block]


def hunks_of(block: Block) -> list[Block]:
    return [tuple(own) for _, own in groupby(block, key=lambda piece: (piece.file, piece.hunk))]


def joined(blocks: Iterable[Block]) -> Block:
    return tuple(sorted(chain(*blocks)))


def _partitions(block: Block) -> Iterator[list[Block]]:
    """From the coarse to the fine."""
    hunks = hunks_of(block)
    lines: list[Block] = [(piece,) for piece in block]
    for units in (hunks, lines) if 1 < len(hunks) < len(lines) else (lines,):
        if len(units) <= _FEW:
            yield units
        else:
            yield [joined(units[: len(units) // 2]), joined(units[len(units) // 2 :])]
        for kin in _sharing_a_word(units):
            yield [joined(kin), joined(unit for unit in units if unit not in kin)]
        if len(units) == len(hunks) or len(units) <= _MOST_LINES:
            yield units


def _in_order(parts: list[Block], builds: Builds) -> list[Block]:
    """First those that build by themselves, and last those that nothing needs."""
    first: list[Block] = []
    last: list[Block] = []
    rest = list(parts)
    for part in parts:
        if rest[1:] and builds([*first, part]):
            first.append(part)
            rest.remove(part)
    for part in rest[::-1]:
        others = [other for other in rest if other != part]
        if others and builds([*first, *others]):
            last.insert(0, part)
            rest = others
    return [*first, joined(rest), *last]


def _sharing_a_word(units: list[Block]) -> list[tuple[Block, ...]]:
    """Such as the hunks of one renaming. Words that came or went are the likeliest."""
    changed: dict[bytes, list[Block]] = {}
    present: dict[bytes, list[Block]] = {}
    for unit in units:
        old = _words(line for piece in unit for line in piece.removed)
        new = _words(line for piece in unit for line in piece.added)
        for index, words in ((changed, old ^ new), (present, old | new)):
            for word in sorted(words):
                index.setdefault(word, []).append(unit)
    sets = (sorted(index.values(), key=len, reverse=True) for index in (changed, present))
    useful = (tuple(kin) for kin in chain(*sets) if 1 < len(kin) < len(units))
    return list(dict.fromkeys(useful))[:_MOST_WORDS]


def _words(lines: Iterable[bytes]) -> set[bytes]:
    """The parts of names too, since the key `menu.boil` is STR_MENU_BOIL in C."""
    text = b"".join(lines).lower()
    return {*_NAME.findall(text), *_WORD.findall(text)}
