"""The app's library, opened with fresh globals."""

from __future__ import annotations

import json
import os
import re
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

from goldframe.build.built import UNSUPPORTED, Build, attachment
from goldframe.build.pyc import CheckedLoader
from goldframe.config.model import FILE_NAME, Config, State
from goldframe.devices.interface import whole_milliseconds
from goldframe.devices.library.layouts import layout_of
from goldframe.devices.library.memory import map_memory
from goldframe.model.errors import CannotRun

SEED = 1

_confirmed: set[tuple[State, Build]] = set()

_FROM_CFFI = re.compile(r"cffi library|c(?:data|type) '|undefined \w+(?:/\w+)? name|opaque")


class BuiltApp(NamedTuple):
    """All that a process needs in order to open the app."""

    config: Config
    build: Build
    languages: tuple[str, ...]


class App:
    """The app's C, as cffi gives it.

    `lib` has its functions, globals and constants, and `ffi` its types. `state` points to the
    config's state, already started, or is None. `lang` is a code such as "ka", and `lang_index`
    that language's number in the generated tables, or in the config's `languages`. `variant` is
    the name of the config's variant, or None if it has none.
    """

    def __init__(self, built: BuiltApp, lang: str, opened: tuple[Any, Any] | None = None) -> None:
        self.ffi: Any
        self.lib: Any
        if not opened:
            map_memory(built.config.memory)
        self.ffi, self.lib = opened or open_fresh(built.build)
        self.ffi.errno = 0
        self.lang = lang
        self.variant = built.config.variant or None
        self.lang_index = built.languages.index(lang)
        self.state: Any = None
        self._spare_ms = 0
        self._names = built.config.state
        if state := self._names:
            if (state, built.build) not in _confirmed:
                _confirm_state(self, state, built.build)
                _confirmed.add((state, built.build))
            self.state = self.ffi.new(f"{state.type} *")
            getattr(self.lib, state.start)(self.state, self.lang_index, SEED)

    def press(self, *keys: str) -> App:
        """Passes keys, named as in the config's state.keys, to its key function."""
        names = self._names
        for key in keys:
            if not (names and names.key and key in names.keys):
                raise ValueError(f"{key!r} is not among state.keys in {FILE_NAME}")
            getattr(self.lib, names.key)(self.state, names.keys.index(key))
        return self

    def hold(self, *keys: str, ms: int | None = None) -> App:
        """A key function is not told how long a key is down, so this presses and then waits."""
        return self.press(*keys).wait(0 if ms is None else ms)

    def wait(self, ms: int) -> App:
        """Calls the config's tick function once for each state.tick_ms, if it names one."""
        if not self._names:
            raise ValueError(f"time passes only with a [state] or a [device] in {FILE_NAME}")
        ticks, self._spare_ms = divmod(self._spare_ms + whole_milliseconds(ms), self._names.tick_ms)
        return self.tick(ticks) if self._names.tick else self

    def tick(self, times: int = 1) -> App:
        """Calls the config's tick function."""
        if not (self._names and self._names.tick):
            raise ValueError(f"{FILE_NAME} names no state.tick")
        for _ in range(times):
            getattr(self.lib, self._names.tick)(self.state)
        return self


def open_search(build: Build) -> tuple[Any, Any]:
    """The fit search's library, with the app's types."""
    assert build.search
    ffi = _declarations(build.declarations)
    return ffi, _open(ffi, build.search)


def state_layout(build: Build, state: State) -> object:
    """None for a type that cffi cannot describe, which a browser may still be able to play."""
    ffi = _declarations(build.declarations)
    try:
        return layout_of(ffi, ffi.typeof(state.type))
    except ffi.error:
        return None


@cache
def _declarations(path: Path) -> Any:
    names: dict[str, Any] = {}
    exec(CheckedLoader(path.parent, path.stem, str(path)).get_code(None) or "", names)
    return names["ffi"]


@lru_cache(maxsize=4)
def _relative(library: Path, folder: str) -> str:
    """cffi takes only UTF-8 names, which the folders above the suite need not have."""
    return f"./{os.path.relpath(library, folder)}"


def _open(ffi: Any, library: Path) -> Any:
    try:
        return ffi.dlopen(_relative(library, os.getcwd()))  # noqa: PTH109
    except OSError as error:
        cause = str(error).rpartition(f"{library.name}: ")[2]
        raise CannotRun(f"the app's library cannot be loaded: {cause}") from None


def open_fresh(build: Build) -> tuple[Any, Any]:
    """A library that is still open, or that the system never unloads, keeps its globals."""
    ffi, library = _declarations(build.declarations), build.library
    lib = _open(ffi, library)
    if lib.gf_host_claim() == 0:
        return ffi, lib
    ffi.dlclose(lib)
    copy = library.with_suffix(f".{os.urandom(8).hex()}.so")
    try:
        copy.write_bytes(library.read_bytes())
        lib = _open(ffi, copy)
    finally:
        copy.unlink(missing_ok=True)
    lib.gf_host_claim()
    return ffi, lib


def _confirm_state(app: App, state: State, build: Build) -> None:
    for setting, name in {"type": state.type, **state.functions}.items():
        try:
            app.ffi.sizeof(name) if setting == "type" else getattr(app.lib, name)
        except (app.ffi.error, AttributeError):
            why = reasons_in(build.declarations).get(name)
            lack = f"but {why}" if why else "which c.headers and c.sources do not define"
            cause = f"state.{setting} is {name!r}, {lack}"
            raise CannotRun.at(FILE_NAME, None, cause) from None


def reasons_in(declarations: Path) -> dict[str, str]:
    reasons: dict[str, str] = json.loads(attachment(declarations, UNSUPPORTED))
    return reasons


def with_reason(said: str, declarations: Path) -> str:
    """cffi knows only that the name is missing, or that its type is opaque."""
    if not _FROM_CFFI.search(said):
        return said
    reasons = reasons_in(declarations)
    quoted = " ".join(re.findall(r"\B'([^']*)'", said) + said.splitlines()[1:])
    names = re.findall(r"(?:(?:struct|union) )?\w+", quoted)
    return next((reasons[name] for name in names if name in reasons), said)
