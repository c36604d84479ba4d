"""The ready hooks that c.hooks may name. Their code is in probe/hooks/."""

from __future__ import annotations

from collections.abc import Iterable
from fnmatch import fnmatch
from typing import NamedTuple


class ReadyHook(NamedTuple):
    files: tuple[str, ...]  # its sources, and the headers that they need
    library: tuple[str, ...]  # fnmatch's patterns for its files, with a / before each path


def _parts(hook: str, names: str) -> tuple[str, ...]:
    return tuple(f"{hook}_{name}.h" for name in names.split())


def _files(pattern: str, names: str) -> tuple[str, ...]:
    """Each by its name, since an app may well have a u8g2_screens.c or a folder u8g2_demo."""
    return tuple(f"*/{pattern.format(name)}" for name in names.split())


_PRINT = _files("Print.{}", "h cpp")
_U8G2 = (
    *_files("{}.[ch]", "u8g2 u8x8 u8log u8log_u8g2 u8log_u8x8 mui mui_u8g2 u8g2_d_* u8x8_d_*"),
    *_files(
        "u8g2_{}.c",
        "arc bitmap box buffer button circle cleardisplay font fonts hvline input_value"
        " intersection kerning line ll_hvline message polygon selection_list setup",
    ),
    *_files(
        "u8x8_{}.c",
        "8x8 byte cad capture debounce display fonts gpio input_value message selection_list setup"
        " string u16toa u8toa",
    ),
    *_files("{}", "U8g2lib.h U8g2lib.cpp U8x8lib.h U8x8lib.cpp MUIU8g2.h"),
)
_ADAFRUIT = tuple(
    pattern
    for ending in ("h", "cpp")
    for pattern in _files(
        f"Adafruit_{{}}.{ending}",
        "GFX GrayOLED MonoOLED SPITFT SSD13?? SH11??* PCD8544 SharpMem ST7* ILI9* HX83*"
        " GC9* I2CDevice SPIDevice",
    )
)
_LVGL_FOLDERS = (
    "core debugging display draw drivers font indev layouts libs misc osal others stdlib themes"
    " tick widgets"
)
_LVGL = (
    *_files("src/{}/lv_*.[ch]", _LVGL_FOLDERS),
    *_files("src/{}/*/lv_*.[ch]", _LVGL_FOLDERS),
    "*/src/lv_init.c",
    "*/include/lvgl/*",
)

READY_HOOKS = {
    "u8g2": ReadyHook(
        ("u8g2.c", *_parts("u8g2", "setup screen characters texts tiles")), (*_U8G2, *_PRINT)
    ),
    "adafruit-gfx": ReadyHook(
        ("adafruit_gfx.cpp", *_parts("adafruit", "displays painting streams texts")),
        (*_ADAFRUIT, *_PRINT),
    ),
    "lvgl": ReadyHook(
        ("lvgl.c", *_parts("lvgl", "versions lines setup screen objects texts")), _LVGL
    ),
}


def is_of_library(file: str, hooks: Iterable[str]) -> bool:
    return any(fnmatch(f"/{file}", each) for name in hooks for each in READY_HOOKS[name].library)
