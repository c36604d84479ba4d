"""Puts the pages together: the translators', and the one that only plays."""

from __future__ import annotations

from contextlib import nullcontext, suppress
from pathlib import Path
from typing import NamedTuple

from goldframe.build.compiler import Compiler
from goldframe.checks.not_checked import Probing
from goldframe.codegen.cache import load_tables
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.devices.interface import Device, RenderedFrame
from goldframe.devices.kinds import build_device
from goldframe.fit.messages import describe_messages
from goldframe.model.digests import digest_of
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import Selection
from goldframe.model.layouts import LAYOUTS
from goldframe.output.lines import line_of
from goldframe.probe.log import ErrorKind
from goldframe.run.pool import Progress
from goldframe.run.result import RunResult
from goldframe.run.run import Options, run
from goldframe.run.trials import why_not_redrawn
from goldframe.strings.inputs import Inputs, read_inputs
from goldframe.web.bundle import Page, inline_page, packed
from goldframe.web.preview import FOLDER, strings
from goldframe.web.preview.catalog_recording import CatalogRecording
from goldframe.web.preview.files import (
    StringFile,
    format_of,
    keys_by_file,
    source_files,
    translation_files,
)
from goldframe.web.preview.keyed_recording import KeyedRecording
from goldframe.web.preview.recording import Recording
from goldframe.web.preview.strings import Json
from goldframe.web.preview.wasm import Module, NoCompiler, NotPortable, build_module, find_zig

_WEB = FOLDER / "client"
_STYLES = ("screen", "device", "page", "rows", "sheets")
PREVIEW = Page(
    [_WEB / "preview.html", _WEB / "device.html"],
    [_WEB / "styles" / f"{name}.css" for name in _STYLES],
    _WEB / "preview.js",
)
GAME = Page(
    [_WEB / "game.html", _WEB / "device.html"],
    [_WEB / "styles" / f"{name}.css" for name in ("screen", "device")],
    _WEB / "game.js",
)
_COMMON_FOLDERS = ("src", "source", "firmware", "test", "tests")  # which name no app
_NO_STATE = f"the app has no plain state that a browser could draw from ([state] in {FILE_NAME})"
_OWN_LOOP = f"a browser cannot run a firmware's own main loop ([device] in {FILE_NAME})"
_FLIPPER = "a browser cannot run a Flipper's firmware; `goldframe record` plays the app"
_NO_TABLES = f"the app does not use goldframe's string tables ([strings] in {FILE_NAME})"
_NO_KEYS = f"the app names no function for keys (state.key in {FILE_NAME})"


class Preview(NamedTuple):
    data: Json
    result: RunResult
    why_not_live: str | None  # why the page cannot draw the app by itself, or play it
    recording: Recording

    def html(self, **more: object) -> str:
        title, served = f"{self.data['title']}: translation", bool(self.data["version"])
        return inline_page(PREVIEW, title, self.data | more, served=served)


def make_preview(
    config: Config, version: str | None = None, progress: Progress | None = None
) -> Preview:
    """With the `version` of the project's files, it is a page to serve."""
    why_not_live = _why_no_state(config) or (None if config.strings else _NO_TABLES)
    zig = None
    try:
        zig = None if why_not_live else find_zig(config.root)
    except NoCompiler as error:
        if not version:  # a server can draw without it
            raise
        why_not_live = error.cause
    # Read before the run: if a file is saved meanwhile, the page is stale and cannot overwrite it.
    inputs = read_inputs(config)
    frames: list[RenderedFrame] = []
    result = run(config, Selection(), None, Options(progress=progress, on_frame=frames.append))
    modules: dict[str, Module] = {}
    try:
        modules = _modules(result, frames, zig) if zig else {}
    except NotPortable as error:
        why_not_live = str(error)
    module = modules.get(config.variant)
    recording = (CatalogRecording if result.tables.catalog else KeyedRecording)(result)
    probings = [Probing(device.probe_macros()) for device in result.devices]
    languages = result.tables.languages
    data = _common(result.device, module) | _files(config, inputs, result.tables)
    data |= {
        "version": version,
        "variant": config.variant,
        "otherVariants": [
            {"name": each.config.variant} | _device(each, modules.get(each.config.variant))
            for each in result.devices[1:]
        ],
        "hasTables": config.strings is not None,
        "findsUndrawn": bool(config.strings) and all(p.tells_what_is_shown for p in probings),
        "whyNotLive": why_not_live,
        "whyNotRedrawn": why_not_redrawn(config),
        "whyNoPlay": why_not_live or (None if config.state and config.state.key else _NO_KEYS),
        "messages": recording.messages(),
        "keysDigest": digest_of(*recording.keys),
        "languages": [
            {"code": lang} | recording.language(lang, frames, modules) for lang in languages
        ],
        "searches": [
            describe_messages(result.tables.strings, lang)
            for lang in languages
            if module and result.tables.strings
        ],
        "fonts": strings.describe_fonts(config, inputs),
        "scripts": strings.describe_scripts(),
        "cldr": strings.describe_languages(),
        "names": strings.unseen_characters(),
        "findings": [line_of(finding) for finding in recording.other_findings()],
        "notChecked": [[gap.check, gap.reason] for gap in result.not_checked if not gap.subject],
    }
    return Preview(data, result, why_not_live, recording)


def _modules(result: RunResult, frames: list[RenderedFrame], zig: Compiler) -> dict[str, Module]:
    """By variant. Only the first must be portable, since the server can draw any other."""
    modules: dict[str, Module] = {}
    for device in result.devices:
        config = device.config
        states = (each.state for each in frames if each.frame.variant == config.variant)
        state_bytes = next(map(len, filter(None, states)), None)
        with suppress(NotPortable) if modules else nullcontext():
            if not _why_no_state(config):
                module = build_module(config, result.tables, zig, state_bytes, with_search=True)
                modules[config.variant] = module
    return modules


def _why_no_state(config: Config) -> str | None:
    if config.flipper:
        return _FLIPPER
    return _OWN_LOOP if config.device else None if config.state else _NO_STATE


def make_game(config: Config) -> str:
    """It has the device's tables, and so no draft language."""
    if not (config.state and config.state.key):
        raise CannotRun(f"there is nothing to play: {_why_no_state(config) or _NO_KEYS}")
    zig, tables = find_zig(config.root), load_tables(config)
    module = build_module(config, tables._replace(host=tables.device), zig, None, with_search=False)
    drafts = config.strings.drafts if config.strings else ()
    languages = [{"code": lang} for lang in tables.languages if lang not in drafts]
    data = _common(build_device(config, tables), module) | {"languages": languages}
    return inline_page(GAME, _title(config), data)


def _title(config: Config) -> str:
    name = Path(config.strings.template).stem if config.strings else config.root.name
    if config.catalog and name.lower() in _COMMON_FOLDERS:
        name = config.root.parent.name or name
    return name[:1].upper() + name[1:]


def _common(device: Device, module: Module | None) -> Json:
    return {"title": _title(device.config)} | _device(device, module)


def _device(device: Device, module: Module | None) -> Json:
    config = device.config
    screen, state = config.screen, config.state
    app: Json | None = None
    if module and state:
        app = {"wasm": packed(module.binary), "code": module.code, "keys": state.keys}
        app["layout"] = device.state_layout()
        app["tickMs"] = state.tick and state.tick_ms
        app["errorKinds"] = [kind.name.lower() for kind in sorted(ErrorKind)]
    size = {"width": screen.width, "height": screen.height, "format": LAYOUTS[screen.layout].format}
    return {"screen": size, "app": app}


def _files(config: Config, inputs: Inputs, tables: Tables) -> Json:
    def describe(file: StringFile) -> Json:
        if file.name not in inputs.data:
            raise CannotRun.at(file.name, None, "appeared during the run; run it again")
        return file.describe(inputs.data[file.name])

    files = [file for file in translation_files(config) if file.lang in tables.languages]
    files.sort(key=lambda file: tables.languages.index(file.lang))
    return {
        "format": format_of(config),
        "files": [*map(describe, files)],
        "templates": [*map(describe, source_files(config))],
        "parts": keys_by_file(config, tables.catalog),
    }
