"""Other strings in place of the app's own, for one drawing."""

from __future__ import annotations

import struct
from typing import NamedTuple

from goldframe.probe.log import VALUES

_KEYS = struct.Struct("=2i")


class Phrase(NamedTuple):
    """A key, by its number, with the values of its placeholders."""

    key: int
    packed_values: bytes

    @classmethod
    def of(cls, key: int, values: tuple[int, ...]) -> Phrase:
        return cls(key, struct.pack(f"={len(values)}i", *values).ljust(VALUES.size, b"\0"))


class Trial(NamedTuple):
    swaps: tuple[tuple[int, Phrase], ...] = ()  # the app asks for a key, and gets the phrase
    overrides: tuple[tuple[int, str], ...] = ()  # the key's text

    def packed_swaps(self) -> bytes:
        """As an array of GfSwap."""
        return b"".join([_KEYS.pack(asked, key) + values for asked, (key, values) in self.swaps])
