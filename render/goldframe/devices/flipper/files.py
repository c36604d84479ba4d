"""What is known of the firmware and of the app, once their files have been read."""

from __future__ import annotations

from bisect import bisect_right
from typing import NamedTuple

from goldframe.model.findings import Place


class Api(NamedTuple):
    major: int
    minor: int

    def __str__(self) -> str:
        return f"{self.major}.{self.minor}"


class Member(NamedTuple):
    offset: int
    size: int


class FirmwareFile(NamedTuple):
    image: bytes  # the flash, from its start
    api: Api
    functions: list[tuple[int, str]]  # in the order of their addresses
    addresses: dict[str, int]  # of functions and variables
    members: dict[str, Member]  # as in "Canvas.fb.font"; a type's own name gives its size

    def function_at(self, address: int) -> str:
        """Without the suffix that the compiler gives to a part or a copy of one."""
        index = bisect_right(self.functions, address, key=lambda function: function[0])
        return self.functions[index - 1][1].partition(".")[0] if index else ""


class FapFile(NamedTuple):
    name: str
    data: bytes
    api: Api
    code_bytes: int


class Row(NamedTuple):
    address: int
    place: Place | None
    begins_statement: bool


class DebugFile(NamedTuple):
    """The loader puts each section where it likes, so an address here is an offset in this file."""

    sections: dict[str, range]  # of code; C++ has one for each inline function
    functions: list[int]
    rows: list[Row]  # each lasts to the next


class CardFile(NamedTuple):
    path: str  # from the top of the card
    data: bytes | None  # None for a folder
