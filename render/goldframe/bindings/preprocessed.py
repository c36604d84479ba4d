"""Cuts the preprocessor's output into declarations that a plain C parser can read."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from typing import NamedTuple

from goldframe.bindings.syntax import TOKEN, Tokens, closing, declared_names, split
from goldframe.model.findings import Place

ASSEMBLY = frozenset({"__asm__", "__asm", "asm"})
_MARKER = re.compile(r'# (\d+) "((?:[^"\\]|\\.)*)"(.*)')
_DEFINE = re.compile(r"#define (\w+)(\(?)(.*)")
_WITH_ARGUMENTS = {"__attribute__", "__attribute", "_Alignas", *ASSEMBLY}
_INLINE = {"inline", "__inline", "__inline__"}
_NOISE = {
    *("__extension__", "__restrict", "__restrict__", "restrict", "_Noreturn", "register"),
    *("_Nullable", "_Nonnull", "_Null_unspecified", "static", *_INLINE),
}
_SPELLINGS = {
    **{"__signed__": "signed", "__signed": "signed", "__const": "const"},
    **{"__const__": "const", "__volatile__": "volatile", "__volatile": "volatile"},
}
# Dropping one of these would change a type or a call, unseen by any check of offsets.
_MEANINGFUL = {"vector_size", "ext_vector_type", "mode", "ms_abi", "scalar_storage_order"}


class Declaration(NamedTuple):
    tokens: Tokens  # without attributes, initialisers or a function's body
    place: Place
    system: bool
    names: list[str]
    body: Tokens | None  # of a function
    linkage: dict[int, str]  # each `static` and `inline`, by its offset in the source
    unusual: str | None  # an attribute or a label that cffi has no way to honour
    initialised: bool
    packed: bool = False

    @property
    def static(self) -> bool:
        return "static" in self.linkage.values()


class Macro(NamedTuple):
    place: Place
    body: str | None  # None if it takes arguments


class Headers(NamedTuple):
    source: str  # compiles as it is, with no macro left to get in the way
    declarations: list[Declaration]
    macros: dict[str, Macro]  # the project's own
    clang: bool


class _Origin(NamedTuple):
    offset: int
    place: Place
    system: bool


def split_preprocessed(output: str) -> Headers:
    """Reads what `cc -E -dD` printed."""
    tokens: list[str] = []
    origins: list[_Origin] = []
    macros: dict[str, Macro] = {}
    kept = []
    file, line, system, offset = "", 0, False, 0
    for text in output.split("\n"):
        if marker := _MARKER.fullmatch(text):
            line, file = int(marker[1]) - 1, os.path.normpath(marker[2])
            system = "3" in marker[3] or file.startswith("<")
            text = f'# {marker[1]} "{marker[2]}"'  # its flags hold only within a real #include
        elif define := _DEFINE.match(text):
            if not system or file.startswith("<command"):
                macros[define[1]] = Macro(Place(file, line), None if define[2] else define[3])
            text = ""
        elif text.startswith("#undef "):
            macros.pop(text.split()[1], None)
            text = ""
        elif not text.lstrip().startswith("#"):
            place = Place(file, line)
            for token in TOKEN.finditer(text):
                tokens.append(token[0])
                origins.append(_Origin(offset + token.start(), place, system))
        kept.append(text)
        line, offset = line + 1, offset + len(text) + 1
    declarations = list(_declarations(tokens, origins))
    return Headers("\n".join(kept), declarations, macros, "#define __clang__ " in output)


def _declarations(tokens: list[str], origins: list[_Origin]) -> Iterator[Declaration]:
    start = 0
    while start < len(tokens):
        declaration, start = _declaration(tokens, origins, start)
        if declaration.tokens and declaration.tokens[0] not in ("_Static_assert", "static_assert"):
            yield declaration


def _declaration(tokens: list[str], origins: list[_Origin], start: int) -> tuple[Declaration, int]:
    """Also returns where the next begins."""
    words: list[str] = []
    linkage: dict[int, str] = {}
    body = unusual = None
    at, depth = start, 0
    while at < len(tokens) and (depth or tokens[at] != ";"):
        token = tokens[at]
        if token in _WITH_ARGUMENTS or (depth and token == "_Static_assert"):
            end = closing(tokens, at + 1)
            found = _MEANINGFUL.intersection(word.strip("_") for word in tokens[at:end])
            if token in ASSEMBLY:
                unusual = "an assembler name"
            elif found and token.startswith("__attribute"):
                unusual = f"the attribute {min(found)}"
            at = end + (token == "_Static_assert")
        elif token == "{" and not depth and _is_function_head(words):
            end = closing(tokens, at)
            body, at = tuple(tokens[at:end]), end
            break
        elif token in _NOISE:
            if token in _INLINE or (token == "static" and words[-1:] != ["["]):
                linkage[origins[at].offset] = token
        else:
            depth += (token == "{") - (token == "}")
            words.append(_SPELLINGS.get(token, token))
        at += 1
    # A system's macro, such as bool, is marked as the system's wherever it is used.
    system = all(origin.system for origin in origins[start:at])
    bare = _without_initialisers(tuple(words))
    facts = declared_names(bare), body, linkage, unusual, len(bare) < len(words)
    return Declaration(bare, origins[start].place, system, *facts), at + 1


def _is_function_head(words: list[str]) -> bool:
    return words[-1:] in ([")"], ["]"]) and "=" not in words


def _without_initialisers(tokens: Tokens) -> Tokens:
    if "=" not in tokens:
        return tokens
    parts = [split(part, "=")[0] for part in split(tokens, ",")]
    return tuple(token for part in parts for token in (",", *part))[1:]
