"""Turns the app's headers into a cffi module, with struct layouts confirmed by the compiler."""

from __future__ import annotations

import io
import re
import warnings
from collections.abc import Callable, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import cffi

from goldframe.build.preprocessed import Declaration, split_preprocessed
from goldframe.errors import CannotRun

_UNREADABLE = (cffi.CDefError, cffi.FFIError, cffi.VerificationError, NotImplementedError)
_BUILT_IN = re.compile(
    r"u?int(_least|_fast)?\d+_t|u?int(ptr|max)_t|s?size_t|ptrdiff_t|wchar_t|FILE|bool"
)
_ADVICE = "name a simpler header in c.headers, or declare what scenes need in a c.cdef file"


def write_declarations(
    preprocessed: str, cdef: tuple[str, str] | None, confirm: Callable[[str], object], output: Path
) -> None:
    """`cdef` is a file's name and text; `confirm` compiles C after the app's headers."""
    declarations, macros = split_preprocessed(preprocessed)
    ffi = cffi.FFI()
    with warnings.catch_warnings(action="ignore"):
        _declare(ffi, _needed(declarations))
        for name, value in macros.items():
            if not any(name in declaration.tokens for declaration in declarations):
                ffi.cdef(f"#define {name} {value}")
        _confirm_layouts(ffi, confirm)
        if cdef:
            _declare_written(ffi, *cdef)
    ffi.set_source("declarations", None)
    try:
        with redirect_stdout(io.StringIO()):
            ffi.emit_python_code(str(output))
    except _UNREADABLE as error:
        raise CannotRun(f"cffi cannot use the declarations: {error}") from None


def _needed(declarations: list[Declaration]) -> list[Declaration]:
    """The project's declarations, and the system's types that they build on."""
    mentioned = {word for each in declarations if not each.system for word in each.tokens}
    needed = []
    for each in reversed(declarations):
        if not each.system or mentioned.intersection(_types_defined(each.tokens)):
            needed.append(each)
            mentioned.update(each.tokens)
    return needed[::-1]


def _types_defined(tokens: tuple[str, ...]) -> list[str]:
    text = " ".join(tokens)
    names = re.findall(r"(?:struct|union|enum) (\w+) \{", text)
    if tokens[0] == "typedef":
        outside = re.sub(r"\{.*\}|\[.*?\]", "", text)
        pointer = re.search(r"\( \* (\w+) \)", outside)
        names += [pointer[1]] if pointer else re.findall(r"(\w+) *(?:,|$)", outside.split("(")[0])
    return [name for name in names if not _BUILT_IN.fullmatch(name)]


def _declare(ffi: cffi.FFI, declarations: list[Declaration]) -> None:
    for each in declarations:
        text = " ".join(each.tokens).replace("__builtin_va_list", "void *")
        try:
            ffi.cdef(f"{text};", override=True, packed=each.packed)
        except _UNREADABLE as error:
            cause = f"cffi cannot read this declaration ({str(error).splitlines()[0]}); {_ADVICE}"
            raise CannotRun.at(*each.place, cause) from None


def _declare_written(ffi: cffi.FFI, name: str, text: str) -> None:
    try:
        ffi.cdef(text, override=True)
    except _UNREADABLE as error:
        line = re.search(r"<cdef source string>:(\d+)", str(error))
        cause = str(error).splitlines()[0]
        raise CannotRun.at(name, int(line[1]) if line else None, cause) from None


def _confirm_layouts(ffi: cffi.FFI, confirm: Callable[[str], object]) -> None:
    typedefs, structs, unions = ffi.list_types()
    names = [*typedefs, *(f"struct {n}" for n in structs), *(f"union {n}" for n in unions)]
    checks = [
        f'_Static_assert({claim}, "cffi would misplace {what}");\n'
        for name in names
        for claim, what in _layout_claims(ffi, name)
    ]
    try:
        confirm("".join(checks))
    except CannotRun as error:
        misplaced = re.search(r'cffi would misplace ([\w. ]+)"', str(error))
        if misplaced is None:
            raise
        cause = f"cffi and the compiler lay out {misplaced[1]} differently; {_ADVICE}"
        raise CannotRun(cause) from None


def _layout_claims(ffi: cffi.FFI, name: str) -> Iterator[tuple[str, str]]:
    try:
        size = ffi.sizeof(name)
    except (*_UNREADABLE, ValueError, TypeError):  # opaque, or a function type
        return
    if "va_list" in name:
        return
    yield f"sizeof({name}) == {size}", name
    c_type: Any = ffi.typeof(name)
    for member, field in c_type.fields or () if c_type.kind in ("struct", "union") else ():
        if field.bitsize < 0:
            yield f"__builtin_offsetof({name}, {member}) == {field.offset}", f"{name}.{member}"
