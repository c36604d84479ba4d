"""The ready hooks that c.hooks may name. Their code is in probe/hooks/."""

from __future__ import annotations

from typing import NamedTuple


class ReadyHook(NamedTuple):
    files: tuple[str, ...]  # its sources, and the headers that they need
    library: tuple[
        str, ...
    ]  # fnmatch's patterns for the library's files, with a / before each path


READY_HOOKS: dict[str, ReadyHook] = {}
