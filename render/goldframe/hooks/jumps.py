"""The machine code that diverts a function to its hook.

The compiler begins each function with instructions that do nothing. The diversion takes their
place: it stores a number in the hook's record, and jumps to the hook. That number says where the
function goes on, since one hook may serve several copies of an inline function.
"""

from __future__ import annotations

import struct
from collections.abc import Callable
from typing import NamedTuple


class Processor(NamedTuple):
    flags: tuple[str, ...]
    room: int  # bytes
    nothing: tuple[bytes, ...]  # how an instruction that does nothing may begin
    diversion: Callable[
        [int, int, int, int], bytes
    ]  # its address, the record, the number, the hook
    empty_loop: bytes  # a pattern for a jump to itself, or to a no-op just before it
    trap: bytes  # takes the place of that jump


def _x86_64(start: int, record: int, number: int, hook: int) -> bytes:
    store = b"\xc7\x05" + struct.pack("<ii", record - (start + 10), number)  # mov [rip+d], imm32
    return store + b"\xe9" + struct.pack("<i", hook - (start + 15))  # jmp


def _aarch64(start: int, record: int, number: int, hook: int) -> bytes:
    """x16 and x17 are the registers that any call may lose on its way."""
    pages = (record >> 12) - (start >> 12)
    return struct.pack(
        "<5I",
        0x90000010 | (pages & 3) << 29 | (pages >> 2 & 0x7FFFF) << 5,  # adrp x16
        0x52800011 | (number & 0xFFFF) << 5,  # movz w17
        0x72A00011 | (number >> 16 & 0xFFFF) << 5,  # movk w17, lsl 16
        0xB9000211 | (record & 0xFFF) >> 2 << 10,  # str w17, [x16, offset]
        0x14000000 | (hook - (start + 16)) >> 2 & 0x3FFFFFF,  # b
    )


PROCESSORS = {
    "x86_64": Processor(
        ("-fpatchable-function-entry=16", "-fcf-protection=none"),
        16,
        (b"\x90", b"\x0f\x1f", b"\x66\x0f\x1f", b"\x66\x2e", b"\x2e\x66", b"\x66\x66"),
        _x86_64,
        rb"\xeb\xfe|\x90\xeb\xfd",
        b"\x90\x06",  # after a no-op, since a report names the line of the byte before
    ),
    "aarch64": Processor(
        ("-fpatchable-function-entry=5", "-mbranch-protection=none"),
        20,
        (b"\x1f\x20\x03\xd5",),
        _aarch64,
        rb"\x00\x00\x00\x14|\x1f\x20\x03\xd5\xff\xff\xff\x17",
        b"\x06\x00\x00\x00",  # udf 6
    ),
}
