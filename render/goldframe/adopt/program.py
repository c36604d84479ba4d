"""The outlines of a project's files together: who defines what, and who uses whom."""

from __future__ import annotations

import re
from collections.abc import Iterable
from functools import cache

from goldframe.adopt.outline import Definition, Outline, outline_of
from goldframe.adopt.project import HEADERS, Project, is_hardware, nearest_first

DISPLAY_WORDS = re.compile(
    r"oled|lcd|disp|screen|gfx|graphic|canvas|paint|e_?paper|epd|ssd1\d|sh11\d|st7\d|pcd8|nokia",
    re.I,
)


class Program:
    """Uses are told by name alone, so this sees every real one, and some that are not."""

    def __init__(self, project: Project, sources: Iterable[str], headers: Iterable[str]) -> None:
        self.project, self.sources, self.headers = project, list(sources), list(headers)
        self.outline = cache(self._outline)
        self.own_files = [
            file
            for file in (*self.sources, *self.headers)
            if not is_hardware(file) or DISPLAY_WORDS.search(file.rpartition("/")[2])
        ]
        outlines = list(map(self.outline, self.own_files))
        self.functions = [each for outline in outlines for each in outline.functions]
        self.variables = [each for outline in outlines for each in outline.variables]
        self.members = [each for outline in outlines for each in outline.members]
        self._users: dict[str, list[Definition]] = {}
        self._named: dict[str, list[Definition]] = {}
        for definition in (*self.functions, *self.variables):
            self._named.setdefault(definition.short_name, []).append(definition)
            for word in definition.words:
                self._users.setdefault(word, []).append(definition)

    def named(self, name: str) -> list[Definition]:
        found = self._named.get(name.rpartition("::")[2], ())
        return [each for each in found if "::" not in name or each.name.endswith(name)]

    def users(self, used: Definition) -> list[Definition]:
        is_private = used.is_static and "::" not in used.name and not used.file.endswith(HEADERS)
        users = self._users.get(used.short_name, ())
        return [each for each in users if not is_private or each.file == used.file]

    def mentioning(self, word: str) -> list[Definition]:
        return self._users.get(word, [])

    def leading_to(self, goals: Iterable[Definition]) -> dict[Definition, int]:
        """The goals, and all that use them however indirectly, with the steps that it takes."""
        steps = dict.fromkeys(goals, 0)
        pending = list(steps)
        for used in pending:
            for user in self.users(used):
                if user not in steps:
                    steps[user] = steps[used] + 1
                    pending.append(user)
        return steps

    def header_for(self, function: Definition) -> str | None:
        declaring = (
            file
            for file in nearest_first(set(self.headers) & set(self.own_files), function.file)
            for each in (*self.outline(file).prototypes, *self.outline(file).functions)
            if each.name == function.name
        )
        return next(declaring, None)

    def defines(self, file: str, name: str) -> Definition | None:
        """Any file may be asked, and few need to be parsed."""
        if name.rpartition("::")[2] not in self.project.text(file):
            return None
        outline = self.outline(file)
        found = (*outline.functions, *outline.variables)
        return next(
            (e for e in found if not e.is_static and f"::{name}".endswith(f"::{e.name}")), None
        )

    def _outline(self, file: str) -> Outline:
        return outline_of(file, self.project.text(file))
