"""Finds and reads goldframe.toml, and refuses what it cannot mean."""

from __future__ import annotations

import os
import re
import tomllib
from pathlib import Path

from goldframe.config import flipper, model
from goldframe.config.arduino import with_sketch
from goldframe.config.catalog import read_catalog
from goldframe.config.device import read_device
from goldframe.config.exemptions import read_exemption
from goldframe.config.memory import read_memory
from goldframe.config.model import FILE_NAME, MAX_BUDGET, Config
from goldframe.config.paths import existing_path, inner_path, matching_files
from goldframe.config.ready_hooks import READY_HOOKS
from goldframe.config.screen import read_screen
from goldframe.config.section import Section, did_you_mean
from goldframe.config.variants import overlays
from goldframe.model.errors import CannotRun
from goldframe.model.files import WORK_FOLDER, CaseTwin, Spellings, decode_input, read_input

MAX_LANGUAGES = 255
LANGUAGE_CODE = re.compile(r"[A-Za-z]{2,3}([_@-][A-Za-z0-9]+)*")
_TIMEOUT_SECONDS = 5.0
_INT32 = 2**31 - 1
_STRINGS = frozenset({"strings", "placeholders", "numbers"})
_SECTIONS = (
    *("languages", "screen", "c", "state", "scenes", "goldens"),
    *("tables", "strings", "placeholders", "numbers", "fonts", "explore", "coverage", "memory"),
    "exempt",
    "device",
    "groups",
    "catalog",
    "variants",
)


def find_root(start: Path) -> Path | None:
    folders = (start.resolve(), *start.resolve().parents)
    return next((folder for folder in folders if (folder / FILE_NAME).is_file()), None)


def find_config(start: Path, needs_scenes: bool = True) -> Config:
    if root := find_root(start):
        return read_config(root, needs_scenes)
    raise CannotRun(f"no {FILE_NAME} in {start} or any folder above it")


def read_config(root: Path, needs_scenes: bool = True, after_command: bool = False) -> Config:
    """Until catalog.command has run, [c] may name files that do not exist."""
    top = _parse(root).allow(*_SECTIONS)
    if "catalog" in top.values and _STRINGS & top.values.keys():
        raise top.error("catalog", "cannot go with [strings], [placeholders] or [numbers]")
    strings = _strings(root, top)
    languages, catalog = _languages(top, strings), None
    if "catalog" in top.values:
        catalog = read_catalog(root, top.section("catalog"), languages)
    is_complete = after_command or not (catalog and catalog.command)
    fonts = _fonts(root, top.section("fonts"))
    tables = top.section("tables").allow("folder")
    tables_folder = inner_path(tables, "folder") if strings or fonts or tables.values else None
    generated = ["gf_strings.c"] * bool(strings) + ["gf_fonts.c"] * bool(fonts)

    def read_variant(name: str, own: Section) -> model.Variant:
        device, line = read_device(root, own), top.section("variants").line(name)
        if device and device.flipper:
            no_sources = model.Sources((), (), (), None, (), ())
            return model.Variant(name, line, flipper.SCREEN, no_sources, device)
        sources = _sources(root, own.section("c"), tables_folder, generated, is_complete)
        if device and device.sketch:
            sources = with_sketch(root, own.section("c"), sources, device.sketch)
        if is_complete and not sources.files:
            example = 'must name the C files to build, such as ["src/*.c"]'
            raise own.section("c").error("sources", example)
        screen = read_screen(own.section("screen"), bool(sources.hooks))
        if device and not (screen.is_named or sources.hooks):
            needs = "is missing; a [device] needs it, or a ready hook in c.hooks, to see the screen"
            raise own.section("screen").error("buffer", needs)
        return model.Variant(name, line, screen, sources, device)

    variants = [read_variant(*each) for each in overlays(top).items()]
    first = variants[0] if variants else read_variant("", top)
    files = (name for each in (first, *variants) for name in each.c.files)
    has_flipper = any(each.device and each.device.flipper for each in (first, *variants))
    timeout = flipper.TIMEOUT_SECONDS if has_flipper else _TIMEOUT_SECONDS
    scenes = _scenes(root, top.section("scenes"), needs_scenes, timeout)
    goldens = _goldens(root, top.section("goldens"), (scenes.folder, *files))
    _refuse_case_twins({top.section("goldens"): goldens, tables: tables_folder})
    return Config(
        root=root,
        screen=first.screen,
        c=first.c,
        state=_state(top.section("state")) if "state" in top.values else None,
        scenes=scenes,
        goldens=goldens,
        tables=tables_folder,
        strings=strings,
        fonts=fonts,
        player=top.section("explore").allow("player").optional("player", str),
        covered=matching_files(root, top.section("coverage").allow("include"), "include"),
        languages=catalog.languages if catalog else languages,
        catalog=catalog,
        memory=read_memory(root, top),
        exemptions=tuple(read_exemption(root, each) for each in top.sections("exempt")),
        device=first.device,
        variants=tuple(variants),
        variant=first.name,
        budget=_budget(top.section("groups")),
    )


def _parse(root: Path) -> Section:
    source = decode_input(read_input(root / FILE_NAME, FILE_NAME), "utf-8-sig", FILE_NAME)
    try:
        return Section(tomllib.loads(source), source)
    except tomllib.TOMLDecodeError as error:
        cause, _, position = str(error).partition(" (at ")
        line = re.match(r"line (\d+)", position)
        last = source.rstrip().count("\n") + 1
        raise CannotRun.at(FILE_NAME, int(line[1]) if line else last, cause) from None


def _languages(top: Section, strings: model.Strings | None) -> tuple[str, ...]:
    languages = top.strings("languages")
    if "languages" in top.values and strings:
        raise top.error("languages", "cannot go with [strings], where each PO file is a language")
    if "languages" in top.values and not 0 < len(languages) <= MAX_LANGUAGES:
        raise top.error("languages", f"must name from 1 to {MAX_LANGUAGES} languages")
    for index, lang in enumerate(languages):
        if not LANGUAGE_CODE.fullmatch(lang):
            raise top.error("languages", f"has {lang!r}, which is no code such as en or pt_BR")
        if lang.lower() in map(str.lower, languages[:index]):
            raise top.error("languages", f"has {lang} twice")
    return languages


def _sources(
    root: Path, c: Section, tables: str | None, generated: list[str], is_complete: bool
) -> model.Sources:
    if "languages" in c.values:
        raise c.error("languages", "belongs at the top of the file, above the first [section]")
    c.allow(
        "hooks",
        "library",
        "sources",
        "include",
        "headers",
        "cdef",
        "defines",
        "flags",
        "c_flags",
        "cxx_flags",
        "stubs",
        "utf8",
    )
    # A build makes its own tables, from today's PO and BDF files.
    ours = {os.path.normpath(f"{tables}/{name}") for name in generated}
    matching = matching_files(root, c, "sources", is_complete)
    files = tuple(file for file in matching if file not in ours)
    cdef = c.optional("cdef", str)

    def existing(key: str, name: str) -> str:
        return existing_path(root, c, key, name) if is_complete else os.path.normpath(name)

    return model.Sources(
        files=files,
        include=tuple(
            name if os.path.normpath(name) == tables else existing("include", name)
            for name in c.strings("include")
        ),
        headers=matching_files(root, c, "headers", is_complete),
        cdef=existing("cdef", cdef) if cdef else None,
        defines=c.strings("defines"),
        flags=c.strings("flags"),
        utf8=c.get("utf8", bool, True),
        hooks=_ready_hooks(c),
        library=matching_files(root, c, "library", is_complete) if "library" in c.values else None,
        c_flags=c.strings("c_flags"),
        cxx_flags=c.strings("cxx_flags"),
        stubs=c.strings("stubs"),
    )


def _ready_hooks(c: Section) -> tuple[str, ...]:
    for name in c.strings("hooks"):
        if name not in READY_HOOKS:
            advice = did_you_mean(name, READY_HOOKS) or "; a hook of your own goes in c.sources"
            cause = f"has {name!r}, but the ready hooks are {', '.join(READY_HOOKS)}{advice}"
            raise c.error("hooks", cause)
    return tuple(dict.fromkeys(c.strings("hooks")))


def _goldens(root: Path, goldens: Section, inputs: tuple[str, ...]) -> str:
    folder = inner_path(goldens.allow("folder"), "folder", "goldens")
    real = os.path.relpath((root / folder).resolve(), root)
    if root.is_relative_to((root / folder).resolve()) or any(
        f"{name}/".startswith(f"{real}/") for name in inputs
    ):
        raise goldens.error("folder", "must hold goldens alone: any other PNG in it is an orphan")
    return folder


def _refuse_case_twins(folders: dict[Section, str | None]) -> None:
    spellings = Spellings()
    for section, folder in folders.items():
        try:
            spellings.claim(WORK_FOLDER, folder or WORK_FOLDER)
        except CaseTwin as error:
            raise section.error("folder", f"cannot be used: {error}") from None


def _state(state: Section) -> model.State:
    state.allow(*model.State._fields)
    key, keys = state.optional("key", str), state.strings("keys")
    if bool(key) != bool(keys):
        lacking = "keys" if key else "key"
        raise state.error(lacking, 'is missing; write both, as in key = "app_key", keys = ["ok"]')
    return model.State(
        type=state.get("type", str),
        start=state.get("start", str),
        render=state.get("render", str),
        key=key,
        tick=state.optional("tick", str),
        keys=keys,
        tick_ms=state.between("tick_ms", 1, 60_000) if "tick_ms" in state.values else 25,
    )


def _scenes(root: Path, scenes: Section, must_exist: bool, timeout: float) -> model.Scenes:
    scenes.allow("folder", "driver", "timeout")
    timeout = scenes.get("timeout", float, timeout)
    if not 0 < timeout <= 3600:
        raise scenes.error("timeout", f"must be above 0 and at most 3600 seconds, not {timeout:g}")
    folder = scenes.get("folder", str, "scenes")
    if must_exist:
        existing_path(root, scenes, "folder", folder)
    return model.Scenes(os.path.normpath(folder), scenes.optional("driver", str), timeout)


def _budget(groups: Section) -> float:
    budget = groups.allow("budget").get("budget", float, 30.0)
    if not 0 <= budget <= MAX_BUDGET:
        raise groups.error("budget", f"must be from 0 to {MAX_BUDGET} seconds, not {budget:g}")
    return budget


def _strings(root: Path, top: Section) -> model.Strings | None:
    if not _STRINGS & top.values.keys():
        return None
    strings = top.section("strings")
    strings.allow("template", "source_language", "drafts", "families", "pack")
    placeholders, numbers = top.section("placeholders"), top.section("numbers")
    source_language = strings.get("source_language", str, "en")
    if not LANGUAGE_CODE.fullmatch(source_language):
        raise strings.error("source_language", "must be a language code, such as en or pt_BR")
    return model.Strings(
        template=existing_path(root, strings, "template", strings.get("template", str)),
        source_language=source_language,
        drafts=strings.strings("drafts"),
        families=tuple(
            model.Family(pattern, strings.line("families"))
            for pattern in strings.strings("families")
        ),
        placeholders={name: _placeholder(placeholders, name) for name in _names(placeholders)},
        numbers={name: _range(numbers, name) for name in _names(numbers)},
        pack=strings.get("pack", bool, False),
    )


def _names(section: Section) -> list[str]:
    """Keys that become part of C identifiers."""
    for name in section.values:
        if not re.fullmatch(r"[a-z][a-z0-9_]*", name):
            raise section.error(name, "must be named with a-z, 0-9 and _, a letter first")
    return list(section.values)


def _placeholder(placeholders: Section, name: str) -> model.Range | model.Family:
    values = placeholders.section(name).allow("keys", "min", "max", "plus")
    if "keys" not in values.values:
        return _range(placeholders, name)
    return model.Family(values.allow("keys").get("keys", str), placeholders.line(name))


def _range(parent: Section, name: str) -> model.Range:
    values = parent.section(name).allow("min", "max", "plus")
    low = values.between("min", -_INT32, _INT32)
    high = values.between("max", low, _INT32)
    return model.Range(low, high, values.get("plus", bool, False), parent.line(name))


def _fonts(root: Path, fonts: Section) -> tuple[model.Font, ...]:
    def read(name: str) -> model.Font:
        font = fonts.section(name).allow("file", "fold", "keep")
        file = existing_path(root, font, "file", font.get("file", str))
        fold = font.choice("fold", ("none", "upper"), "none") == "upper"
        return model.Font(name, file, fold, font.get("keep", str, ""))

    return tuple(map(read, _names(fonts)))
