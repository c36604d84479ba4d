"""The last step of a watched build: diverts the hooked functions, and adds what the probe needs."""

from __future__ import annotations

import platform
import struct
from pathlib import Path

from goldframe.build.cache import Cache, Recipe
from goldframe.build.inputs import Inputs
from goldframe.build.plan import PROBE_FOLDER, Plan
from goldframe.config.ready_hooks import READY_HOOKS
from goldframe.debuginfo.elf_file import ElfFile
from goldframe.debuginfo.functions import Function
from goldframe.hooks.buffer import find_buffer, guess_buffer
from goldframe.hooks.empty_loops import trap_empty_loops
from goldframe.hooks.inlines import defining_inlines
from goldframe.hooks.jumps import PROCESSORS
from goldframe.hooks.lines import Lines, Rank
from goldframe.hooks.records import Record, read_records
from goldframe.hooks.targets import Targets
from goldframe.hooks.watch import LANDMARK, WATCHED, Hook, Watch
from goldframe.model.digests import digest_of
from goldframe.model.errors import CannotRun

MAX_HOOKS = 255  # as in watch/calls.h


def finish(plan: Plan, cache: Cache, linked: Path) -> Path | Plan:
    """Returns the finished library, or else a plan by which to build again."""
    config, original = plan.config, linked.read_bytes()
    elf = ElfFile(original)

    def make(output: Path) -> Inputs:
        _write(plan, elf, original, output)
        return Inputs()

    key = digest_of(linked.name, repr((config.screen, config.c, config.state)))
    return defining_inlines(plan, elf) or cache.get([Recipe(key, WATCHED, make)])[0]


def _write(plan: Plan, elf: ElfFile, original: bytes, output: Path) -> None:
    config, data = plan.config, bytearray(original)
    origin = next((symbol.address for symbol in elf.symbols if symbol.name == LANDMARK), None)
    if origin is None:
        raise CannotRun("hooks and screen.buffer need the library's symbols, which a flag strips")
    targets = Targets(elf)
    hooked = [(record, targets.of(record)) for record in read_records(elf, original)]
    hooked = [(record, functions) for record, functions in hooked if functions]
    _require_ready_hooks(plan, [record for record, _ in hooked])
    if len(hooked) > MAX_HOOKS:
        raise hooked[MAX_HOOKS][0].error(f"an app may have at most {MAX_HOOKS} hooks")
    _divert(elf, data, hooked)
    if config.device:
        trap_empty_loops(elf, data, PROCESSORS[platform.machine()])

    buffer = find_buffer(config, elf) if config.screen.buffer else guess_buffer(config, elf)
    drawing = _drawing_functions(hooked)
    files = [each.place.file for each in drawing if each.place]
    if buffer and not hooked:
        files.append(buffer.file)
    lines = Lines(config, plan.own_flags.keys(), files, elf)
    ranks = {source: lines.rank_of(source) for source in config.c.files}
    output.write_bytes(data)
    Watch(
        tuple(Hook(r.name, r.hook.start - origin, r.place, _ready_name(r)) for r, _ in hooked),
        (buffer.address - origin, *buffer.offsets) if buffer else (),
        tuple(source for source, rank in ranks.items() if rank is not Rank.APP),
        tuple(source for source, rank in ranks.items() if rank is Rank.LIBRARY),
        *lines.table({each.start for each in drawing}, origin),
    ).attach_to(output)


def _divert(elf: ElfFile, data: bytearray, hooked: list[tuple[Record, list[Function]]]) -> None:
    """A function with two hooks goes to the first, whose GF_REAL is the second.

    A hook on several functions learns from the diversion which was called, so it must be the first.
    """
    processor = PROCESSORS[platform.machine()]
    goes_on: dict[int, int] = {}
    shared: set[int] = set()
    in_order = sorted(hooked, key=lambda each: len(each[1]) == 1)
    for record, functions in reversed(in_order):
        for function in functions:
            start, at = function.start, elf.offset_of(function.start)
            if start not in goes_on and not data.startswith(processor.nothing, at):
                raise record.error("its code has no room for a hook; was it compiled elsewhere?")
            real = goes_on.get(start, start + processor.room) - record.address
            code = processor.diversion(start, record.address, real, record.hook.start)
            data[at : at + len(code)] = code
            struct.pack_into("<i", data, elf.offset_of(record.address), real)
            if start in shared:
                raise record.error("it has several copies, and so can have only one hook")
            goes_on[start] = record.hook.start
        shared.update(each.start for each in functions if len(functions) > 1)


def _drawing_functions(hooked: list[tuple[Record, list[Function]]]) -> list[Function]:
    """A hook that reports no text and no paint, such as one for GF_LAYER, may be on a screen."""
    own = [each for each in hooked if not _ready_name(each[0])]
    reporting = [each for each in own if each[0].hook.has_variable("gf_uses_", "gf_entered_")]
    chosen = reporting or ([] if len(own) < len(hooked) else own)
    return [function for _, functions in chosen for function in functions]


def _ready_name(record: Record) -> str | None:
    file = record.place.file.removeprefix(f"{PROBE_FOLDER}/hooks/")
    return next((name for name, ready in READY_HOOKS.items() if file in ready.files), None)


def _require_ready_hooks(plan: Plan, records: list[Record]) -> None:
    for name in plan.config.c.hooks:
        if name not in map(_ready_name, records):
            raise CannotRun(f"c.hooks has {name}, but c.sources has none of that library's files")
