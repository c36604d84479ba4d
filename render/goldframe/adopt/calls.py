"""Writes a scene's calls of the firmware's functions, and whatever C they need."""

from __future__ import annotations

import keyword
import re
from collections.abc import Iterable, Mapping
from typing import NamedTuple

from goldframe.adopt.compiling import Compiling
from goldframe.adopt.draft import GLUE, Draft, render
from goldframe.adopt.outline import Definition, Parameter, calls_in
from goldframe.adopt.program import Program
from goldframe.build.languages import Language, language_of

_TEXT = re.compile(r'(?:\w+\()?("[ !#-\[\]-~]*")\)?')  # perhaps in PSTR()
_BASELINE = "12"  # u8g2 draws a text above its y
_CONSTANT = re.compile(r"[A-Z\d]\w*")
_PLAIN_TYPE = re.compile(
    r"(\b(const|(un)?signed|void|bool|char|short|int|long|float|double|u?int\d+_t)\b|[\s*])+"
)


class _Declared(NamedTuple):
    """In calls.h."""

    function: Definition
    name: str
    result: str
    parameters: str
    header: str | None  # that declares the C++ function behind it


class Calls:
    def __init__(self, draft: Draft, program: Program, compiling: Compiling) -> None:
        self._draft, self._program, self._compiling = draft, program, compiling
        self._declarations: dict[str, str | _Declared] = {}  # by the name that scenes use

    def line(self, function: Definition, given: Mapping[str, int] | None = None) -> str | None:
        """None if scenes cannot reach it, or if an argument cannot be made up."""
        chosen = {name: str(value) for name, value in given.items()} if given else None
        return self._line(function, chosen or self._usual_arguments(function))

    def _line(self, function: Definition, chosen: dict[str, str]) -> str | None:
        compiled = self._compiling.compiled.get(function.file)
        if function.file not in self._draft.sources or not compiled:
            return None
        is_c = function.name in compiled.defined
        name = function.name if is_c else f"call_{function.name.replace('::', '_')}"
        made_up = [chosen.get(p.name) or self._argument(p, is_c) for p in function.parameters or ()]
        arguments = list(filter(None, made_up))
        if arguments != made_up or keyword.iskeyword(name):
            return None
        declaration = self._declarations.get(name) or self._declare(function, name, is_c)
        if not declaration:
            return None
        self._declarations[name] = declaration
        return f"app.lib.{name}({', '.join(arguments)})"

    def write(self) -> None:
        """What the draft's scenes need."""
        draft = self._draft
        text = "\n".join(line for scene in draft.scenes for line in scene.lines)
        used = [
            each for name, each in self._declarations.items() if re.search(rf"\.{name}\b", text)
        ]
        own = [each for each in used if isinstance(each, _Declared)]
        draft.headers = list(dict.fromkeys(each for each in used if isinstance(each, str)))
        draft.headers += [f"{GLUE}/calls.h"] * bool(own)
        passed_on = [each for each in own if each.name != each.function.name]
        for name, calls in {"calls.h": own, "calls.cpp": passed_on}.items():
            draft.glue.pop(name, None)
            if calls:
                draft.glue[name] = render(name, calls=calls)

    def _declare(self, function: Definition, name: str, is_c: bool) -> str | _Declared | None:
        header = self._program.header_for(function)
        if is_c and header and self._accepts(header):
            return header
        parameters = function.parameters or ()
        if not all(_PLAIN_TYPE.fullmatch(each.type) and each.name for each in parameters):
            return None
        listed = ", ".join(f"{each.type} {each.name}" for each in parameters) or "void"
        is_plain = bool(_PLAIN_TYPE.fullmatch(function.type))
        if is_c:
            return _Declared(function, name, function.type, listed, None) if is_plain else None
        if language_of(function.file) is not Language.CXX or not (header or is_plain):
            return None
        declared = _Declared(function, name, "void", listed, header and f"../{header}")
        sample = render("calls.cpp", calls=[declared]).replace('"calls.h"', "<stdint.h>")
        return declared if self._compiling.accepts_glue("calls.cpp", sample) else None

    def _accepts(self, header: str) -> bool:
        earlier = [each for each in self._declarations.values() if isinstance(each, str)]
        included = "".join(f'#include "../{each}"\n' for each in dict.fromkeys([*earlier, header]))
        return header in earlier or self._compiling.accepts_glue("headers.c", included)

    def lines_like(self, caller: Definition, functions: Iterable[Definition]) -> list[str]:
        """The caller's own calls of these functions, in their order."""
        named = {each.short_name: each for each in functions}
        calls = calls_in(caller.body, "|".join(map(re.escape, named)))
        pairs = ((named[call[1]], arguments) for arguments, call, _ in calls)
        return list(filter(None, (self._line(f, self._constants(f, caller, a)) for f, a in pairs)))

    def _usual_arguments(self, function: Definition) -> dict[str, str]:
        """Those of the first call in the firmware."""
        for user in self._program.users(function):
            for arguments, _, _ in calls_in(user.body, function.short_name):
                return self._constants(function, user, arguments)
        return {}

    def _constants(
        self, function: Definition, caller: Definition, arguments: list[str]
    ) -> dict[str, str]:
        """Those of a call's arguments that are texts or numbers, as Python."""
        pairs = list(zip(function.parameters or (), arguments, strict=False))
        texts = {p.name: _TEXT.fullmatch(argument) for p, argument in pairs if p.is_text}
        plain = {p.name: a for p, a in pairs if not p.is_pointer and _CONSTANT.fullmatch(a)}
        is_built = plain and caller.file in self._compiling.compiled
        values = self._compiling.values(caller.file, list(plain.values())) if is_built else []
        numbers = {n: str(v) for n, v in zip(plain, values, strict=False) if v is not None}
        return numbers | {name: f"b{text[1]}" for name, text in texts.items() if text}

    def _argument(self, parameter: Parameter, is_c: bool) -> str | None:
        if parameter.is_text:
            return f'b"{(parameter.name or "text").capitalize()[:8]}"'
        kind = re.sub(r"\b(const|struct)\b|[\s*&]", "", parameter.type)
        if is_c and not _PLAIN_TYPE.fullmatch(parameter.type):
            for variable in self._program.variables:
                is_public = not variable.is_static and variable.file in self._draft.sources
                if is_public and variable.type == f"const {kind}" and not parameter.is_pointer:
                    return f"app.lib.{variable.name}"
        if parameter.is_pointer:
            return "app.ffi.NULL"
        if parameter.name == "y" and self._draft.ready_hook:
            return _BASELINE
        if kind == "char":
            return 'b"A"'
        is_ink = re.search(
            r"colou?r|^(on|ink|set|state|val(ue)?|scale|size|c|t)$", parameter.name, re.I
        )
        return None if parameter.type == "..." else "1" if is_ink else "0"
