"""The goldens of a git commit."""

from __future__ import annotations

from goldframe.config.model import Config
from goldframe.goldens.repository import SUBMODULE, Git, GitFailed
from goldframe.goldens.spool import Spool, Spooled
from goldframe.goldens.store import is_picture
from goldframe.model.errors import CannotRun
from goldframe.model.files import MAX_FILE_BYTES, TooLarge


class Commit:
    def __init__(self, config: Config, ref: str) -> None:
        self._config = config
        self._ref = ref
        self._git = Git.in_folder(config.root)
        try:
            self.id = self._resolve()
            self._files = self._contents()
        except GitFailed as error:
            raise CannotRun(f"git cannot read the goldens of {ref!r}: {error}") from None
        self.pictures = frozenset(filter(is_picture, self._files))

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
        said = self._git.run("log", "-1", "--no-show-signature", "--format=%h %s", self.id, "--")
        return f"{self._ref} ({said.decode(errors='replace').strip()})"

    def _resolve(self) -> str:
        is_shallow = self._git.is_shallow()
        try:
            wanted = f"{self._ref}^{{commit}}"
            return self._git.line("rev-parse", "--verify", "--end-of-options", wanted)
        except GitFailed:
            cause = "there is no such branch, tag or commit"
            if is_shallow:
                cause += " in this shallow clone; if the name is right, fetch it first"
            raise GitFailed(cause) from None

    def _contents(self) -> dict[str, Spooled | None]:
        """A file that is too large has None."""
        folder, spool = f"{self._config.goldens}/", Spool(self._config)
        entries = {
            name: entry
            for entry in self._git.tree(self.id, folder)
            if is_picture(name := entry.name.removeprefix(folder)) or name.endswith("/boxes.txt")
            if entry.mode != SUBMODULE
        }
        small = {name: entry.id for name, entry in entries.items() if entry.size <= MAX_FILE_BYTES}
        blobs = map(spool.put, self._git.blobs(small.values(), self._config.work))
        return dict.fromkeys(entries) | dict(zip(small, blobs, strict=True))
