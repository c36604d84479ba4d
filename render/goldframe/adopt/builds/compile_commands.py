"""Reads a compile_commands.json, as CMake, Bear and PlatformIO write it."""

from __future__ import annotations

import json
import os
from pathlib import Path

from goldframe.adopt.builds.description import BuildDescription, words_of
from goldframe.adopt.project import Project, is_hardware
from goldframe.model.errors import CannotRun
from goldframe.model.files import read_input


def read_compile_commands(project: Project, file: str) -> BuildDescription:
    build = BuildDescription(file)
    try:
        entries = json.loads(read_input(project.root / file, file))
        commands = [
            (
                Path(entry["directory"]),
                Path(entry["file"]),
                list(map(str, entry.get("arguments") or words_of(entry["command"]))),
            )
            for entry in entries
        ]
    except json.JSONDecodeError as error:
        raise CannotRun.at(file, error.lineno, error.msg) from None
    except (AttributeError, KeyError, TypeError, UnicodeError):
        cause = "must be a list of entries, each with a directory, a file and a command"
        raise CannotRun.at(file, None, cause) from None
    moved_from = _old_root(project, [folder / source for folder, source, _ in commands])

    def here(text: object) -> str:
        return str(text).replace(moved_from, str(project.root)) if moved_from else str(text)

    # Where files differ in a macro, the app's own come first and decide.
    for folder, source, words in sorted(commands, key=lambda each: is_hardware(str(each[1]))):
        base = project.root / Path(file).parent / here(folder)
        build.add_source(project, base / here(source))
        build.add_flags(project, base, map(here, words))
    return build


def _old_root(project: Project, sources: list[Path]) -> str | None:
    """Where the project lay when the file was written, as in a container or on another PC."""
    if any(path.is_relative_to(project.root) for path in sources):
        return None
    own = set(project.files)
    roots = (
        parent
        for path in map(Path, map(os.path.normpath, sources))
        for parent in reversed(path.parents[:-1])
        if str(path.relative_to(parent)) in own
    )
    return next(map(str, roots), None)
