"""Drafts the hook of a firmware's own text function."""

from __future__ import annotations

import re
from typing import NamedTuple

from goldframe.adopt.compiling import Compiling
from goldframe.adopt.draft import render
from goldframe.adopt.drawing import place_of
from goldframe.adopt.outline import Definition
from goldframe.adopt.program import Program
from goldframe.adopt.project import folder_of
from goldframe.build.languages import Language, language_of

_USUAL_HEIGHT = "8"
_PIXEL_ROWS = re.compile(r"pixel|point|\b[xy]\w*\)?\s*(/\s*8|>>\s*3|%\s*8)", re.I)
_SCALE = re.compile(r"scale|zoom", re.I)


class TextHook(NamedTuple):
    file: str
    text: str
    unknown: str  # what adopt could not tell, so that the hook is switched off
    measure: str  # in words


def draft_text_hook(
    program: Program, compiling: Compiling, function: Definition, fault: str = ""
) -> TextHook:
    """With a `fault` it is only a draft, whatever else is known."""
    name = "hooks.cpp" if language_of(function.file) is not Language.C else "hooks.c"
    header = program.header_for(function)
    macros = compiling.macros(header) if header else {}
    text = next(each.name for each in function.parameters or () if each.is_text)
    cursor = None if place_of(function) else _cursor_function(program, function)
    place = place_of(function) or (cursor and ("cursor_x", "cursor_y"))
    measuring, width = _width_function(program, function)
    if not width and (cell := _side(program, function, macros, "w(idth)?") or _advance(function)):
        # With a size among its parameters, the function has no one width of a character.
        has_sizes = any("size" in each.name.lower() for each in function.parameters or ())
        width = "" if has_sizes else f"strlen({text}) * {cell}"
    height = _side(program, function, macros, "h(eight)?") or _glyph_rows(program, function)
    height = height or _USUAL_HEIGHT
    for scale in (each.name for each in function.parameters or () if _SCALE.fullmatch(each.name)):
        width, height = width and width + f" * {scale}" * (not measuring), f"{height} * {scale}"
    lacking = ["where the text goes"] * (not place) + ["how wide it is"] * (not width)
    if not lacking and not _PIXEL_ROWS.search(program.project.text(function.file)):
        lacking.append("whether y counts pixels, or rows of them")
    unknown = " or ".join(lacking) or fault
    hook = render(
        "hooks.c",
        function=function,
        header=header and f"../{header}",
        measuring=measuring
        if measuring and program.header_for(measuring) != (header or "")
        else None,
        cursor=cursor,
        cursor_place=cursor and place_of(cursor),
        text=text,
        x=place[0] if place else "left",
        y=place[1] if place else "top",
        width=width or f"strlen({text}) * cell_width",
        height=height,
        unknown=unknown,
        declared=lambda each: ", ".join(_parameters(program, each, with_types=True)),
        passed=lambda each: ", ".join(_parameters(program, each, with_types=False)),
    )
    if not unknown and not compiling.accepts_glue(name, hook):
        return draft_text_hook(program, compiling, function, "what it needs in order to compile")
    return TextHook(name, hook, unknown, f"{width} by {height} pixels")


def _parameters(program: Program, function: Definition, with_types: bool) -> list[str]:
    """A hook on a method takes its object first."""
    owner = function.name.rpartition("::")[0]
    header = program.header_for(function)
    declared = program.outline(header).prototypes if header else []
    is_static = function.is_static or any(d.is_static for d in declared if d.name == function.name)
    is_method = (
        owner and header and re.search(rf"(class|struct) {owner}\b", program.project.text(header))
    )
    pairs = [(f"{owner}*", "self")] * bool(is_method and not is_static)
    pairs += [(each.type.replace("[]", "*"), each.name) for each in function.parameters or ()]
    return [f"{kind} {name}".replace(" * ", "* ") if with_types else name for kind, name in pairs]


def _neighbours(program: Program, function: Definition) -> list[Definition]:
    folder = folder_of(function.file)
    near = (each for each in program.functions if folder_of(each.file) == folder)
    return sorted(near, key=lambda each: each.file != function.file)


def _cursor_function(program: Program, function: Definition) -> Definition | None:
    named = re.compile(r"cursor|goto|set_?(pos|xy)|locate", re.I)
    near = _neighbours(program, function)
    return next((each for each in near if named.search(each.name) and place_of(each)), None)


def _width_function(program: Program, function: Definition) -> tuple[Definition | None, str]:
    """One whose every parameter the text function has too, and its call."""
    own = function.parameters or ()
    for each in _neighbours(program, function):
        theirs = each.parameters or ()
        is_named = re.search("width|measure", each.short_name, re.I) and not each.is_static
        if is_named and any(parameter.is_text for parameter in theirs):
            matches = [
                [o.name for o in own if o.is_text == p.is_text and (p.is_text or o.name == p.name)]
                or [o.name for o in own if o.type == p.type and "font" in o.name.lower()]
                for p in theirs
            ]
            if all(matches):
                return each, f"{each.name}({', '.join(names[0] for names in matches)})"
    return None, ""


def _side(program: Program, function: Definition, macros: dict[str, str], side: str) -> str | None:
    """A character's width or height: a member of a font that is passed, or else a macro."""
    for parameter in function.parameters or ():
        kind = re.sub(r"\b(const|struct)\b|[\s*&]", "", parameter.type)
        for member in program.members if "font" in f"{kind}{parameter.name}".lower() else ():
            if re.fullmatch(rf"{kind}::(font_?)?{side}", member.name, re.I):
                return parameter.name + ("->" if "*" in parameter.type else ".") + member.short_name
    named = [
        name for name in macros if re.fullmatch(rf"(\w+_)?(FONT|CHAR|GLYPH)_{side}", name, re.I)
    ]
    named = [name for name in named if not name.startswith(("_", "CHAR_WIDTH"))]
    is_spaced = side.startswith("w") and _advance(function)
    return named[0] if len(named) == 1 and not is_spaced else None


def _advance(function: Definition) -> str | None:
    """As in `x += 6`, if the function has no other step."""
    x = (place_of(function) or ("x",))[0]
    steps = set(re.findall(rf"\b{x}\s*\+=\s*([^;,)]+)", function.body))
    step = steps.pop().strip() if len(steps) == 1 else ""
    is_constant = re.fullmatch(r"[A-Z\d_ +]+", step)
    return (f"({step})" if "+" in step else step) if is_constant else None


def _glyph_rows(program: Program, function: Definition) -> str | None:
    """As in `row < 7`, in the function or in one that it calls."""
    called = (each for word in function.words for each in program.named(word))
    bodies = "".join(each.body for each in (function, *called))
    rows = set(re.findall(r"for\s*\([^;]*;\s*(?:row|dy|yy|bit)\s*<\s*([A-Z\d_]+)\s*;", bodies))
    return rows.pop() if len(rows) == 1 else None
