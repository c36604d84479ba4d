"""Recognises the graphics libraries that goldframe has a ready hook for."""

from __future__ import annotations

import glob
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import NamedTuple

from goldframe.adopt.colours import Colours, colours_of
from goldframe.adopt.draft import Draft, DraftScreen
from goldframe.adopt.options import Options
from goldframe.adopt.outline import calls_in
from goldframe.adopt.project import SOURCES, Project, folder_of
from goldframe.model.errors import CannotRun
from goldframe.model.frame import MAX_SIDE, Size


class Graphics(NamedTuple):
    title: str
    hook: str
    headers: str  # a pattern for those that an app includes
    own_header: str  # one that lies among the library's sources
    painting: str  # a pattern for the names that an app draws with
    sizing: str = r"(?!)"  # and for the calls that are given the screen's size
    usual_size: Size | None = None


_METHODS = r"(draw|fill)[A-Z]\w*|print(ln|f)?|setCursor|sendBuffer|nextPage"
GRAPHICS = (
    Graphics("Arduboy2", "", r"Arduboy2\.h", "Arduboy2.h", _METHODS, usual_size=(128, 64)),
    Graphics(
        "LVGL", "lvgl", r"lvgl\.h", "lv_init.h", r"lv_\w+_create|lv_label_\w+", "lv_display_create"
    ),
    Graphics("u8g2", "u8g2", r"U8g2lib\.h|u8g2\.h", "u8g2.h", rf"u8g2_(Draw|User)\w+|{_METHODS}"),
    Graphics(
        "Adafruit GFX",
        "adafruit-gfx",
        r"Adafruit_(GFX|SSD1306|SH110X|PCD8544|SharpMem|SSD13\d\d|(ST7|ILI9|HX8|GC9)\w+)\.h",
        "Adafruit_GFX.h",
        _METHODS,
        r"(?:Adafruit_(?:SSD13(?:06|27|51)|SH110\w+|SharpMem)|GFXcanvas\d+)(?:\s+\w+)?",
    ),
)
READY_NAMES = re.compile(
    r"(?i)u8(g2|x8|log)|mui(_|\.)|_?lv_|Adafruit_(GFX|SSD|SH1|PCD|Gray|SPITFT|ST7|ILI9|HX8|GC9)|GFX"
)
NOT_FOUND = "whose files were not found; name their folder with --libraries DIR"
_SIZE_IN_A_NAME = re.compile(r"\b(?:U8G2|u8g2_Setup|SSD1306)\w*?_(\d{2,3})[Xx_](\d\d\d?)(?!\d)\w*")
_PAIR = re.compile(r"\w*(?:SCREEN|DISP|LCD|OLED)\w*(?:WIDTH|HOR_RES)\w*")
_NUMBER = re.compile(r"\(*\s*(\d+|A\d+)[uUlL]*\s*\)*")
_MOST_DEPTH = 5


def find_graphics(project: Project, files: Iterable[str]) -> Graphics | None:
    included = {name.rpartition("/")[2] for file in files for name in project.includes(file)}
    used = (each for each in GRAPHICS if any(re.fullmatch(each.headers, n) for n in included))
    return next(used, None)


def take_library(draft: Draft, graphics: Graphics, options: Options) -> set[str]:
    """Gives the draft its sources, untried. Returns all its files, with its examples and tests."""
    project, build = draft.project, draft.build
    folders = [*build.include, *build.library_folders, *map(project.name_of, options.libraries)]
    nearby = (file for folder in (*folders, ".") for file in project.under(folder))
    header = next((f for f in nearby if f"/{f}".endswith(f"/{graphics.own_header}")), None)
    if not header:
        raise CannotRun(f"the firmware draws with {graphics.title}, {NOT_FOUND}")
    folder = Path(folder_of(header))
    top = folder.parent if folder.name in ("src", "csrc") and folder.parent.name else folder
    is_nested = graphics.hook == "lvgl"
    build.add_include(project, top if is_nested else folder)
    if is_nested:
        draft.library_globs.append(f"{glob.escape(str(folder))}/**/*.c")
        build.add_define("LV_CONF_INCLUDE_SIMPLE")
        build.add_include(project, top.parent)
        return set(project.under(str(top)))
    # Its files may have been copied in among the app's own.
    files = [f for f in project.beside(str(folder)) if READY_NAMES.match(Path(f).name)]
    draft.sources += (file for file in files if file.endswith(SOURCES))
    return {*files, *(project.under(str(top)) if top != folder else ())}


def screen_for(draft: Draft, graphics: Graphics, files: Iterable[str], options: Options) -> None:
    """Gives the draft its screen and its ready hook. `files` are the app's own."""
    code = "\n".join(map(draft.project.text, files))
    colours = colours_of(graphics.hook, draft, code)
    found = _find_size(graphics, code)
    if colours and graphics.hook == "adafruit-gfx":
        found = _size_of_colour_display(colours, code, found)
    if not (size := options.size or (found and found[0])):
        cause = "but the screen's size was not found; give it, as in --size 128x64"
        raise CannotRun(f"the firmware draws with {graphics.title}, {cause}")
    if found and not options.size:
        draft.guessed["size"] = (
            f"{graphics.title} on a screen of {size[0]}x{size[1]}, from {found[1]}"
        )
    draft.screen, draft.ready_hook = DraftScreen(*size, options.layout), graphics.hook or None
    if colours and not options.layout:
        draft.screen.layout = colours.layout
        draft.guessed["layout"] = f"the layout {colours.layout}, from {colours.source}"


def _size_of_colour_display(
    colours: Colours, code: str, found: tuple[Size, str] | None
) -> tuple[Size, str] | None:
    """Such a panel is made upright, and as a rule is then turned on its side."""
    if colours.size:
        found = colours.size, colours.source
    elif "ST77" in colours.source:
        found = _find_size(GRAPHICS[-1]._replace(sizing="init"), code) or found
    turns = [constant(given[0], code) for given, _, _ in calls_in(code, "setRotation") if given]
    if found and turns[:1] in (["1"], ["3"]):
        return (found[0][1], found[0][0]), f"{found[1]} and setRotation({turns[0]})"
    return found


def _find_size(graphics: Graphics, code: str) -> tuple[Size, str] | None:
    """And what it was taken from. `code` is all of the app's own."""
    sizes = (
        ((int(width), int(height)), source)
        for width, height, source in _sizes(graphics, code)
        if width.isdigit() and height.isdigit()
    )
    return next((each for each in sizes if 16 <= min(each[0]) <= max(each[0]) <= MAX_SIDE), None)


def constant(expression: str, code: str, depth: int = 0) -> str:
    """The number or pin that a macro or a variable stands for, or else nothing."""
    if number := _NUMBER.fullmatch(expression.strip()):
        return number[1]
    name = re.escape(expression.strip("() \t"))
    given = re.search(rf"#\s*define\s+{name}[ \t]+(.+)|\b{name}\s*=\s*([\w() ]+)[;,}}]", code)
    return constant(given[1] or given[2], code, depth + 1) if given and depth < _MOST_DEPTH else ""


def _sizes(graphics: Graphics, code: str) -> Iterator[tuple[str, str, str]]:
    if graphics.usual_size:
        yield str(graphics.usual_size[0]), str(graphics.usual_size[1]), "its one kind of display"
    for found in _SIZE_IN_A_NAME.finditer(code):
        yield found[1], found[2], f"the name {found[0]}"
    for arguments, call, _ in calls_in(code, graphics.sizing):
        sides = arguments[-2:] if "Sharp" in call[1] else arguments[:2]
        if len(sides) == 2:
            yield constant(sides[0], code), constant(sides[1], code), f"{call[1]}()"
    if "Adafruit_PCD8544" in code:
        yield "84", "48", "Adafruit_PCD8544"
    for wide in dict.fromkeys(_PAIR.findall(code)):
        high = wide.replace("WIDTH", "HEIGHT").replace("HOR", "VER")
        yield constant(wide, code), constant(high, code), f"{wide} and {high}"
