"""Chooses the build file to read."""

from __future__ import annotations

from collections.abc import Mapping
from pathlib import PurePath

from goldframe.adopt.builds.cmake import read_cmake
from goldframe.adopt.builds.compile_commands import read_compile_commands
from goldframe.adopt.builds.description import BuildDescription
from goldframe.adopt.builds.ide import read_eclipse, read_keil
from goldframe.adopt.builds.makefile import read_makefile
from goldframe.adopt.builds.platformio import read_platformio
from goldframe.adopt.project import Project
from goldframe.model.errors import CannotRun

# PlatformIO's own compile_commands.json would bring in the device's Arduino core.
_USUAL = (
    "platformio.ini",
    *(f"{folder}compile_commands.json" for folder in ("", "*build*/", "*build*/*/")),
    *("GNUmakefile", "makefile", "Makefile", "CMakeLists.txt"),
    *(".cproject", "*.uvprojx", "*/*.uvprojx"),
)


def read_build(
    project: Project, named: str | None, settings: Mapping[str, str]
) -> BuildDescription:
    """The first file that names a source. A Makefile often only starts another tool."""
    if named == "none":
        return BuildDescription()
    if named:
        if not project.has(named):
            raise CannotRun(f"--build names {named}, which is no file in {project.root}")
        return _read(project, named, settings)
    paths = (path for pattern in _USUAL for path in sorted(project.root.glob(pattern)))
    builds = (_read(project, project.name_of(path), settings) for path in paths if path.is_file())
    return next((build for build in builds if build.sources), BuildDescription())


def _read(project: Project, file: str, settings: Mapping[str, str]) -> BuildDescription:
    match PurePath(file).suffix or PurePath(file).name:
        case ".cproject":
            return read_eclipse(project, file)
        case ".uvprojx":
            return read_keil(project, file)
        case ".json":
            return read_compile_commands(project, file)
        case ".ini":
            return read_platformio(project, file, settings)
        case ".txt":
            return read_cmake(project, file)
    return read_makefile(project, file, settings)
