"""Starts Python so that its heap stays away from a device's addresses.

A Python that is linked at a fixed address, as Debian's is, gets its heap at a random place in the
first gigabyte. A register there could not be mapped, or would be written with no crash. When the
dynamic loader is started as the program, Linux puts the heap above every 32-bit address.
"""

from __future__ import annotations

import os
import re
import sys
from contextlib import suppress
from pathlib import Path

_LOW_FILE = re.compile(rb"^[0-9a-f]{8}-[^/\n]*(/.*)$", re.M)
_LOADER = re.compile(rb"^[^/\n]*(/.*/ld-[\w.-]+\.so[\d.]*)$", re.M)
_GLIBC_WITH_ARGV0 = [2, 33]


def python_command() -> list[str]:
    """The loader looks for Python's libraries beside the file as it is named, links and all.

    So it gets the real file, and Python the name by which it finds its virtual environment.
    """
    with suppress(OSError, ValueError):  # Linux with glibc alone
        glibc = list(map(int, re.findall(r"\d+", os.confstr("CS_GNU_LIBC_VERSION") or "")))
        maps, program = Path("/proc/self/maps").read_bytes(), os.path.realpath(sys.executable)
        is_fixed = os.fsencode(program) in _LOW_FILE.findall(maps)
        if is_fixed and glibc >= _GLIBC_WITH_ARGV0 and (loader := _LOADER.search(maps)):
            return [os.fsdecode(loader[1]), "--argv0", sys.executable, program]
    return [sys.executable]
