"""A copy of a suite under .goldframe, in which other versions of its files are built."""

from __future__ import annotations

import json
import os
import shutil
import time
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from goldframe.build.command_record import COPY_FILE
from goldframe.config.model import MAX_BUDGET, Config
from goldframe.model.digests import signature_of
from goldframe.model.files import WORK_FOLDER, locked
from goldframe.run.suite_inputs import SuiteInputs

_PREFIX = "causes-"
_BUILT = (".o", ".so", ".py", ".json", ".tools")  # a build replaces these, and never writes in them


@contextmanager
def scratch_folder(config: Config) -> Iterator[Path]:
    """It also removes those that killed runs have left."""
    for left in config.work.glob(f"{_PREFIX}*"):
        with suppress(OSError):
            if left.stat().st_mtime < time.time() - 2 * MAX_BUDGET:
                shutil.rmtree(left)
    with TemporaryDirectory(prefix=_PREFIX, dir=config.work, ignore_cleanup_errors=True) as name:
        yield Path(name)


class ScratchCopy:
    """Each file has its whole path below `folder`, so relative names outside the suite hold too.

    They are copies and not links, since a build step or a scene may write to them.
    """

    def __init__(self, config: Config, inputs: SuiteInputs, folder: Path) -> None:
        self._folder = folder
        self._written: dict[Path, bytes | str] = {}  # the contents, or the signature of the file
        self.root = self._place_of(config.root.resolve())
        for path in (*inputs.folders, *(link.parent for link in inputs.links)):
            self._place_of(path).mkdir(parents=True, exist_ok=True)
        for link, target in inputs.links.items():
            self._place_of(link).symlink_to(self._place_of(target))
        self._borrow_build(config.work / "build", self.root / WORK_FOLDER / "build")
        for tools in inputs.tools:
            self._place_of(tools).parent.mkdir(parents=True, exist_ok=True)
            self._place_of(tools).symlink_to(tools)
        bounds = [str(inputs.top.resolve()), str(folder.resolve())]
        (self.root / COPY_FILE).write_text(json.dumps(bounds), encoding="utf-8")

    def hold(self, files: Mapping[Path, bytes | Path]) -> None:
        """Makes those its files. Each is given as its contents, or as a file to copy."""
        for path in self._written.keys() - files.keys():
            self._place_of(path).unlink(missing_ok=True)
        wanted = {
            path: signature_of(contents.stat()) if isinstance(contents, Path) else contents
            for path, contents in files.items()
        }
        for path, contents in files.items():
            if self._written.get(path) != wanted[path]:
                self._write(path, contents)
        self._written = wanted
        os.utime(self._folder.parent)  # or a later run would take it for one that was left

    def _write(self, path: Path, contents: bytes | Path) -> None:
        copy = self._place_of(path)
        copy.parent.mkdir(parents=True, exist_ok=True)
        copy.unlink(missing_ok=True)
        if isinstance(contents, Path):
            shutil.copyfile(contents, copy)
        else:
            copy.write_bytes(contents)
        if os.access(path, os.X_OK):
            copy.chmod(0o700)
        earlier = time.time() - 2  # or the cache might take it for saved while the compiler ran
        os.utime(copy, (earlier, earlier))

    def _place_of(self, path: Path) -> Path:
        return self._folder / path.relative_to(path.anchor)

    def _borrow_build(self, build: Path, copy: Path) -> None:
        """Built files are named by their inputs' contents, so the suite's own serve here too."""
        with locked(build / "lock"):
            shutil.copytree(build, copy, ignore=shutil.ignore_patterns("cache", "bytecode"))
            (copy / "cache").mkdir()
            for built in build.glob("cache/*"):
                if built.suffix in _BUILT:
                    (copy / "cache" / built.name).symlink_to(built)
