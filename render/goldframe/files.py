"""Reading and writing files so that a failure loses nothing."""

from __future__ import annotations

import fcntl
import io
import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from goldframe.errors import CannotRun

WORK_FOLDER = ".goldframe"
MAX_FILE_BYTES = 16 * 1024 * 1024


class TooLarge(OSError):
    def __init__(self) -> None:
        super().__init__(0, f"is larger than the limit of {MAX_FILE_BYTES >> 20} MB")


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
        return path.read_bytes().replace(b"\r\n", b"\n") == text.encode()
    except OSError:
        return False


def write_if_changed(path: Path, text: str) -> bool:
    if has_text(path, text):
        return False
    write_atomically(path, text.encode())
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
