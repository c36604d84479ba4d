"""Recognises a driver that talks to an SSD1306 or SH1106, for one whose buffer cannot be named."""

from __future__ import annotations

import re
from itertools import chain, pairwise
from pathlib import PurePath
from typing import NamedTuple

from goldframe.adopt.board import BoardFunction
from goldframe.adopt.graphics import constant
from goldframe.adopt.outline import Definition, calls_in
from goldframe.adopt.program import DISPLAY_WORDS, Program
from goldframe.config.model import CONTROLLER_COLUMNS
from goldframe.model.frame import Size

_COMMANDS = {"ssd1306": ("0xaf", "0x8d", "0x14"), "sh1106": ("0xaf", "0xad", "0x8b")}
_SENDS_A_BYTE = re.compile(r"(?i)(?:wr|write|send)_?(?:(byte)|(data?)|cmd|command)$")
_SENDS_BYTES = re.compile(r"(?i)(?:(data)|cmds?|commands?)$")
_USUAL_SIZE = 128, 64
_COMMENT = "What is sent to the display is given to goldframe's model of its controller."
_BYTES = ("const uint8_t*", "bytes")
_HAL = ("void*", "bus"), ("int", "address")
_SENDERS = (
    BoardFunction(
        "i2c_write_blocking",
        _COMMENT,
        ["if(address >> 1 == 0x1E) gf_controller_i2c(bytes, count);", "return count;"],
        "int",
        [*_HAL, _BYTES, ("unsigned", "count"), ("int", "goes_on")],
    ),
    BoardFunction(
        "HAL_I2C_Master_Transmit",
        _COMMENT,
        ["if(address >> 2 == 0x1E) gf_controller_i2c(bytes, count);", "return 0;"],
        "int",
        [*_HAL, _BYTES, ("int", "count"), ("int", "timeout")],
    ),
    BoardFunction(
        "HAL_I2C_Mem_Write",
        _COMMENT,
        [
            "if(address >> 2 != 0x1E) return 0;",
            "gf_controller_i2c_start();",
            "gf_controller_i2c_byte(control);",
            "for(int at = 0; at < count; at++) gf_controller_i2c_byte(bytes[at]);",
            "return 0;",
        ],
        "int",
        [*_HAL, ("int", "control"), ("int", "size"), _BYTES, ("int", "count"), ("int", "timeout")],
    ),
)


class Controller(NamedTuple):
    name: str
    size: Size
    senders: list[BoardFunction]
    driver: list[Definition]


def controller_named(code: str) -> str | None:
    """By its name, or else by the command that starts its charge pump."""
    low = code.lower()
    chosen = (name for name in CONTROLLER_COLUMNS if re.search(rf"#\s*define\s+{name}\b", low))
    named = (name for name in CONTROLLER_COLUMNS if name in low)
    told = (name for name, commands in _COMMANDS.items() if all(each in low for each in commands))
    return next(chain(chosen, named, told), None)


def size_given_to(code: str) -> Size:
    """As in `oled_init(&oled, 128, 32)`, or else the commonest."""
    for arguments, _, _ in calls_in(code, r"\w*(?:[iI]nit|begin)\w*"):
        numbers = [constant(each, code) for each in arguments]
        for width, height in pairwise(numbers):
            if re.fullmatch(r"(128|96|72|64)x(64|48|40|32|16)", f"{width}x{height}"):
                return int(width), int(height)
    return _USUAL_SIZE


def find_controller(program: Program) -> Controller | None:
    text = program.project.text
    code = "\n".join(map(text, program.own_files))
    for file in (each for each in program.own_files if DISPLAY_WORDS.search(PurePath(each).name)):
        functions = program.outline(file).functions
        on_i2c = [each for each in _SENDERS if each.symbol in code]
        own = list(filter(None, map(_own_sender, functions)))
        is_whole = len(own) > 1 or any(
            ("int", "is_data") in each.parameters for each in own
        )  # commands and data
        senders = own if is_whole else on_i2c
        if senders and functions and (name := controller_named(file + text(file))):
            header = f"{PurePath(file).stem}.h"
            settings = (text(each) for each in program.headers if PurePath(each).name == header)
            name = controller_named("".join(settings)) or name
            return Controller(name, size_given_to(code), senders, functions)
    return None


def _own_sender(function: Definition) -> BoardFunction | None:
    """A driver's own function for commands or data, which may drive the pins bit by bit."""
    parameters, name = function.parameters or (), function.short_name
    if [each.is_pointer for each in parameters] == [True, False] and (
        block := _SENDS_BYTES.search(name)
    ):
        body = [f"gf_controller_spi({int(bool(block[1]))}, bytes, count);"]
        return BoardFunction(function.name, _COMMENT, body, "void", [_BYTES, ("int", "count")])
    if any(each.is_pointer for each in parameters) or not (found := _SENDS_A_BYTE.search(name)):
        return None
    typed = [("int", "value")]
    if found[1] and len(parameters) == 2 and re.search(r"cmd|mode|dc", parameters[1].name, re.I):
        is_data, typed = "is_data", [*typed, ("int", "is_data")]
    elif not found[1] and len(parameters) == 1:
        is_data = "1" if found[2] else "0"
    else:
        return None
    body = ["uint8_t byte = value;", f"gf_controller_spi({is_data}, &byte, 1);"]
    return BoardFunction(function.name, _COMMENT, body, "void", typed)
