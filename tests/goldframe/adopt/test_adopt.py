"""`goldframe adopt`, on small projects with the habits of real ones."""

import tomllib

import pytest
from PIL import Image

from tests.goldframe.support.foreign_apps import copy_of

slow = pytest.mark.slow
COLOUR_LCD = """#include <stdint.h>
#define LCD_WIDTH 24
#define LCD_HEIGHT 16
static uint16_t lcd_pixels[LCD_WIDTH * LCD_HEIGHT];
void lcd_pixel(int x, int y, uint16_t colour) { lcd_pixels[y * LCD_WIDTH + x] = colour; }
void show_home(void) { lcd_pixel(3, 4, 0xF800); }
"""


def files_of(app):
    paths = (path for path in app.root.rglob("*") if path.is_file())
    return {path: path.read_bytes() for path in paths if ".goldframe" not in path.parts}


def adopted(app, *arguments):
    """Its output as one line, and its config. It must leave the project's own files alone."""
    before = files_of(app)
    ran = app.run("adopt", *arguments)
    assert ran.status == 0, ran.out + ran.err
    assert before.items() <= files_of(app).items()
    [config] = app.root.rglob("goldframe.toml")
    return " ".join(ran.out.split()), tomllib.loads(config.read_text())


def ink_of(path):
    with Image.open(path) as image:
        pixels = image.convert("L").load()
        return {(x, y) for x in range(image.width) for y in range(image.height) if not pixels[x, y]}


@slow
def test_firmware_without_its_vendors_headers_gets_keys_goldens_and_text_checks(tmp_path):
    dimmer = copy_of("dimmer", tmp_path)
    said, config = adopted(dimmer)
    assert not (dimmer / "ran-a-command").exists()
    assert config["screen"] == {
        **{"width": 64, "height": 16, "layout": "pages"},
        **{"buffer": "oled_buffer + 1", "rotate": 180},
    }
    assert config["device"] == {"main": "main", "keys": ["up", "down"]}
    assert 'Core/Src/radio.c: it does not compile here (Core/Src/radio.c:2: #error "only' in said
    assert "HAL_Driver/Src/: the chip's or the board's own code would wait" in said
    assert "spi_write(): on a PC it waits for ever at Core/Src/oled.c:" in said
    assert "that no picture depends on the device's assembly" in said
    assert "discover, then" in said

    ran = dimmer.run("update")
    assert (ran.status, ran.err) == (0, "")
    goldens = {path.stem: ink_of(path) for path in (dimmer / "goldens").rglob("*.png")}
    ends = {name: (min(ink), max(ink)[0]) for name, ink in goldens.items()}
    assert ends == {"start": ((0, 0), 32), "after_up": ((0, 0), 24), "after_down": ((0, 0), 12)}
    dimmer.edit("Core/Src/screens.c", '"Dim"', '"As dim as it can go"')
    [long] = [each for each in dimmer.findings("fit") if each["kind"] == "overflow"]
    assert (long["file"], long["line"], long["frame"]) == (
        *("Core/Src/screens.c", 7),
        "en/first/after_down",
    )


@slow
def test_cxx_without_a_main_loop_is_called_and_gets_a_draft_of_a_hook(tmp_path):
    label = copy_of("label", tmp_path)
    label.write("scenes/level1.txt", "the project's own")
    said, config = adopted(label)
    assert config["screen"] == {
        **{"width": 48, "height": 24},
        **{"buffer": "Paper::framebuffer", "layout": "rows"},
    }
    assert "Texts are not measured yet. Finish the hook on Paper::print()" in said
    assert "since assembly is skipped in Paper::init()" in said
    assert "app.lib.call_show_price()" in (label / "goldframe-scenes/first.py").read_text()
    assert "overflow" in label.run("update").out.partition("not checked")[2]
    ink = ink_of(label / "goldens/en/first/show_price.png")
    assert {x for x, y in ink if y == 16} == {8 * at + x for at in range(4) for x in range(5, 10)}


@slow
def test_sketch_gets_its_libraries_and_keys_and_does_without_a_missing_library(tmp_path):
    doorbell = copy_of("doorbell", tmp_path)
    said, config = adopted(doorbell, "Doorbell")
    assert config["screen"] == {"width": 128, "height": 64, "controller": "ssd1306"}
    assert config["device"] == {
        "platform": "arduino",
        "libraries": ["../libraries/Chime"],
        "keys": {"ring": {"pin": 4, "level": "high"}},
    }
    assert "what the firmware needs of the missing Thermometer.h" in said
    assert "Chime::tune(): on a PC it" in said
    assert "def after_ring" in (doorbell / "Doorbell/scenes/first.py").read_text()


@pytest.mark.parametrize(
    ("files", "arguments", "cause"),
    [
        ({}, [], "has no C or C++ file"),
        ({"a.c": "", "goldframe.toml": "mine"}, [], "goldframe.toml already exists"),
        ({"a.c": "", "goldframe-glue/a": ""}, [], "goldframe-glue already exists"),
        ({"a.c": "int count;", "json/examples/b/b.ino": ""}, [], "found no framebuffer"),
        ({"lcd.c": '#include "chip.h"\nchar lcd_ram[77];'}, [], "the size of lcd_ram fits no"),
        (
            {"lcd.c": "char lcd_ram[1024];\n#error old"},
            [],
            "does not compile (lcd.c:2: #error old)",
        ),
        ({"a.c": ""}, ["--buffer", "ram"], "--buffer names ram, but no source defines"),
        ({"lcd.c": "char lcd_ram[1024];"}, ["--main", "run"], "--main names run, but no source"),
        ({"a.c": ""}, ["--build", "Makefile"], "--build names Makefile, which is no file"),
        ({"a.c": ""}, ["--size", "128"], "must be such as 128x64"),
        ({"a.c": ""}, ["--set", "model"], "must be NAME=VALUE"),
        ({"a.c": ""}, ["--lang", "English!"], "no code such as en"),
        ({"a.c": '#include "u8g2.h"'}, [], "name their folder with --libraries DIR"),
        ({"a.c": '#include "u8g2.h"', "lib/u8g2.h": ""}, [], "give it, as in --size 128x64"),
        ({"a.ino": "#include <U8g2lib.h>"}, [], "name their folder with --libraries DIR"),
        ({"a/a.ino": "", "b/b.ino": ""}, [], "several sketches; name the folder of one: a, b"),
        ({"a.c": "", "compile_commands.json": "[\n{,"}, [], "compile_commands.json:2"),
        ({"a.c": "", "compile_commands.json": "[1]"}, [], "must be a list of entries"),
        ({"a.c": "", "platformio.ini": "\nboard = uno"}, [], "platformio.ini:2"),
    ],
)
def test_what_it_cannot_tell_is_said_and_nothing_is_left_behind(tmp_path, files, arguments, cause):
    app = copy_of("bare", tmp_path)
    for path in list(app.root.iterdir()):
        path.unlink()
    for name, text in files.items():
        app.write(name, text)
    before = set(app.root.iterdir()), files_of(app)
    ran = app.run("adopt", *arguments)
    assert (ran.status, cause in ran.err) == (2, True), ran.err
    assert (set(app.root.iterdir()) - {app / ".goldframe"}, files_of(app)) == before


@slow
def test_firmware_with_its_own_colour_framebuffer_gets_that_layout(tmp_path, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-O0")
    app = copy_of("bare", tmp_path)
    app.write("bare.c", COLOUR_LCD)
    said, config = adopted(app)
    screen = {"width": 24, "height": 16, "buffer": "lcd_pixels", "layout": "rgb565"}
    assert (config["screen"], "it is rgb565be" in said) == (screen, True)
    assert "show_home" in "".join(path.read_text() for path in app.root.rglob("first.py"))
