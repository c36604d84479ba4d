"""What the compiling of one source depends on.

The preprocessor lists the files that it read, but not where it looked in vain. A header that
appears in one of those places would be read instead, so the places are worked out here.
"""

from __future__ import annotations

import os
import re
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from goldframe.build.arguments import folder_of, is_system, mentioned_in, operands, tidy
from goldframe.build.inputs import PRECOMPILED, Inputs, Snapshot
from goldframe.build.toolchain import Toolchain

_WORD = re.compile(r"(?:\\+[ \t]|[^ \t])+")
_ESCAPE = re.compile(r"(\\*)\1\\([ \t])|\\(#)|\$(\$)")
_NAME = rb'(?:"([^"\n]+)"|<([^>\n]+)>)'
_INCLUDE = re.compile(rb"#[ \t]*(?:include(?:_next)?|import|embed)[ \t]*" + _NAME)
_COMMENT_OR_STRING = re.compile(rb'//[^\n]*|/\*.*?\*/|("(?:[^"\\\n]|\\.)*")', re.S)
_HAS = rb"__has_(?:include(?:_next)?|embed)(?:__)?\b"
_QUESTION = re.compile(  # the first form asks for no file, and the last for one that a macro names
    rb"(?:defined[\s(]*|#\s*(?:(?:el)?ifn?def|define|undef)\s+)%b|(%b)(?:\s*\(\s*(?:%b|(\w+)\s*\)))?"
    % (_HAS, _HAS, _NAME)
)
_LAST_CLIMB = re.compile(r"/((?:\.\./)+(?!.*\.\./).*)")
_MEANING = re.compile(rb"[ \t=]+(?:%b|(\w+))[ \t\r]*(?://.*|/\*(?:(?!\*/).)*\*/\s*)?" % _NAME)
_ASSEMBLER_READS = re.compile(rb'\.(?:incbin\b|include\s*["\\])', re.I)


class _Scan(NamedTuple):
    included: set[str]
    asked_for: set[str]  # by __has_include or __has_embed
    macros: set[bytes]  # that stand for such a name; one that is empty is some other expression
    assembler_reads: bool
    once: bool


def prerequisites(makefile: bytes) -> list[str]:
    """Of the first rule. Only ASCII's space and tab part the names."""
    rule = os.fsdecode(makefile).replace(" \\\n", " ").partition("\n")[0].partition(": ")[2]
    names = (_ESCAPE.sub(r"\1\2\3\4", word) for word in _WORD.findall(rule))
    return list(dict.fromkeys(map(tidy, names)))


def source_inputs(
    toolchain: Toolchain, read: list[str], assembled: list[str] | None, snapshot: Snapshot
) -> Inputs:
    """`read` is the preprocessor's list, and `assembled` the assembler's, if it can give one."""
    scans = {name: _scan(snapshot.text(name), is_system(name, snapshot)) for name in read}
    every = [*scans.values(), _scan(_flags_text(toolchain), system=False)]
    listed, crossed = [*read, *(assembled or ())], set[str]()
    files = list(dict.fromkeys(_direct(name, snapshot, crossed) for name in listed))
    folders = sorted({*toolchain.folders, *map(folder_of, files)})
    asked_for = {name for scan in every for name in scan.asked_for}
    macros = {macro for scan in every for macro in scan.macros}
    meant = _meanings(macros, read, toolchain, snapshot)
    asked_for |= meant or set()
    included = {name for scan in every for name in scan.included}
    climbing = (found[1] for name in listed if (found := _LAST_CLIMB.search(name)))
    headers = {*_spellings(files, set(folders)), *climbing, *included, *asked_for}
    inputs = Inputs(files, folders, sorted(name for name in headers if not name.startswith("/")))
    shadowing_headers = snapshot.shadowing_headers(inputs)
    # gcc leaves out a header that #pragma once takes for a copy, and clang misspells a backslash.
    once = {snapshot.digest(name) for name, scan in scans.items() if scan.once}
    files += [n for n in shadowing_headers if "\\" in n or (once and snapshot.digest(n) in once)]
    files += _found(asked_for, folders, snapshot)
    complete = (
        toolchain.tells_all
        and all(map(snapshot.is_file, read))  # or else the list has been misread
        and not any(name.endswith(PRECOMPILED) for name in shadowing_headers)
        and meant is not None
        and (assembled is not None or not any(scan.assembler_reads for scan in every))
    )
    inputs = inputs._replace(files=[*dict.fromkeys([*files, *sorted(crossed), *toolchain.files])])
    return inputs if complete else likely_inputs(toolchain, inputs, snapshot)


def _direct(name: str, snapshot: Snapshot, crossed: set[str]) -> str:
    """Without each `folder/..`, which in a large library gives one file thousands of names.

    That holds only while the folder is no link, so it is added to `crossed`, to be an input.
    """
    parts: list[str] = []
    for part in name.split("/"):
        if part == ".." and parts and parts[-1] not in ("", ".."):
            folder = "/".join(parts)
            if f"{folder}/" in crossed or not os.path.islink(snapshot.path(folder)):  # noqa: PTH114
                crossed.add(f"{folder}/")
                parts.pop()
                continue
        parts.append(part)
    return "/".join(parts)


def _meanings(
    macros: set[bytes], read: list[str], toolchain: Toolchain, snapshot: Snapshot
) -> set[str] | None:
    """Every header that any definition of the macros names, or None if one is not that plain."""
    names, seen = set[str](), set[bytes]()
    if b"" in macros:
        return None
    flags = re.sub(rb"(?m)^", b"#define ", _flags_text(toolchain))
    while macros := macros - seen:
        seen.add(macro := min(macros))
        for text in (text for text in (flags, *map(snapshot.text, read)) if macro in text):
            joined = text.replace(b"\\\r\n", b"").replace(b"\\\n", b"")
            for body in re.findall(rb"define[ \t]+%b\b(.*)" % macro, joined):
                if not (found := _MEANING.fullmatch(body)):
                    return None
                if found[3]:
                    macros.add(found[3])
                else:
                    names.add(tidy(os.fsdecode(found[1] or found[2])))
    return names if names or not seen else None


def likely_inputs(
    toolchain: Toolchain, known: Inputs, snapshot: Snapshot, said: str = ""
) -> Inputs:
    """For a run that failed, or whose inputs are not all known: what is worth watching.

    That is each file that the known ones, the flags or an error seem to name, and so on in turn.
    """
    files, folders = {*known.files, *toolchain.files}, {*known.folders, *toolchain.folders}
    names = {*known.headers, *mentioned_in(_flags_text(toolchain) + b"\n" + os.fsencode(said))}
    names.update(map(tidy, operands(toolchain.words, "-include", "-imacros")))
    scanned = set(toolchain.files)
    while waiting := [name for name in files - scanned if not is_system(name, snapshot)]:
        scanned.update(waiting)
        for name in waiting:
            folders.add(folder_of(name))
            names |= mentioned_in(snapshot.text(name))
        names = {name for name in names if "." in name or name in known.headers}
        files.update(_found(names, folders, snapshot))
    headers = sorted(name for name in names if not name.startswith("/"))
    return Inputs(sorted(files), sorted(folders), headers, complete=False)


def _found(names: set[str], folders: Iterable[str], snapshot: Snapshot) -> list[str]:
    """An absolute name is looked for in one place, so it is kept whether or not it is there."""
    absolute = {name for name in names if name.startswith("/")}
    search = Inputs((), list(folders), list(names - absolute))
    return [*sorted(absolute), *snapshot.shadowing_headers(search)] if names else []


def _spellings(files: list[str], folders: set[str]) -> Iterable[str]:
    """Every way in which an #include may have named them."""
    for name in files:
        starts = (0, *(slash.end() for slash in re.finditer("/", name)))
        yield from (name[start:] for start in starts if name[:start] in folders)


def _flags_text(toolchain: Toolchain) -> bytes:
    return os.fsencode("\n".join(operands(toolchain.words, "-D")))


@lru_cache(maxsize=1024)  # most sources read the same headers
def _scan(text: bytes, system: bool) -> _Scan:
    text = text.replace(b"\\\r\n", b"").replace(b"\\\n", b"")
    questions = []
    if b"__has_include" in text or b"__has_embed" in text:
        code = _COMMENT_OR_STRING.sub(lambda found: found[1] or b" ", text)
        found = _QUESTION.findall(code)
        questions = [(quoted + angled, macro) for has, quoted, angled, macro in found if has]
    included = [] if system else map(b"".join, _INCLUDE.findall(text))
    return _Scan(
        included={tidy(os.fsdecode(name)) for name in included},
        asked_for={tidy(os.fsdecode(name)) for name, _ in questions if name},
        macros={macro for name, macro in questions if not name},
        assembler_reads=bool(_ASSEMBLER_READS.search(text)),
        once=not system and b"once" in text and bool(re.search(rb"[Pp]ragma\W+once", text)),
    )
