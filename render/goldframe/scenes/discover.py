"""Imports the scenes' folder, and refuses names that cannot be files."""

from __future__ import annotations

import os
import re
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import cache, partial
from importlib import import_module
from importlib.machinery import FileFinder
from pathlib import Path
from types import ModuleType
from typing import Any, NamedTuple

from goldframe.build.pyc import CheckedLoader
from goldframe.config.model import FILE_NAME, Config
from goldframe.config.section import did_you_mean
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Place
from goldframe.scenes import IMPORTING
from goldframe.scenes.define import Definition, defined
from goldframe.scenes.surroundings import fix_zone_and_locale

_PACKAGE = "goldframe_scenes"
_NAME = re.compile(r"[A-Za-z0-9_]{1,100}")


class Scene(NamedTuple):
    screen: str
    state: str
    place: Place
    definition: Definition


def discover(config: Config) -> list[Scene]:
    if not (scenes := import_all(config)):
        raise CannotRun.at(config.scenes.folder, None, "no scenes: no function here has @scene")
    return scenes


def import_all(config: Config) -> list[Scene]:
    folder = _open_package(config)
    for path in sorted(folder.iterdir()):
        if path.name.startswith(("_", ".")):
            continue
        if path.is_dir() and any(path.rglob("*.py")):
            cause = "scenes in a subfolder would not run; move them up, or begin its name with _"
            raise CannotRun.at(config.name_of(path), None, cause)
        if path.suffix == ".py":
            _require_name(path.stem, Place(config.name_of(path), 1))
            _log_import(path.name)
            _import(config, path.stem)
    _log_import("")
    name_of = cache(lambda file: config.name_of(Path(file)))
    scenes = [_scene(name_of, definition) for definition in defined]
    _refuse_repeats(scenes)
    _refuse_unknown_variants(config, scenes)
    return scenes


class UnsavedModule(NamedTuple):
    """A worker's job: from then on, this source stands in place of the module's file."""

    config: Config
    name: str
    source: bytes

    def run(self, _: object) -> None:
        path = _open_package(self.config) / f"{self.name}.py"
        module = sys.modules[f"{_PACKAGE}.{self.name}"] = ModuleType(f"{_PACKAGE}.{self.name}")
        module.__file__, module.__package__ = str(path), _PACKAGE
        with _blaming(self.config, self.name):
            exec(compile(self.source, path, "exec", dont_inherit=True), vars(module))


def find_helper(config: Config, setting: str, name: str) -> Callable[..., Any]:
    """What a setting such as `_table.Table` names in the scenes' folder."""
    module, _, attribute = name.rpartition(".")
    _open_package(config)
    found = getattr(_import(config, module), attribute, None) if module else None
    if not callable(found):
        cause = f"{setting} is {name!r}, which is not a module.Name in {config.scenes.folder}"
        raise CannotRun.at(FILE_NAME, None, cause)
    return found  # type: ignore[no-any-return]


def describe_exception(config: Config, error: BaseException) -> tuple[list[Place], str]:
    """The lines of the scenes' folder that it passed through, outermost first, and what it says."""
    folder = config.root / config.scenes.folder
    passed, step = [], error.__traceback__
    while step:
        passed.append((Path(step.tb_frame.f_code.co_filename), step.tb_lineno))
        step = step.tb_next
    said = str(error)
    if isinstance(error, SyntaxError) and error.filename:
        passed.append((Path(error.filename), error.lineno or 1))
        said = error.msg
    places = [Place(config.name_of(p), line) for p, line in passed if p.is_relative_to(folder)]
    return places, f"{type(error).__name__}: {said}" if said else type(error).__name__


def _open_package(config: Config) -> Path:
    folder = config.root / config.scenes.folder
    if not folder.is_dir():
        raise CannotRun.at(FILE_NAME, None, f"scenes.folder {config.scenes.folder} is no folder")
    if _PACKAGE not in sys.modules:
        fix_zone_and_locale()  # first, so that a scene module may choose others
        package = sys.modules[_PACKAGE] = ModuleType(_PACKAGE)
        package.__path__ = [str(folder)]
        loader: Any = partial(CheckedLoader, config.work / "build" / "bytecode")
        sys.path_importer_cache[str(folder)] = FileFinder(str(folder), (loader, [".py"]))
        sys.path.append(str(folder))  # last, so that a screen named `calendar` hides nothing
    return folder


def _log_import(file: str) -> None:
    """A module that calls exit() leaves no stack by which to name it."""
    with suppress(OSError):
        os.write(2, f"\n{IMPORTING}{file}\n".encode())


def _import(config: Config, module: str) -> ModuleType:
    with _blaming(config, module):
        return import_module(f"{_PACKAGE}.{module}")


@contextmanager
def _blaming(config: Config, module: str) -> Iterator[None]:
    try:
        yield
    except BaseException as error:
        places, said = describe_exception(config, error)
        file, line = places[-1] if places else (f"{config.scenes.folder}/{module}.py", None)
        raise CannotRun.at(file, line, said) from None


def _scene(name_of: Callable[[str], str], definition: Definition) -> Scene:
    function = definition.function
    code = getattr(function, "__wrapped__", function).__code__
    place = Place(name_of(code.co_filename), code.co_firstlineno)
    screen = function.__module__.removeprefix(f"{_PACKAGE}.")
    if screen.startswith("_"):
        raise CannotRun.at(*place, "a scene belongs in a module whose name does not begin with _")
    _require_name(screen, place)
    _require_name(definition.name, place)
    return Scene(screen, definition.name, place, definition)


def _require_name(name: str, place: Place) -> None:
    if not _NAME.fullmatch(name):
        cause = f"{name!r} cannot name a golden; use up to 100 of A-Z, a-z, 0-9 and _"
        raise CannotRun.at(*place, cause)


def _refuse_unknown_variants(config: Config, scenes: list[Scene]) -> None:
    """The scene would run in no variant, or not in the one that was meant."""
    names = config.variant_names
    for scene in scenes:
        for name in scene.definition.variants:
            if name not in names:
                there = f"; there are {', '.join(names)}" if names else ""
                cause = f"{FILE_NAME} has no variant {name!r}"
                raise CannotRun.at(*scene.place, cause + (did_you_mean(str(name), names) or there))


def _refuse_repeats(scenes: list[Scene]) -> None:
    """Names that differ only in case are one file on macOS and Windows."""
    seen: dict[str, tuple[str, Scene]] = {}
    for scene in scenes:
        for name in (scene.screen, f"{scene.screen}/{scene.state}"):
            spelt, first = seen.setdefault(name.lower(), (name, scene))
            if spelt != name:
                cause = f"{name} differs only in case from {spelt} at {first.place}"
                raise CannotRun.at(*scene.place, cause)
            if first is not scene and "/" in name:
                raise CannotRun.at(*scene.place, f"{name} is already a scene, at {first.place}")
