"""Tells the layout of a grey or colour screen from how its graphics library is set up."""

from __future__ import annotations

import re
from collections.abc import Iterator
from typing import NamedTuple

from goldframe.adopt.draft import Draft
from goldframe.model.frame import Size


class Colours(NamedTuple):
    layout: str | None  # None is 1 bit
    source: str
    size: Size | None = None  # of a display that has only one


# LVGL draws RGB565 alike, whichever way round a driver sends its bytes.
_LVGL_FORMATS = {
    "I1": None,
    "L8": "grey8",
    "RGB565": "rgb565",
    "RGB565_SWAPPED": "rgb565",
    "RGB888": "rgb888",
    "XRGB8888": "rgb888",
    "ARGB8888": "rgb888",
}
_LVGL_DEPTHS = {"1": None, "8": "grey8", "16": "rgb565", "24": "rgb888", "32": "rgb888"}
_SETS_FORMAT = re.compile(r"lv_display_set_color_format\s*\([^;]*?\bLV_COLOR_FORMAT_(\w+)")
_SETS_DEPTH = re.compile(r"(?m)^\s*(?:#\s*define\s+|CONFIG_)?LV_COLOR_DEPTH[ \t=]+\(?(\d+)")
_ESP_SETTINGS = ("sdkconfig", "sdkconfig.defaults")
# The first that the code names counts: a display comes before a canvas that is copied to it.
_ADAFRUIT = (
    Colours(None, r"Adafruit_(?:SSD1306|SH110\w+|PCD8544|SharpMem)"),
    Colours("rgb565", "INITR_144GREENTAB|INITR_HALLOWING", (128, 128)),
    Colours("rgb565", r"INITR_MINI160x80\w*", (80, 160)),
    Colours("rgb565", "Adafruit_ST7735", (128, 160)),
    Colours("rgb565", "Adafruit_ILI934[01]", (240, 320)),
    Colours("rgb565", "Adafruit_HX8357", (320, 480)),
    Colours("rgb565", "Adafruit_GC9A01A", (240, 240)),
    Colours("rgb565", "Adafruit_SSD1331", (96, 64)),
    Colours("rgb565", r"Adafruit_(?:ST7789|ST7796S|SSD1351|SPITFT)"),
    Colours("grey4", "Adafruit_SSD1327"),
    Colours("rgb565", "GFXcanvas16"),
    Colours("grey8", "GFXcanvas8"),
)


def colours_of(hook: str, draft: Draft, code: str) -> Colours | None:
    """`code` is all of the app's own. The source of the answer is what it was taken from."""
    answers = {"lvgl": _of_lvgl(draft, code), "adafruit-gfx": _of_adafruit(code)}
    found = next(answers.get(hook, iter(())), None)
    return found if found and found.layout else None


def _of_lvgl(draft: Draft, code: str) -> Iterator[Colours]:
    for name in filter(_LVGL_FORMATS.__contains__, _SETS_FORMAT.findall(code)):
        yield Colours(_LVGL_FORMATS[name], f"LV_COLOR_FORMAT_{name}")
    project = draft.project
    files = sorted((f for f in project.under(".") if f"/{f}".endswith("/lv_conf.h")), key=len)
    files += (name for name in _ESP_SETTINGS if (project.root / name).is_file())
    settings = [*draft.build.defines, *map(project.text, files)]
    for depth in filter(_LVGL_DEPTHS.__contains__, _SETS_DEPTH.findall("\n".join(settings))):
        yield Colours(_LVGL_DEPTHS[depth], f"an LV_COLOR_DEPTH of {depth}")
    yield Colours("rgb565", "LVGL's default colour depth")


def _of_adafruit(code: str) -> Iterator[Colours]:
    """Examples include the headers of several displays, and leave all but one in comments."""
    statements = re.sub(r"(?ms)^\s*#\s*include[^\n]*|//[^\n]*|/\*.*?\*/", "", code)
    for each in _ADAFRUIT:
        if found := re.search(rf"\b(?:{each.source})\b", statements):
            yield each._replace(source=found[0])
