"""The firmware's heap, and the handles of what it allocates for an app."""

from itertools import count
from typing import TypeVar

from simulator.machine import Crash, Machine, require

T = TypeVar("T")

GUARD = b"\xa5" * 16
FREED = b"\xdd"


class Heap:
    def __init__(self, machine: Machine) -> None:
        self._machine = machine
        self.blocks: dict[int, int] = {}  # sizes by address, oldest first
        self.total_bytes = 0  # of all that was ever allocated, queues too
        self._freed: dict[int, int] = {}
        self._objects: dict[int, object] = {}
        self._handles = count(0x10, 4)  # no memory is there

    def malloc(self, size: int) -> int:
        require(size, "malloc(0)")
        start = self._machine.reserve(size + 2 * len(GUARD))
        self._machine.write(start, GUARD + bytes(size) + GUARD)
        self.blocks[start + len(GUARD)] = size
        self.total_bytes += size
        return start + len(GUARD)

    def free(self, address: int) -> None:
        if not address:
            return
        require(address in self.blocks, "free of what is not allocated")
        size = self._freed[address] = self.blocks.pop(address)
        guarded = self._machine.read(address - len(GUARD), size + 2 * len(GUARD))
        require(guarded.startswith(GUARD) and guarded.endswith(GUARD), "a block was overrun")
        self._machine.write(address, FREED * size)

    def is_freed(self, address: int) -> bool:
        return any(start <= address < start + size for start, size in self._freed.items())

    def adopt(self, thing: object) -> int:
        handle = next(self._handles)
        self._objects[handle] = thing
        return handle

    def get(self, handle: int, kind: type[T]) -> T:
        thing = self._objects.get(handle)
        if not isinstance(thing, kind):
            raise Crash(f"a {kind.__name__} is used that is NULL, freed or never was one")
        return thing

    def release(self, handle: int, kind: type[T]) -> T:
        thing = self.get(handle, kind)
        del self._objects[handle]
        return thing

    def check_empty(self) -> None:
        left = [type(thing).__name__ for thing in self._objects.values()]
        left += [f"{size} bytes" for size in self.blocks.values()]
        require(not left, f"not freed or closed at exit: {', '.join(left)}")
        for address, size in self._freed.items():
            require(self._machine.read(address, size) == FREED * size, "a freed block was written")
