"""Tells from a library's file whether loading it does no more than fill its writable memory.

Whatever is not known to be harmless counts against it, and then it is loaded anew for each scene.
The few tables are read here, since a library for ELF takes longer to import than this saves.
"""

from __future__ import annotations

import re
import struct
from typing import NamedTuple

_MAGIC = b"\x7fELF\2\1"  # 64 bits, little-endian
_HEADER = struct.Struct("<32xQQ8xH2xHH")
_SEGMENT = struct.Struct("<II8xQ8xQQ8x")
_SECTION = struct.Struct("<I12xQQQ24x")
_SYMBOL = struct.Struct("<I2xHQ8x")
_DYNAMIC = struct.Struct("<qQ")
_PT_LOAD, _PT_TLS, _PT_GNU_RELRO, _PF_W = 1, 7, 0x6474E552, 2
_DT_NEEDED, _DT_INIT, _DT_FINI = 1, 12, 13

# Python has these open already, so closing the app's library never resets them.
_SYSTEM_LIBRARY = re.compile(rb"lib[cm]\.so\.6|ld-linux[\w-]*\.so\.\d")
# None of these starts a thread, registers a handler, or changes how memory is mapped.
_HARMLESS_IMPORT = re.compile(
    rb"_ITM_(de)?registerTMCloneTable|__(cxa_finalize|gmon_start__|stack_chk_(fail|guard))"
    rb"|__(assert_fail|errno_location|ctype_\w+_loc)|abort|dlsym|(m|c|re)alloc|free|qsort|bsearch"
    rb"|(__)?(mem(chr|cmp|cpy|move|set)|st[rp]n?(cat|cpy)|v?(f|sn?)?printf)(_chk)?|bcmp|bzero"
    rb"|str(n?(case)?cmp|n?len|r?chr|str|c?spn|to(u?ll?|[df]))|ato[ifl]|to(upper|lower)"
    rb"|f?puts|putchar|fputc|fwrite|fflush|stdout|stderr|l?abs"
    rb"|(a?(sin|cos|tan)|atan2|sincos|sqrt|hypot|pow|exp|log(2|10)?|floor|ceil|l?round|fmod)f?"
)
# The one entry that gcc's start-up files put in each of these arrays does nothing that lasts.
_OWN_ENTRIES = {
    b".init_array": b"__frame_dummy_init_array_entry\0",
    b".fini_array": b"__do_global_dtors_aux_fini_array_entry\0",
}


class Segment(NamedTuple):
    """Writable memory. What lies beyond the `stored` bytes starts as zeroes."""

    start: int  # from the address of the function that was asked about
    stored: int
    size: int


class _Section(NamedTuple):
    address: int = 0
    data: bytes = b""


def plain_segments(file: bytes, function: bytes) -> list[Segment] | None:
    """None if there may be more to loading or closing the library, such as a constructor."""
    if not file.startswith(_MAGIC):
        return None
    segments_at, sections_at, segment_count, section_count, names = _HEADER.unpack_from(file)
    sections = _sections(file, sections_at, section_count, names)
    segments = _table(_SEGMENT, file, segments_at, segment_count)
    if not {b".dynamic", b".dynsym", b".dynstr", b".strtab"} <= sections.keys():
        return None
    symbols = list(_SYMBOL.iter_unpack(sections[b".dynsym"].data))[1:]
    strings = sections[b".dynstr"].data
    imports = (_string(strings, name) for name, section, _ in symbols if not section)
    if (
        any(kind in (_PT_TLS, _PT_GNU_RELRO) for kind, *_ in segments)
        or not all(map(_HARMLESS_IMPORT.fullmatch, imports))
        or _runs_code(sections)
    ):
        return None
    origin = next(at for name, _, at in symbols if strings.startswith(function + b"\0", name))
    return [
        Segment(start - origin, stored, size)
        for kind, flags, start, stored, size in segments
        if kind == _PT_LOAD and flags & _PF_W
    ]


def _runs_code(sections: dict[bytes, _Section]) -> bool:
    """Its own or another library's, when it is loaded or closed."""
    usual = {_DT_INIT: b".init", _DT_FINI: b".fini"}
    for tag, value in _DYNAMIC.iter_unpack(sections[b".dynamic"].data):
        if tag in usual and value != sections.get(usual[tag], _Section()).address:
            return True
        if tag == _DT_NEEDED:
            library = _string(sections[b".dynstr"].data, value)
            if not _SYSTEM_LIBRARY.fullmatch(library):
                return True
    return bool({b".ctors", b".dtors"} & sections.keys()) or any(
        len(sections.get(array, _Section()).data) > 8 * (entry in sections[b".strtab"].data)
        for array, entry in _OWN_ENTRIES.items()
    )


def _sections(file: bytes, at: int, count: int, names: int) -> dict[bytes, _Section]:
    headers = _table(_SECTION, file, at, count)
    return {
        _string(file, headers[names][2] + name): _Section(address, file[offset : offset + size])
        for name, address, offset, size in headers
    }


def _table(entry: struct.Struct, file: bytes, at: int, count: int) -> list[tuple[int, ...]]:
    return list(entry.iter_unpack(file[at : at + count * entry.size]))


def _string(strings: bytes, at: int) -> bytes:
    return strings[at : strings.index(0, at)]
