"""Holds cffi's layout of each struct against the compiler's, and pads one to match."""

from __future__ import annotations

import sys
from collections.abc import Iterator
from typing import Any, NamedTuple

from goldframe.bindings.compiler_query import CompilerQuery, Value, as_integer, integer
from goldframe.bindings.preprocessed import Declaration
from goldframe.bindings.syntax import Tokens, bodies, declared_names, defined_types, split

TYPE_OF = "gf_type_of_"  # before a variable's name, it names the variable's type
_ALLOCATED_ALIGNMENT = 8  # what ffi.new() can be relied on for
_PAD = ("unsigned", "char", ":", "8", ";")  # without a name, so that scenes do not see it


class _Claim(NamedTuple):
    question: Value
    expected: int | bytes


def has_unnamed_type(declaration: Declaration) -> bool:
    """As `extern struct { int x; } cursor;` has."""
    tokens = declaration.tokens
    return "{" in tokens and "typedef" not in tokens and bool(declaration.names)


def find_misplaced(ffi: Any, declarations: list[Declaration], query: CompilerQuery) -> set[int]:
    """The declarations whose types the compiler does not confirm."""
    named = {_c_type(ffi, name) for each in declarations for name in defined_types(each.tokens)}
    claims: dict[int, list[_Claim]] = {}
    misplaced = set()
    for index, each in enumerate(declarations):
        try:
            claims[index] = list(_claims_on(ffi, each, named))
        except (ffi.error, RuntimeError, TypeError, ValueError):
            misplaced.add(index)
    answers = query.bytes_of(claim.question for group in claims.values() for claim in group)

    def holds(claim: _Claim) -> bool:
        answer = answers[claim.question]
        return claim.expected == (as_integer(answer) if isinstance(claim.expected, int) else answer)

    return misplaced | {index for index, group in claims.items() if not all(map(holds, group))}


def padded(declarations: list[Declaration], query: CompilerQuery) -> list[Declaration]:
    """Packed, with a gap wherever the compiler leaves one. The result is still to be confirmed."""
    asked = [
        question
        for each in declarations
        for name, members in _members(each.tokens)
        for question in (f"sizeof({name})", *(q for m in members for q in _span(name, m)))
    ]
    values = query.integers(asked)
    return [each._replace(tokens=_pad(each.tokens, values), packed=True) for each in declarations]


def _c_type(ffi: Any, name: str) -> Any:
    try:
        return ffi.typeof(f"{name} *").item
    except (ffi.error, RuntimeError, TypeError, ValueError):
        return None


def _is_opaque(ffi: Any, c_type: Any) -> bool:
    """Asking for such a type's fields fails an assertion in cffi, which ends the process."""
    try:
        ffi.sizeof(c_type)
    except ffi.error:
        return True
    return False


def _claims_on(ffi: Any, declaration: Declaration, named: set[Any]) -> Iterator[_Claim]:
    """Other typedefs only rename what is confirmed where it is defined."""
    if "{" not in declaration.tokens:
        return
    types = {name: name for name in defined_types(declaration.tokens)}
    if has_unnamed_type(declaration):
        types |= {TYPE_OF + name: f"__typeof__({name})" for name in declaration.names}
    for name, spelling in types.items():
        pointer = ffi.typeof(f"{name} *")
        if pointer.kind == "pointer":  # and not a function's
            yield from _claims(ffi, pointer.item, f"(*({spelling} *)0)", named - {pointer.item})


def _claims(ffi: Any, c_type: Any, value: str, named: set[Any]) -> Iterator[_Claim]:
    """`value` is a C expression of the type. Types with names of their own are not entered."""
    if c_type in named:
        return
    if c_type.kind in ("pointer", "array"):
        yield from _claims(ffi, c_type.item, f"{value}[0]", named)
    elif c_type.kind == "enum":
        yield _Claim(integer(f"sizeof({value})"), ffi.sizeof(c_type))
    elif c_type.kind in ("struct", "union") and not _is_opaque(ffi, c_type):
        spelling, size = f"__typeof__({value})", ffi.sizeof(c_type)
        alignment = max(ffi.alignof(c_type), _ALLOCATED_ALIGNMENT)
        yield _Claim(integer(f"sizeof({value})"), size)
        yield _Claim(integer(f"__alignof__({spelling}) <= {alignment}"), 1)
        for member, field in c_type.fields:
            if field.bitsize >= 0:
                mask = (1 << field.bitsize) - 1 << 8 * field.offset + field.bitshift
                ones = Value(spelling, f"{{.{member} = -1}}")
                yield _Claim(ones, mask.to_bytes(size, sys.byteorder))
                continue
            yield _Claim(integer(f"__builtin_offsetof({spelling}, {member})"), field.offset)
            if field.type.kind != "array" or field.type.length is not None:
                yield _Claim(integer(f"sizeof({value}.{member})"), ffi.sizeof(field.type))
            yield from _claims(ffi, field.type, f"{value}.{member}", named | {c_type})


def _members(tokens: Tokens) -> Iterator[tuple[str, list[Tokens]]]:
    """The outermost struct's name and members, if it has a name."""
    keyword, start, end = next(bodies(tokens), (0, 0, 0))
    tag = [" ".join(tokens[keyword:start])] if start - keyword == 2 else []
    if end and tokens[keyword] == "struct":
        for name in (tag or [f"__typeof__({name})" for name in declared_names(tokens)])[:1]:
            yield name, split(tokens[start + 1 : end], ";")


def _span(name: str, member: Tokens) -> tuple[str, ...]:
    """Expressions for where it begins and ends. A bitfield has neither."""
    names = declared_names(member)
    if not names or len(split(member, ":")) > 1:
        return ()
    first, last = (f"__builtin_offsetof({name}, {names[at]})" for at in (0, -1))
    return first, f"{last} + sizeof((({name} *)0)->{names[-1]})"


def _pad(tokens: Tokens, values: dict[str, int]) -> Tokens:
    for name, members in _members(tokens):
        _, start, end = next(bodies(tokens))
        words: list[str] = []
        reached: int | None = 0
        for member in members:
            begins, ends = [values.get(at) for at in _span(name, member)] or (None, None)
            words += [*_gap(reached, begins), *member, ";"]
            reached = ends
        words += _gap(reached, values.get(f"sizeof({name})"))
        return (*tokens[: start + 1], *words, *tokens[end:])
    return tokens


def _gap(start: int | None, end: int | None) -> Tokens:
    return () if start is None or end is None else _PAD * (end - start)
