"""Memory at the device's own addresses, for its registers and flash."""

from __future__ import annotations

import ctypes
import mmap
import shlex
import sys
from collections.abc import Sequence
from functools import cache
from typing import Any

from goldframe.config.model import FILE_NAME, Region
from goldframe.devices.library.interpreter import python_command
from goldframe.model.errors import CannotRun

Span = tuple[int, int]  # a start and an end, at whole pages

_MAP_FIXED = 0x10
_MAP_NORESERVE = 0x4000 if sys.platform == "linux" else 0

_ours: set[Span] = set()


def map_memory(regions: Sequence[Region]) -> None:
    """Afresh. Where regions overlap, the later one counts."""
    for region in regions:
        if not _reserve(region.pages):
            cause = (
                f"memory at {region.start:#010x} cannot be mapped, since this process or the system"
                " uses addresses in that range; make it smaller, or stub the code that uses it"
            )
            raise CannotRun.at(FILE_NAME, region.line, cause + _advice())
    for region in regions:
        _map(region.pages, _MAP_FIXED)
    for index, region in enumerate(regions):
        # Zeroes are there already, and writing them would commit every page.
        for filled in [region] if region.fill else regions[:index]:
            start, end = max(region.start, filled.start), min(region.end, filled.end)
            if start < end and (filled.fill or filled.data):
                ctypes.memset(start, region.fill, end - start)
        ctypes.memmove(region.start, region.data, len(region.data))


def _reserve(span: Span) -> bool:
    """Without MAP_FIXED, the system gives another address rather than replace what is there."""
    for gap in _gaps(span):
        if (got := _map(gap, 0)) != gap[0]:
            _libc().munmap(ctypes.c_void_p(got), ctypes.c_size_t(gap[1] - gap[0]))
            return False
        _ours.add(gap)
    return True


def _advice() -> str:
    """For goldframe.load(), whose process is not started by us."""
    command = python_command()
    if len(command) == 1 or _libc().sbrk(ctypes.c_ssize_t(0)) >> 32:
        return ""
    return f". This Python puts its heap among such addresses, unless run as: {shlex.join(command)}"


def _gaps(span: Span) -> list[Span]:
    """Its parts that are not ours yet."""
    (start, end), gaps = span, []
    for first, last in sorted(_ours):
        gaps.append((start, min(first, end)))
        start = max(start, last)
    return [(first, last) for first, last in (*gaps, (start, end)) if first < last]


def _map(span: Span, more_flags: int) -> int:
    flags = mmap.MAP_PRIVATE | mmap.MAP_ANONYMOUS | _MAP_NORESERVE | more_flags
    address, size = ctypes.c_void_p(span[0]), ctypes.c_size_t(span[1] - span[0])
    access = mmap.PROT_READ | mmap.PROT_WRITE
    return int(_libc().mmap(address, size, access, flags, -1, ctypes.c_long(0)))


@cache
def _libc() -> Any:
    libc = ctypes.CDLL(None)
    libc.mmap.restype = libc.sbrk.restype = ctypes.c_void_p
    return libc
