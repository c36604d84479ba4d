"""Finds and reads the user's files: the app, the firmware and the card's folder."""

from __future__ import annotations

import os
import pickle
import re
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path, PurePosixPath
from typing import TypeVar, cast

from goldframe.config.flipper import built_from, debug_file_of, firmware_of, folder_of
from goldframe.config.inputs import INCLUDED
from goldframe.config.model import FILE_NAME, Config, FlipperSettings
from goldframe.devices.flipper import elf_files
from goldframe.devices.flipper.files import CardFile, DebugFile, FapFile, FirmwareFile, Row
from goldframe.model.digests import digest_of, own_version
from goldframe.model.errors import CannotRun
from goldframe.model.files import caseless, read_input, write_atomically
from goldframe.model.findings import Finding, Kind, Place

T = TypeVar("T")

_MOST_FIRMWARE_BYTES, _MOST_CARD_BYTES, _MOST_CARD_FILES = 128 << 20, 32 << 20, 2000
_NOT_ON_FAT = re.compile(r'[^ -~]|["*:<>?\\|]|[. ]$')
_NOT_THE_USERS = (".DS_Store", ".git", ".gitkeep", ".gitignore", "Thumbs.db")
_LONGEST_PATH = 240
_COPYING_SECONDS = 2  # a copy of the whole folder may write the sources after the app


def _cached(config: Config, kind: str, key: str, make: Callable[[], T]) -> T:
    """One of each kind is kept for each variant."""
    path = config.work / "build" / "flipper" / f"{kind}-{config.variant}.pickle"
    stamp = digest_of(own_version(), key).encode()
    with suppress(OSError, EOFError, pickle.UnpicklingError):
        if (saved := path.read_bytes()).startswith(stamp):
            return cast(T, pickle.loads(saved[len(stamp) :]))
    made = make()
    write_atomically(path, stamp + pickle.dumps(made))
    return made


def load_firmware(config: Config, settings: FlipperSettings) -> tuple[str, FirmwareFile]:
    path = firmware_of(config.root, settings)
    name = config.name_of(path)
    if not path.is_file() and settings.firmware:
        cause = f"device.firmware names {settings.firmware!r}, which is not a file"
        raise CannotRun.at(FILE_NAME, settings.firmware_line, cause)
    if not path.is_file():
        advice = "`ufbt update` installs one there, or name yours in device.firmware"
        raise CannotRun(f"there is no Flipper firmware at {path}; {advice}")
    if path.stat().st_size > _MOST_FIRMWARE_BYTES:
        cause = f"is larger than the limit of {_MOST_FIRMWARE_BYTES >> 20} MB"
        raise CannotRun.at(name, None, cause)
    data = path.read_bytes()
    return name, _cached(
        config, "firmware", digest_of(data), lambda: elf_files.read_firmware(name, data)
    )


def load_app(config: Config, settings: FlipperSettings) -> tuple[FapFile, DebugFile | None]:
    if not (config.root / settings.app).exists():
        cause = f"device.app names {settings.app!r}, which does not exist; build the app with ufbt"
        raise CannotRun.at(FILE_NAME, settings.app_line, cause)
    data = read_input(config.root / settings.app, settings.app)
    debug_name, debug = debug_file_of(settings), b""
    with suppress(OSError):
        debug = (config.root / debug_name).read_bytes()

    def read() -> tuple[FapFile, DebugFile | None]:
        fap = elf_files.read_fap(settings.app, data)
        is_its_own = debug and elf_files.is_debug_file_of(fap, debug)
        return fap, elf_files.read_debug_file(debug_name, debug) if is_its_own else None

    fap, lines = _cached(config, "app", digest_of(settings.app, data, debug), read)
    return fap, lines and _with_own_names(lines, config.root, settings)


def _with_own_names(debug: DebugFile, root: Path, settings: FlipperSettings) -> DebugFile:
    """It may have been built in another folder, or on another machine."""
    folders = folder_of(root, settings), root

    @cache
    def name_of(file: str) -> str | None:
        parts = PurePosixPath(file.replace("\\", "/")).parts
        ends = (top.joinpath(*parts[n:]) for n in range(1, len(parts)) for top in folders)
        found = next(filter(os.path.isfile, ends), None)
        if not found and file.endswith(INCLUDED):
            return None  # the SDK's, whose inlined code then counts as the line before it
        return os.path.relpath(found, root) if found else parts[-1]

    rows = [
        Row(address, place and Place(name_of(place.file) or "", place.line), begins_statement)
        for address, place, begins_statement in debug.rows
        if not place or name_of(place.file)
    ]
    return debug._replace(rows=rows)


def warnings_of(
    config: Config, settings: FlipperSettings, debug: DebugFile | None
) -> Iterator[Finding]:
    """goldframe builds nothing, so an edit that has not been built would pass unseen."""
    if not debug:
        lacking = f"{debug_file_of(settings)} is missing or of another build"
        cause = f"{lacking}, so findings give places in the app's code instead of its lines"
        yield Finding(Kind.STALE, cause, file=settings.app)
    built = (config.root / settings.app).stat().st_mtime + _COPYING_SECONDS
    compiled = sorted({row.place.file for row in debug.rows if row.place}) if debug else []
    for name in (*compiled, *built_from(config.root, settings)):
        if (config.root / name).is_file() and (config.root / name).stat().st_mtime > built:
            cause = f"is older than {name}, so the frames may not be today's; run ufbt"
            yield Finding(Kind.STALE, cause, file=settings.app)
            return


def load_card(config: Config, settings: FlipperSettings) -> tuple[CardFile, ...]:
    files: dict[str, CardFile] = {}
    size, top = 0, config.root / (settings.card or "")
    for path in _walk(top) if settings.card else ():
        name, own = config.name_of(path), path.relative_to(top).as_posix()
        if _NOT_ON_FAT.search(path.name) or len(own) > _LONGEST_PATH:
            rule = f'of at most {_LONGEST_PATH} ASCII characters, without any of "*:<>?\\|'
            raise CannotRun.at(name, None, f"cannot be on a Flipper's card; give it a path {rule}")
        if twin := files.get(caseless(own)):
            cause = f"differs only in case from {twin.path}, and the card takes the two for one"
            raise CannotRun.at(name, None, cause)
        if not (path.is_dir() or path.is_file()):
            raise CannotRun.at(name, None, "is neither a file nor a folder")
        size += path.stat().st_size * path.is_file()
        if size > _MOST_CARD_BYTES or len(files) == _MOST_CARD_FILES:
            limit = f"{_MOST_CARD_BYTES >> 20} MB in {_MOST_CARD_FILES} files and folders"
            raise CannotRun.at(settings.card or "", None, f"has more than the limit of {limit}")
        files[caseless(own)] = CardFile(own, None if path.is_dir() else path.read_bytes())
    return tuple(files.values())


def _walk(folder: Path) -> Iterator[Path]:
    """In the order of their names, which is then the order in which the card lists them."""
    for path in sorted(folder.iterdir()):
        if path.name not in _NOT_THE_USERS:
            yield path
            yield from _walk(path) if path.is_dir() else ()
