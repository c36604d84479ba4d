"""Turns the app's headers into a cffi module, with struct layouts confirmed by the compiler."""

from __future__ import annotations

import io
import json
import re
import warnings
from bisect import bisect_left
from collections.abc import Collection, Iterator
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any

import cffi

from goldframe.bindings.addresses import POINTER_TO
from goldframe.bindings.compiler_query import CompilerQuery
from goldframe.bindings.constants import settle_constants
from goldframe.bindings.inlines import export_inlines
from goldframe.bindings.layouts import TYPE_OF, find_misplaced, has_unnamed_type, padded
from goldframe.bindings.preprocessed import Declaration
from goldframe.bindings.syntax import TAGS, defined_types, enumerators, mentions
from goldframe.bindings.unsupported import Unsupported
from goldframe.build.built import INLINES, UNSUPPORTED, attach
from goldframe.model.errors import CannotRun

_BUILT_IN = re.compile(
    r"u?int(_least|_fast)?\d+_t|u?int(ptr|max)_t|s?size_t|ptrdiff_t|wchar_t|FILE|bool"
)
_BLAMED = re.compile(r"(?:gf_declaration|^):(\d+):", re.M)
_MISPLACED = "has a layout that cffi cannot match"


def write_declarations(
    query: CompilerQuery, named: Collection[str], cdef: tuple[str, str] | None, output: Path
) -> None:
    """`named` are the config's headers, and `cdef` is a file's name and text."""
    unsupported = Unsupported()
    code, unreachable = export_inlines(named, query)
    reachable = []
    for each in query.headers.declarations:
        for name in unreachable.keys() & each.names:
            unsupported.note([name], each.place, unreachable[name])
        if unreachable.keys().isdisjoint(each.names):
            reachable.append(each)
    declarations, constants = settle_constants(_needed(reachable), query)
    for name in query.headers.macros.keys() - constants.keys() - unsupported.reasons.keys():
        place = query.headers.macros[name].place
        unsupported.note([name], place, "is a macro, and not for an integer constant")
    with warnings.catch_warnings(action="ignore"):
        ffi = _confirmed(declarations, constants, query, unsupported, output)
        if cdef:
            _add_written(ffi, *cdef, output)
    attach(output, INLINES, code)
    attach(output, UNSUPPORTED, json.dumps(unsupported.reasons, sort_keys=True).encode())


def _needed(declarations: list[Declaration]) -> list[Declaration]:
    """The project's declarations, and the system's types that they build on."""
    own = (each.tokens for each in declarations if not each.system)
    mentioned = {word for tokens in own for word, _ in mentions(tokens)}
    types = {
        index: {name for name in defined_types(each.tokens) if not _BUILT_IN.fullmatch(name)}
        for index, each in enumerate(declarations)
        if each.system
    }
    while used := [index for index, names in types.items() if not names.isdisjoint(mentioned)]:
        for index in used:
            del types[index]
            mentioned.update(word for word, _ in mentions(declarations[index].tokens))
    return [each for index, each in enumerate(declarations) if index not in types]


def _confirmed(
    declarations: list[Declaration],
    constants: dict[str, int],
    query: CompilerQuery,
    unsupported: Unsupported,
    output: Path,
) -> cffi.FFI:
    """Mends or omits declarations until cffi reads them all, and the compiler agrees with it."""
    while True:
        declarations = unsupported.sift(declarations)
        try:
            ffi = _emit(declarations, constants, output)
        except Exception as error:  # cffi and its parser have no one kind
            at = _culprit(declarations, error, output)
            said = re.sub(r"^\S*:\d+: *", "", re.split(r"\n|\.  ", str(error))[0])
            cause = f"is more than cffi can read ({said[:100]})"
            declarations[at : at + 1] = unsupported.omit(declarations[at], cause)
            continue
        module: dict[str, Any] = {}
        exec(output.read_bytes(), module)  # what scenes will get, which is laid out anew
        misplaced = find_misplaced(module["ffi"], declarations, query)
        if not misplaced:
            return ffi
        untried = [at for at in misplaced if not declarations[at].packed]
        mended = padded([declarations[at] for at in untried], query)
        for at, each in zip(untried, mended, strict=True):
            declarations[at] = each
        for at in [] if untried else sorted(misplaced, reverse=True):
            declarations[at : at + 1] = unsupported.omit(declarations[at], _MISPLACED)


def _emit(declarations: list[Declaration], constants: dict[str, int], output: Path) -> cffi.FFI:
    ffi = cffi.FFI()
    for packed, text in _batches(declarations):
        ffi.cdef(text, override=True, packed=packed)
    taken = {name for each in declarations for name in (*each.names, *enumerators(each.tokens))}
    ffi.cdef("".join(f"#define {n} {v}\n" for n, v in constants.items() if n not in taken))
    ffi.set_source("declarations", None)
    _write(ffi, output)
    return ffi


def _write(ffi: cffi.FFI, output: Path) -> None:
    with redirect_stdout(io.StringIO()):
        ffi.emit_python_code(str(output))
    ours = b"import goldframe.bindings.addresses as _cffi_backend"  # for its class FFI
    output.write_bytes(output.read_bytes().replace(b"import _cffi_backend", ours, 1))


def _batches(declarations: list[Declaration]) -> Iterator[tuple[bool, str]]:
    """Each call of cdef() reads every earlier type's name again, so there are few."""
    lines: list[str] = []
    packed = False
    for number, each in enumerate(declarations, 1):
        if "{" in each.tokens and each.packed != packed:
            yield packed, "\n".join(lines)
            lines, packed = [], each.packed
        if not lines:
            lines.append(f'# {number} "gf_declaration"')
        lines.append(_text(each))
    yield packed, "\n".join(lines)


def _text(declaration: Declaration) -> str:
    tokens, names = declaration.tokens, declaration.names
    if not has_unnamed_type(declaration):
        return f"{' '.join(tokens)};{_pointer_types(declaration)}"
    end = len(tokens) - tokens[::-1].index("}")
    head = [token for token in tokens[:end] if token != "extern"]
    tail = [TYPE_OF + token if token in names else token for token in tokens[end:]]
    variables = [f"extern {TYPE_OF}{name} {name};" for name in names]
    pointers = [f"typedef {TYPE_OF}{name} *{POINTER_TO}{name};" for name in names]
    return " ".join(["typedef", *head, *tail, ";", *variables, *pointers])


def _pointer_types(declaration: Declaration) -> str:
    """For each variable, since a typedef may hide that it is constant."""
    tokens, names = declaration.tokens, declaration.names
    places = [at for at, word in enumerate(tokens) if word in names and tokens[at - 1] not in TAGS]
    is_function = any(tokens[at + 1 : at + 2] == ("(",) for at in places)
    if is_function or not places or "typedef" in tokens:
        return ""
    words = (f"(*{POINTER_TO}{word})" if at in places else word for at, word in enumerate(tokens))
    return f" typedef {' '.join(word for word in words if word != 'extern')};"


def _culprit(declarations: list[Declaration], error: Exception, output: Path) -> int:
    def fails(count: int) -> bool:
        try:
            _emit(declarations[: count + 1], {}, output)
        except Exception:
            return True
        return False

    blamed = _BLAMED.search(str(error))
    at = int(blamed[1]) - 1 if blamed else bisect_left(range(len(declarations)), True, key=fails)
    if at >= len(declarations):
        raise CannotRun(f"cffi cannot use the declarations: {error}")
    return at


def _add_written(ffi: cffi.FFI, name: str, text: str, output: Path) -> None:
    try:
        ffi.cdef(text, override=True)
        _write(ffi, output)
    except Exception as error:
        line = re.search(r"<cdef source string>:(\d+)", str(error))
        cause = str(error).partition("\n")[0]
        raise CannotRun.at(name, int(line[1]) if line else None, cause) from None
