"""Settings that name files and folders."""

from __future__ import annotations

import glob
import os
from pathlib import Path

from goldframe.config.model import FILE_NAME
from goldframe.config.section import Section, did_you_mean


def matching_files(
    root: Path, section: Section, key: str, must_match: bool = True
) -> tuple[str, ...]:
    files: list[str] = []
    for pattern in section.strings(key):
        # Unlike Path.glob, this passes over hidden files: .venv, .goldframe, editors' copies.
        found = glob.glob(pattern, root_dir=root, recursive=True)  # noqa: PTH207
        found = [name for name in found if (root / name).is_file()]
        if must_match and not found:
            advice = _nearest_path(root, pattern)
            raise section.error(key, f"has {pattern!r}, which matches no file{advice}")
        files += sorted(map(os.path.normpath, found))
    return tuple(dict.fromkeys(files))


def existing_path(root: Path, section: Section, key: str, name: str) -> str:
    if not (root / name).exists():
        raise section.error(key, f"names {name!r}, which does not exist{_nearest_path(root, name)}")
    return os.path.normpath(name)


def _nearest_path(root: Path, name: str) -> str:
    """Suggests a correction of the first part of a path that does not exist."""
    parts = Path(name).parts
    for depth, part in enumerate(parts):
        folder = root.joinpath(*parts[:depth])
        if folder.is_dir() and not (folder / part).exists():
            others = [(*parts[:depth], e.name, *parts[depth + 1 :]) for e in folder.iterdir()]
            return did_you_mean(name, ("/".join(other) for other in others))
    return ""


def inner_path(section: Section, key: str, default: str | None = None) -> str:
    """A folder that goldframe writes to."""
    name = os.path.normpath(section.get(key, str, default))
    if Path(name).is_absolute() or Path(name).parts[:1] == ("..",):
        raise section.error(key, f"must lie inside the folder of {FILE_NAME}, unlike {name!r}")
    return name
