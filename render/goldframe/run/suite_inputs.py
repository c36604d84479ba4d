"""The files that a suite's frames are made from, as its config, build and scenes tell them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from goldframe.build.command_record import last_record
from goldframe.build.inputs import Inputs, Snapshot, merged
from goldframe.config.inputs import suite_files
from goldframe.config.model import Config
from goldframe.model.files import MAX_FILE_BYTES


class SuiteInputs(NamedTuple):
    """All paths are absolute, and only `links` lead through symbolic links."""

    files: frozenset[Path]
    folders: frozenset[Path]  # those that the config names, which must exist even if empty
    links: dict[Path, Path]  # on the way to either, with where each leads
    tools: frozenset[Path]  # folders of installed packages, which are too large to copy
    top: Path


def suite_inputs(config: Config, noted: list[Inputs], top: Path) -> SuiteInputs:
    """`noted` is a run's journal. `top` is the top of the repository."""
    read = merged(noted)
    # The cache counts a header that another hides, so a copy without it would compile all again.
    unread = Snapshot(config.root).shadowing_headers(read)
    names = {*suite_files(config), *config.covered, *read.files, *unread}
    paths = [config.root / name for name in names if _moves_with_the_suite(name, top)]
    work = config.work.resolve()
    files = [path for path in paths if path.is_file() and work not in path.resolve().parents]
    folders = [config.root / name for name in (*config.all_sources.include, config.scenes.folder)]
    record = last_record(config.root)
    generated = {Path(name).resolve() for name in record.outputs.keys() - record.read_first}
    used = (*map(Path, record.listed), *(Path(name).parent for name in record.outputs))
    folders += [path for path in used if path.is_relative_to(top) and path.is_dir()]
    tools = _tool_folders(files, top) if record.inputs else frozenset()
    files = [path for path in files if path.resolve() not in generated]
    files, folders = ([p for p in own if not _lies_in(p, tools)] for own in (files, folders))
    return SuiteInputs(
        frozenset(path.resolve() for path in files),
        frozenset(path.resolve() for path in folders),
        _links([*files, *folders]),
        tools,
        top,
    )


def _tool_folders(files: Iterable[Path], top: Path) -> frozenset[Path]:
    folders = {each for path in files for each in Path(os.path.normpath(path)).parents}
    found = {
        folder
        for folder in folders
        if top in folder.parents
        and (folder.name == "node_modules" or (folder / "pyvenv.cfg").exists())
    }
    return frozenset(folder for folder in found if found.isdisjoint(folder.parents))


def _lies_in(path: Path, folders: frozenset[Path]) -> bool:
    direct = Path(os.path.normpath(path))
    return bool(folders) and not folders.isdisjoint((direct, *direct.parents))


def _moves_with_the_suite(name: str, top: Path) -> bool:
    """The journal has absolute names for what scenes open, and for the compiler's own files."""
    path = Path(name)
    if not path.is_absolute():
        return True
    is_own = Path(os.path.normpath(path)).is_relative_to(top) and "site-packages" not in path.parts
    return is_own and path.is_file() and path.stat().st_size <= MAX_FILE_BYTES


def _links(paths: Iterable[Path]) -> dict[Path, Path]:
    steps = {step for path in paths for step in (path, *path.parents)}
    return {
        step.parent.resolve() / step.name: step.resolve() for step in steps if step.is_symlink()
    }
