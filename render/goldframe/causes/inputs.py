"""The files that a suite's frames are made from, as its config, build and scenes tell them."""

from __future__ import annotations

import os
from collections.abc import Iterable
from pathlib import Path
from typing import NamedTuple

from goldframe.build.inputs import Inputs, merged
from goldframe.config.inputs import suite_files
from goldframe.config.model import Config
from goldframe.model.files import MAX_FILE_BYTES


class SuiteInputs(NamedTuple):
    """All paths are absolute, and only `links` lead through symbolic links."""

    files: frozenset[Path]
    folders: frozenset[Path]  # those that the config names, which must exist even if empty
    links: dict[Path, Path]  # on the way to either, with where each leads


def suite_inputs(config: Config, noted: list[Inputs], top: Path) -> SuiteInputs:
    """`noted` is a run's journal. `top` is the top of the repository."""
    names = {*suite_files(config), *config.covered, *merged(noted).files}
    paths = [config.root / name for name in names if _moves_with_the_suite(name, top)]
    work = config.work.resolve()
    files = [path for path in paths if path.is_file() and work not in path.resolve().parents]
    folders = [config.root / name for name in (*config.c.include, config.scenes.folder)]
    return SuiteInputs(
        frozenset(path.resolve() for path in files),
        frozenset(path.resolve() for path in folders),
        _links([*files, *folders]),
    )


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
