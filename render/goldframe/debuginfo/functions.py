"""A function's name and types, from its entry in the debug information."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from elftools.dwarf.die import DIE

from goldframe.model.findings import Place

_ORIGINS = ("DW_AT_abstract_origin", "DW_AT_specification")
_ALIASES = ("DW_TAG_typedef", "DW_TAG_const_type", "DW_TAG_volatile_type", "DW_TAG_restrict_type")
POINTERS = ("DW_TAG_pointer_type", "DW_TAG_reference_type", "DW_TAG_rvalue_reference_type")
_PARAMETER = "DW_TAG_formal_parameter"
_DW_ATE_FLOAT = 4


class Type(NamedTuple):
    """Without its typedefs and qualifiers."""

    kind: str  # void, integer, float, pointer or struct: what decides how it is passed
    size: int
    name: str


class Function(NamedTuple):
    name: str  # with its classes and namespaces, and without their template arguments
    start: int
    end: int
    place: Place | None
    entry: DIE

    def has(self, address: int) -> bool:
        return self.start <= address < self.end

    @property
    def result(self) -> Type:
        return _type_of(self.entry)

    @property
    def parameters(self) -> list[Type]:
        """A method's first is `this`."""
        children = self.entry.iter_children()
        return [_type_of(each) for each in children if each.tag == _PARAMETER]

    @property
    def parameter_names(self) -> list[str]:
        children = (each for each in self.entry.iter_children() if each.tag == _PARAMETER)
        found = (inherited(each, "DW_AT_name") for each in children)
        return [os.fsdecode(each.attributes["DW_AT_name"].value) for each in found if each]

    def has_variable(self, *names: str) -> bool:
        found = (each.attributes.get("DW_AT_name") for each in _descendants(self.entry))
        return any(each and os.fsdecode(each.value) in names for each in found)


def _descendants(entry: DIE) -> Iterator[DIE]:
    for child in entry.iter_children():
        yield child
        yield from _descendants(child)


def describe(entry: DIE, span: tuple[int, int], place: Place | None) -> Function:
    return Function(qualified_name(entry), *span, place, entry)


def inherited(entry: DIE, attribute: str) -> DIE | None:
    """The entry that has the attribute. A definition leaves much to its declaration."""
    if attribute in entry.attributes:
        return entry
    origin = next((name for name in _ORIGINS if name in entry.attributes), None)
    return inherited(entry.get_DIE_from_attribute(origin), attribute) if origin else None


def qualified_name(entry: DIE) -> str:
    names, scope = [], inherited(entry, "DW_AT_name")
    while scope and scope.get_parent():
        if name := scope.attributes.get("DW_AT_name"):
            names.append(re.sub(r"(?<!^operator)<.*>$", "", os.fsdecode(name.value)))
        scope = scope.get_parent()
    return "::".join(reversed(names))


def plain_type(entry: DIE) -> DIE | None:
    """The entry's type, without typedefs and qualifiers. None is void."""
    typed = inherited(entry, "DW_AT_type")
    found = typed.get_DIE_from_attribute("DW_AT_type") if typed else None
    return plain_type(found) if found and found.tag in _ALIASES else found


def _type_of(entry: DIE) -> Type:
    if (found := plain_type(entry)) is None:
        return Type("void", 0, "void")
    if found.tag in POINTERS:
        return Type("pointer", 8, f"{_type_of(found).name}*")
    size, encoding = (found.attributes.get(name) for name in ("DW_AT_byte_size", "DW_AT_encoding"))
    kind = "integer" if found.tag in ("DW_TAG_base_type", "DW_TAG_enumeration_type") else "struct"
    if encoding and encoding.value == _DW_ATE_FLOAT:
        kind = "float"
    return Type(kind, size.value if size else 0, qualified_name(found) or kind)
