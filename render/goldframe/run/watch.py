"""Tells when something that a run depends on has changed, for --watch, the preview and review."""

from __future__ import annotations

import os
import stat
import time
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from goldframe.build import journal
from goldframe.build.arguments import folder_of, is_system
from goldframe.build.command_record import last_record
from goldframe.build.inputs import Inputs, Snapshot, merged
from goldframe.config.flipper import built_from
from goldframe.config.inputs import golden_files, suite_files
from goldframe.config.model import FILE_NAME, Config
from goldframe.config.read import read_config
from goldframe.model.digests import digest_of, signature_of
from goldframe.model.errors import CannotRun
from goldframe.model.files import WORK_FOLDER, work_folder

_QUIET_MS = 15  # editors save in several steps
_LEAST_PAUSE_MS = 500
_PAUSE_PER_LOOK = 40  # so that looking takes at most this part of a processor
_SETTINGS = ""  # stands among the files' names for the config, with its globs expanded

Stamps = dict[str, str]


class Tracker:
    """Learns from each run what it depended on."""

    def __init__(self, root: Path, with_goldens: bool = False) -> None:
        self.inputs = Inputs()
        self.saved_meanwhile = False
        self._root, self._with_goldens = root, with_goldens
        self._stamps: Stamps = {}
        self._fresh: Stamps | None = None

    @contextmanager
    def following(self) -> Iterator[None]:
        """Put a run inside it. One that fails may not get as far as the last, whose inputs stay."""
        before, self._fresh = self._fresh or self.stamps(), None
        started, noted = time.time_ns(), list[Inputs]()
        try:
            with journal.keep(work_folder(self._root), noted):
                yield
        except BaseException:
            noted.append(self.inputs)
            raise
        finally:
            self.inputs = _without_work_files(merged(noted))
            self._stamps = self.stamps()
            self.saved_meanwhile = self._were_saved(before, started)

    def has_changed(self) -> bool:
        return self.saved_meanwhile or self.stamps() != self._stamps

    def stamps(self) -> Stamps:
        """Of the files that are there. A header that is not read counts only by being there."""
        snapshot = Snapshot(self._root)
        settings, named = self._configured()
        shadowing_headers = {
            name: "there"
            for name in snapshot.shadowing_headers(self.inputs)
            if not os.path.normpath(name).startswith(f"{WORK_FOLDER}/")  # a run writes these itself
        }
        files = dict.fromkeys((FILE_NAME, *named, *self.inputs.files))
        return {_SETTINGS: settings} | shadowing_headers | dict(_signatures(files, snapshot))

    def wait(self) -> None:
        """Until something changes. The system's notices only say when to look.

        It looks now and then in any case, since no notice comes from a folder that is yet to be
        made, through a symbolic link, or from a network drive.
        """
        began = time.monotonic()
        folders = self._folders()
        stamps = self.stamps()
        if not self.saved_meanwhile and stamps == self._stamps:
            pause = max(_LEAST_PAUSE_MS, int(1000 * _PAUSE_PER_LOOK * (time.monotonic() - began)))
            for noticed in _notices(folders, pause):
                if (stamps := self.stamps()) != self._stamps:
                    self._fresh = stamps if noticed else None
                    break
        if not self._fresh:
            time.sleep(_QUIET_MS / 1000)

    def _configured(self) -> tuple[str, list[str]]:
        try:
            config = read_config(self._root)
        except (CannotRun, OSError) as error:
            return str(error), []
        goldens = golden_files(config) if self._with_goldens else ()
        return digest_of(repr(config)), [*suite_files(config), *_built_sources(config), *goldens]

    def _were_saved(self, before: Stamps, started: int) -> bool:
        """A file that only this run brought to light has no earlier stamp, but it has a time."""
        snapshot, now = Snapshot(self._root), self._stamps
        generated = last_record(self._root).signatures
        for name in now.keys() | before.keys():
            if generated and generated.get(os.path.realpath(snapshot.path(name)), 0) == now.get(
                name
            ):
                continue  # catalog.command wrote it, before it was compiled
            if name.endswith("/"):
                if name in now and before.get(name, now[name]) != now[name]:
                    return True
            elif name not in now:  # it has gone, or this run did not count it among its inputs
                present = dict(_signatures([name], snapshot)).get(name)
                if not present or before[name] not in ("there", present):
                    return True
            elif name not in before or "there" in (before[name], now[name]):
                with suppress(OSError):
                    is_new = before.get(name) != now[name]
                    if is_new and Path(snapshot.path(name)).stat().st_ctime_ns >= started:
                        return True
            elif before[name] != now[name]:
                return True
        return False

    def _folders(self) -> set[str]:
        snapshot = Snapshot(self._root)
        names = {*map(folder_of, (*self._stamps, *self.inputs.files)), *self.inputs.folders}
        paths = (snapshot.path(name) for name in names if not is_system(name, snapshot))
        return set(filter(os.path.isdir, paths))


def _built_sources(config: Config) -> Iterator[str]:
    """A Flipper app's. An edit changes no frame yet, but a new run says that the app is stale."""
    for each in config.for_variants():
        yield from built_from(config.root, each.flipper) if each.flipper else ()


def _without_work_files(inputs: Inputs) -> Inputs:
    files, folders = (
        [name for name in names if WORK_FOLDER not in name.split("/") or "/../" in name]
        for names in (inputs.files, inputs.folders)
    )
    outside = (os.path.normpath(n) if n.startswith(WORK_FOLDER) else n for n in files)
    files = [name for name in outside if not name.startswith(f"{WORK_FOLDER}/")]
    return inputs._replace(files=files, folders=folders)


def _signatures(names: Iterable[str], snapshot: Snapshot) -> Iterator[tuple[str, str]]:
    for name in names:
        if name.endswith("/"):
            yield name, snapshot.digest(name)
            continue
        try:
            status = os.stat(snapshot.path(name))  # noqa: PTH116
        except OSError:
            continue
        if stat.S_ISREG(status.st_mode):
            yield name, signature_of(status)


def _notices(folders: set[str], pause_ms: int) -> Iterator[bool]:
    """True after something has happened in one of the folders, and False after a pause."""
    import watchfiles

    with suppress(OSError, RuntimeError):  # a folder has gone, or the system has no watches left
        yield from map(
            bool,
            watchfiles.watch(
                *folders,
                watch_filter=None,
                recursive=False,
                step=_QUIET_MS,
                rust_timeout=pause_ms,
                yield_on_timeout=True,
                ignore_permission_denied=True,
            ),
        )
    while True:
        time.sleep(pause_ms / 1000)
        yield False
