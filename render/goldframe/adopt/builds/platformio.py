"""Reads one environment of a platformio.ini."""

from __future__ import annotations

import configparser
import re
from collections.abc import Mapping
from fnmatch import fnmatch

from goldframe.adopt.builds.description import BuildDescription, words_of
from goldframe.adopt.project import Project
from goldframe.config.section import did_you_mean
from goldframe.model.errors import CannotRun

_MOST_DEPTH = 10


def read_platformio(project: Project, file: str, settings: Mapping[str, str]) -> BuildDescription:
    ini, build, root = _Ini(project, file), BuildDescription(file), project.root
    names = [name[4:] for name in ini.sections() if name.startswith("env:")]
    defaults = ini.value("platformio", "default_envs").replace(",", " ").split()
    name = settings.get("env") or next(iter(defaults + names), "")
    if "env" in settings and name not in names:
        raise CannotRun.at(file, None, f"has no environment {name}{did_you_mean(name, names)}")
    if len(names) > 1 and "env" not in settings:
        build.choice = f"the environment {name} of {file}; --set env=NAME chooses another"
    section = f"env:{name}"
    build.is_arduino = "arduino" in ini.value(section, "framework")
    src, include, lib = (
        ini.value("platformio", f"{n}_dir") or n for n in ("src", "include", "lib")
    )
    filters = ini.value(section, "build_src_filter") or ini.value(section, "src_filter") or "+<*>"
    for each in project.under(src):
        if _passes(filters, str((root / each).relative_to(root / project.name_of(src)))):
            build.add_source(project, root / each)
    for folder in (include, src):
        build.add_include(project, root / folder)
    build.add_flags(project, root, words_of(ini.value(section, "build_flags")))
    extra = ini.value(section, "lib_extra_dirs").split()
    build.library_folders = [lib, *extra, f".pio/libdeps/{name}"]
    return build


def _passes(filters: str, file: str) -> bool:
    """The last filter that names the file, or a folder above it, decides."""
    signs = [
        sign
        for sign, pattern in re.findall(r"([+-])<(.*?)>", filters)
        if fnmatch(file, pattern) or fnmatch(file, f"{pattern.rstrip('/')}/*")
    ]
    return signs[-1:] == ["+"]


class _Ini(configparser.ConfigParser):
    def __init__(self, project: Project, file: str) -> None:
        super().__init__(interpolation=None, strict=False, inline_comment_prefixes=";")
        try:
            self.read_string((project.root / file).read_text("utf-8-sig", "replace"), file)
        except configparser.Error as error:
            line = getattr(error, "lineno", None) or getattr(error, "errors", [[None]])[0][0]
            raise CannotRun.at(file, line, "is neither a [section] nor a setting in one") from None

    def value(self, section: str, key: str, depth: int = 0) -> str:
        """With `extends`, [env] and ${section.key} followed."""
        if depth > _MOST_DEPTH:
            return ""
        if self.has_option(section, key):
            return re.sub(
                r"\$\{([^}]+)\.(\w+)\}",
                lambda found: self.value(found[1], found[2], depth + 1),
                self.get(section, key),
            )
        parents = self.get(section, "extends", fallback="").replace(",", " ").split()[::-1]
        parents += ["env"] * section.startswith("env:")
        return next(filter(None, (self.value(each, key, depth + 1) for each in parents)), "")
