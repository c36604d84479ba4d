"""What the C library keeps for the whole worker, and would carry from one scene to the next.

The clocks and random sources are not here: probe/fixed_libc.c keeps them in the app's library.
"""

from __future__ import annotations

import _locale  # all that is needed of `locale`, which takes a millisecond to import
import ctypes
import os
import sys
import time
from functools import cache

_LOCALE = "en_US.UTF-8" if sys.platform == "darwin" else "C.UTF-8"
_USERS_CHOICES = ("LANGUAGE", "LOCPATH", "NLSPATH", "TZDIR")
_GLOBAL_LOCALE = ctypes.c_void_p(-1)
_TO_NEAREST = 0


def fix_zone_and_locale() -> None:
    """For a worker alone, since it changes the environment."""
    for name in list(os.environ):
        if name.startswith("LC_") or name in _USERS_CHOICES:
            del os.environ[name]
    os.environ.update(TZ="UTC0", LANG=_LOCALE)
    time.tzset()
    libc = ctypes.CDLL(None)
    libc.setlocale(_locale.LC_ALL, b"C")
    libc.setlocale(_locale.LC_CTYPE, b"")  # as Python does when it starts


class _Surroundings:
    def __init__(self) -> None:
        self._libc = ctypes.CDLL(None)
        self._locale = _locale.setlocale(_locale.LC_ALL)
        self._variables = dict(os.environ)
        self._no_tokens = ctypes.create_string_buffer(1)
        self._next_option = ctypes.c_int.in_dll(self._libc, "optind")
        self._environ = ctypes.c_void_p.in_dll(self._libc, "environ")
        # setenv() and its kin either change this copy or replace it, and both are quick to see.
        entries = [name + b"=" + value for name, value in os.environb.items()]
        self._entries = (ctypes.c_char_p * (len(entries) + 1))(*entries)
        self._unchanged = bytes(self._entries)
        self._lend_entries()
        self.restore()

    def restore(self) -> None:
        """Before the library is closed, since putenv() and strtok() keep pointers into it."""
        libc = self._libc
        is_lent = self._environ.value == ctypes.addressof(self._entries)
        if not is_lent or bytes(self._entries) != self._unchanged:
            os.environ.clear()
            os.environ.update(self._variables)
            self._lend_entries()
        libc.tzset()
        libc.uselocale(_GLOBAL_LOCALE)
        if _locale.setlocale(_locale.LC_ALL) != self._locale:
            _locale.setlocale(_locale.LC_ALL, self._locale)
        libc.strtok(self._no_tokens, b"")
        libc.mbtowc(None, None, None)
        libc.srand(1)  # for other libraries that the app calls
        libc.fesetround(_TO_NEAREST)
        self._next_option.value = 1

    def _lend_entries(self) -> None:
        ctypes.memmove(self._entries, self._unchanged, len(self._unchanged))
        self._environ.value = ctypes.addressof(self._entries)
        time.tzset()


@cache
def surroundings() -> _Surroundings:
    """As the scenes' modules left them. Kept for good, since the C library points into them."""
    return _Surroundings()
