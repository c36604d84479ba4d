"""This PC as a Machine."""

import ctypes
import hashlib
import os
import shlex
import subprocess
from collections.abc import Iterable
from pathlib import Path

from goldframe.build.compiler import find_compiler
from simulator.machine import Call

HERE = Path(__file__).resolve().parent
ROOT = HERE.parents[1]
FAP = ROOT / "fap"
INCLUDE = HERE / "include"

THREAD_BYTES = 1 << 17
# Enums and chars as on the device, and the firmware's heap.
FLAGS = shlex.split(
    "-O0 -pipe -shared -fPIC -fshort-enums -funsigned-char "
    "-Dmalloc=simulator_malloc -Dfree=simulator_free"
)


def build(sources: Iterable[Path]) -> Path:
    """A library of these sources and the firmware's functions, kept until an input changes."""
    files = [*sources, HERE / "host.c"]
    compiler = find_compiler(ROOT).command
    command = [*compiler, *FLAGS, f"-I{INCLUDE}", f"-I{FAP}", *map(str, files)]
    digest = hashlib.sha256(repr(command).encode())
    for path in [*files, *sorted([*FAP.rglob("*.h"), *INCLUDE.rglob("*.h")])]:
        digest.update(path.read_bytes())
    library = ROOT / ".goldframe" / "firmware" / f"{digest.hexdigest()[:20]}.so"
    if not library.exists():
        library.parent.mkdir(parents=True, exist_ok=True)
        draft = library.with_suffix(f".{os.getpid()}")
        subprocess.run([*command, "-o", draft], check=True)
        draft.replace(library)
    return library


class _Thread(ctypes.Structure):
    _fields_ = (("call", ctypes.c_char_p), ("values", ctypes.c_size_t * 6))


class _Coroutine:
    def __init__(self, library: ctypes.CDLL, thread: _Thread) -> None:
        self._library = library
        self._thread = thread

    def resume(self, result: int) -> Call | int:
        thread = self._thread
        self._library.host_resume(ctypes.byref(thread), ctypes.c_size_t(result))
        return Call(thread.call.decode(), thread.values[:]) if thread.call else thread.values[0]


class Host:
    def __init__(self, library: Path) -> None:
        self._library = ctypes.CDLL(str(library))
        self._blocks: list[ctypes.Array[ctypes.c_char]] = []
        self._threads: dict[str, _Thread] = {}

    def address_of(self, function: str) -> int:
        return ctypes.cast(self._library[function], ctypes.c_void_p).value or 0

    def read(self, address: int, size: int) -> bytes:
        return ctypes.string_at(address, size)

    def write(self, address: int, data: bytes) -> None:
        ctypes.memmove(address, data, len(data))

    def reserve(self, size: int) -> int:
        self._blocks.append(ctypes.create_string_buffer(size))
        return ctypes.addressof(self._blocks[-1])

    def start(self, thread: str, function: int, *arguments: int) -> _Coroutine:
        if thread not in self._threads:
            self._threads[thread] = _Thread.from_address(self.reserve(THREAD_BYTES))
        words = map(ctypes.c_size_t, (THREAD_BYTES, function, *arguments, 0, 0, 0)[:5])
        self._library.host_start(ctypes.byref(self._threads[thread]), *words)
        return _Coroutine(self._library, self._threads[thread])
