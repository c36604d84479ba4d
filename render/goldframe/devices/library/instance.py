"""Gives one scene after another the app's library with fresh globals."""

from __future__ import annotations

import _thread
import ctypes
import mmap
import sys
from functools import cached_property
from typing import Any

from goldframe.build.built import Build
from goldframe.devices.library.app import open_fresh
from goldframe.devices.library.elf import Segment, plain_segments

_LANDMARK = "gf_host_claim"  # any function of the probe's tells where the library lies


class Instance:
    """Loading is most of what a short scene costs. So where it comes to the same, the library
    stays loaded, and its writable memory is put back as it was."""

    def __init__(self, build: Build) -> None:
        self._build = build
        self._segments = None
        if sys.platform == "linux":
            self._segments = plain_segments(build.library.read_bytes(), _LANDMARK.encode())
        self._ffi: Any = None
        self._lib: Any = None
        self._snapshots: list[_Snapshot] = []

    def open(self) -> tuple[Any, Any]:
        """cffi's `ffi` and `lib`."""
        if self._snapshots and self._is_open() and all(each.restore() for each in self._snapshots):
            return self._ffi, self._lib
        self._ffi, self._lib = ffi, lib = open_fresh(self._build)
        origin = int(ffi.cast("uintptr_t", getattr(lib, _LANDMARK)))
        self._snapshots = [_Snapshot(origin, segment) for segment in self._segments or ()]
        return ffi, lib

    def close(self) -> None:
        """A thread that the scene left could call the library during the next, were it open."""
        if _thread._count():
            self._snapshots = []
        if self._lib is not None and not self._snapshots:
            self._ffi.dlclose(self._lib)

    @cached_property
    def tables(self) -> Any:
        """To lend to the probe, whose own would be fresh pages each time, and slow to touch."""
        return self._ffi.new("char[]", self._lib.gf_host_table_bytes())

    def _is_open(self) -> bool:
        """A scene can close it."""
        try:
            return bool(getattr(self._lib, _LANDMARK))
        except self._ffi.error:
            return False


class _Snapshot:
    """The pages that came from the file are copied. Those after them are anonymous, and may be
    many, so they are handed back to Linux, which gives zeroes when they are next touched."""

    def __init__(self, origin: int, segment: Segment) -> None:
        self._start = start = origin + segment.start
        zeroes, end = (_page_after(start + size) for size in (segment.stored, segment.size))
        self._stored = ctypes.string_at(start, zeroes - start)
        self._zeroes = ctypes.c_void_p(zeroes), ctypes.c_size_t(end - zeroes)
        self._madvise = ctypes.CDLL(None).madvise

    def restore(self) -> bool:
        ctypes.memmove(self._start, self._stored, len(self._stored))
        return not self._madvise(*self._zeroes, mmap.MADV_DONTNEED)


def _page_after(address: int) -> int:
    return address + -address % mmap.PAGESIZE
