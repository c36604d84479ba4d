"""Builds the app, the probe and today's tables into a WebAssembly module, with ziglang."""

from __future__ import annotations

import shlex
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from goldframe.build.cache import Cache, Recipe
from goldframe.build.compiler import Compiler, as_argument, compiler_of
from goldframe.build.inputs import Inputs
from goldframe.build.languages import Language, language_of
from goldframe.build.plan import PROBE_SOURCE, SEARCH_SOURCE, Plan, planned
from goldframe.build.recipes import recipes_for
from goldframe.build.toolchain import Question, question_for
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config, State
from goldframe.hooks.flags import hook_files
from goldframe.model.digests import digest_of
from goldframe.model.errors import CannotRun
from goldframe.output.hints import path_hint
from goldframe.web.preview import FOLDER

_LIBC = FOLDER / "c" / "libc"
_FLAGS = ("-O2", "-g0", "-fno-PIC", "-mbulk-memory")
_LINK_FLAGS = ("-O2", "-s", "-Wl,--no-entry", "-Wl,-z,stack-size=1048576")


class NotPortable(CannotRun):
    """The app's C builds for this machine, perhaps, but not for a browser."""


class NoCompiler(CannotRun):
    def __init__(self) -> None:
        python = shlex.quote(path_hint(Path(sys.executable)))
        install = f"{python} -m pip install ziglang"
        super().__init__(
            "the preview needs ziglang, a WebAssembly compiler, which is goldframe's `preview`"
            f" extra. Install it with: {install}"
        )
        self.cause = f"ziglang, the WebAssembly compiler, is not installed ({install})"


class Module(NamedTuple):
    binary: bytes
    code: str  # a digest of the app without its tables: a game saved under another is in doubt


class _Platform(NamedTuple):
    target: str
    flags: tuple[str, ...]
    sources: tuple[str, ...]
    link_flags: tuple[str, ...]


_BARE = _Platform(
    "wasm32-freestanding", (f"-I{_LIBC}",), (str(_LIBC / "string.c"),), ("-nostdlib",)
)
_WITH_LIBC = _Platform("wasm32-wasi", (), (), ("-mexec-model=reactor",))


def find_zig(root: Path) -> Compiler:
    found = find_spec("ziglang")
    if found is None or found.origin is None:
        raise NoCompiler
    program = Path(found.origin).with_name("zig")
    return compiler_of((str(program), "cc"), root)


def build_module(
    config: Config, tables: Tables, zig: Compiler, state_bytes: int | None, with_search: bool
) -> Module:
    """`state_bytes` is the size that the state has on this machine, if any is to be sent over."""
    assert config.state
    if Language.CXX in map(language_of, config.c.files):
        raise NotPortable("goldframe does not build C++ for a browser")
    if config.memory:
        raise NotPortable("a browser cannot give the app's C the addresses in [[memory]]")
    bridge = _bridge_flags(config, config.state, state_bytes)
    if with_search:
        width, height = config.screen[:2]
        bridge += "-DGF_SEARCH", f"-DGF_WIDTH={width}", f"-DGF_HEIGHT={height}"
    with planned(config, tables, zig) as plan:
        if hook_files(plan) or config.screen.is_named:
            raise NotPortable("hooks and screen.buffer work only in the build for this PC")
        try:
            return _build(plan, _BARE, bridge, with_search)
        except CannotRun:
            pass
        try:
            return _build(plan, _WITH_LIBC, bridge, with_search)
        except CannotRun as error:
            why = ", where c.stubs does not apply" if config.c.stubs else ""
            raise NotPortable(f"the app's C does not build for a browser{why}:\n{error}") from None


def _bridge_flags(config: Config, state: State, state_bytes: int | None) -> list[str]:
    names: dict[str, object] = {setting.upper(): name for setting, name in state.functions.items()}
    names |= {"STATE": state.type, "BUFFER_BYTES": config.screen.buffer_bytes}
    if state_bytes:
        names["STATE_BYTES"] = state_bytes
    headers = [word for header in config.c.headers for word in ("-include", as_argument(header))]
    return [*headers, *(f"-DGF_{name}={value}" for name, value in names.items())]


def _build(plan: Plan, platform: _Platform, bridge: list[str], with_search: bool) -> Module:
    config, target = plan.config, ("-target", platform.target)
    flags = [*target, *_FLAGS, *platform.flags]
    cache, zig = Cache(config.root, config.work / "build" / "wasm"), plan.compiler
    units = {source: question_for(plan, source, *flags) for source in plan.sources}
    units[PROBE_SOURCE] = Question(zig, (*plan.probe_flags, *flags))
    if with_search:
        units[SEARCH_SOURCE] = units[PROBE_SOURCE]
    units[str(FOLDER / "c" / "bridge.c")] = Question(zig, (*plan.app_flags, *flags, *bridge))
    units |= dict.fromkeys(platform.sources, Question(zig, tuple(flags)))
    recipes = recipes_for(cache, list(units.values()))
    objects = cache.get([each.compile(name) for each, name in zip(recipes, units, strict=True)])
    link_flags = [*target, *_LINK_FLAGS, *platform.link_flags]

    def link(output: Path) -> Inputs:
        """It reads nothing of the user's: zig brings its own linker and libraries."""
        zig.run(*link_flags, *map(str, objects), "-o", str(output))
        return Inputs()

    key = digest_of(*(path.name for path in objects), *link_flags)
    [module] = cache.get([Recipe(key, ".wasm", link)])
    cache.prune()
    own = objects[: len(config.c.files)]
    return Module(module.read_bytes(), digest_of(*(path.read_bytes() for path in own)))
