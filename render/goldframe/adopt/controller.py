"""Recognises a driver that talks to an SSD1306 or SH1106, for one whose buffer cannot be named."""

from __future__ import annotations

import re
from itertools import pairwise
from typing import NamedTuple

from goldframe.adopt.board import BoardFunction
from goldframe.adopt.graphics import constant
from goldframe.adopt.outline import Definition, calls_in
from goldframe.adopt.program import DISPLAY_WORDS, Program
from goldframe.config.model import CONTROLLER_COLUMNS
from goldframe.model.frame import Size

_USUAL_SIZE = 128, 64
_COMMENT = "What goes to the display's address is given to goldframe's model of its controller."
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
    return next((name for name in CONTROLLER_COLUMNS if name in code.lower()), None)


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
    for file in program.own_files:
        senders = [each for each in _SENDERS if each.symbol in text(file)]
        name = controller_named(file + text(file))
        if name and senders and DISPLAY_WORDS.search(file.rpartition("/")[2]):
            size = size_given_to("\n".join(map(text, program.own_files)))
            return Controller(name, size, senders, program.outline(file).functions)
    return None
