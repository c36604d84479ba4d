"""A C or C++ firmware under adoption: all that is known of it, and how its faults are mended."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import PurePath

from goldframe.adopt.board import Board, BoardFunction
from goldframe.adopt.calls import Calls
from goldframe.adopt.compiling import Compiling, first_error
from goldframe.adopt.draft import Draft
from goldframe.adopt.drawing import Drawing
from goldframe.adopt.graphics import find_graphics, take_library
from goldframe.adopt.options import Options
from goldframe.adopt.program import Program
from goldframe.adopt.project import HEADERS, SOURCES, folder_of
from goldframe.adopt.screen import own_display, through_graphics
from goldframe.adopt.sources import Sources
from goldframe.adopt.trial_runs import Say, TrialRuns
from goldframe.model.symbols import short_name


class Firmware:
    """Making one finds the screen."""

    def __init__(self, draft: Draft, options: Options, say: Say) -> None:
        project, build = draft.project, draft.build
        self.draft, self.options, self.say = draft, options, say
        sources = build.sources or [file for file in project.files if file.endswith(SOURCES)]
        graphics = None if options.buffer else find_graphics(project, sources)
        library = take_library(draft, graphics, options) if graphics else set()
        folders = {*build.include, *map(folder_of, sources)}
        near = [file for folder in sorted(folders) for file in project.beside(folder)]
        headers = [f for f in dict.fromkeys([*project.files, *near]) if f.endswith(HEADERS)]
        # A namesake of a header that the build reaches is another board's.
        reached = {PurePath(f).name for f in headers if folder_of(f) in folders}
        own = (f for f in headers if folder_of(f) in folders or PurePath(f).name not in reached)
        self.program = program = Program(
            project, (f for f in sources if f not in library), (f for f in own if f not in library)
        )
        self.compiling = Compiling(draft, headers, say)
        if graphics:
            display = through_graphics(draft, program, graphics, options)
        else:
            display = own_display(draft, program, self.compiling, options)
        say(f"found {draft.screen}")
        self.driver, self.drawing = display.driver, Drawing(program, display.painters)
        self.sources = Sources(draft, program, self.compiling)
        self.calls, self.board = Calls(draft, program, self.compiling), Board(draft)
        self.senders = display.senders
        self.runs = TrialRuns(draft, self.board, self, say)

    def tie(self, functions: Sequence[BoardFunction]) -> None:
        """One that the firmware has needs a hook, and a build first to learn the types."""
        compiled = (self.compiling.compiled.get(file) for file in self.draft.sources)
        defined = {short_name(symbol) for each in compiled if each for symbol in each.defined}
        own = [f for f in functions if f.name in defined or self._is_private(f.name)]
        for function in (each for each in functions if each not in own):
            self.board.define(function)
        if own:
            library = self.runs.library()
            for function in own:
                self.board.replace(function, library)

    def _is_private(self, name: str) -> bool:
        return any(f.is_static and f.file in self.draft.sources for f in self.program.named(name))

    def prepare(self) -> None:
        self.calls.write()
        self.draft.stubs = self.sources.stubs(self.board.names)

    def recover(self, said: str) -> bool:
        """goldframe's own build may find a fault in a file that compiled when it was tried."""
        if self.compiling.skip_assembly(said):
            return True
        tried = (file for file in self.draft.sources if file in self.compiling.compiled)
        file = next((each for each in tried if f"{each}:" in said and each != self.driver), None)
        if not (file and (error := first_error(said))):
            return False
        self.draft.sources.remove(file)
        self.draft.left_out[file] = f"it does not compile here ({error})"
        return True

    def to_skip(self, callers: list[str], is_hang: bool) -> str | None:
        return self.drawing.to_skip(callers, is_hang)
