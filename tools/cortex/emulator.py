"""An emulated Cortex-M4 with an image loaded. It is a Machine for the firmware simulator."""

import os
import struct
import tempfile
from functools import cache
from importlib.util import find_spec
from pathlib import Path
from typing import Any, NamedTuple

import cffi

from cortex.image import BASE, Image
from goldframe import CannotRun
from goldframe.build.compiler import find_compiler
from simulator.machine import Call, Crash

# Nothing is mapped at 0, nor below a stack.
CODE_END = 0x40000
STACK_BYTES = 0x8000
STACKS = {"app": 0x48000, "gui": 0x58000, "loader": 0x68000}
HEAP, MEMORY_END = 0x78000, 0x90000
PAINT = b"\xa5"
MOST_INSTRUCTIONS = 64_000_000  # between two calls of the firmware: a second of the device's time

ffi = cffi.FFI()
ffi.cdef("""
typedef struct {
    uint32_t r[4], ip, sp, lr, pc;
    uint64_t instructions, limit;
    uint8_t* memory;
    void* engine;
} Core;
const char* core_open(Core* core);
const char* core_map(Core* core, uint32_t start, uint32_t size, bool is_code);
const char* core_run(Core* core, uint32_t until);
void core_close(Core* core);
""")


@cache
def core_library() -> Any:
    """core.c, built against the library and headers that unicorn's package brings."""
    spec = find_spec("unicorn")
    if not spec or not spec.origin:
        raise CannotRun("unicorn is not installed. `make device` installs it, and runs this tool")
    package = Path(spec.origin).parent
    unicorn = min(package.glob("lib/libunicorn.*2*"))
    flags = ["-O2", "-shared", "-fPIC", f"-I{package}/include", f"-Wl,-rpath,{unicorn.parent}"]
    with tempfile.TemporaryDirectory() as folder:
        source, library = Path(__file__).with_name("core.c"), Path(folder, "core.so")
        find_compiler(package).run(*flags, str(source), str(unicorn), "-o", str(library))
        return ffi.dlopen(str(library))


def _text(complaint: Any) -> str:
    return os.fsdecode(ffi.string(complaint))


class Returned(NamedTuple):
    value: int
    instructions: int


class _Thread:
    def __init__(self, emulator: "Emulator", stack: int) -> None:
        self._emulator = emulator
        self._top = stack + STACK_BYTES
        self._lib = lib = core_library()
        fields = ffi.new("Core*", {"memory": emulator.memory})
        self._require(lib.core_open(fields))
        self.core = ffi.gc(fields, lib.core_close)
        self._require(lib.core_map(self.core, BASE, CODE_END - BASE, True))
        self._require(lib.core_map(self.core, stack, STACK_BYTES, False))
        self._require(lib.core_map(self.core, HEAP, MEMORY_END - HEAP, False))
        self._begun = False

    def begin(self, function: int, arguments: tuple[int, ...]) -> None:
        core, stacked = self.core, arguments[4:]
        core.r = (*arguments, 0, 0, 0, 0)[:4]
        core.sp = self._top - 8 * ((len(stacked) + 1) // 2)
        self._emulator.write(core.sp, struct.pack(f"<{len(stacked)}I", *stacked))
        core.pc, core.lr = function, self._emulator.address_of("returned")
        self._begun = False

    def resume(self, result: int) -> Call | int:
        core, image = self.core, self._emulator.image
        if self._begun:
            core.r[0], core.pc = result % 2**32, core.lr
        self._begun = True
        core.limit = core.instructions + MOST_INSTRUCTIONS
        if complaint := self._lib.core_run(core, image.symbols["trap"]):
            raise Crash(f"in {image.function_at(core.pc)}: {_text(complaint)}")
        if core.ip == 0:
            return int(core.r[0])
        stacked = struct.unpack("<2I", self._emulator.read(core.sp, 8))
        return Call(image.traps[core.ip], [*core.r, *stacked])

    @staticmethod
    def _require(complaint: Any) -> None:
        if complaint:
            raise CannotRun(f"unicorn: {_text(complaint)}")


class Emulator:
    def __init__(self, image: Image) -> None:
        self.image = image
        self.memory = ffi.new("uint8_t[]", MEMORY_END)
        self._bytes = ffi.buffer(self.memory)
        self._free = HEAP
        self._threads: dict[str, _Thread] = {}
        self.write(BASE, image.code)
        for stack in STACKS.values():
            self.write(stack, PAINT * STACK_BYTES)

    def address_of(self, function: str) -> int:
        return self.image.symbols[function] | 1

    def read(self, address: int, size: int) -> bytes:
        return bytes(self._bytes[address : address + size])

    def write(self, address: int, data: bytes) -> None:
        self._bytes[address : address + len(data)] = data

    def reserve(self, size: int) -> int:
        address, self._free = self._free, self._free + (size + 7) // 8 * 8
        if self._free > MEMORY_END:
            raise Crash("out of memory")
        return address

    def start(self, thread: str, function: int, *arguments: int) -> _Thread:
        if thread not in self._threads:
            self._threads[thread] = _Thread(self, STACKS[thread])
        self._threads[thread].begin(function, arguments)
        return self._threads[thread]

    def call(self, function: str, *arguments: int) -> Returned:
        """Of portable code, which has no use for the firmware."""
        thread = self.start("app", self.address_of(function), *arguments)
        before = thread.core.instructions
        outcome = thread.resume(0)
        if isinstance(outcome, Call):
            raise Crash(f"{function} calls the firmware's {outcome.name}")
        return Returned(outcome, thread.core.instructions - before)

    def stack_used(self, thread: str) -> int:
        return len(self.read(STACKS[thread], STACK_BYTES).lstrip(PAINT))
