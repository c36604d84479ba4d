"""Those of GNU make's functions whose arguments are all expanded first."""

from __future__ import annotations

import glob
import os
import re
from collections.abc import Callable, Iterable
from fnmatch import fnmatchcase
from pathlib import Path

from goldframe.adopt.builds.description import words_of
from goldframe.adopt.project import Project


def substitute(pattern: str, replacement: str, text: str) -> str:
    def replaced(word: str) -> str:
        stem = _stem(pattern.strip(), word)
        return word if stem is None else replacement.strip().replace("%", stem, 1)

    return " ".join(map(replaced, text.split()))


def functions_for(project: Project) -> dict[str, Callable[..., Iterable[str]]]:
    """Each gives words."""
    root = project.root

    def absolute(names: str) -> Iterable[str]:
        return (os.path.normpath(root / name) for name in names.split())

    def wildcard(patterns: str) -> Iterable[str]:
        found = (glob.glob(each, root_dir=root) for each in patterns.split())  # noqa: PTH207
        return (name for names in found for name in sorted(names))

    return {
        "subst": lambda old, new, text: [text.replace(old, new)],
        "patsubst": lambda *arguments: [substitute(*arguments)],
        "strip": str.split,
        "findstring": lambda part, text: [part] * (part in text),
        "filter": lambda patterns, text: (w for w in text.split() if _matches(patterns, w)),
        "filter-out": lambda patterns, text: (w for w in text.split() if not _matches(patterns, w)),
        "sort": lambda text: sorted(set(text.split())),
        "word": lambda place, text: text.split()[int(place) - 1 : int(place)],
        "words": lambda text: [str(len(text.split()))],
        "firstword": lambda text: text.split()[:1],
        "lastword": lambda text: text.split()[-1:],
        "dir": lambda text: (word[: word.rfind("/") + 1] or "./" for word in text.split()),
        "notdir": lambda text: (word.rpartition("/")[2] for word in text.split()),
        "basename": lambda text: (re.sub(r"\.[^./]*$", "", word) for word in text.split()),
        "addprefix": lambda prefix, text: (prefix.strip() + word for word in text.split()),
        "addsuffix": lambda suffix, text: (word + suffix.strip() for word in text.split()),
        "wildcard": wildcard,
        "abspath": absolute,
        "realpath": absolute,
        "shell": lambda *parts: _imitate(project, words_of(",".join(parts))),
    }


def _stem(pattern: str, word: str) -> str | None:
    found = re.fullmatch(re.escape(pattern).replace("%", "(.*)", 1) + "()", word)
    return found[1] if found else None


def _matches(patterns: str, word: str) -> bool:
    return any(_stem(pattern, word) is not None for pattern in patterns.split())


def _imitate(project: Project, command: list[str]) -> list[str]:
    """Gives what `pwd` and a plain `find` would print. Any other command prints nothing."""
    if command == ["pwd"]:
        return [str(project.root)]
    if command[:1] != ["find"]:
        return []
    first_test = next((at for at, word in enumerate(command) if word[:1] in "-(!"), len(command))
    found = [
        f"{folder.rstrip('/')}/{os.path.relpath(project.root / file, project.root / folder)}"
        for folder in command[1:first_test]
        for file in project.under(folder)
    ]
    if "d" in command[first_test:]:
        found = [str(parent) for file in found for parent in Path(file).parents]
        tops = [Path(folder) for folder in command[1:first_test]]
        found = [name for name in sorted(set(found)) if any(map(Path(name).is_relative_to, tops))]
    names, unwanted = list[str](), list[str]()
    for before, test, pattern in zip(command, command[1:], command[2:], strict=False):
        if test in ("-name", "-iname", "-path"):
            is_refused = before in ("-not", "!") or (test == "-path" and "-prune" in command)
            (unwanted if is_refused else names).append(f"*{pattern.removeprefix('./')}")
    return [
        name
        for name in found
        if any(fnmatchcase(name, each) for each in names or ["*"])
        and not any(fnmatchcase(name, each) for each in unwanted)
    ]
