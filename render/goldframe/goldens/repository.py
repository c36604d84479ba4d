"""Asks git about a repository. No question writes to it."""

from __future__ import annotations

import os
import subprocess
from collections.abc import Callable, Iterable, Iterator, Mapping
from pathlib import Path
from tempfile import TemporaryFile
from typing import IO, NamedTuple

from goldframe.model.errors import CannotRun

# A hook is given these for the top of its work tree, and they would mislead git in another folder.
_OF_A_HOOK = ("GIT_DIR", "GIT_WORK_TREE", "GIT_INDEX_FILE", "GIT_PREFIX", "GIT_COMMON_DIR")
SUBMODULE, LINK = "160000", "120000"


class GitFailed(CannotRun):
    """With what git said."""


class TreeEntry(NamedTuple):
    mode: str
    id: str
    size: int
    name: str  # relative to the folder in which git was asked


class Git(NamedTuple):
    folder: Path
    variables: Mapping[str, str]
    seconds_left: Callable[[], float | None] = lambda: None

    @classmethod
    def in_folder(cls, folder: Path) -> Git:
        """The environment names the repository only if the folder lies in none."""
        if any((above / ".git").exists() for above in (folder, *folder.parents)):
            return cls(folder, {n: v for n, v in os.environ.items() if n not in _OF_A_HOOK})
        return cls(folder, dict(os.environ))

    def run(
        self,
        *arguments: str,
        stdin: bytes = b"",
        stdout: IO[bytes] | None = None,
        highest_status: int = 0,
    ) -> bytes:
        try:
            done = subprocess.run(
                ["git", "-c", "core.fsmonitor=", *arguments],
                cwd=self.folder,
                env=self.variables,
                input=stdin,
                stdout=stdout or subprocess.PIPE,
                stderr=subprocess.PIPE,
                timeout=self.seconds_left(),
            )
        except FileNotFoundError:
            raise GitFailed("git was not found") from None
        if not 0 <= done.returncode <= highest_status:
            raise GitFailed(done.stderr.decode(errors="replace").strip())
        return done.stdout

    def line(self, *arguments: str) -> str:
        return os.fsdecode(self.run(*arguments)).removesuffix("\n")

    def is_shallow(self) -> bool:
        return self.line("rev-parse", "--is-shallow-repository") == "true"

    def tree(self, commit: str, *paths: str) -> Iterator[TreeEntry]:
        listing = self.run("--literal-pathspecs", "ls-tree", "-rlz", commit, "--", *paths)
        for entry in names_in(listing):
            about, _, name = entry.partition("\t")
            mode, _, id_, size = about.split()
            yield TreeEntry(mode, id_, int(size) if size.isdigit() else 0, name)

    def blobs(self, ids: Iterable[str], scratch: Path) -> Iterator[bytes]:
        """One at a time, since together they may be large. `scratch` is a folder."""
        wanted = [f"{id_}\n".encode() for id_ in ids]
        with TemporaryFile(dir=scratch) as stream:
            self.run("cat-file", "--batch", stdin=b"".join(wanted), stdout=stream)
            stream.seek(0)
            for _ in wanted:
                header = stream.readline()
                if not header.split()[-1].isdigit():
                    raise GitFailed(f"the object {header.decode().strip()}")
                yield stream.read(int(header.split()[-1]) + 1)[:-1]


def names_in(output: bytes) -> list[str]:
    """Of a command that was given -z."""
    return os.fsdecode(output).split("\0")[:-1]
