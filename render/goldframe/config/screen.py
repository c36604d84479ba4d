"""Reads [screen]."""

from __future__ import annotations

import re

from goldframe.config.model import BufferName, Screen
from goldframe.config.section import Section
from goldframe.model.frame import MAX_SIDE
from goldframe.model.layouts import LAYOUTS

_STEP = r"(?:\.|->)(\w+)|\[(\d+)\]"
_BUFFER = re.compile(
    rf"(?:(?P<file>[^:]+\.\w+):)?(?P<variable>[A-Za-z_]\w*(?:::\w+)*)(?P<steps>(?:{_STEP})*)"
    r"(?: *\+ *(?P<offset>\d{1,9}))?"
)
_MOST_STEPS = 7  # as in watch/screen.h


def read_screen(screen: Section, has_ready_hook: bool) -> Screen:
    """The config's width and height are the framebuffer's, and a Screen's are the frame's."""
    screen.allow("width", "height", "layout", "inverted", "buffer", "rotate", "flip")
    size = screen.between("width", 1, MAX_SIDE), screen.between("height", 1, MAX_SIDE)
    rotate, buffer = screen.get("rotate", int, 0), _buffer(screen)
    if rotate not in (0, 90, 180, 270):
        raise screen.error("rotate", f"must be 0, 90, 180 or 270, not {rotate}")
    width, height = size[::-1] if rotate % 180 else size
    return Screen(
        width,
        height,
        screen.choice("layout", tuple(LAYOUTS), "pages" if has_ready_hook and not buffer else None),
        screen.get("inverted", bool, False),
        buffer,
        rotate,
        screen.choice("flip", ("x", "y")) if "flip" in screen.values else None,
    )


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
