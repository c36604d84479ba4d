"""Gives the named headers' inline functions and static constants a symbol each, for scenes."""

from __future__ import annotations

from collections.abc import Collection
from itertools import dropwhile, takewhile

from goldframe.bindings.compiler_query import CompilerQuery
from goldframe.bindings.preprocessed import ASSEMBLY, Declaration, Headers
from goldframe.bindings.syntax import Tokens, closing
from goldframe.model.errors import CannotRun

# A function that the linker may replace cannot be forced inline.
_FLAGS = ("-Dalways_inline=unused", "-D__always_inline__=unused")


def export_inlines(named: Collection[str], query: CompilerQuery) -> tuple[bytes, dict[str, str]]:
    """Returns an object file, if one is needed, and why each other static name is not in it."""
    declarations = [each for each in query.headers.declarations if each.names]
    functions = {each.names[0]: each for each in declarations if each.body is not None}
    foreign = _with_assembly(functions)
    unsupported = {
        name: "is static, so that each C file has its own"
        for each in declarations
        if each.static and not each.system
        for name in each.names
    }
    wanted = []
    for name, each in functions.items():
        if each.system or not (each.linkage or name in unsupported):
            continue
        if name in foreign:
            unsupported[name] = "has inline assembly, or calls a function that has"
        elif each.place.file in named:
            wanted.append(name)
        elif name in unsupported:
            unsupported[name] = "is static, and its header is not in c.headers"
    wanted += [
        each.names[0] for each in declarations if _is_constant(each) and each.place.file in named
    ]
    code, failed = _compile(wanted, query)
    for name in wanted:
        unsupported.pop(name, None)
    return code, unsupported | dict.fromkeys(failed, "does not compile for this machine")


def _is_constant(declaration: Declaration) -> bool:
    """Such as a font. Every file's copy is the same, so one more does no harm."""
    tokens, (name, *others) = declaration.tokens, declaration.names
    if others or not (declaration.static and declaration.initialised):
        return False
    head = tokens[: len(tokens) - tokens[::-1].index(name)]
    if "{" in head:
        head = (*head[: head.index("{")], *head[closing(head, head.index("{")) :])
    return "const" in takewhile(lambda token: token != "*", reversed(head))


def _with_assembly(functions: dict[str, Declaration]) -> set[str]:
    """It is the device's, which this machine's assembler would refuse, or worse, accept."""
    words = {name: set(each.body or ()) for name, each in functions.items()}
    found: set[str] = set()
    new = {name for name, each in functions.items() if _has_instructions(each.body or ())}
    while new:
        found |= new
        new = {name for name in words.keys() - found if not new.isdisjoint(words[name])}
    return found


def _has_instructions(body: Tokens) -> bool:
    """An empty template is only a barrier to the optimiser."""
    rests = (body[index:] for index, token in enumerate(body) if token in ASSEMBLY)
    starts = (tuple(dropwhile(lambda token: token != "(", rest))[1:3] for rest in rests)
    return any(start not in (('""', ":"), ('""', ")")) for start in starts)


def _compile(names: list[str], query: CompilerQuery) -> tuple[bytes, list[str]]:
    def attempt(some: list[str]) -> bytes | None:
        try:
            return query.compile(_exporting(set(some), query.headers), *_FLAGS) if some else b""
        except CannotRun:
            return None

    def failing(some: list[str]) -> list[str]:
        halves = some[: len(some) // 2], some[len(some) // 2 :]
        if len(some) == 1:
            return some
        return [name for half in halves if attempt(half) is None for name in failing(half)]

    if (code := attempt(names)) is not None:
        return code, []
    failed = failing(names)
    code = attempt([name for name in names if name not in failed])
    return (b"", names) if code is None else (code, failed)


def _exporting(names: set[str], headers: Headers) -> str:
    """The headers, with these functions made ordinary. The app's own definitions come first."""
    pieces, weak, done = [], set(names), 0
    for each in headers.declarations:
        if names.intersection(each.names):
            for offset, word in each.linkage.items():
                pieces.append(headers.source[done:offset])
                done = offset + len(word)
        if not (each.system or each.linkage or "typedef" in each.tokens):
            weak.update(name for name in each.names if _is_defined(name, each))
    static = {name for each in headers.declarations if each.static for name in each.names} - names
    pragmas = [f"#pragma weak {name}\n" for name in sorted(weak - static)]
    return "".join([*pragmas, *pieces, headers.source[done:]])


def _is_defined(name: str, declaration: Declaration) -> bool:
    if declaration.body is not None or declaration.initialised:
        return True
    after = declaration.tokens[declaration.tokens.index(name) + 1 :]
    return "extern" not in declaration.tokens and after[:1] != ("(",)
