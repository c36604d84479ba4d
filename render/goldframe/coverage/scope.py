"""The drawing code: files that make a probed call, whether or not any scene runs them."""

from __future__ import annotations

import os
import re

from goldframe.build.compiler import as_argument
from goldframe.build.plan import Plan

_MARKER = re.compile(r'^# \d+ "((?:[^"\\]|\\.)*)".*$', re.M)
_ESCAPE = re.compile(rb"\\([0-7]{3}|.)")


def drawing_files_in(plan: Plan, source: str) -> set[str]:
    """The source and its headers, as far as they are in scope. Macros hide the calls, hence -E."""
    _, *parts = _MARKER.split(plan.compiler.run(*plan.app_flags, "-E", as_argument(source)))
    codes: dict[str, str] = {}
    for name, code in zip(parts[::2], parts[1::2], strict=True):
        codes[name] = codes.get(name, "") + code
    files = {_file_name(name): "gf_probe_" in code for name, code in codes.items()}
    return {
        file
        for file, draws in files.items()
        if (draws and not file.endswith("gf_probe.h")) or file in plan.config.covered
    }


def _file_name(written: str) -> str:
    def unescape(escape: re.Match[bytes]) -> bytes:
        return bytes([int(escape[1], 8)]) if len(escape[1]) == 3 else escape[1]

    name = _ESCAPE.sub(unescape, written.encode(errors="surrogateescape"))
    return os.path.normpath(os.fsdecode(name))
