"""Describes where the state keeps what, so that bytes from another build are not misread."""

from __future__ import annotations

from typing import Any


def layout_of(ffi: Any, ctype: Any) -> object:
    """Each member's name, place and size. The names of types are left out, as they move no byte."""
    if ctype.kind == "array":
        return ctype.length, layout_of(ffi, ctype.item)
    if ctype.kind in ("struct", "union"):
        return [
            (name, field.offset, field.bitshift, field.bitsize, layout_of(ffi, field.type))
            for name, field in ctype.fields or ()
        ]
    return ffi.sizeof(ctype)
