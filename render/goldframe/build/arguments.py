"""Finds the files and folders that a tool's arguments name."""

from __future__ import annotations

import os
import re
import shlex
from collections.abc import Iterable, Iterator, Sequence
from itertools import pairwise

from goldframe.build.inputs import Snapshot

_SYSTEM = (
    *("/usr/", "/lib/", "/lib64/", "/bin/", "/sbin/", "/nix/store/", "/gnu/store/"),
    *("/opt/homebrew/", "/Library/", "/Applications/"),
)
# What follows one of these is an output, a mere name, or a header that -MD will list.
_NO_INPUT = re.compile(
    r"--?(o|D|U|M[DFTQ]|MMD|Map|h|soname|include|imacros|dependency-file|main-file-name"
    r"|dumpbase|dumpdir|plugin-opt|out-implib|why-extract|print-archive-stats"
    r"|a[cdghlmns]+|aux-info|fopt-info[\w-]*|MJ)(=.*)?|-[DU].+",
    re.S,
)
_HANDED_ON = ("-Xlinker", "-Xassembler", "-Xpreprocessor", "-Xclang")
_FILE_NAME = re.compile(rb'"([^"\\\n]{1,255})\\?"|<([^<>\n]{1,255})>|([\w./+-]{3,255})')


def tidy(name: str) -> str:
    """Unlike normpath it keeps `..`, which may lead out of a symbolic link."""
    parts = (part for part in name.split("/") if part not in ("", "."))
    return "/" * name.startswith("/") + "/".join(parts)


def as_folder(name: str) -> str:
    return f"{name}/" if (name := tidy(name)).strip("/") else name


def folder_of(name: str) -> str:
    return name[: name.rfind("/") + 1]


def is_system(name: str, snapshot: Snapshot) -> bool:
    """Whether a package manager put it there. Containers keep projects in /usr/src."""
    return name.startswith(_SYSTEM) and not name.startswith((snapshot.path(""), "/usr/src/"))


def split(text: str) -> list[str]:
    try:
        return shlex.split(text)
    except ValueError:
        return text.split()


def expand(arguments: Iterable[str], snapshot: Snapshot) -> tuple[list[str], list[str]]:
    """The words that reach any of the tools, and the @response files that some came from."""
    words, responses = [], []
    waiting = [(word, "") for word in arguments][::-1]
    while waiting:
        word, beside = waiting.pop()
        if word.startswith(("-Wl,", "-Wa,", "-Wp,")):
            waiting += [(part, beside) for part in word.split(",")[:0:-1]]
        elif word.startswith("@"):  # in clang's configuration files, relative to the file
            for name in dict.fromkeys([word[1:], os.path.join(beside, word[1:])]):  # noqa: PTH118
                if (name := tidy(name)) not in responses:
                    responses.append(name)
                    inside = split(os.fsdecode(snapshot.text(name)))
                    waiting += [(each, folder_of(name)) for each in reversed(inside)]
        elif word not in _HANDED_ON:
            words.append(word)
    return words, responses


def operands(words: Sequence[str], *options: str) -> Iterator[str]:
    """The values of the options, whether written `-L lib`, `-Llib` or `--library-path=lib`."""
    for word, after in pairwise([*words, ""]):
        if word in options:
            yield after
        elif option := next(filter(word.startswith, options), None):
            yield word.removeprefix(option).removeprefix("=")


def possible_files(words: Sequence[str]) -> Iterator[str]:
    """Tools have too many options that name a file to list them, so every word is a suspect."""
    for before, word in pairwise(["", *words]):
        is_value = (option := _NO_INPUT.fullmatch(before)) and option[1] and not option[2]
        if not (is_value or _NO_INPUT.fullmatch(word)):
            name = word.partition("=")[2] if word.startswith("-") else word
            if name := name or word.removeprefix("-T") * word.startswith("-T"):
                yield tidy(name)


def mentioned_in(text: bytes) -> set[str]:
    """Whatever in a source, a script or an error message could be a file's name."""
    names = map(b"".join, [] if b"\0" in text else _FILE_NAME.findall(text))
    inner = (word for name in names for word in (name, *re.findall(rb"[\w./+-]{3,}", name)))
    return {tidy(os.fsdecode(name)) for name in inner} - {"", "/"}
