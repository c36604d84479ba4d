"""Compiled Python, kept with the source that it came from.

Python's own cache goes by size and whole seconds, so a quick edit of a scene could go unseen.
"""

from __future__ import annotations

import marshal
import sys
import zlib
from contextlib import suppress
from pathlib import Path
from types import CodeType

from goldframe.model.files import write_atomically


def compiled(source: bytes, name: str, folder: Path) -> CodeType:
    """`name` is the file's, in tracebacks. `folder` keeps one version of each."""
    origin = (source, name, sys.version, sys.flags.optimize)
    kept = folder / f"{zlib.crc32(name.encode(errors='surrogateescape')):08x}.bytecode"
    with suppress(OSError, EOFError, TypeError, ValueError):
        data = kept.read_bytes()
        if zlib.crc32(data[4:]).to_bytes(4) == data[:4]:
            known, code = marshal.loads(data[4:])
            if known == origin and isinstance(code, CodeType):
                return code
    made = compile(source, name, "exec", dont_inherit=True)
    data = marshal.dumps((origin, made))
    with suppress(OSError):
        write_atomically(kept, zlib.crc32(data).to_bytes(4) + data)
    return made
