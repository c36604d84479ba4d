"""Finds the framebuffer that screen.buffer names: a global or a static, or a member of one."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.build.plan import PROBE_FOLDER
from goldframe.config.model import FILE_NAME, BufferName, Config
from goldframe.config.section import did_you_mean
from goldframe.debuginfo.elf_file import ElfFile
from goldframe.debuginfo.variables import Value, Variable, variables_named, zeroed_variables
from goldframe.model.errors import CannotRun


class Buffer(NamedTuple):
    address: int
    offsets: list[int]  # to add after following each pointer
    file: str


def find_buffer(config: Config, elf: ElfFile) -> Buffer:
    name, screen = config.screen.buffer, config.screen
    assert name
    variable = _variable(name, elf)
    value, offsets = variable.value, [variable.address]
    for step in name.steps:
        value = _followed(value, offsets)
        found = value.element(step) if isinstance(step, int) else value.member(step, elf.units)
        if found is None:
            raise _error(name, f"has no {'element' if isinstance(step, int) else 'member'} {step}")
        offsets[-1] += found[0]
        value = found[1]
    size = None if value.is_pointer else value.size - (name.offset or 0)
    _followed(value, offsets)
    offsets[-1] += name.offset or 0
    needs = f"{'x'.join(map(str, screen.buffer_size))} in the {screen.layout} layout"
    if size is not None and size < screen.buffer_bytes:
        raise _error(name, f"has {size} bytes, but {needs} takes {screen.buffer_bytes}")
    if size is not None and size > screen.buffer_bytes and name.offset is None:
        advice = f'if the size is right, say where the pixels begin, as in "{name.text} + 0"'
        raise _error(name, f"has {size} bytes, but {needs} takes {screen.buffer_bytes}; {advice}")
    return Buffer(offsets[0], offsets[1:], variable.file)


def guess_buffer(config: Config, elf: ElfFile) -> Buffer | None:
    """For scenes that return the framebuffer. The probe compares each frame with this guess."""
    if config.screen.is_named or config.c.hooks or config.state:
        return None
    found = zeroed_variables(elf, config.screen.buffer_bytes)
    found = [each for each in found if PROBE_FOLDER not in each.file]
    return Buffer(found[0].address, [], found[0].file) if len(found) == 1 else None


def _followed(value: Value, offsets: list[int]) -> Value:
    if not value.is_pointer:
        return value
    offsets.append(0)
    return value.target


def _variable(name: BufferName, elf: ElfFile) -> Variable:
    """With zig, or with -g in CFLAGS, the probe's own variables have debug information too."""
    found = [each for each in variables_named(elf, name.variable) if PROBE_FOLDER not in each.file]
    found = [each for each in found if not name.file or f"/{each.file}".endswith(f"/{name.file}")]
    found = [each for each in found if each.name == name.variable] or found
    if len(found) > 1:
        choices = " or ".join(f'"{each.file}:{each.name}"' for each in found)
        raise _error(name, f"could be several variables; write {choices}")
    if not found:
        others = (each.name for each in elf.symbols if each.address and each.size)
        advice = did_you_mean(name.variable, (each for each in others if each != name.variable))
        raise _error(name, f"is no variable that a file in c.sources defines{advice}")
    return found[0]


def _error(name: BufferName, cause: str) -> CannotRun:
    return CannotRun.at(FILE_NAME, name.line, f"screen.buffer is {name.text!r}, which {cause}")
