"""The board file: functions that stand for the hardware, or take the place of the firmware's."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from typing import NamedTuple

from goldframe.adopt.draft import Draft, render
from goldframe.debuginfo.elf_file import ElfFile
from goldframe.debuginfo.functions import Function, Type
from goldframe.model.symbols import readable, short_name

_OF_A_DEVICE = re.compile(r"\bgf_(?!controller)")


class BoardFunction(NamedTuple):
    """Its result and parameters serve if the firmware has no such function to take them from."""

    symbol: str
    comment: str
    body: Sequence[str] = ()
    result: str = "void"
    parameters: Sequence[tuple[str, str]] = ()  # types and names
    needs: str = ""  # a declaration
    needs_cxx: bool = False

    @property
    def name(self) -> str:
        return short_name(self.symbol)


class _Written(NamedTuple):
    comment: str
    needs: str
    head: str
    body: Sequence[str]
    is_cxx: bool


class Board:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        self._functions: dict[str, _Written] = {}

    @property
    def names(self) -> set[str]:
        return set(self._functions)

    def define(self, function: BoardFunction) -> None:
        """For one that no source defines. C++ spells the parameters' types into the name."""
        name = function.name
        is_cxx, parameters = name != function.symbol, function.parameters
        if is_cxx:
            types = readable(function.symbol).removeprefix(name).strip("()").split(", ")
            parameters = [(kind, own) for kind, (_, own) in zip(types, parameters, strict=False)]
        head = f"{function.result} {name}({_listed(parameters)})"
        head = 'extern "C" ' * (function.needs_cxx and not is_cxx) + head
        is_cxx |= function.needs_cxx
        self._add(name, _Written(function.comment, function.needs, head, function.body, is_cxx))

    def replace(self, function: BoardFunction, library: ElfFile) -> bool:
        """False if the firmware's function takes or gives what a hook cannot be written for."""
        name = function.name
        if not (real := _only_function(library, name)):
            return False
        result, *types = map(_spelt, (real.result, *real.parameters))
        names = [own for _, own in function.parameters]
        if not (result and all(types)) or (function.body and len(names) != len(types)):
            return False
        names = names or [f"unused{at}" for at in range(1, len(types) + 1)]
        body = list(function.body)
        if result != "void" and not any("return" in line for line in body):
            body.append("return 0;")
        head = f"GF_HOOK({result}, {name}, ({_listed(list(zip(types, names, strict=True)))}))"
        self._add(name, _Written(function.comment, "", head, body, "::" in name))
        return True

    def skip(self, name: str, reason: str, library: ElfFile) -> bool:
        """False if it does nothing of its own already, or cannot be hooked."""
        comment, hook = f"Skipped, since {reason}.", self._functions.get(name)
        if not hook:
            return self.replace(BoardFunction(name, comment), library)
        body = [line for line in hook.body if not line.startswith("GF_REAL")]
        if body != list(hook.body):
            self._add(name, hook._replace(comment=f"{hook.comment}\n * {comment}", body=body))
        return body != list(hook.body)

    def remove(self, names: Collection[str]) -> None:
        self._functions = {n: each for n, each in self._functions.items() if n not in names}
        self._write()

    def _add(self, name: str, function: _Written) -> None:
        self._functions[name] = function
        self._write()

    def _write(self) -> None:
        for file, is_cxx in {"board.c": False, "board.cpp": True}.items():
            self._draft.glue.pop(file, None)
            if functions := [each for each in self._functions.values() if each.is_cxx == is_cxx]:
                lines = [line for each in functions for line in each.body]
                self._draft.glue[file] = render(
                    "board.c",
                    functions=functions,
                    hooks=any(each.head.startswith("GF_HOOK") for each in functions),
                    has_device=any(_OF_A_DEVICE.search(line) for line in lines),
                    has_controller=any("gf_controller" in line for line in lines),
                )


def _only_function(library: ElfFile, name: str) -> Function | None:
    last = name.rpartition("::")[2]
    named = (s for s in library.symbols if last in s.name and short_name(s.name) == name)
    found = [library.function_at(each.address) for each in named if each.address]
    return found[0] if len({each.place for each in found if each}) == 1 else None


def _listed(parameters: Sequence[tuple[str, str]]) -> str:
    return ", ".join(f"{kind} {name}" for kind, name in parameters) or "void"


def _spelt(kind: Type) -> str:
    """A type that is passed in the same way, and needs no header of the firmware's."""
    return {
        "void": "void",
        "pointer": "void*",
        "integer": f"uint{8 * kind.size}_t" * (kind.size <= 8),
        "float": {4: "float", 8: "double"}.get(kind.size, ""),
    }.get(kind.kind, "")
