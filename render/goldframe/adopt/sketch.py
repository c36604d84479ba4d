"""Adopts an Arduino sketch, or a PlatformIO project for the Arduino framework."""

from __future__ import annotations

import re
from collections.abc import Iterator
from pathlib import PurePath

from goldframe.adopt.board import Board
from goldframe.adopt.compiling import Compiling, first_error
from goldframe.adopt.controller import controller_named, size_given_to
from goldframe.adopt.draft import GLUE, Draft, DraftScreen, render
from goldframe.adopt.first_scenes import NO_KEYS, device_scenes, keep_the_best
from goldframe.adopt.graphics import NOT_FOUND, READY_NAMES, constant, find_graphics, screen_for
from goldframe.adopt.keys import is_pressed_high, pins_read_by, u8g2_menu_pins
from goldframe.adopt.libraries import Libraries
from goldframe.adopt.options import Options
from goldframe.adopt.program import Program
from goldframe.adopt.project import SOURCES, folder_of
from goldframe.adopt.trial_runs import Say, TrialRuns
from goldframe.devices.arduino.plan import CORE
from goldframe.model.errors import CannotRun

_ARDUBOY_PINS = {"up": "A0", "down": "A3", "left": "A2", "right": "A1", "a": 7, "b": 8}
_MOST_NAMED = 5


def is_sketch(draft: Draft) -> bool:
    return draft.build.is_arduino or bool(_tabs_among(draft.build.sources or draft.project.files))


def _tabs_among(files: list[str]) -> list[str]:
    """A library that the project has a copy of brings example sketches along."""
    tabs = [file for file in files if file.endswith(".ino")]
    return [tab for tab in tabs if not re.search(r"/examples?/|^(lib|libraries)/", tab)]


class Sketch:
    def __init__(self, draft: Draft, options: Options, say: Say) -> None:
        self._draft, self._options, self._say = draft, options, say
        self._files = self._own_files()
        self._code = "\n".join(map(draft.project.text, self._files))
        self._program = Program(draft.project, self._files, ())
        self._compiling = Compiling(draft, [], say)
        self._libraries = Libraries(
            draft.project, [*options.libraries, *draft.build.library_folders]
        )
        self._library_files: list[str] = []
        self._left_out: list[str] = []

    def adopt(self) -> TrialRuns:
        draft, libraries = self._draft, self._libraries
        folders = self._find_libraries()
        draft.device = {"platform": "arduino"}
        if folders:
            draft.device["libraries"] = list(map(libraries.portable_name, folders))
            self._say(f"found the libraries {', '.join(PurePath(each).name for each in folders)}")
        self._find_screen()
        self._say(f"found {draft.screen}")
        if "keys" not in draft.device and (keys := dict(self._keys())):
            draft.device["keys"] = keys
            draft.guessed["keys"] = f"the keys {', '.join(keys)}, and the level of each when down"
        if not draft.keys:
            draft.to_do.append(f"{NO_KEYS} Give each its pin in device.keys.")
        self._say("building and running the sketch")
        runs, scenes = TrialRuns(draft, Board(draft), self, self._say), device_scenes(draft.keys)
        if not keep_the_best(draft, runs, scenes)[1]:
            draft.scenes = scenes[:1]
            draft.to_do.append("The sketch drew nothing in its first seconds.")
        self._compiling.describe()
        return runs

    def prepare(self) -> None:
        self._draft.stubs = []
        if self._left_out:
            self._draft.device["leave_out"] = self._left_out

    def recover(self, said: str) -> bool:
        """A sketch and its libraries are tried by goldframe's own build, which has their core."""
        draft, error = self._draft, first_error(said)
        if error and self._compiling.mend_build(said, self._files):
            return True
        sources = (f for f in (*self._library_files, *self._files) if f.endswith(SOURCES))
        named = (f for f in sources if f"{f}:" in said and not f.endswith(".ino"))
        file = next(named, None)
        if not (file and error) or file in self._left_out or READY_NAMES.match(PurePath(file).name):
            return False
        self._left_out.append(file)
        draft.left_out[file] = f"it does not compile here ({error})"
        return True

    def to_skip(self, callers: list[str], is_hang: bool) -> str | None:
        """Only a function of a library that does not draw, such as one for a sensor."""
        name = next(iter(callers), "")
        is_needed = READY_NAMES.match(name) or name.startswith(("gf_", "Arduboy2", "Sprites"))
        return name if "::" in name and not (is_needed or self._program.named(name)) else None

    def _own_files(self) -> list[str]:
        """Sources and headers. The draft is given those that the config has to name."""
        draft, project = self._draft, self._draft.project
        if draft.build.sources:
            draft.sources = list(draft.build.sources)
            folders = dict.fromkeys([*map(folder_of, draft.sources), *draft.build.include])
            beside = (file for folder in folders for file in project.beside(folder))
            return [f for f in beside if f in draft.sources or not f.endswith(SOURCES)]
        tabs = _tabs_among(project.files)
        if not (homes := sorted(set(map(folder_of, tabs)))):
            raise CannotRun(f"{draft.build.origin} is for Arduino, but names no source")
        if homes[1:] and "." not in homes:
            some = ", ".join(homes[:_MOST_NAMED]) + ", ..." * (len(homes) > _MOST_NAMED)
            raise CannotRun(f"{project.root} has several sketches; name the folder of one: {some}")
        home = "." if "." in homes else homes[0]
        draft.sources = [tab for tab in tabs if folder_of(tab) == home]
        return [*project.beside(home), *project.under(f"{home}/src")]

    def _find_libraries(self) -> list[str]:
        """As the Arduino IDE does: each header that is not at hand brings its library."""
        folders, pending = list[str](), list(self._files)
        for file in pending:
            for header in self._draft.project.includes(file):
                if (CORE / header).is_file() or any(
                    f"/{f}".endswith(f"/{header}") for f in pending
                ):
                    continue
                if (folder := self._libraries.with_header(header)) and folder not in folders:
                    folders.append(folder)
                    pending += self._libraries.files_of(folder)
        self._library_files = pending[len(self._files) :]
        return folders

    def _find_screen(self) -> None:
        draft, options = self._draft, self._options
        graphics = None if options.buffer else find_graphics(draft.project, self._files)
        if graphics:
            at_hand = (*self._files, *self._library_files)
            if not any(PurePath(file).name == graphics.own_header for file in at_hand):
                raise CannotRun(f"the sketch draws with {graphics.title}, {NOT_FOUND}")
            screen_for(draft, graphics, self._files, options)
            if not graphics.hook:
                self._as_arduboy()
        elif options.buffer and options.size:
            draft.screen = DraftScreen(*options.size, options.layout or "pages", options.buffer)
        elif not options.buffer and (name := controller_named(self._code)):
            width, height = options.size or size_given_to(self._code)
            draft.screen = DraftScreen(width, height, controller=name)
            draft.guessed["controller"] = f"an {name.upper()} of {width}x{height}, on I2C"
        else:
            raise CannotRun(
                "the sketch uses none of u8g2, Adafruit GFX, LVGL and Arduboy2. Name the array that"
                " holds the pixels, and the size, as in --buffer lcd_ram --size 128x64"
            )
        if not graphics:
            draft.to_do.append("Only pixels are checked. To have texts measured, write a hook.")

    def _as_arduboy(self) -> None:
        draft = self._draft
        draft.screen = DraftScreen(128, 64, "pages", "Arduboy2Base::sBuffer")
        has_sprites = bool(re.search(r"\bSprites\b", self._code))
        draft.glue["arduboy2.cpp"] = render("arduboy2.cpp", has_sprites=has_sprites)
        draft.is_utf8 = False
        draft.device["board"] = "leonardo"
        draft.device["keys"] = {name: {"pin": pin} for name, pin in _ARDUBOY_PINS.items()}
        draft.guessed["board"] = f"the pins of a standard Arduboy; see {GLUE}/arduboy2.cpp too"

    def _keys(self) -> Iterator[tuple[str, dict[str, object]]]:
        program, files = self._program, self._files
        pins = {
            name: (pin.arguments[0], is_pressed_high(program, files, pin, "digitalRead"))
            for name, pin in pins_read_by(program, files, "digitalRead").items()
        }
        # A library such as Bounce2 reads the pins that the sketch only pulls up.
        for name, pin in pins_read_by(program, files, "pinMode", r"INPUT_PULLUP").items():
            pins.setdefault(name, (pin.arguments[0], False))
        pins |= {name: (pin, False) for name, pin in u8g2_menu_pins(self._code).items()}
        for name, (expression, is_high) in pins.items():
            if number := constant(expression, self._code):
                pin_setting = {"pin": int(number) if number.isdigit() else number}
                yield name, {**pin_setting, **({"level": "high"} if is_high else {})}
