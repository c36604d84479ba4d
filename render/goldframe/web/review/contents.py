"""Files as they were at one moment, to compare with and to put back."""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from goldframe.goldens.spool import Spool, Spooled
from goldframe.model.files import write_atomically


class File(NamedTuple):
    data: Spooled | None  # None if there is no such file
    link: Path | None  # where it points, if it is a symbolic link


Contents = dict[Path, File]
ABSENT = File(None, None)


def read_contents(paths: Iterable[Path], spool: Spool) -> Contents:
    return {
        path: File(
            spool.put(path.read_bytes()) if path.is_file() else None,
            path.readlink() if path.is_symlink() else None,
        )
        for path in paths
    }


def restore(contents: Contents, spool: Spool) -> None:
    """Removals come first, since a renamed golden may be the same file where names ignore case."""
    now = read_contents(contents, spool)
    differing = [path for path, file in contents.items() if file != now[path]]
    for path in sorted(differing, key=lambda path: contents[path] != ABSENT):
        data, link = contents[path]
        if link:
            path.unlink(missing_ok=True)
            path.symlink_to(link)
        elif data:
            write_atomically(path, data.read(), follow_link=False)
        else:
            path.unlink()
            with suppress(OSError):  # at the first folder that is not empty
                for folder in path.parents:
                    folder.rmdir()
