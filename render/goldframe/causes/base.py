"""How a suite's files stood at a commit, which is called the base."""

from __future__ import annotations

import os
from collections.abc import Collection, Iterable
from contextlib import suppress
from itertools import groupby
from pathlib import Path
from typing import NamedTuple

from goldframe.build.arguments import mentioned_in
from goldframe.goldens.repository import LINK, SUBMODULE, Git, GitFailed, names_in
from goldframe.model.files import MAX_FILE_BYTES

_MOST_NEIGHBOUR_BYTES = 1 << 20


class Versions(NamedTuple):
    """A file at the base and today. It has no path where it does not exist."""

    old_path: Path | None
    path: Path | None
    before: bytes
    after: bytes


class Base(NamedTuple):
    changed: list[Versions]
    # The rest, as contents or as the file to copy. It includes what only the base may read.
    steady: dict[Path, bytes | Path]


class _Blob(NamedTuple):
    git: Git
    id: str
    size: int


class Tree:
    """The files of a commit, and those of its submodules that have some of `inputs`."""

    def __init__(self, git: Git, commit: str, inputs: frozenset[Path], scratch: Path) -> None:
        self._inputs, self._scratch = inputs, scratch
        folders = {folder for path in inputs for folder in path.parents}
        self._repositories = {folder for folder in folders if (folder / ".git").exists()}
        self._blobs: dict[Path, _Blob] = {}
        self._suspects: set[Path] = set()  # they may differ from the work tree's
        self._added: set[Path] = set()
        self._list(git, commit)

    def has(self, path: Path) -> bool:
        return path in self._blobs

    def modified(self, paths: Iterable[Path]) -> dict[Path, bytes]:
        """The commit's contents of those that are otherwise in the work tree."""
        suspects = [path for path in paths if path in self._suspects and path in self._blobs]
        return {
            path: data
            for path, data in self._read(suspects).items()
            if not path.is_file() or data != path.read_bytes()
        }

    def base(self, root: Path, derived: Collection[Path]) -> Base:
        """A change to one of the `derived` files is no edit."""
        edited = self.modified(self._inputs.difference(derived))
        neighbours = self._neighbours(root, edited.values())
        formerly = self.modified(neighbours)
        changed = [Versions(path, path, data, path.read_bytes()) for path, data in edited.items()]
        changed += [Versions(None, p, b"", p.read_bytes()) for p in self._added - {*derived}]
        changed += [Versions(p, None, data, b"") for p, data in formerly.items() if not p.exists()]
        steady = {p: formerly.get(p, p) for p in (*self._inputs, *neighbours) if p.is_file()}
        for each in changed:
            steady.pop(_path_of(each), None)
        return Base(sorted(changed, key=_path_of), steady)

    def _neighbours(self, root: Path, old_texts: Iterable[bytes]) -> set[Path]:
        """What the base may read, though today's suite does not.

        That is the files beside an input or beside a file that an old text names, and deleted
        files further down.
        """
        named = {name.rpartition("/")[2] for text in old_texts for name in mentioned_in(text)}
        read = {path.name for path in self._inputs}
        beside = {path.parent for path in self._inputs}
        below = beside - {root}
        beside |= {p.parent for p in self._blobs if p.name in named and p.name not in read}
        return {
            path
            for path, blob in self._blobs.items()
            if blob.size <= _MOST_NEIGHBOUR_BYTES and path not in self._inputs
            if path.parent in beside
            or (path in self._suspects and not path.exists() and below.intersection(path.parents))
        }

    def _list(self, git: Git, commit: str) -> None:
        entries = {git.folder / entry.name: entry for entry in git.tree(commit)}
        # Unlike `git diff`, this never refreshes the index.
        options = "-z", "--name-only", "--no-renames", "--ignore-submodules"
        suspects = names_in(git.run("diff-index", *options, commit, "--"))
        self._suspects.update(git.folder / name for name in suspects)
        self._added |= _not_ignored(git, [p for p in self._own_inputs(git) if p not in entries])
        for path, entry in entries.items():
            if entry.mode == SUBMODULE and path in self._repositories:
                with suppress(GitFailed):  # without its commit, its files count as unchanged
                    self._list(git._replace(folder=path), entry.id)
            elif entry.mode not in (SUBMODULE, LINK) and entry.size <= MAX_FILE_BYTES:
                self._blobs[path] = _Blob(git, entry.id, entry.size)

    def _own_inputs(self, git: Git) -> list[Path]:
        inner = {folder for folder in self._repositories if git.folder in folder.parents}
        return [p for p in self._inputs if git.folder in p.parents and inner.isdisjoint(p.parents)]

    def _read(self, paths: list[Path]) -> dict[Path, bytes]:
        contents: dict[Path, bytes] = {}
        for git, run in groupby(sorted(paths), key=lambda path: self._blobs[path].git):
            own = list(run)
            blobs = git.blobs((self._blobs[path].id for path in own), self._scratch)
            contents.update(zip(own, blobs, strict=True))
        return contents


def _not_ignored(git: Git, paths: list[Path]) -> set[Path]:
    """No commit has an ignored file, such as a generated header, so it is not a new one."""
    if not paths:
        return set()
    listed = b"".join(os.fsencode(path) + b"\0" for path in paths)
    ignored = git.run("check-ignore", "-z", "--stdin", stdin=listed, highest_status=1)
    return set(paths).difference(map(Path, names_in(ignored)))


def _path_of(versions: Versions) -> Path:
    return versions.path or versions.old_path or Path()
