"""Builds the app, the probe and today's tables into a WebAssembly module, with ziglang."""

from __future__ import annotations

import shlex
import sys
from importlib.util import find_spec
from pathlib import Path
from typing import NamedTuple

from goldframe.build.cache import Cache
from goldframe.build.compiler import Compiler
from goldframe.build.library import compile_recipe
from goldframe.build.plan import PROBE_SOURCE, Plan, planned
from goldframe.config.model import Config, State
from goldframe.digests import digest_of, stamp_of
from goldframe.errors import CannotRun
from goldframe.output.hints import path_hint
from goldframe.preview import FOLDER
from goldframe.tables.generate import Tables

_LIBC = FOLDER / "c" / "libc"
_FLAGS = ("-O2", "-g0", "-fno-PIC", "-mbulk-memory")
_LINK_FLAGS = ("-O2", "-s", "-Wl,--no-entry", "-Wl,-z,stack-size=1048576")


class NotPortable(CannotRun):
    """The app's C builds for this machine, perhaps, but not for a browser."""


class Module(NamedTuple):
    binary: bytes
    code: str  # a digest of the app without its tables: a saved state lasts as long as this does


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
        python = shlex.quote(path_hint(Path(sys.executable)))
        raise CannotRun(
            "the preview needs ziglang, a WebAssembly compiler, which is goldframe's `preview`"
            f" extra. Install it with: {python} -m pip install ziglang"
        )
    program = Path(found.origin).with_name("zig")
    return Compiler((str(program), "cc"), stamp_of(program), root)


def build_module(config: Config, tables: Tables, zig: Compiler, state_bytes: int | None) -> Module:
    """`state_bytes` is the size that the state has on this machine, if any is to be sent over."""
    assert config.state
    bridge = _bridge_flags(config, config.state, state_bytes)
    with planned(config, tables, zig) as plan:
        try:
            return _build(plan, _BARE, bridge)
        except CannotRun:
            pass
        try:
            return _build(plan, _WITH_LIBC, bridge)
        except CannotRun as error:
            raise NotPortable(f"the app's C does not build for a browser:\n{error}") from None


def _bridge_flags(config: Config, state: State, state_bytes: int | None) -> list[str]:
    names: dict[str, object] = {setting.upper(): name for setting, name in state.functions.items()}
    names |= {"STATE": state.type, "BUFFER_BYTES": config.screen.buffer_bytes}
    if state_bytes:
        names["STATE_BYTES"] = state_bytes
    headers = [word for header in config.c.headers for word in ("-include", header)]
    return [*headers, *(f"-DGF_{name}={value}" for name, value in names.items())]


def _build(plan: Plan, platform: _Platform, bridge: list[str]) -> Module:
    config, target = plan.config, ("-target", platform.target)
    flags = [*target, *_FLAGS, *platform.flags]
    units = {source: [*plan.app_flags, *flags] for source in plan.sources}
    units[PROBE_SOURCE] = [*plan.probe_flags, *flags]
    units[str(FOLDER / "c" / "bridge.c")] = [*plan.app_flags, *flags, *bridge]
    units |= dict.fromkeys(platform.sources, flags)

    cache = Cache(config.root, config.work / "build" / "wasm", plan.include, plan.sources)
    objects = cache.get([compile_recipe(plan.compiler, *unit) for unit in units.items()])
    module = cache.folder / f"{digest_of(*(path.name for path in objects), *_LINK_FLAGS)}.wasm"
    if not module.exists():
        draft = cache.folder / "draft.wasm"
        link_flags = [*target, *_LINK_FLAGS, *platform.link_flags]
        plan.compiler.run(*link_flags, *map(str, objects), "-o", str(draft))
        cache.prune([draft.replace(module), *objects])
    own = objects[: len(config.c.files)]
    return Module(module.read_bytes(), digest_of(*(path.read_bytes() for path in own)))
