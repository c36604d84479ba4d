"""Byte-pair packing: each byte value that no string uses stands for a frequent pair of others."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping
from itertools import pairwise
from typing import NamedTuple

_NO_SUCH_KEY = b"?"  # a text of the generated C's own


class Packed(NamedTuple):
    texts: dict[str, bytes]  # by key
    pairs: dict[int, tuple[int, int]]
    depth: int  # to which pairs nest


def pack(texts: Mapping[str, bytes]) -> Packed:
    """A zero is never part of a pair, so strings and plural forms still end where they did."""
    whole = b"\0".join(texts.values())
    pairs: dict[int, tuple[int, int]] = {}
    depths: Counter[int] = Counter()
    for code in sorted(set(range(1, 256)) - set(whole + _NO_SUCH_KEY)):
        counts = Counter(pairwise(whole))
        pair = max(filter(all, counts), key=counts.__getitem__, default=None)
        if pair is None or counts[pair] < 2:
            break
        whole = whole.replace(bytes(pair), bytes([code]))
        pairs[code] = pair
        depths[code] = 1 + max(depths[half] for half in pair)
    pieces = iter(whole.split(b"\0"))
    packed = {
        key: b"\0".join(next(pieces) for _ in range(text.count(0) + 1))
        for key, text in texts.items()
    }
    return Packed(packed, pairs, max(depths.values(), default=0))
