"""Adopts a C or C++ firmware: its screen, its files, its main loop or its screens, and its text."""

from __future__ import annotations

import re
from dataclasses import replace

from goldframe.adopt import arrangement, framebuffer, main_loop
from goldframe.adopt.board import Board, BoardFunction
from goldframe.adopt.calls import Calls
from goldframe.adopt.compiling import Compiling, first_error
from goldframe.adopt.controller import Controller, find_controller
from goldframe.adopt.draft import GLUE, Draft, DraftScene, DraftScreen
from goldframe.adopt.drawing import Drawing, place_of
from goldframe.adopt.first_scenes import (
    NO_KEYS,
    calling_scenes,
    device_scenes,
    keep_the_best,
    mend_first_alone,
)
from goldframe.adopt.graphics import find_graphics, library_files, screen_for
from goldframe.adopt.keys import find_keys
from goldframe.adopt.options import NONE, Options
from goldframe.adopt.outline import Definition
from goldframe.adopt.program import Program
from goldframe.adopt.project import HEADERS, SOURCES, folder_of
from goldframe.adopt.sources import Sources
from goldframe.adopt.text_hook import draft_text_hook
from goldframe.adopt.trial_runs import Say, TrialRuns
from goldframe.model.errors import CannotRun
from goldframe.model.frame import Frame

_EMPTY = DraftScene("start", ("pass  # call a function that draws a screen, as app.lib.NAME()",))
_NO_SCREEN = (
    "found no framebuffer, and none of u8g2, Adafruit GFX and LVGL{tried}. Name the array that"
    " holds the pixels, as in --buffer lcd_ram --size 128x64"
)


class FirmwareAdoption:
    def __init__(self, draft: Draft, options: Options, say: Say) -> None:
        self._draft, self._options, self._say = draft, options, say
        project, build = draft.project, draft.build
        sources = build.sources or [f for f in project.files if f.endswith(SOURCES)]
        self._graphics = None if options.buffer else find_graphics(project, sources)
        library = library_files(draft, self._graphics, options) if self._graphics else []
        draft.sources += (file for file in library if file.endswith(SOURCES))
        outside = (
            f for each in {*build.include, *map(folder_of, sources)} for f in project.beside(each)
        )
        headers = [
            f for f in dict.fromkeys([*project.files, *sorted(outside)]) if f.endswith(HEADERS)
        ]
        own_sources, own_headers = (
            [f for f in fs if f not in library] for fs in (sources, headers)
        )
        self._program = Program(project, own_sources, self._in_reach(own_headers))
        self._compiling = Compiling(draft, headers, say)
        self._sources = Sources(draft, self._program, self._compiling)
        self._calls = Calls(draft, self._program, self._compiling)
        self._board = Board(draft)
        self._driver = ""  # the file that has the framebuffer
        self._drawing = Drawing(self._program, self._find_screen())
        self._runs = TrialRuns(draft, self._board, self, say)

    def finish(self) -> TrialRuns:
        draft, options = self._draft, self._options
        main = self._find_main()
        is_arranged = bool(options.layout or not self._driver) or self._arrange_by_dots()
        drawing = sorted(self._drawing.steps, key=self._drawing.steps.__getitem__)
        running = [main, *main_loop.tick_handlers(self._program)] if main else []
        files = (each.file for each in (*running, *drawing))
        self._sources.add(file for file in files if file.endswith(SOURCES))
        frames = (self._run_main(main) if main else []) or self._call_screens()
        if not frames:
            draft.scenes = [_EMPTY]
            where = f"{draft.scenes_folder}/first.py"
            draft.to_do.append(f"No scene that adopt tried drew anything. Write one in {where}.")
        if not is_arranged and draft.screen:
            code = self._driver + draft.project.text(self._driver)
            draft.screen = arrangement.by_looks(draft.screen, frames, code)
            draft.guessed["layout"] = (
                f"the layout {draft.screen.layout}, from the driver's code and the pictures"
            )
        if not self._graphics:
            self._hook_text()
        self._compiling.describe()
        return self._runs

    def _in_reach(self, headers: list[str]) -> list[str]:
        """With a build file, other boards' headers are not this firmware's."""
        build = self._draft.build
        folders = {*build.include, *map(folder_of, build.sources)}
        return [file for file in headers if not build.sources or folder_of(file) in folders]

    def prepare(self) -> None:
        self._calls.write()
        self._draft.stubs = self._sources.stubs(self._board.names)

    def recover(self, said: str) -> bool:
        """goldframe's own build may find a fault in a file that compiled when it was tried."""
        draft = self._draft
        if self._compiling.skip_assembly(said):
            return True
        tried = (file for file in draft.sources if file in self._compiling.compiled)
        file = next((each for each in tried if f"{each}:" in said and each != self._driver), None)
        if not (file and (error := first_error(said))):
            return False
        draft.sources.remove(file)
        draft.left_out[file] = f"it does not compile here ({error})"
        return True

    def to_skip(self, callers: list[str], is_hang: bool) -> str | None:
        return self._drawing.to_skip(callers, is_hang)

    def _find_screen(self) -> list[Definition]:
        """Gives the functions that paint it."""
        draft, options, program = self._draft, self._options, self._program
        if self._graphics:
            screen_for(draft, self._graphics, program.own_files, options, self._say)
            painting = re.compile(self._graphics.painting)
            return [each for each in program.functions if any(map(painting.fullmatch, each.words))]
        named = options.buffer and framebuffer.named_candidate(program, options.buffer)
        if options.buffer and not named:
            raise CannotRun(f"--buffer names {options.buffer}, but no source defines that variable")
        tried = []
        for candidate in [named] if named else framebuffer.candidates(program):
            file = framebuffer.source_of(program, candidate.variable)
            self._compiling.attempt([file])
            if error := self._compiling.errors.get(file):
                tried.append(f"{candidate.expression} is in a file that does not compile ({error})")
            elif found := framebuffer.examine(program, self._compiling, candidate, options):
                self._take_screen(found, file)
                return found.painters
            else:
                tried.append(f"the size of {candidate.expression} fits no screen that it knows of")
        if not named and (controller := find_controller(program)):
            return self._take_controller(controller)
        raise CannotRun(_NO_SCREEN.format(tried="".join(f"; {each}" for each in tried)))

    def _take_screen(self, found: framebuffer.Framebuffer, file: str) -> None:
        draft, screen, variable = self._draft, found.screen, found.candidate.variable
        draft.screen, self._driver = screen, file
        size = f"{screen.width}x{screen.height}"
        self._say(f"found a screen of {size} in {screen.buffer}")
        if not self._options.size:
            draft.guessed["size"] = f"a screen of {size}, from {found.size_from}"
        if not self._options.buffer:
            place = f"{variable.file}:{variable.line}"
            draft.guessed["buffer"] = f"that the pixels are in {screen.buffer} ({place})"

    def _take_controller(self, controller: Controller) -> list[Definition]:
        draft, (width, height) = self._draft, self._options.size or controller.size
        draft.screen = DraftScreen(width, height, controller=controller.name)
        draft.guessed["controller"] = f"an {controller.name.upper()} of {width}x{height}, on I2C"
        self._say(f"found a driver for an {controller.name.upper()}")
        for sender in controller.senders:
            self._board.define(sender)
        return controller.driver

    def _find_main(self) -> Definition | None:
        """Also leaves out the folder's other programs."""
        name = self._options.main
        main = main_loop.find_main(self._program, self._drawing, None if name == NONE else name)
        if name not in (None, NONE) and not main:
            raise CannotRun(f"--main names {name}, but no source defines that function")
        for other in self._program.named(main.name) if main else ():
            if main and other.file != main.file:
                self._draft.left_out[other.file] = f"it is another program than {main.file}"
        return None if name == NONE else main

    def _start_lines(self) -> list[str]:
        return list(filter(None, map(self._calls.line, self._drawing.start_functions)))

    def _arrange_by_dots(self) -> bool:
        """Has the firmware paint two pixels, and sees which bits that sets."""
        draft, function = self._draft, self._drawing.pixel_function
        if not (function and draft.screen and (place := place_of(function))):
            return False
        self._sources.add([self._driver, *[function.file] * function.file.endswith(SOURCES)])
        start = self._start_lines()
        draft.scenes = [DraftScene("blank", (*start, "pass"))]
        for ink in (1, 0):
            others = {p.name: ink for p in function.parameters or () if not p.is_pointer}
            dots = (others | dict(zip(place, dot, strict=True)) for dot in arrangement.DOTS)
            lines = list(filter(None, (self._calls.line(function, dot) for dot in dots)))
            if not lines:
                return False
            draft.scenes.append(DraftScene(f"ink_{ink}", (*start, *lines)))
        self._say(f"painting with {function.name}(), to learn the layout")
        frames = mend_first_alone(draft, self._runs, draft.scenes).frames
        blank = frames.pop("blank", None)
        found = (
            arrangement.by_dots(draft.screen, each, blank) for each in frames.values() if blank
        )
        if not (screen := next(filter(None, found), None)) or not blank:
            return False
        draft.screen = replace(screen, inverted=all(blank.unpacked()))
        return True

    def _run_main(self, main: Definition) -> list[Frame]:
        draft, compiled = self._draft, self._compiling.compiled
        if main.file not in draft.sources:
            draft.to_do.append(f"{main.file} is left out, so scenes cannot run its main loop.")
            return []
        self._say(f"running {main.name}() of {main.file}")
        files = [file for file in draft.sources if file in compiled]
        defined = {symbol for file in files for symbol in compiled[file].defined}
        undefined, before = self._sources.undefined, self._board.names
        draft.device, draft.scenes = {"main": main.name}, [_EMPTY]
        timing = (main_loop.time_function(self._program, s) for s in sorted(defined | undefined))
        tasks = list(main_loop.schedulers(self._drawing, defined, undefined))
        sending = main_loop.sending_function(self._drawing) if self._driver else None
        language = main_loop.language_function(self._program, defined | undefined)
        language = language if self._options.languages else None
        ties = [
            *filter(
                None,
                (*timing, language, sending),
            ),
            *tasks,
        ]
        keys = find_keys(self._program, files, defined | undefined, self._compiling.values)
        tied = self._tie([*ties, *(keys.functions if keys else ())], undefined)
        if keys and all(each.name in tied for each in keys.functions):
            draft.device["keys"] = keys.names
            draft.guessed["keys"] = f"the keys {', '.join(keys.names)}, from {keys.source}"
        if language and language.name in tied:
            draft.guessed["languages"] = (
                f"that {language.name}() gives the language's place in the list"
            )
        if timers := {
            f.name: 1 for f in main_loop.tick_handlers(self._program) if f.name in defined
        }:
            draft.device["timers"] = timers
            draft.guessed["timers"] = f"that {' and '.join(timers)} is called every millisecond"
        if tasks:
            draft.guessed["main"] = "that of the RTOS's tasks, only the one that draws has to run"
        trial, frames = keep_the_best(draft, self._runs, device_scenes(draft.keys))
        if frames or self._options.main:
            if not draft.keys:
                how = (
                    f"Name them in device.keys, and read them with gf_key_down() in {GLUE}/board.c."
                )
                draft.to_do.append(f"{NO_KEYS} {how}")
            return frames
        why = next((each.message for each in trial.failures.values()), "left the screen blank")
        draft.to_do.append(
            f"Scenes call the drawing functions, and not {main.name}(), because that {why}."
            f" To get its [device] all the same, run adopt again with --main {main.name}."
        )
        draft.device = {}
        added = self._board.names - before
        self._board.remove(added)
        draft.left_out = {n: why for n, why in draft.left_out.items() if n[:-2] not in added}
        for subject in ("keys", "timers", "main", "languages"):
            draft.guessed.pop(subject, None)
        return []

    def _tie(self, functions: list[BoardFunction], undefined: set[str]) -> list[str]:
        """Gives the names of those that could be."""
        own = [each for each in functions if each.symbol not in undefined]
        library = self._runs.library() if own else None
        tied = [each for each in own if library and self._board.replace(each, library)]
        for function in functions:
            if function not in own:
                self._board.define(function)
                tied.append(function)
        return [each.name for each in tied]

    def _call_screens(self) -> list[Frame]:
        start = self._start_lines()
        if not (scenes := calling_scenes(self._drawing, self._calls, start)):
            return []
        scenes.insert(0, DraftScene("start", (*start,) or ("pass",)))
        self._say("calling the functions that seem to draw screens")
        return keep_the_best(self._draft, self._runs, scenes)[1]

    def _hook_text(self) -> None:
        draft, function = self._draft, self._drawing.text_function
        if not function or function.file not in (*draft.sources, *self._program.headers):
            draft.to_do.append(
                "No function that draws text was found, so only pixels are checked. To have texts"
                " measured, write a hook as docs/hooks.md shows."
            )
            return
        hook = draft_text_hook(self._program, self._compiling, function)
        draft.glue[hook.file] = hook.text
        if not hook.unknown and not self._runs.builds():
            hook = draft_text_hook(self._program, self._compiling, function, "how to hook it")
            draft.glue[hook.file] = hook.text
        if hook.unknown:
            draft.to_do.append(
                f"Texts are not measured yet. Finish the hook on {function.name}() in"
                f" {GLUE}/{hook.file}: adopt could not tell {hook.unknown}."
            )
        else:
            draft.guessed["text"] = (
                f"that {function.name}() draws the texts, and that one takes {hook.measure}"
                f" ({GLUE}/{hook.file})"
            )
