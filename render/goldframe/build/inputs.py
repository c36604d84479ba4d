"""What a run of a tool depends on, and the present state of those things."""

from __future__ import annotations

import hashlib
import io
import os
import stat
import time
from collections.abc import Iterable, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from goldframe.model.digests import digest_of, signature_of

ABSENT = "absent"
PRECOMPILED = (".gch", ".pch")
# A file that is written twice within one tick of its file system's clock keeps its times.
_TICK_NS = 3_000_000_000
_LARGE_BYTES = 4 << 20

Remembered = dict[str, list[str]]  # for a file's name, a signature and the digest that went with it


class Inputs(NamedTuple):
    """Names are absolute, or relative to the suite's root."""

    # Their contents count, and so does their absence. Of a name that ends in a slash, it counts
    # where its symbolic links lead.
    files: Sequence[str] = ()
    folders: Sequence[str] = ()  # where #include looks; each ends in a slash, or is empty
    headers: Sequence[str] = ()  # what it looks for; it counts which of the folders have them
    complete: bool = True  # False if the tool may have depended on more than this


def merged(parts: Iterable[Inputs]) -> Inputs:
    files, folders, headers, complete = zip(Inputs(), *parts, strict=True)
    return Inputs(_union(files), _union(folders), _union(headers), all(complete))


def _union(lists: Iterable[Iterable[str]]) -> list[str]:
    return list(dict.fromkeys(chain.from_iterable(lists)))


class Snapshot:
    """Looks at each file and folder once, so its answers agree with one another."""

    def __init__(self, root: Path, remembered: Remembered | None = None) -> None:
        self._root, self._real_root = f"{root}/", f"{os.path.realpath(root)}/"
        self._remembered = {} if remembered is None else remembered
        self._settled = time.time_ns() - _TICK_NS
        self._digests: dict[str, str] = {}
        self._listings: dict[str, tuple[set[str], list[str]]] = {}
        self._are_files: dict[str, bool] = {}

    def path(self, name: str) -> str:
        return name if name.startswith("/") else self._root + name

    def state(self, inputs: Inputs) -> str:
        digests = ",".join(map(self.digest, inputs.files))
        return digest_of(
            "\0".join(inputs.files), digests, "\0".join(self.shadowing_headers(inputs))
        )

    def digest(self, name: str) -> str:
        if name not in self._digests:
            try:
                self._digests[name] = self._digest(self.path(name))
            except OSError:
                self._digests[name] = ABSENT
        return self._digests[name]

    def is_file(self, name: str) -> bool:
        if name not in self._are_files:
            self._are_files[name] = os.path.isfile(self.path(name))  # noqa: PTH113
        return self._are_files[name]

    def text(self, name: str) -> bytes:
        """Empty, if there is no such file."""
        if not self.is_file(name):
            return b""
        try:
            with io.FileIO(self.path(name)) as file:
                return file.readall()
        except OSError:
            return b""

    def shadowing_headers(self, inputs: Inputs) -> list[str]:
        """The other files that the same #includes could find, and any precompiled headers."""
        by_start: dict[str, list[str]] = {}
        for header in inputs.headers:
            by_start.setdefault(header.partition("/")[0].lower(), []).append(header)
        starts, paths, precompiled = set(by_start), set(), []
        for folder in inputs.folders:
            entries, more = self._listing(folder)
            precompiled += more
            for start in entries & starts:
                paths.update([folder + header for header in by_start[start]])
        return sorted([*filter(self.is_file, paths.difference(inputs.files)), *precompiled])

    def _listing(self, folder: str) -> tuple[set[str], list[str]]:
        """In lower case, since some file systems find a name in any case."""
        if folder not in self._listings:
            try:
                entries = ["..", *os.listdir(self.path(folder))]  # noqa: PTH208
            except OSError:
                entries = []
            precompiled = [folder + entry for entry in entries if entry.endswith(PRECOMPILED)]
            self._listings[folder] = set(map(str.lower, entries)), precompiled
        return self._listings[folder]

    def _digest(self, path: str) -> str:
        """The project's files are read. For others, a signature that is old enough will do."""
        if path.endswith("/"):
            return os.path.realpath(path).removeprefix(self._real_root)
        if not os.access(path, os.R_OK):
            return ABSENT
        status = os.stat(path)  # noqa: PTH116
        if not stat.S_ISREG(status.st_mode):
            return ABSENT
        own, large = path.startswith(self._root), status.st_size > _LARGE_BYTES
        if (own and not large) or status.st_ctime_ns > self._settled:
            return _hash(path, large)
        signature = signature_of(status)
        if large and not own and status.st_mode & stat.S_IXUSR:  # a compiler takes long to read
            return signature
        known = self._remembered.get(path)
        if known is None or known[0] != signature:
            known = self._remembered[path] = [signature, _hash(path, large)]
        return known[1]


def _hash(path: str, large: bool) -> str:
    with io.FileIO(path) as file:
        return (
            hashlib.file_digest(file, "blake2b").hexdigest() if large else digest_of(file.readall())
        )
