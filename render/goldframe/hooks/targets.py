"""Finds the function that a hook names, and refuses a hook that would miss calls or garble them."""

from __future__ import annotations

from collections.abc import Iterator
from functools import cached_property

from goldframe.config.section import did_you_mean
from goldframe.debuginfo.elf_file import ElfFile, Symbol
from goldframe.debuginfo.functions import Function, Type
from goldframe.hooks.records import Record
from goldframe.model.findings import Place

_INT_BYTES = 4


class Targets:
    def __init__(self, elf: ElfFile) -> None:
        self._elf = elf

    def of(self, record: Record) -> list[Function]:
        """Each source that includes a static inline function has a copy of its own."""
        namesakes = self._namesakes(record)
        named = [each for each in namesakes if _is_named(each.name, record.name)]
        self._refuse_inlined(record)
        fitting = [each for each in named if _fits(record.hook, each)]
        exact = [each for each in fitting if each.parameters == record.hook.parameters]
        if record.name.startswith("*::") or (record.is_optional and not named):
            return fitting
        if not named:
            raise record.error(self._why_absent(record, namesakes))
        if not fitting and not (record.is_optional and len(named) > 1):
            theirs = " and ".join(dict.fromkeys(map(_describe, named)))
            raise record.error(f"the hook is {_signature(record.hook)}, but the app has {theirs}")
        chosen = exact if len({each.place for each in fitting}) > 1 and exact else fitting
        if len({each.place for each in chosen}) > 1:
            several = " and ".join(dict.fromkeys(map(_describe, chosen)))
            raise record.error(f"it could be {several}; hook a function that calls the right one")
        return chosen

    def _symbols(self, name: str) -> Iterator[Symbol]:
        """Those that may be of this name. C++ spells each part of a name after its length."""
        last = name.rpartition("::")[2]
        part = f"{len(last) - 1}{last[1:]}D" if last.startswith("~") else f"{len(last)}{last}"
        for symbol in self._elf.symbols:
            if symbol.name.partition("@")[0] == last or (
                symbol.name.startswith("_Z") and part in symbol.name
            ):
                yield symbol

    def _namesakes(self, record: Record) -> list[Function]:
        """In any class or namespace."""
        last = record.name.rpartition("::")[2]
        starts = {each.address for each in self._symbols(last) if each.is_function and each.address}
        found = map(self._elf.function_at, sorted(starts))
        return [each for each in found if each and each.name.rpartition("::")[2] == last]

    @cached_property
    def _inlined(self) -> dict[str, Place | None]:
        return {name: place for unit in self._elf.units for name, place in unit.inlined_calls()}

    def _refuse_inlined(self, record: Record) -> None:
        for name, place in self._inlined.items():
            if _is_named(name, record.name):
                raise record.error(
                    f"the compiler must inline it{f' at {place}' if place else ''}, as for"
                    " always_inline, so that call would be missed; hook a function that it calls"
                )

    def _why_absent(self, record: Record, namesakes: list[Function]) -> str:
        if namesakes:
            return f"no function has that name; did you mean {namesakes[0].name}?"
        symbol = next((s for s in self._symbols(record.name) if not s.name.startswith("_Z")), None)
        if symbol and symbol.is_function and symbol.address:
            return "it is not compiled from a C or C++ file of c.sources, or it is a stub"
        if symbol:
            return "no file in c.sources defines such a function; define it, and report from there"
        others = (each.name for each in self._elf.symbols if each.is_function and each.address)
        return "no file in c.sources has a function of that name" + (
            did_you_mean(record.name, (name for name in others if not name.startswith("gf_")))
            or "; it may be a macro, or a static or inline function that nothing calls"
        )


def _is_named(name: str, wanted: str) -> bool:
    return name.endswith(wanted[1:]) if wanted.startswith("*::") else name == wanted


def _fits(hook: Function, function: Function) -> bool:
    ours, theirs = ([each.result, *each.parameters] for each in (hook, function))
    return len(ours) == len(theirs) and all(map(_passes_as, ours, theirs))


def _passes_as(ours: Type, theirs: Type) -> bool:
    """A caller widens a small integer to an int."""
    is_widened = ours.kind == "integer" and theirs.size < ours.size == _INT_BYTES
    return ours.kind == theirs.kind and (ours.size == theirs.size or is_widened)


def _signature(function: Function) -> str:
    return f"{function.result.name}({', '.join(each.name for each in function.parameters)})"


def _describe(function: Function) -> str:
    return f"{_signature(function)} at {function.place}"
