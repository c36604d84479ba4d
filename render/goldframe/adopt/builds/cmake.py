"""Reads the plain commands of a CMakeLists.txt, for a project that has not been configured."""

from __future__ import annotations

import glob
import re
from pathlib import Path

from goldframe.adopt.builds.description import BuildDescription
from goldframe.adopt.project import Project, folder_of

_COMMAND = re.compile(r"^\s*(\w+)\s*\(([^()]*)\)", re.M)
_KEYWORDS = ("PUBLIC", "PRIVATE", "INTERFACE", "SYSTEM", "BEFORE")


def read_cmake(project: Project, file: str) -> BuildDescription:
    build = BuildDescription(file)
    _read(project, file, build, {"CMAKE_SOURCE_DIR": ["."], "PROJECT_SOURCE_DIR": ["."]}, set())
    return build


def _read(
    project: Project,
    file: str,
    build: BuildDescription,
    variables: dict[str, list[str]],
    seen: set[Path],
) -> None:
    """Conditions cannot be known, so sources are taken from all branches, and macros from none."""
    folder = project.root / folder_of(file)
    if not project.has(file) or folder.resolve() in seen:
        return
    seen.add(folder.resolve())
    here = [str(folder)]
    variables = variables | {"CMAKE_CURRENT_SOURCE_DIR": here, "CMAKE_CURRENT_LIST_DIR": here}
    text, depth = re.sub(r"#.*", "", (project.root / file).read_text("latin-1")), 0
    for spelt, inside in _COMMAND.findall(text):
        command = spelt.lower()
        depth = max(0, depth + (command == "if") - (command == "endif"))
        inside = re.sub(r"\$\{(\w+)\}", lambda m: ";".join(variables.get(m[1], ())), inside)
        parts = re.findall(r'"([^"]*)"|(\S+)', inside)
        words = [w for a, b in parts for w in (a or b).split(";") if w and w not in _KEYWORDS]
        values = words[command.startswith("target_") :]
        if command == "set" and words:
            variables[words[0]] = words[1:]
        elif command == "list" and words[:1] == ["APPEND"] and words[1:]:
            variables[words[1]] = [*variables.get(words[1], ()), *words[2:]]
        elif command == "file" and words[1:] and words[0].startswith("GLOB"):
            variables[words[1]] = _globbed(folder, words[2:], words[0] != "GLOB")
        elif command == "add_subdirectory" and words:
            inner = project.name_of(folder / words[0] / "CMakeLists.txt")
            _read(project, inner, build, variables, seen)
        elif command in ("add_executable", "add_library", "target_sources"):
            for word in words:
                build.add_source(project, folder / word)
        elif command.endswith("include_directories"):
            for word in values:
                build.add_include(project, folder / word)
        elif command.endswith("_definitions") and not depth:
            for word in values:
                build.add_define(word.removeprefix("-D"))


def _globbed(folder: Path, patterns: list[str], is_recursive: bool) -> list[str]:
    deep = (re.sub(r"([^/]*)$", r"**/\1", each, count=1) for each in patterns)
    return [
        str(folder / name)
        for pattern in (deep if is_recursive else patterns)
        for name in sorted(glob.glob(pattern, root_dir=folder, recursive=True))  # noqa: PTH207
    ]
