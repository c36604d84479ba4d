"""Tells the parts that a firmware's functions play in drawing, by their names and parameters."""

from __future__ import annotations

import re
from collections.abc import Iterable

from goldframe.adopt.outline import Definition
from goldframe.adopt.program import DISPLAY_WORDS, Program

_SCREEN_WORDS = re.compile(r"draw|show|display|layout|screen|render|menu|page|view|dialog", re.I)
_NO_SCREEN_WORDS = re.compile(
    r"error|fatal|fault|shutdown|wipe|handle|process|task|init|blit", re.I
)
_START_WORDS = re.compile(r"(init|initiali[sz]e|begin|setup)$", re.I)
_STARTS_A_LIBRARY = re.compile(r"\b(u8g2_Setup_|lv_display_create)")
_SENDING_WORDS = re.compile(r"refresh|update|flush|send|show|blit", re.I)
_TEXT_WORDS = re.compile(r"str|te?xt|print|puts|write|label", re.I)


class Drawing:
    """`painters` change pixels themselves, or have a graphics library do so."""

    def __init__(self, program: Program, painters: Iterable[Definition]) -> None:
        self._program = program
        self.steps = program.leading_to(painters)
        self.functions = [each for each in self.steps if each.parameters is not None]
        self._driver = {each.file for each, steps in self.steps.items() if not steps}

    def share_of(self, function: Definition) -> int:
        """How many of the functions that draw it leads to."""
        reached = [function]
        for user in reached:
            used = {each for word in user.words for each in self._program.named(word)}
            reached += (used & self.steps.keys()).difference(reached)
        return len(reached)

    def to_skip(self, callers: list[str], is_hang: bool) -> str | None:
        """A hang is the fault of a loop. A function that helps to paint may never crash unseen."""
        for function in (each for name in callers for each in self._program.named(name)):
            helps = any(self.steps.get(user) == 0 for user in self._program.users(function))
            if is_hang and function in self.senders:
                return function.name
            if function in self.steps or (helps and not is_hang):
                break
            if not is_hang or re.search(r"\bwhile\b", function.body) or function.loops_for_ever:
                return function.name
        return None

    @property
    def text_function(self) -> Definition | None:
        """The one that the others call in the end, or else the one that is called most."""
        texts = [
            each
            for each in self.functions
            if sum(parameter.is_text for parameter in each.parameters or ()) == 1
            and _TEXT_WORDS.search(each.short_name)
        ]

        def rank(function: Definition) -> tuple[bool, bool, int]:
            calls_another = any(
                each.short_name in function.words - {function.short_name} for each in texts
            )
            is_plain = place_of(function) or not function.short_name.lower().endswith("write")
            return bool(is_plain), not calls_another, len(self._program.leading_to([function]))

        return max(texts, key=rank, default=None)

    @property
    def pixel_function(self) -> Definition | None:
        def sets_a_pixel(function: Definition) -> bool:
            name = function.short_name.lower()
            is_named = re.search("pixel|point|dot", name) and not re.search("get|read|clear", name)
            return bool(is_named and place_of(function) and not function.is_static)

        return next(filter(sets_a_pixel, self.functions), None)

    @property
    def senders(self) -> list[Definition]:
        """Those that seem to do no more than send the framebuffer to the display."""
        plain = (f for f in self.functions if f.parameters == () and f.type == "void")
        return [f for f in plain if not self.steps[f] and _SENDING_WORDS.search(f.short_name)]

    @property
    def with_assembly(self) -> list[str]:
        """The painters whose pixels may be set by the device's assembly."""
        painters = (each for each in self.functions if not self.steps[each])
        return [f"{each.name}()" for each in painters if each.words & {"asm", "__asm", "__asm__"}]

    @property
    def start_functions(self) -> list[Definition]:
        """The one that looks as if it must be called first, if there is any."""
        public = (f for f in self._program.functions if not f.is_static and not f.loops_for_ever)
        starts = (
            each
            for each in public
            if each.name != "main"
            if (each.file in self._driver and _START_WORDS.search(each.name))
            or _STARTS_A_LIBRARY.search(each.body)
        )
        return sorted(
            starts, key=lambda f: (not DISPLAY_WORDS.search(f.name), len(f.parameters or ()))
        )[:1]

    @property
    def screens(self) -> list[Definition]:
        """The functions that seem to draw a whole screen, the likeliest first."""
        text = self.text_function
        writing = self._program.leading_to([text]) if text else self.steps

        def rank(function: Definition) -> tuple[bool, ...]:
            has_words = '"' in function.body or any(p.is_text for p in function.parameters or ())
            return (
                bool(_NO_SCREEN_WORDS.search(function.name)),
                function not in writing,
                function is text or bool(place_of(function)),
                not _SCREEN_WORDS.search(function.name),
                bool(function.parameters),
                not has_words,
            )

        looping = self._program.leading_to(each for each in self.functions if each.loops_for_ever)
        public = (f for f in self.functions if not f.is_static or "::" in f.name)
        return sorted((f for f in public if f not in looping and f.name != "main"), key=rank)


def place_of(function: Definition) -> tuple[str, str] | None:
    """The names of its parameters for a column and a row of pixels."""
    names = [each.name for each in function.parameters or () if not each.is_pointer]
    x, y = (
        next(
            (n for n in names if re.fullmatch(rf"(pos_?|_)?{axis}_?([01]|pos|start)?", n, re.I)), ""
        )
        for axis in "xy"
    )
    return (x, y) if x and y else None
