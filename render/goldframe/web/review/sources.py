"""Tells whether frames would still be drawn from what they were drawn from."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from goldframe.build.inputs import Inputs, Snapshot
from goldframe.build.plan import ready_to_build
from goldframe.codegen.cache import load_tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.config.read import read_config
from goldframe.devices.kinds import build_device
from goldframe.model.digests import digest_of
from goldframe.model.errors import CannotRun
from goldframe.run.watch import Tracker
from goldframe.strings.inputs import read_inputs


class Sources:
    """They go by contents, so a save that changes nothing spoils no review."""

    def __init__(self, config: Config, variants: tuple[str, ...] = ()) -> None:
        self._config, self._variants = config, variants
        self._digest = _digest(config, variants)  # first, so that a save during the run counts
        self._read = Inputs()
        self._state: str | None = None

    @contextmanager
    def following(self) -> Iterator[None]:
        """Put the run inside it, to learn what its scenes import and open."""
        config, tracker = self._config, Tracker(self._config.root)
        with tracker.following():
            yield
        written = tuple(f"{folder}/" for folder in (config.tables, config.goldens) if folder)
        files = (name for name in tracker.inputs.files if not name.endswith("/"))
        names = (config.name_of(config.root / name) for name in files)
        self._read = Inputs([name for name in names if not name.startswith(written)])
        state = Snapshot(config.root).state(self._read)
        self._state = None if tracker.has_changed() else state

    def are_current(self) -> bool:
        root = self._config.root
        try:
            same = Snapshot(root).state(self._read) == self._state
            return same and _digest(read_config(root), self._variants) == self._digest
        except (CannotRun, OSError):
            return False


def _digest(config: Config, variants: tuple[str, ...]) -> str:
    tables = load_tables(config)
    versions = [build_device(each, tables).version for each in ready_to_build(config, variants)]
    scenes = config.root / config.scenes.folder
    files = [config.root / FILE_NAME, *sorted(filter(Path.is_file, scenes.rglob("*")))]
    contents = (
        digest_of(str(path), path.read_bytes())
        for path in files
        if not (path.name.startswith(".") or path.name.endswith(("~", ".pyc")))
    )
    return digest_of(*versions, read_inputs(config).digest, *contents)
