"""The strings that the app hands to the firmware's views, so that their texts have its lines."""

from __future__ import annotations

from functools import partial
from typing import NamedTuple

from goldframe.devices.flipper import symbols
from goldframe.devices.flipper.machine import Machine

_MOST_STRINGS = 512
_TELLING_LENGTH = 3  # anything shorter is a part of too many others


class _String(NamedTuple):
    address: int  # some views keep it, and draw whatever is there later
    sites: tuple[int, ...]


Handed = dict[bytes, _String]  # the latest last


class HandedStrings:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self._strings: Handed = {}
        for places, functions in symbols.TAKE_STRINGS.items():
            machine.trap(functions, partial(self._note, places), only_from_app=True)

    def save(self) -> Handed:
        return self._strings.copy()

    def restore(self, strings: Handed) -> None:
        self._strings = strings.copy()

    def _note(self, places: tuple[int, ...]) -> None:
        machine, strings = self._machine, self._strings
        for address in map(machine.argument, places):
            if string := machine.string(address):
                strings.pop(string, None)
                strings[string] = _String(address, machine.sites_of(machine.state.now))
        while len(strings) > _MOST_STRINGS:
            del strings[next(iter(strings))]

    def sites_of(self, text: str) -> tuple[int, ...]:
        """A view may have wrapped the string, or have shortened it with dots."""
        drawn = text.encode()
        if exact := self._strings.get(drawn):
            return exact.sites
        part = drawn.removesuffix(b"...").removesuffix(b"-")
        for string, (address, sites) in reversed(self._strings.items()):
            now = self._machine.string(address)
            if now == drawn or (len(part) >= _TELLING_LENGTH and (part in string or part in now)):
                return sites
        return ()
