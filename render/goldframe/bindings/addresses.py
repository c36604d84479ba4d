"""Lets `ffi.addressof(lib, name)` take a constant, which cffi alone refuses."""

from __future__ import annotations

import ctypes
import os
from typing import Any

import _cffi_backend

POINTER_TO = "gf_pointer_to_"  # before a variable's name, it names the type of its address


class FFI(_cffi_backend.FFI):
    _files: dict[int, str] = {}  # noqa: RUF012  by the id of each lib, which takes no attributes

    def dlopen(self, file: str, flags: int = 0, /) -> Any:  # type: ignore[override]
        lib = super().dlopen(file, flags)
        self._files[id(lib)] = file
        return lib

    def addressof(self, subject: Any, /, *path: Any) -> Any:
        try:
            return super().addressof(subject, *path)
        except (AttributeError, self.error):
            is_lib = isinstance(subject, _cffi_backend.Lib) and id(subject) in self._files
            pointer = f"{POINTER_TO}{path[0]}" if is_lib and len(path) == 1 else None
            if pointer not in self.list_types()[0]:
                raise
            if not (address := _find(self._files[id(subject)], path[0])):
                raise
            return self.cast(str(pointer), address)


def _find(file: str, name: str) -> int | None:
    """The loader knows an open library by the name that opened it, even if its file is gone."""
    library = ctypes.CDLL(file, os.RTLD_NOLOAD)
    try:
        return ctypes.addressof(ctypes.c_char.in_dll(library, name))
    except ValueError:
        return None
    finally:
        ctypes.CDLL(None).dlclose(ctypes.c_void_p(library._handle))
