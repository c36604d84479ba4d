"""Gives the draft of a C or C++ firmware its [screen]."""

from __future__ import annotations

import re
from typing import NamedTuple

from goldframe.adopt import framebuffer
from goldframe.adopt.board import BoardFunction
from goldframe.adopt.compiling import Compiling
from goldframe.adopt.controller import find_controller
from goldframe.adopt.draft import Draft, DraftScreen
from goldframe.adopt.graphics import Graphics, screen_for
from goldframe.adopt.options import Options
from goldframe.adopt.outline import Definition
from goldframe.adopt.program import Program
from goldframe.model.errors import CannotRun
from goldframe.model.layouts import COLOUR_LAYOUTS

_NO_SCREEN = (
    "found no framebuffer, and none of u8g2, Adafruit GFX and LVGL{tried}. Name the array that"
    " holds the pixels, as in --buffer lcd_ram --size 128x64"
)


class Display(NamedTuple):
    painters: list[Definition]
    driver: str = ""  # the file that has the framebuffer, if the config names one
    senders: tuple[BoardFunction, ...] = ()  # that lead to a model of its controller


def through_graphics(
    draft: Draft, program: Program, graphics: Graphics, options: Options
) -> Display:
    screen_for(draft, graphics, program.own_files, options)
    painting = re.compile(graphics.painting)
    return Display([each for each in program.functions if any(map(painting.fullmatch, each.words))])


def own_display(draft: Draft, program: Program, compiling: Compiling, options: Options) -> Display:
    named = options.buffer and framebuffer.named_candidate(program, options.buffer)
    if options.buffer and not named:
        raise CannotRun(f"--buffer names {options.buffer}, but no source defines that variable")
    tried = []
    for candidate in [named] if named else framebuffer.candidates(program):
        file = framebuffer.source_of(program, candidate.variable)
        compiling.attempt([file])
        if error := compiling.errors.get(file):
            cause = f"does not compile ({error}), perhaps for want of a --define"
            tried.append(f"{candidate.expression} is in a file that {cause}")
        elif found := framebuffer.examine(program, compiling, candidate, options):
            _take(draft, found, options)
            return Display(found.painters, file)
        else:
            tried.append(f"the size of {candidate.expression} fits no screen that it knows of")
    if named or not (controller := find_controller(program)):
        raise CannotRun(_NO_SCREEN.format(tried="".join(f"; {each}" for each in tried)))
    width, height = options.size or controller.size
    draft.screen = DraftScreen(width, height, controller=controller.name)
    draft.guessed["controller"] = f"an {controller.name.upper()} of {width}x{height}"
    return Display(controller.driver, senders=tuple(controller.senders))


def _take(draft: Draft, found: framebuffer.Framebuffer, options: Options) -> None:
    draft.screen = screen = found.screen
    if not options.size:
        draft.guessed["size"] = (
            f"a screen of {screen.width}x{screen.height}, from {found.size_from}"
        )
    if screen.layout in COLOUR_LAYOUTS and not options.layout:
        other = {"rgb565": "rgb565be", "rgb565be": "rgb565"}.get(str(screen.layout))
        advice = f"; if the colours are wrong, it is {other}" if other else ""
        draft.guessed["layout"] = f"the layout {screen.layout}, from the array's size{advice}"
    if not options.buffer:
        place = f"{found.candidate.variable.file}:{found.candidate.variable.line}"
        draft.guessed["buffer"] = f"that the pixels are in {screen.buffer} ({place})"
