"""Finds the array that holds the pixels, the screen's size, and the functions that paint there."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from goldframe.adopt.compiling import Compiling
from goldframe.adopt.draft import DraftScreen
from goldframe.adopt.options import Options
from goldframe.adopt.outline import Definition
from goldframe.adopt.program import DISPLAY_WORDS, Program
from goldframe.adopt.project import HEADERS, nearest_first
from goldframe.model.frame import MAX_SIDE
from goldframe.model.layouts import LAYOUTS, ONE_BIT_LAYOUTS

_NAME_SCORES = (
    (r"frame_?buf|(^|_)fb($|_)|[gv]ram|pixels", 4),
    (DISPLAY_WORDS.pattern, 3),
    (r"buf|frame|image", 1),
    (r"second|back|prev|old|te?mp|shadow|copy|cmd|font|[rt]x", -6),
)
_BYTES = re.compile(r"u?int8_t|unsigned char|char|u8|uchar|byte|BYTE|UBYTE")
_WORDS = re.compile(r"uint16_t|unsigned short|u16|UWORD")
_USUAL_SIZES = ((128, 64), (128, 32), (84, 48), (96, 16), (64, 48), (128, 128), (72, 40))
_SIDES = (("WIDTH", "HEIGHT"), ("_W", "_H"), ("COLS", "ROWS"), ("X_RES", "Y_RES"), ("_X", "_Y"))
_MOST_TRIED = 6
_MOST_SPARE_BYTES = 32  # for commands that are sent along with the pixels
_LEAST_BYTES = 32


class Candidate(NamedTuple):
    expression: str
    variable: Definition
    array: Definition  # the variable itself, or its member


class Framebuffer(NamedTuple):
    screen: DraftScreen
    candidate: Candidate
    size_from: str
    painters: list[Definition]


def candidates(program: Program) -> list[Candidate]:
    """The likeliest first."""
    scored = [(_score(program, each), each) for each in _arrays(program)]
    ranked = sorted(scored, key=lambda each: -each[0])
    return [candidate for score, candidate in ranked[:_MOST_TRIED] if score > 1]


def named_candidate(program: Program, buffer: str) -> Candidate | None:
    expression = re.sub(r"^[^:]+\.\w+:|\s*\+.*", "", buffer.strip())
    names = re.findall(r"[A-Za-z_][\w:]*", expression) or [""]
    variables = (each for each in program.named(names[0]) if each.parameters is None)
    if not (variable := next(variables, None)):
        return None
    members = (each for each in program.members if names[1:] and each.short_name == names[-1])
    return Candidate(expression, variable, next(members, variable))


def source_of(program: Program, variable: Definition) -> str:
    """A variable in a header is compiled with a source that includes it."""
    name = variable.file.rpartition("/")[2]
    including = (
        file
        for file in nearest_first(program.sources, variable.file)
        if any(each.endswith(name) for each in program.project.includes(file))
    )
    return next(including, variable.file) if variable.file.endswith(HEADERS) else variable.file


def examine(
    program: Program, compiling: Compiling, candidate: Candidate, options: Options
) -> Framebuffer | None:
    """None unless the array is as large as some screen. Its file must compile."""
    file, expression = source_of(program, candidate.variable), candidate.expression
    size = options.size
    words = re.findall(r"\w+", program.project.text(file))  # an enum may have the size too
    pairs = [] if size else _sides_among({*compiling.macros(file), *filter(str.isupper, words)})
    asked = [f"sizeof({expression})", f"sizeof({expression}[0])", *(n for p in pairs for n in p)]
    length, row, *sides = (value or 0 for value in compiling.values(file, asked))
    is_pointer = not candidate.array.dimensions
    sizes = {size: "--size"} if size else {}
    for at, pair in enumerate(pairs):
        sizes.setdefault((sides[2 * at], sides[2 * at + 1]), " and ".join(pair))
    named = set(sizes)
    if not size and not is_pointer:
        if row > 1:
            page, line = (row, length // row * 8), (row * 8, length // row)
            sizes.setdefault(page if row * row > length else line, f"the shape of {expression}")
        sizes |= {s: f"the {length} bytes of {expression}" for s in _USUAL_SIZES if s not in sizes}
    for (width, height), source in sizes.items():
        is_sure = not is_pointer and (width, height) in named
        layouts = [options.layout] if options.layout else _likely_layouts(candidate, is_sure)
        for name in layouts if 0 < min(width, height) <= MAX_SIDE else ():
            needed = LAYOUTS[name].buffer_bytes(width, height)
            spare = 0 if is_pointer else length - needed
            has_offset = "+" in (options.buffer or "")
            if spare >= 0 and (spare <= _MOST_SPARE_BYTES or has_offset) and needed >= _LEAST_BYTES:
                start = "" if has_offset else _start(program, compiling, candidate, spare)
                buffer = (options.buffer or _spelt(program, candidate)) + start
                screen = DraftScreen(width, height, name, buffer)
                return Framebuffer(screen, candidate, source, painters_of(program, candidate))
    return None


def _likely_layouts(candidate: Candidate, is_size_sure: bool) -> list[str]:
    """Some grey or colour screen fits almost any array, so those need the screen's size."""
    if _WORDS.fullmatch(candidate.array.type):
        return ["rgb565"] * is_size_sure
    in_bytes = ["grey2", "grey4", "rgb565be", "rgb888"] * is_size_sure
    return [*sorted(ONE_BIT_LAYOUTS, key=lambda name: name != "pages"), *in_bytes]


def painters_of(program: Program, candidate: Candidate) -> list[Definition]:
    """The functions that use the array, or a global that points into it."""
    name = candidate.array.short_name
    is_member = candidate.array is not candidate.variable
    users = program.mentioning(name) if is_member else program.users(candidate.variable)
    pointing = rf"(\w+)(?:\[\w+\])?\s*=\s*(?:\([^()]*\))?\s*&?\s*{name}\b"
    pointers = [each for each in users if each.parameters is None]
    for pointer in {found for each in users for found in re.findall(pointing, each.body)}:
        pointers += (each for each in program.named(pointer) if each.type.endswith("*"))
    users = [*users, *(user for pointer in pointers for user in program.users(pointer))]
    return [each for each in dict.fromkeys(users) if each.parameters is not None]


def _arrays(program: Program) -> Iterator[Candidate]:
    members: dict[str, list[Definition]] = {}
    for member in filter(_may_hold_pixels, program.members):
        members.setdefault(member.name.rpartition("::")[0], []).append(member)
    for variable in program.variables:
        if _may_hold_pixels(variable):
            yield Candidate(variable.name, variable, variable)
        elif not variable.dimensions:
            for member in members.get(variable.type.removeprefix("struct "), ()):
                yield Candidate(f"{variable.name}.{member.short_name}", variable, member)


def _may_hold_pixels(variable: Definition) -> bool:
    is_pointer = variable.type.endswith("*") and not variable.dimensions
    kind = variable.type.removesuffix("*") if is_pointer else variable.type
    if _WORDS.fullmatch(variable.type):
        return bool(variable.dimensions)
    return bool(_BYTES.fullmatch(kind) and (variable.dimensions or is_pointer))


def _score(program: Program, candidate: Candidate) -> int:
    name, array = candidate.expression, candidate.array
    score = sum(points for words, points in _NAME_SCORES if re.search(words, name, re.I))
    score += 2 * bool(DISPLAY_WORDS.search(candidate.variable.file.rpartition("/")[2]))
    score += 2 * bool(re.search(r"WIDTH|HEIGHT|\b(1024|504)\b", " ".join(array.dimensions), re.I))
    takes_a_place = (
        {"x", "y"} <= {each.name.lower()[:1] for each in user.parameters or ()}
        for user in program.mentioning(array.short_name)
    )
    return score + 2 * any(takes_a_place) - 3 * (not array.dimensions)


def _sides_among(names: set[str]) -> list[tuple[str, str]]:
    pairs = [
        (name, other)
        for wide, high in _SIDES
        for name in names
        if wide in name and (other := name.replace(wide, high)) in names
        if not re.search(r"FONT|CHAR|GLYPH|ICON|LOGO|^_", name)
    ]
    return sorted(pairs, key=lambda pair: (not DISPLAY_WORDS.search(pair[0]), pair))[:_MOST_TRIED]


def _spelt(program: Program, candidate: Candidate) -> str:
    variable = candidate.variable
    files = {each.file for each in program.named(variable.name) if each.parameters is None}
    return f"{source_of(program, variable)}:" * (len(files) > 1) + candidate.expression


def _start(program: Program, compiling: Compiling, candidate: Candidate, spare: int) -> str:
    """Where the firmware takes an address inside the array, the pixels are likely to begin."""
    if not spare:
        return ""
    name, file = candidate.array.short_name, source_of(program, candidate.variable)
    found = re.findall(rf"&\s*{name}\[(\w+)\]|{name}\s*\+\s*(\w+)", program.project.text(file))
    offsets = compiling.values(file, sorted({first or second for first, second in found}))
    return f" + {max((each for each in offsets if each and each <= spare), default=spare)}"
