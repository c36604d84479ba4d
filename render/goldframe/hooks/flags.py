"""How an app is compiled when it is watched: every call stays a call, and can be diverted."""

from __future__ import annotations

import platform
import re
from contextlib import suppress
from pathlib import Path

from goldframe.build.compiler import is_zig
from goldframe.build.languages import Language, language_of
from goldframe.build.plan import PROBE_FOLDER, Plan, write_input
from goldframe.config.model import CONTROLLER_COLUMNS, FILE_NAME, Config
from goldframe.hooks.jumps import PROCESSORS
from goldframe.model.errors import CannotRun
from goldframe.model.layouts import COLOUR_LAYOUTS

_INCLUDES_HOOKS = re.compile(rb'^[ \t]*#[ \t]*include[ \t]*["<]gf_(hook|ready)\.h[">]', re.M)
_REPORTS = re.compile(rb"GF_(TEXT|TEXT_IN|TEXT_BEGIN|FILL)\s*\(")
_FLAGS = (
    *("-O0", "-fno-lto", "-fno-omit-frame-pointer", "-g2", "-gdwarf-4", "-finstrument-functions"),
    # Even at -O0, gcc would turn these into calls of puts() and the like.
    *("-fno-builtin-printf", "-fno-builtin-fprintf", "-fno-builtin-sprintf"),
)
_SCRIPT = Path(__file__).with_name("no_entry_list.ld")
_STRIPPING = re.compile(r"-s|-Wl,(-[sSx]|--strip-\w+|--discard-all)")


def hook_files(plan: Plan) -> list[str]:
    return [source for source in plan.sources if _has_hooks(plan.config, source)]


def watched(plan: Plan) -> Plan:
    """An app with hooks, a buffer or a controller must be watched, and one more kind may be."""
    if plan.is_watched:
        return plan
    processor = PROCESSORS.get(platform.machine()) if platform.system() == "Linux" else None
    is_needed = (hooking := hook_files(plan)) or plan.config.screen.is_named
    if not (is_needed or (processor and _has_only_gf_text_in_colour(plan))):
        return plan
    if processor is None:
        needs = "hooks and screen.buffer need Linux or WSL, on x86-64 or AArch64"
        raise CannotRun.at(hooking[0] if hooking else FILE_NAME, None, needs)
    flags = [*_FLAGS, *processor.flags]
    if is_zig(plan.compiler.command) and not any("-fsanitize" in f for f in plan.link_flags):
        flags.append("-fno-sanitize=undefined")  # which zig turns on at -O0
    screen = plan.config.screen
    flags += ["-DGOLDFRAME_CONTROLLER"] * bool(screen.controller)
    settings = {
        "WATCH": 1,
        "BUFFER_BYTES": screen.buffer_bytes,
        "HAS_BUFFER": int(bool(screen.buffer)),
        "READY_HOOKS": int(bool(plan.config.c.hooks)),
        "CONTROLLER": (None, *CONTROLLER_COLUMNS).index(screen.controller),
        "FIRST_COLUMN": screen.first_column,
    }
    return plan._replace(
        is_watched=True,
        language_flags={
            language: own if language is Language.ASSEMBLY else [*own, *flags]
            for language, own in plan.language_flags.items()
        },
        own_flags={source: _flags_of_hooks(source) for source in hooking},
        probe_flags=[
            *plan.probe_flags,
            *("-fno-omit-frame-pointer", "-fno-lto"),
            *(f"-DGF_{name}={value}" for name, value in settings.items()),
        ],
        link_flags=[
            *(flag for flag in plan.link_flags if not _STRIPPING.fullmatch(flag)),
            *("-g2", "-Wl,--no-gc-sections"),
            *_linker_script(plan),
        ],
    )


def _linker_script(plan: Plan) -> list[str]:
    if not plan.cxx or is_zig(plan.cxx.command):
        return []
    copy = f"{PROBE_FOLDER}/{_SCRIPT.name}"
    write_input(plan.config.root / copy, _SCRIPT.read_text(encoding="utf-8"))
    return [f"-Wl,-T,{copy}"]


def _has_hooks(config: Config, source: str) -> bool:
    text = _text_of(config, source)
    return b"gf_" in text and bool(_INCLUDES_HOOKS.search(text))


def _has_only_gf_text_in_colour(plan: Plan) -> bool:
    """Then nothing but its screen tells an invisible text from one that was cleared away."""
    config = plan.config
    if config.screen.layout not in COLOUR_LAYOUTS:
        return False
    files = {*config.c.files, *config.c.headers}
    texts = (_text_of(config, name) for name in files if not name.endswith("gf_probe.h"))
    used = {macro for text in texts for macro in _REPORTS.findall(text)}
    return bool(used) and used <= {b"TEXT", b"TEXT_IN"}


def _text_of(config: Config, source: str) -> bytes:
    """The compiler will say why a file cannot be read."""
    with suppress(OSError):
        return (config.root / source).read_bytes().removeprefix(b"\xef\xbb\xbf")
    return b""


def _flags_of_hooks(source: str) -> list[str]:
    """A hook on a method needs that object's cursor and font, which are seldom public."""
    is_cxx = language_of(source) is Language.CXX
    is_ready = source.startswith(PROBE_FOLDER)  # the app's -Werror is not for that
    return ["-DGOLDFRAME_HOOKS", *["-fno-access-control"] * is_cxx, *["-w"] * is_ready]
