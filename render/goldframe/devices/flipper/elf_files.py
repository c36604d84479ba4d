"""Reads firmware.elf, a .fap and its debug file. pyelftools is slow, so the results are cached."""

from __future__ import annotations

import struct
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from itertools import chain
from typing import Any

from elftools.elf.constants import SH_FLAGS
from elftools.elf.elffile import ELFFile

from goldframe.debuginfo.elf_file import ElfFile, is_elf
from goldframe.debuginfo.units import Unit
from goldframe.debuginfo.variables import Value
from goldframe.devices.flipper.files import Api, DebugFile, FapFile, FirmwareFile, Member, Row
from goldframe.devices.flipper.symbols import MEMBERS, NEEDED
from goldframe.model.errors import CannotRun

_FLASH = range(0x08000000, 0x08100000)
_MANIFEST, _MAGIC = struct.Struct("<IIHH"), 0x52474448
_USE_THE_SDKS = "use the firmware.elf of a ufbt SDK, or of a build of the firmware"
_NAMED = 6
_RUNS = SH_FLAGS.SHF_EXECINSTR


@contextmanager
def _reading(name: str, data: bytes, what: str, advice: str) -> Iterator[ElfFile]:
    """On a damaged file, pyelftools raises whatever its parsers happen to meet."""
    if not is_elf(data):
        raise CannotRun.at(name, None, f"is not {what}, since it is no ELF file; {advice}")
    try:
        elf = ElfFile(data)
        if elf.machine != "EM_ARM":
            raise CannotRun.at(name, None, f"is not {what}, since it is not for ARM; {advice}")
        yield elf
    except CannotRun:
        raise
    except Exception as error:
        said = str(error).partition("\n")[0][:100] or type(error).__name__
        raise CannotRun.at(name, None, f"is damaged or cut short ({said}); {advice}") from None


def read_firmware(name: str, data: bytes) -> FirmwareFile:
    with _reading(name, data, "a Flipper's firmware", _USE_THE_SDKS) as elf:
        if not (elf.symbols and elf.units):
            lacking = "debug information" if elf.symbols else "symbols"
            raise CannotRun.at(name, None, f"is stripped of its {lacking}; {_USE_THE_SDKS}")
        defined = [
            (each.address & ~each.is_function, each)
            for each in sorted(elf.symbols, key=lambda each: not each.scope)  # globals come last
            if each.address and not each.name.startswith("$")
        ]
        addresses = {each.name: address for address, each in defined}
        _require(name, [each for each in NEEDED if each not in addresses])
        members = dict(_members(name, elf, addresses))
        image = _image(data)
        table = _number(image, addresses["firmware_api_interface"], "<I")
        parts = (members[f"ElfApiInterface.api_version_{part}"] for part in ("major", "minor"))
        api = Api(*(_number(image, table + part.offset, "<H") for part in parts))
        functions = sorted((address, each.name) for address, each in defined if each.is_function)
        return FirmwareFile(image, api, functions, addresses, members)


def _require(name: str, lacking: list[str]) -> None:
    if lacking:
        more = f" and {len(lacking) - _NAMED} more" if len(lacking) > _NAMED else ""
        cause = f"lacks {', '.join(lacking[:_NAMED])}{more}, which goldframe needs to run it"
        advice = "use the SDK of an official release, such as `ufbt update --channel=release` gives"
        raise CannotRun.at(name, None, f"{cause}; {advice}")


def _members(name: str, elf: ElfFile, addresses: dict[str, int]) -> Iterator[tuple[str, Member]]:
    for (type_name, user), paths in MEMBERS.items():
        unit = elf.unit_at(addresses[user])
        whole = unit.type_named(type_name) if unit else None
        _require(name, [] if whole else [f"the type {type_name} in its debug information"])
        yield type_name, Member(0, Value(whole).size)
        for path in paths:
            offset, value = 0, Value(whole)
            for step in path.split("."):
                found = value.member(step, ())
                _require(name, [] if found else [f"the member {type_name}.{path}"])
                assert found
                offset, value = offset + found[0], found[1]
            yield f"{type_name}.{path}", Member(offset, value.size)


def _image(data: bytes) -> bytes:
    image = bytearray()
    for segment in ELFFile(BytesIO(data)).iter_segments("PT_LOAD"):
        if segment["p_filesz"] and segment["p_paddr"] in _FLASH:
            start, contents = segment["p_paddr"] - _FLASH.start, segment.data()
            image = image.ljust(start, b"\xff")
            image[start : start + len(contents)] = contents
    if not 0 < len(image) <= len(_FLASH):
        raise ValueError("its code does not fit a Flipper's flash")
    return bytes(image)


def _number(image: bytes, address: int, form: str) -> int:
    return int(struct.unpack_from(form, image, address - _FLASH.start)[0])


def read_fap(name: str, data: bytes) -> FapFile:
    advice = "name the .fap that ufbt writes into dist/"
    with _reading(name, data, "a Flipper app", advice):
        elf = ELFFile(BytesIO(data))
        manifest, code = (elf.get_section_by_name(each) for each in (".fapmeta", ".text"))
        magic, _, minor, major = _MANIFEST.unpack_from(manifest.data()) if manifest else (0,) * 4
        if magic != _MAGIC or not code:
            raise CannotRun.at(name, None, f"is not a Flipper app, having no manifest; {advice}")
        return FapFile(name, data, Api(major, minor), code["sh_size"])


def is_debug_file_of(fap: FapFile, data: bytes) -> bool:
    """The .fap ends its link to that file with the file's checksum."""
    link = ELFFile(BytesIO(fap.data)).get_section_by_name(".gnu_debuglink")
    return bool(link and link.data()[-4:] == zlib.crc32(data).to_bytes(4, "little"))


def read_debug_file(name: str, data: bytes) -> DebugFile:
    """Its sources are named as on the machine that built it."""
    with _reading(name, data, "an app's debug file", "build the app again"):
        elf: Any = ELFFile(BytesIO(data))
        code = {n: each for n, each in enumerate(elf.iter_sections()) if each["sh_flags"] & _RUNS}
        starts = {number: each["sh_offset"] for number, each in code.items()}
        sections = {
            each.name: range(starts[n], starts[n] + each["sh_size"]) for n, each in code.items()
        }
        functions = {
            starts[each["st_shndx"]] + each["st_value"] & ~1
            for table in elf.iter_sections("SHT_SYMTAB")
            for each in table.iter_symbols()
            if each["st_info"]["type"] == "STT_FUNC" and each["st_shndx"] in starts
        }
        units = ElfFile(_with_lines_at(starts, elf, data)).units
        rows = sorted(chain(*map(_rows, units)), key=lambda row: (row.address, bool(row.place)))
        return DebugFile(sections, sorted(functions), rows)


def _with_lines_at(starts: dict[int, int], elf: Any, data: bytes) -> bytes:
    """Until it is relocated, the table of lines has every section of code at address 0."""
    lines, relocations = map(elf.get_section_by_name, (".debug_line", ".rel.debug_line"))
    moved, symbols = bytearray(data), elf.get_section_by_name(".symtab")
    for each in relocations.iter_relocations() if lines and relocations and symbols else ():
        symbol, at = symbols.get_symbol(each["r_info_sym"]), lines["sh_offset"] + each["r_offset"]
        if start := starts.get(symbol["st_shndx"]):
            address = start + symbol["st_value"] + struct.unpack_from("<I", data, at)[0]
            struct.pack_into("<I", moved, at, address)
    return bytes(moved)


def _rows(unit: Unit) -> Iterator[Row]:
    """Code that the linker has dropped is left at address 0."""
    top: Any = next(unit.entries())
    program = top.dwarfinfo.line_program_for_CU(top.cu)
    states = (each.state for each in (program.get_entries() if program else ()) if each.state)
    for sequence in unit.sequences:
        for (address, place), state in zip(sequence, states, strict=False):
            if sequence[0].address:
                place = place and place._replace(file=unit.path_of(place.file))
                yield Row(address, place, bool(place and state.is_stmt))
