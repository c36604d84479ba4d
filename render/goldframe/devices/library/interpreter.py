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


def python_command() -> list[str]:
    with suppress(OSError):  # Linux alone
        maps = Path("/proc/self/maps").read_bytes()
        is_fixed = os.fsencode(os.path.realpath(sys.executable)) in _LOW_FILE.findall(maps)
        if is_fixed and (loader := _LOADER.search(maps)):
            return [os.fsdecode(loader[1]), sys.executable]
    return [sys.executable]
