"""Has Python keep a module's bytecode in a folder of ours, as a hash-checked .pyc (PEP 552).

The usual kind goes by size and whole seconds, so a quick edit of a scene could go unseen.
"""

from __future__ import annotations

import sys
from contextlib import suppress
from importlib.machinery import SourceFileLoader
from importlib.util import MAGIC_NUMBER
from pathlib import Path
from types import CodeType

_CHECKED = MAGIC_NUMBER + (0b11).to_bytes(4, "little")
_STALE = _CHECKED + bytes(8)  # Python replaces a stale .pyc by one of the same kind


class CheckedLoader(SourceFileLoader):
    def __init__(self, folder: Path, fullname: str, path: str) -> None:
        super().__init__(fullname, path)
        self._pyc = f"{folder}/{fullname}.pyc"

    def get_code(self, fullname: str | None) -> CodeType | None:
        before, sys.dont_write_bytecode = sys.dont_write_bytecode, False
        try:
            with suppress(EOFError, ValueError, TypeError, ImportError):  # the .pyc is damaged
                return super().get_code(self.name)
            Path(self._pyc).unlink(missing_ok=True)
            return super().get_code(self.name)
        finally:
            sys.dont_write_bytecode = before

    def get_data(self, path: str) -> bytes:
        if not path.endswith(".pyc"):
            return super().get_data(path)
        with suppress(OSError):
            if (data := super().get_data(self._pyc)).startswith(_CHECKED) and data[16:]:
                return data
        return _STALE

    def set_data(self, path: str, data: bytes, *, _mode: int = 0o666) -> None:  # type: ignore[override]
        super().set_data(self._pyc, data)
