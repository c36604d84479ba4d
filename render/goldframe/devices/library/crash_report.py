"""A worker's use of build/c/crash_report.c."""

from __future__ import annotations

import ctypes
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import cache
from pathlib import Path

from goldframe.devices.interface import WENT_ON_STATUS

_MAY_GO_ON, _WENT_ON = 1, 2


@contextmanager
def reporting_crashes(library: Path, past_undefined: bool) -> Iterator[None]:
    """Ends the process after a scene that used an undefined name, so none of its frames is sent."""
    going_on = _load(library)
    going_on.value = max(going_on.value, _MAY_GO_ON * past_undefined)
    try:
        yield
    finally:
        if going_on.value == _WENT_ON:
            os._exit(WENT_ON_STATUS)


@cache
def _load(library: Path) -> ctypes.c_int:
    return ctypes.c_int.in_dll(ctypes.CDLL(str(library), ctypes.RTLD_GLOBAL), "gf_going_on")
