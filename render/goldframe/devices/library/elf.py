"""Tells from a library's file whether loading it does no more than fill its writable memory.

Whatever is not known to be harmless counts against it, and then it is loaded anew for each scene.
"""

from __future__ import annotations

import re
import struct
from typing import NamedTuple

from goldframe.build.elf import Section, sections_of, segments_of, string_at, symbols_in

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


def plain_segments(file: bytes, function: bytes) -> list[Segment] | None:
    """None if there may be more to loading or closing the library, such as a constructor."""
    sections = sections_of(file)
    if not {b".dynamic", b".dynsym", b".dynstr", b".strtab"} <= sections.keys():
        return None
    segments, symbols = segments_of(file), list(symbols_in(sections, b".dynsym"))
    imports = (symbol.name for symbol in symbols if not symbol.defined)
    if (
        any(kind in (_PT_TLS, _PT_GNU_RELRO) for kind, *_ in segments)
        or not all(map(_HARMLESS_IMPORT.fullmatch, imports))
        or _runs_code(sections)
    ):
        return None
    origin = next(symbol.address for symbol in symbols if symbol.name == function)
    return [
        Segment(start - origin, stored, size)
        for kind, flags, start, stored, size in segments
        if kind == _PT_LOAD and flags & _PF_W
    ]


def _runs_code(sections: dict[bytes, Section]) -> bool:
    """Its own or another library's, when it is loaded or closed."""
    usual = {_DT_INIT: b".init", _DT_FINI: b".fini"}
    for tag, value in _DYNAMIC.iter_unpack(sections[b".dynamic"].data):
        if tag in usual and value != sections.get(usual[tag], Section()).address:
            return True
        if tag == _DT_NEEDED:
            library = string_at(sections[b".dynstr"].data, value)
            if not _SYSTEM_LIBRARY.fullmatch(library):
                return True
    return bool({b".ctors", b".dtors"} & sections.keys()) or any(
        len(sections.get(array, Section()).data) > 8 * (entry in sections[b".strtab"].data)
        for array, entry in _OWN_ENTRIES.items()
    )
