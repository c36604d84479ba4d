"""Reads a Makefile's variables. `make -n` would run its $(shell) commands, and some recipes."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping
from pathlib import Path

from goldframe.adopt.builds.description import BuildDescription, words_of
from goldframe.adopt.builds.make_functions import functions_for, substitute
from goldframe.adopt.project import SOURCES, Project
from goldframe.model.errors import CannotRun

_ASSIGNMENT = re.compile(r"(?:(?:export|override)\s+)*([^\s:=+?!]+)\s*([+?!]|:{1,3}|)=\s*(.*)")
_CONDITION = re.compile(r"(else\s+)?if(n?)(eq|def)\b\s*(.*)")
_FLAGS = "$(CC) $(CFLAGS) $(CXXFLAGS) $(CPPFLAGS) $(C_DEFS) $(C_INCLUDES) $(INCLUDES)"
_MOST_DEPTH = 40
_MOST_STEPS = 500_000
_MOST_LENGTH = 1 << 22


def read_makefile(project: Project, file: str, settings: Mapping[str, str]) -> BuildDescription:
    makefile, build = _Makefile(project, file, settings), BuildDescription(file)
    makefile.read(file)
    for line in (*makefile.compiling, _FLAGS):
        build.add_flags(project, project.root, words_of(makefile.expand(line)))
    values = [makefile.expand(f"$({name})") for name in list(makefile.variables)]
    words = " ".join([*values, *makefile.rules, *map(makefile.expand, makefile.compiling)]).split()
    for word in dict.fromkeys(words):
        for name in [word[:-2] + suffix for suffix in SOURCES] if word.endswith(".o") else [word]:
            build.add_source(project, Path(name))
    if defaults := [f"{name}={makefile.variables[name]}" for name in makefile.choices]:
        build.choice = f"{file}'s default {', '.join(defaults)}; --set NAME=VALUE chooses another"
    return build


class _Makefile:
    def __init__(self, project: Project, file: str, settings: Mapping[str, str]) -> None:
        self._project, self._file, self._settings = project, file, settings
        self._functions = functions_for(project)
        self._simple: set[str] = set()
        self._steps = 0
        self.variables = {"CURDIR": str(project.root), "PWD": str(project.root), **settings}
        self.compiling: list[str] = []  # lines of recipes
        self.rules: list[str] = []

    @property
    def choices(self) -> list[str]:
        """The variables that seem to choose a board, unless the user has set them."""
        usual = re.compile(r"model|board|platform|variant|device", re.I)
        return [n for n in self.variables if usual.fullmatch(n) and n not in self._settings]

    def read(self, file: str) -> None:
        listed = self.variables.get("MAKEFILE_LIST", "").split()
        if file in listed:
            return
        self.variables["MAKEFILE_LIST"] = " ".join([*listed, file])
        text = re.sub(
            r"[ \t]*\\\n\s*?[ \t]*", " ", (self._project.root / file).read_text("latin-1")
        )
        is_in_rule = False
        for line in self._active(re.sub(r"(?ms)^define .*?^endef", "", text)):
            if is_in_rule and line.startswith("\t"):
                self.compiling += [line] * bool(re.search(r"\s-c\b|\$[({]C(C|XX)[)}]", line))
            elif assignment := _ASSIGNMENT.fullmatch(line.strip()):
                is_in_rule = False
                self._assign(self.expand(assignment[1]), assignment[2], assignment[3])
            elif included := re.fullmatch(r"\s*[-s]?include\s+(.*)", line):
                for name in filter(self._project.has, self.expand(included[1]).split()):
                    if not name.endswith(".d"):
                        self.read(name)
            elif ":" in line:
                is_in_rule = True
                self.rules.append(self.expand(line.partition(":")[2]))

    def _active(self, text: str) -> Iterator[str]:
        """The lines that its conditions let through."""
        branches: list[bool | None] = []  # None once an earlier branch has been taken
        for whole in text.splitlines():
            line = re.sub(r"(?<!\\)#.*", "", whole)
            word, condition = line.strip(), _CONDITION.fullmatch(line.strip())
            if condition and not condition[1]:
                branches.append(all(branches) and self._holds(condition))
            elif branches and (condition or word == "else"):
                is_open = branches[-1] is False
                branches[-1] = (not condition or self._holds(condition)) if is_open else None
            elif word == "endif":
                del branches[-1:]
            elif word and all(branches):
                yield line

    def _holds(self, condition: re.Match[str]) -> bool:
        _, negated, kind, text = condition.groups()
        if kind == "def":
            return bool(self.variables.get(self.expand(text))) != bool(negated)
        sides = _split(text[1:-1]) if text.startswith("(") else words_of(text)
        return (len({self.expand(side).strip() for side in sides}) == 1) != bool(negated)

    def _assign(self, name: str, operator: str, value: str) -> None:
        if name in self._settings or (operator == "?" and name in self.variables):
            return
        if operator.startswith(":"):
            self._simple.add(name)
        value = f"$(shell {value})" if operator == "!" else value
        value = self.expand(value) if name in self._simple else value
        before = self.variables.get(name, "") if operator == "+" else ""
        self.variables[name] = f"{before} {value}".strip()

    def expand(self, text: str, depth: int = 0) -> str:
        parts, at = [], 0
        while depth < _MOST_DEPTH and (start := text.find("$", at)) >= 0:
            is_bracketed = text[start + 1 : start + 2] in ("(", "{")
            end = _closing(text, start + 1) if is_bracketed else start + 1
            inside = text[start + 2 : end] if is_bracketed else text[end : end + 1]
            parts += [text[at:start], self._value(inside, depth + 1)]
            at = end + 1
            self._steps += 1
            if self._steps > _MOST_STEPS or len(parts[-1]) > _MOST_LENGTH:
                cause = "its variables grow without end; try --build none"
                raise CannotRun.at(self._file, None, cause)
        return "".join(parts) + (text[at:] if depth < _MOST_DEPTH else "")

    def _value(self, inside: str, depth: int) -> str:
        if call := re.fullmatch(r"([a-z-]+)\s+(.*)", inside):
            return self._call(call[1], _split(call[2]), depth)
        name, _, change = self.expand(inside, depth).partition(":")
        value = self.expand(self.variables.get(name, ""), depth)
        old, equals, new = change.partition("=")
        stem = "" if "%" in old else "%"
        return substitute(stem + old, stem + new, value) if equals else value

    def _call(self, function: str, arguments: list[str], depth: int) -> str:
        def argument(at: int) -> str:
            return self.expand("".join(arguments[at : at + 1]), depth)

        def given(names: dict[str, str], text: str) -> str:
            before, self.variables = self.variables, self.variables | names
            expanded, self.variables = self.expand(text, depth), before
            return expanded

        if function == "if":
            return argument(1 if argument(0).strip() else 2)
        if function == "foreach":
            body = ",".join(arguments[2:])
            return " ".join(given({argument(0).strip(): w}, body) for w in argument(1).split())
        values = list(map(argument, range(len(arguments))))
        if function == "call":
            return given({str(at): each for at, each in enumerate(values)}, f"$({values[0]})")
        try:
            return " ".join(self._functions[function](*values))
        except (KeyError, TypeError, ValueError):  # such as $(info), which gives nothing anyway
            return ""


def _closing(text: str, opening: int) -> int:
    depth = 0
    for bracket in re.compile(r"[()]" if text[opening] == "(" else r"[{}]").finditer(text, opening):
        if not (depth := depth + (1 if bracket[0] in "({" else -1)):
            return bracket.start()
    return len(text)


def _split(arguments: str) -> list[str]:
    parts, depth = [""], 0
    for character in arguments:
        depth += (character in "({") - (character in ")}")
        if character == "," and not depth:
            parts.append("")
        else:
            parts[-1] += character
    return parts
