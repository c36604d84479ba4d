"""What the simulator needs of whatever runs the app's code."""

from collections.abc import Sequence
from typing import NamedTuple, Protocol


class Crash(Exception):
    """The app did what would crash or hang a Flipper, or what the firmware's rules forbid."""


class Call(NamedTuple):
    """Of a firmware function. There may be more arguments than it takes."""

    name: str
    arguments: Sequence[int]


class Context(Protocol):
    def resume(self, result: int) -> Call | int:
        """Returns from the last call, and runs to the next or to the function's own return."""


class Machine(Protocol):
    def address_of(self, function: str) -> int: ...

    def read(self, address: int, size: int) -> bytes: ...

    def write(self, address: int, data: bytes) -> None: ...

    def reserve(self, size: int) -> int:
        """Memory that nothing else will be given."""

    def start(self, thread: str, function: int, *arguments: int) -> Context:
        """A call that has yet to run, on the stack of that thread."""


def read_text(machine: Machine, address: int) -> str:
    text = b""
    while (byte := machine.read(address + len(text), 1)) != b"\0":
        text += byte
    return text.decode()


def require(holds: object, complaint: str) -> None:
    if not holds:
        raise Crash(complaint)
