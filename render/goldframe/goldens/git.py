"""The goldens of a git commit."""

from __future__ import annotations

import os
import subprocess
from tempfile import TemporaryFile
from typing import IO

from goldframe.config.model import Config
from goldframe.goldens.spool import Spool, Spooled
from goldframe.goldens.store import is_picture
from goldframe.model.errors import CannotRun
from goldframe.model.files import MAX_FILE_BYTES, TooLarge


class Commit:
    def __init__(self, config: Config, ref: str) -> None:
        self._config = config
        self._ref = ref
        self.id = self._resolve()
        listing = self._git("ls-tree", "-rlz", self.id, "--", f"{config.goldens}/")
        blobs: dict[str, bytes | None] = {}
        for entry in filter(None, listing.split(b"\0")):
            about, _, path = entry.partition(b"\t")
            _, kind, digest, size = about.split()
            name = os.fsdecode(path).removeprefix(f"{config.goldens}/")
            if kind == b"blob" and (is_picture(name) or name.endswith("/boxes.txt")):
                blobs[name] = digest if int(size) <= MAX_FILE_BYTES else None
        self._files = self._contents(blobs)
        self.pictures = frozenset(filter(is_picture, blobs))

    def read(self, name: str) -> bytes | None:
        data = self._files.get(name)
        if data is None and name in self._files:
            raise TooLarge
        return None if data is None else data.read()

    def name_of(self, name: str) -> str:
        return f"{self._config.goldens}/{name}"

    @property
    def title(self) -> str:
        """As in: main (1a2b3c4 Move the title)."""
        said = self._git("log", "-1", "--no-show-signature", "--format=%h %s", self.id, "--")
        return f"{self._ref} ({said.decode(errors='replace').strip()})"

    def _resolve(self) -> str:
        is_shallow = self._git("rev-parse", "--is-shallow-repository").strip() == b"true"
        try:
            wanted = f"{self._ref}^{{commit}}"
            commit = self._git("rev-parse", "--verify", "--end-of-options", wanted)
        except CannotRun:
            cause = "there is no such branch, tag or commit"
            if is_shallow:
                cause += " in this shallow clone; if the name is right, fetch it first"
            raise self._unreadable(cause) from None
        return commit.decode().strip()

    def _unreadable(self, cause: str) -> CannotRun:
        return CannotRun(f"git cannot read the goldens of {self._ref!r}: {cause}")

    def _contents(self, blobs: dict[str, bytes | None]) -> dict[str, Spooled | None]:
        wanted = b"".join(digest + b"\n" for digest in blobs.values() if digest)
        spool = Spool(self._config)
        with TemporaryFile(dir=self._config.work) as stream:
            self._git("cat-file", "--batch", stdin=wanted, stdout=stream)
            stream.seek(0)

            def next_blob() -> Spooled:
                return spool.put(stream.read(int(stream.readline().split()[-1]) + 1)[:-1])

            return {name: next_blob() if digest else None for name, digest in blobs.items()}

    def _git(self, *arguments: str, stdin: bytes = b"", stdout: IO[bytes] | None = None) -> bytes:
        command = ["git", "--literal-pathspecs", *arguments]
        try:
            done = subprocess.run(
                command,
                cwd=self._config.root,
                input=stdin,
                stdout=stdout or subprocess.PIPE,
                stderr=subprocess.PIPE,
            )
        except FileNotFoundError:
            raise CannotRun("--against needs git, which was not found") from None
        if done.returncode:
            raise self._unreadable(done.stderr.decode(errors="replace").strip())
        return done.stdout
