"""Reading and writing files so that a failure loses nothing."""

from __future__ import annotations

import io
import os
import unicodedata
from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from goldframe.model.errors import CannotRun

try:
    import fcntl
except ImportError:  # native Windows, where only the golden_frame fixture works
    POSIX = False
else:
    POSIX = True

NEEDS_POSIX = "building and running scenes needs Linux or macOS; on Windows, use WSL"
WORK_FOLDER = ".goldframe"
MAX_FILE_BYTES = 16 * 1024 * 1024


class TooLarge(OSError):
    def __init__(self) -> None:
        super().__init__(0, f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB")


class CaseTwin(CannotRun):
    def __init__(self, name: str, twin: str, advice: str = "rename one of them") -> None:
        cause = f"differs only in case from {twin}, and macOS and Windows take the two for one"
        super().__init__(f"{name} {cause}; {advice}")


class Spellings:
    """Refuses paths that are to be written, if they differ only in case from each other."""

    def __init__(self) -> None:
        self._claimed: dict[str, str] = {}

    def claim(self, *names: str) -> None:
        """Folders count too: a/x and A/y cannot both be."""
        for name in names:
            parts = name.split("/")
            for path in ("/".join(parts[:depth]) for depth in range(1, len(parts) + 1)):
                if (first := self._claimed.get(caseless(path))) is None:
                    self._admit(path)
                    self._claimed[caseless(path)] = path
                elif first != path:
                    raise CaseTwin(path, first)

    def _admit(self, path: str) -> None:
        pass


class SpellingsOnDisk(Spellings):
    """Also refuses a path that differs only in case from one that is there, under `root`."""

    def __init__(self, root: Path, going: Collection[str] = (), *, old_too: bool = False) -> None:
        """The files in `going` will be removed first. `old_too` refuses twins that both exist."""
        super().__init__()
        self._root = root
        self._going = {root / name for name in going}
        self._old_too = old_too
        self._listings: dict[str, dict[str, list[str]]] = {}

    def _admit(self, path: str) -> None:
        folder, slash, name = path.rpartition("/")
        alike = self._listing(folder).get(caseless(name), [])
        if name in alike and not self._old_too:
            return
        for twin in (folder + slash + other for other in alike if other != name):
            # Some file systems list a name in another normal form than it was given in.
            respelt = name not in alike and os.path.lexists(self._root / path)
            if not (respelt and _decomposed(twin) == _decomposed(path)):
                self._require_going(path, twin)

    def _require_going(self, path: str, twin: str) -> None:
        if not self._is_going(self._root / twin):
            raise CaseTwin(path, twin, f"rename or remove {twin}")

    def _is_going(self, path: Path) -> bool:
        inside = list(path.iterdir()) if path.is_dir() and not path.is_symlink() else []
        return path in self._going or (bool(inside) and all(map(self._is_going, inside)))

    def _listing(self, folder: str) -> dict[str, list[str]]:
        if folder not in self._listings:
            listing = self._listings[folder] = {}
            with suppress(OSError):
                for entry in (self._root / folder).iterdir():
                    listing.setdefault(caseless(entry.name), []).append(entry.name)
        return self._listings[folder]


def caseless(name: str) -> str:
    """Unicode's canonical caseless match."""
    return _decomposed(_decomposed(name).casefold())


def _decomposed(name: str) -> str:
    return unicodedata.normalize("NFD", name)


def read_limited(path: str | Path) -> bytes:
    with io.FileIO(path) as file:
        if os.fstat(file.fileno()).st_size > MAX_FILE_BYTES:
            raise TooLarge
        return file.readall()


def read_input(path: Path, name: str) -> bytes:
    """Reads a file that the run cannot do without. `name` is what messages call it."""
    try:
        return read_limited(path)
    except OSError as error:
        raise CannotRun.at(name, None, error.strerror or str(error)) from None


def decode_input(data: bytes, encoding: str, name: str) -> str:
    try:
        return data.decode(encoding)
    except UnicodeDecodeError as error:
        line = error.object[: error.start].decode(encoding, "replace").count("\n") + 1
        cause = f"byte 0x{error.object[error.start]:02X} is not {error.encoding.upper()}"
        raise CannotRun.at(name, line, f"{cause}; save the file as UTF-8") from None


def write_atomically(path: Path, data: bytes, *, follow_link: bool = True) -> None:
    """Readers see the old file or the new one. Its mode is kept."""
    path = path.resolve() if follow_link else path
    path.parent.mkdir(parents=True, exist_ok=True)
    temporary = path.with_name(f".{path.name}.{os.getpid()}.tmp")
    try:
        temporary.write_bytes(data)
        if path.exists():
            temporary.chmod(path.stat().st_mode)
        temporary.replace(path)
    finally:
        temporary.unlink(missing_ok=True)


def has_text(path: Path, text: str) -> bool:
    """Line endings do not count: git may have changed them on checkout."""
    try:
        return path.read_bytes().replace(b"\r\n", b"\n") == text.encode(errors="surrogateescape")
    except OSError:
        return False


def write_if_changed(path: Path, text: str) -> bool:
    if has_text(path, text):
        return False
    write_atomically(path, text.encode(errors="surrogateescape"))
    return True


def work_folder(root: Path) -> Path:
    """Made with a .gitignore of its own, so that no project has to list it."""
    folder = root / WORK_FOLDER
    if not (folder / ".gitignore").exists():
        write_atomically(folder / ".gitignore", b"*\n")
    return folder


@contextmanager
def locked(path: Path) -> Iterator[None]:
    """One process at a time. The system frees the lock if its holder dies."""
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("a") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield
