"""Runs catalog.command, unless all that it read and wrote the last time is as it was then."""

from __future__ import annotations

import json
import os
import re
import signal
import stat
import subprocess
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from goldframe.build import journal
from goldframe.build.built import JOURNAL
from goldframe.build.command_hints import hints_for
from goldframe.build.command_record import COPY_FILE, CommandRecord, last_record
from goldframe.build.inputs import ABSENT, Inputs, Snapshot
from goldframe.build.opened_files import Opened, logging_to, read_log
from goldframe.config.inputs import project_top
from goldframe.config.model import FILE_NAME, CatalogSettings, Config
from goldframe.config.read import read_config
from goldframe.model.digests import digest_of, own_version, signature_of
from goldframe.model.errors import CannotRun
from goldframe.model.files import locked

_SHOWN_BYTES = 8000
_PASSING = ("_", "OLDPWD", "PWD", "SHLVL", "PYTEST_CURRENT_TEST", "GOLDFRAME_LANGUAGE", JOURNAL)
# So that it gives the same twice, leaves nothing else behind, and does not go by files' times.
_DEFAULTS = {"SOURCE_DATE_EPOCH": "946684800", "PYTHONHASHSEED": "0"}
_FORCED = {"PYTHONDONTWRITEBYTECODE": "1", "MAKEFLAGS": "B"}


def with_command_run(config: Config) -> Config:
    """The config's globs are expanded again, since they may name what the command makes."""
    assert config.catalog
    with locked(config.work / "build" / "lock"):
        try:
            _bring_up_to_date(config, config.catalog)
        finally:
            if journal.is_kept():
                journal.note([Inputs(_project_inputs(config))])
    now = read_config(config.root, needs_scenes=False, after_command=True)
    return config._replace(c=now.for_variant(config.variant).c, variants=now.variants)


def _bring_up_to_date(config: Config, settings: CatalogSettings) -> None:
    own = {name: value for name, value in os.environ.items() if name not in _PASSING}
    variables = _DEFAULTS | own | _FORCED
    key = digest_of(own_version(), repr((settings.command, settings.files, sorted(own.items()))))
    root, last = os.path.realpath(config.root), last_record(config.root)
    states = _States(config)
    if last.key == key and states.match(last):
        return
    last._replace(root=root, key="").save()
    log = config.work.absolute() / "build" / "opened.log"
    log.write_bytes(b"")
    os.utime(log)
    started = log.stat().st_mtime_ns  # by the file system's own clock
    with logging_to(log, config) as logging, _backdated(last.outputs, config):
        failure = _run(config, settings, variables | logging | _bounds(config))
        opened = _completed(read_log(log), config, settings, started)
    log.unlink()
    failure = failure or _strayed(opened, config, settings)
    written = opened.written | (last.outputs.keys() & opened.read)  # some write only what differs
    outputs = sorted(filter(os.path.isfile, written))
    inputs = sorted((opened.read | (last.inputs.keys() if failure else set())) - written)
    is_sure = opened.is_complete and not failure and not _any_saved(inputs, started)
    work = config.work.resolve()  # a search of the whole project goes through it too
    listed = [path for path in opened.listed if not Path(path).is_relative_to(work)]
    states = _States(config)
    CommandRecord(
        root,
        key if is_sure else "",
        {path: states.of_file(path) for path in inputs},
        {path: states.of_file(path) for path in outputs},
        {path: states.of_folder(path) for path in listed},
        {path: signature_of(Path(path).stat()) for path in outputs},
        [path for path in outputs if path in opened.read],
    ).save()
    if failure:
        lines = f"catalog.command {failure}", *hints_for(failure, config, settings)
        raise CannotRun.at(FILE_NAME, settings.command_line, "\n".join(lines))


class _States:
    """The project's files are compared by their contents, and the system's by their times."""

    def __init__(self, config: Config) -> None:
        top = project_top(config)
        self._top, self._snapshot = f"{top}/", Snapshot(top)

    def of_file(self, path: str) -> str:
        try:
            status = os.stat(path)  # noqa: PTH116
        except OSError:
            return ABSENT
        if not stat.S_ISREG(status.st_mode):
            return "there"
        return self._snapshot.digest(path) if path.startswith(self._top) else signature_of(status)

    def of_folder(self, path: str) -> str:
        with suppress(OSError):
            return digest_of(*sorted(n for n in os.listdir(path) if n[0] != "."))  # noqa: PTH208
        return ABSENT

    def match(self, record: CommandRecord) -> bool:
        files = (*record.outputs.items(), *record.inputs.items())
        return all(self.of_file(path) == state for path, state in files) and all(
            self.of_folder(path) == state for path, state in record.listed.items()
        )


def _run(config: Config, settings: CatalogSettings, variables: dict[str, str]) -> str | None:
    """Returns how it failed, with what it printed."""
    command, root = settings.command or "", os.path.realpath(config.root)
    if copy := variables.get("GOLDFRAME_COPY"):
        command = re.sub(
            rf"{re.escape(root.removeprefix(copy))}(?![\w.-])", lambda _: root, command
        )
    with (config.work / "build" / "command.log").open("w+b") as output:
        process = subprocess.Popen(
            command,
            shell=True,
            cwd=config.root,
            env=variables,
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=output,
            process_group=0,
        )
        try:
            status = process.wait(settings.timeout)
            cause = f"failed with status {status}" if status else None
        except subprocess.TimeoutExpired:
            cause = f"did not finish in {settings.timeout:g} s; catalog.timeout gives it longer"
        finally:
            with suppress(ProcessLookupError, PermissionError):
                os.killpg(process.pid, signal.SIGKILL)
            process.wait()
        output.seek(max(output.seek(0, os.SEEK_END) - _SHOWN_BYTES, 0))
        printed = output.read().decode(errors="replace")
    return cause and f"{cause}\n$ {settings.command}\n{printed}".rstrip()


def _strayed(opened: Opened, config: Config, settings: CatalogSettings) -> str | None:
    """In a scratch copy, each file has its original's whole path below the copy's folder."""
    if copy := _bounds(config).get("GOLDFRAME_COPY"):
        own = (os.path.realpath(config.root / file.name) for file in settings.files)
        if not opened.read.isdisjoint(path.removeprefix(copy) for path in own):
            return "names the project's files by absolute paths, so it cannot run in a copy"
    return None


def _bounds(config: Config) -> dict[str, str]:
    with suppress(FileNotFoundError):
        project, copy = json.loads((config.root / COPY_FILE).read_bytes())
        return {"GOLDFRAME_SPARED": project, "GOLDFRAME_COPY": copy}
    return {}


@contextmanager
def _backdated(outputs: Iterable[str], config: Config) -> Iterator[None]:
    """A tool that goes by times would take an output that was edited by hand for up to date.

    Afterwards a source whose bytes are as before has its old time again, so that the firmware's own
    build finds nothing to do.
    """
    top = project_top(config)
    own = {Path(name) for name in outputs if Path(name).is_relative_to(top)}
    before, snapshot = {}, Snapshot(top)
    for path in own | {(config.root / name).resolve() for name in config.all_sources.files}:
        with suppress(OSError):
            before[path] = path.stat().st_mtime_ns, snapshot.digest(str(path))
            if path in own:
                os.utime(path, ns=(0, 0))
    try:
        yield
    finally:
        snapshot = Snapshot(top)
        for path, (time, digest) in before.items():
            with suppress(OSError):
                if path.stat().st_mtime_ns != time and snapshot.digest(str(path)) == digest:
                    os.utime(path, ns=(time, time))


def _completed(opened: Opened, config: Config, settings: CatalogSettings, started: int) -> Opened:
    """If the log cannot be trusted, any file of the project may be an input or an output."""
    own = {os.path.realpath(config.root / file.name) for file in settings.files}
    written = {path for path in opened.written if "/.git/" not in path}
    is_seen = not own.isdisjoint(map(os.path.realpath, opened.read & _named_like(own, opened.read)))
    if opened.is_complete and is_seen:
        return opened._replace(read=opened.read - (opened.written - written), written=written)
    folders = {os.path.realpath(config.root), *(str(Path(path).parent) for path in own)}
    goldens = os.path.realpath(config.root / config.goldens)
    files = {path for folder in folders for path in _files_under(folder, goldens)}
    written |= {path for path in files - own if _any_saved([path], started + 1, modified=True)}
    return Opened(opened.read | files - written, written, set(), False)


def _named_like(own: set[str], paths: set[str]) -> set[str]:
    suffixes = tuple({Path(path).suffix for path in own})
    return {path for path in paths if path.endswith(suffixes)}


def _files_under(top: str, but: str) -> Iterator[str]:
    for folder, children, files in os.walk(top):
        children[:] = [each for each in children if each[0] != "." and f"{folder}/{each}" != but]
        yield from (f"{folder}/{name}" for name in files if name[0] != ".")


def _any_saved(paths: Iterable[str], since: int, modified: bool = False) -> bool:
    for path in paths:
        with suppress(OSError):
            status = os.stat(path)  # noqa: PTH116
            time = status.st_mtime_ns if modified else status.st_ctime_ns
            if stat.S_ISREG(status.st_mode) and time >= since:
                return True
    return False


def _project_inputs(config: Config) -> list[str]:
    """By names that are relative to the root, so that they move with a copy of the suite."""
    root, top = os.path.realpath(config.root), f"{project_top(config)}/"
    inputs = last_record(config.root).inputs
    own = (path for path in inputs if path.startswith(top) and "/.git/" not in f"{path}/")
    return [os.path.relpath(path, root) for path in own]
