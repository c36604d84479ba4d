"""Learns which files a command uses, from the log of c/opened_files.c."""

from __future__ import annotations

import os
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import NamedTuple

from goldframe.build.compiler import find_compiler
from goldframe.build.support import compile_support
from goldframe.config.model import Config
from goldframe.model.digests import digest_of, own_version

_NO_FILES = ("/proc/", "/dev/", "/sys/")
_GO_NOTE = b"Go\0\0"  # such a program makes its system calls itself


class Opened(NamedTuple):
    """Paths are absolute."""

    read: set[str]
    written: set[str]
    listed: set[str]
    is_complete: bool


@contextmanager
def logging_to(log: Path, config: Config) -> Iterator[dict[str, str]]:
    """Gives the variables that make a process log there."""
    if sys.platform != "linux":
        yield {}
        return
    compiler = find_compiler(config.root)
    library = config.work / "build" / f"opened-{digest_of(own_version(), compiler.identity)}.so"
    if not library.exists():
        for old in library.parent.glob("opened-*.so"):
            old.unlink()
        draft = library.with_suffix(".tmp")
        compile_support(compiler, "opened_files.c", draft, "-O0", "-fno-builtin", "-shared")
        draft.replace(library)
    with library.open("rb") as file:  # LD_PRELOAD cannot hold a path that has a space
        preload = f"/proc/{os.getpid()}/fd/{file.fileno()} {os.environ.get('LD_PRELOAD', '')}"
        yield {"LD_PRELOAD": preload, "GOLDFRAME_OPENED": str(log), "UV_USE_IO_URING": "0"}


def read_log(log: Path) -> Opened:
    paths: dict[str, set[str]] = {kind: set() for kind in "rwlxfps"}
    starting, spawned, begun = dict[str, bool](), set[str](), set[str]()
    for record in filter(None, os.fsdecode(log.read_bytes()).split("\0")):
        process, _, path = record[1:].partition(" ")
        if record[0] in "xfs":
            starting[process] = record[0] == "x"
        if record[0] in "ps":
            (spawned if record[0] == "p" else begun).add(process)
        if not path.startswith(_NO_FILES):
            paths[record[0]].add(_tidy(path))
    saw_all = bool(begun) and spawned <= begun and not any(starting.values())
    is_complete = saw_all and not any(map(_is_go, paths["s"]))
    read = set[str]().union(*(paths[kind] for kind in "rxps"))
    return Opened(read, paths["w"], paths["l"], is_complete)


def _tidy(path: str) -> str:
    """What `..` means depends on the links before it."""
    before, climb, after = path.rpartition("/../")
    return os.path.normpath(f"{os.path.realpath(before + climb)}/{after}" if climb else path)


def _is_go(program: str) -> bool:
    with suppress(OSError), Path(program).open("rb") as file:
        return _GO_NOTE in file.read(4096)
    return False
