"""Reads [screen]."""

from __future__ import annotations

import re

from goldframe.config.model import CONTROLLER_COLUMNS, BufferName, Screen
from goldframe.config.section import Section
from goldframe.model.frame import MAX_SIDE
from goldframe.model.layouts import LAYOUTS

_STEP = r"(?:\.|->)(\w+)|\[(\d+)\]"
_BUFFER = re.compile(
    rf"(?:(?P<file>[^:]+\.\w+):)?(?P<variable>[A-Za-z_]\w*(?:::\w+)*)(?P<steps>(?:{_STEP})*)"
    r"(?: *\+ *(?P<offset>\d{1,9}))?"
)
_CONTROLLER_ROWS = 64
_AT_THE_EDGE = ("ssd1306", 96, 16)  # other panels are wired to the middle columns
_MOST_STEPS = 7  # as in watch/screen.h


def read_screen(screen: Section, has_ready_hook: bool) -> Screen:
    """The config's width and height are the framebuffer's, and a Screen's are the frame's."""
    screen.allow(
        *("width", "height", "layout", "inverted", "rotate", "flip"),
        *("buffer", "controller", "first_column"),
    )
    size = screen.between("width", 1, MAX_SIDE), screen.between("height", 1, MAX_SIDE)
    rotate, buffer = screen.get("rotate", int, 0), _buffer(screen)
    if rotate not in (0, 90, 180, 270):
        raise screen.error("rotate", f"must be 0, 90, 180 or 270, not {rotate}")
    width, height = size[::-1] if rotate % 180 else size
    controller, first_column = _controller(screen, *size)
    is_in_pages = controller or (has_ready_hook and not buffer)
    return Screen(
        width,
        height,
        screen.choice("layout", tuple(LAYOUTS), "pages" if is_in_pages else None),
        screen.get("inverted", bool, False),
        buffer,
        rotate,
        screen.choice("flip", ("x", "y")) if "flip" in screen.values else None,
        controller,
        first_column,
    )


def _controller(screen: Section, width: int, height: int) -> tuple[str | None, int]:
    if "controller" not in screen.values:
        if "first_column" in screen.values:
            raise screen.error("first_column", "needs screen.controller")
        return None, 0
    name = screen.choice("controller", tuple(CONTROLLER_COLUMNS))
    spare = CONTROLLER_COLUMNS[name] - width
    if spare < 0 or height > _CONTROLLER_ROWS:
        most = f"{CONTROLLER_COLUMNS[name]}x{_CONTROLLER_ROWS}"
        advice = "for a panel on its side, give its own size and screen.rotate"
        raise screen.error("controller", f"drives at most {most}, not {width}x{height}; {advice}")
    if "buffer" in screen.values:
        raise screen.error(
            "controller", "and screen.buffer both say where the picture is; keep one"
        )
    if screen.values.get("layout", "pages") != "pages":
        raise screen.error("layout", 'must be "pages" with screen.controller, or be left out')
    if "first_column" in screen.values:
        return name, screen.between("first_column", 0, spare)
    return name, 0 if (name, width, height) == _AT_THE_EDGE else spare // 2


def _buffer(screen: Section) -> BufferName | None:
    if (text := screen.optional("buffer", str)) is None:
        return None
    found = _BUFFER.fullmatch(text.strip())
    steps = re.findall(_STEP, found["steps"]) if found else []
    if not found or len(steps) > _MOST_STEPS:
        examples = '"pixels", "display.buffer", "lcd.c:pixels" or "Oled::bytes + 1"'
        raise screen.error("buffer", f"must name a variable, such as {examples}, not {text!r}")
    return BufferName(
        text,
        screen.line("buffer"),
        found["file"],
        found["variable"],
        tuple(member or int(index) for member, index in steps),
        int(found["offset"]) if found["offset"] else None,
    )
