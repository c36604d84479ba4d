"""A sketch on goldframe's own Arduino core."""

import re
import subprocess

import pytest

import goldframe
from goldframe.devices.arduino.tabs import joined_tabs
from tests.goldframe.support.foreign_apps import copy_of, crashes_of
from tests.goldframe.support.kettle import Kettle

builds = [pytest.mark.slow, pytest.mark.xdist_group("sketch")]
SCREENS = "Counter/screens.ino"


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    app = copy_of("sketch", tmp_path_factory.mktemp("built"))
    ran = app.run("update")
    assert ran.status == 0, ran
    return app


@pytest.fixture
def sketch(tmp_path, built):
    return Kettle(tmp_path / "sketch", built.root)


class TestBuiltSketch:
    pytestmark = builds

    def test_keys_reach_pins_ports_interrupts_and_the_converter(self, built):
        app = goldframe.load(built.root)
        assert (app.lib.count, app.lib.port, app.lib.edges, app.lib.analog) == (0, 0, 0, 0)
        app.press("up", "fire", "knob", "knob", "knob", "left")
        assert (app.lib.count, app.lib.port, app.lib.edges, app.lib.analog) == (2, 1, 3, 400)

    def test_core_prints_and_computes_as_documented(self, built):
        app = goldframe.load(built.root)
        app.lib.task = 1
        assert app.ffi.string(app.wait(100).lib.said).decode().split("|") == [
            *("-12", "2.50", "c", "7", "flash", "in C"),
            *("FFFFFFFF1010.132\r\n Tea 4x1.50", "5", "Tea", "1"),
            *("TEA FOR 1", "42", "ff", "31"),
            *("255", "52", "150", "3", "5"),
            *("807", "10", "1", "258", "-1", ""),
        ]

    def test_every_bus_reaches_the_controller_and_no_frame_is_half_sent(self, sketch):
        sketch.add_scenes(
            "bus",
            "@scene\ndef each(app):\n    for bus in range(3):\n        app.lib.bus = bus\n"
            "        app.lib.count += 1\n        yield from (app.wait(7) for _ in range(15))\n"
            "        app.lib.count -= 1\n        yield from (app.wait(7) for _ in range(15))",
        )
        assert sketch.run("update").status == 0
        pages = [path.read_bytes() for path in sorted((sketch / "goldens/en/bus").iterdir())]
        one, start = (
            (sketch / f"goldens/en/counter/{n}.png").read_bytes() for n in ("one", "start")
        )
        assert set(pages) == {one, start}
        assert pages[14::15] == [one, start] * 3

    def test_long_text_is_found_at_its_line_in_the_tab(self, sketch):
        line = sketch.edit(SCREENS, "Count: ", "The count has now got up to ")
        sketch.write(SCREENS, sketch.read(SCREENS).replace("\n", "\r\n"))
        overflows = [f for f in sketch.findings() if f["kind"] == "overflow"]
        assert (SCREENS, line) in {(f["file"], f["line"]) for f in overflows}

    def test_library_that_the_config_lacks_is_asked_for(self, sketch):
        line = sketch.edit("Counter/Counter.ino", "<EEPROM.h>", "<Servo.h>")
        assert re.search(rf"(?s)Counter.ino:{line}:.*Servo.h.*device.libraries", sketch.refusal())

    def test_assembly_exceptions_and_a_full_eeprom_name_their_lines(self, sketch):
        tasks = {"assembly": 2, "eeprom": 3, "throw": 4, "catch": 5}
        scene = "@scene\ndef uses_{}(app):\n    app.lib.task = {}\n    app.wait(80).wait(200)\n"
        sketch.add_scenes("task", "".join(scene.format(*each) for each in tasks.items()))
        said, library = crashes_of(sketch, "en/task/*"), "libraries/Panel/src/Panel.cpp"
        assert list(said) == ["assembly", "eeprom", "throw"]
        assert said["assembly"].startswith("reached assembly for the device")
        assert f"Panel::invert() at {library}:{sketch.line(library, 'com %0')}" in said["assembly"]
        line = sketch.line("Counter/Counter.ino", "EEPROM.write")
        assert f"at address 1024 in loop() at Counter/Counter.ino:{line}" in said["eeprom"]
        assert f"{SCREENS}:{sketch.line(SCREENS, 'throw ')}" in said["throw"]
        assert "no paper" in said["throw"]


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("pin = 4", 'pin = "D4"', "device.keys.up.pin must be a number"),
        ('level = "high"', 'level = "up"', 'device.keys.fire.level must be "low", "high"'),
        ('"libraries/Panel"', '"libraries/Pannel"', "did you mean libraries/Panel"),
        ('"libraries/Panel"', '"libraries"', "has no library's header"),
        ("dc = 9, ", "", "device.spi.dc must be a number"),
        ('"uno"', '"mega"', "device.board must be one of uno, leonardo"),
    ],
)
def test_wrong_setting_is_refused_at_its_line(tmp_path, old, new, said):
    sketch = copy_of("sketch", tmp_path)
    line = sketch.edit("goldframe.toml", old, new)
    assert re.search(rf"goldframe.toml:{line}: .*{re.escape(said)}", sketch.refusal())


AWKWARD = rb"""
#define LATER() viaMacro()
const char* braces = "}{ // \" "; const char brace = '{'; /* void inComment() { */
void (*pointer)() = byPointer;
void first() { LATER(); }
struct Late { int x; int method() { return twice(x); } void outside(); };
void second() { takes(Late{1}, nullptr); either(); generic(1); overloaded(1); overloaded(""); }
static_assert(__LINE__ == 8, "");
#if 0
void unbuilt() { either(); }
#endif
static_assert(__LINE__ == 12, "");
void Late::outside() {}
bool operator<(Late a, Late b) { return twice(a.x) < b.x; }
auto lambda = [](int x) { return twice(x); };
const char* latin = "LATIN"; static_assert(sizeof "LATIN" == 2, "");
""".replace(b"LATIN", b"\xe4")
BODIES = b"""\xef\xbb\xbfvoid viaMacro() {}
void byPointer() {}
static inline int
twice(int x) // a comment
{ return 2 * x; }
__attribute__((noinline)) void takes(const Late& late, void (*then)(int)) {}
#ifdef NEVER
Unknown either() {
#else
long either() {
#endif
    return 1;
}
template <class T> T generic(T x) { return x; }
void overloaded(int) {}
void overloaded(const char*) {}
void withDefault(int x = 1) {}
static_assert(__LINE__ == 18, "");"""


def test_functions_may_be_used_above_their_bodies_and_lines_keep_their_numbers(tmp_path):
    for name, data in {"Arduino.h": b"", "a.ino": AWKWARD, 'b "2".ino': BODIES}.items():
        (tmp_path / name).write_bytes(data)
    joined = joined_tabs(tmp_path, ["a.ino", 'b "2".ino']).encode(errors="surrogateescape")
    command = ["c++", "-fsyntax-only", "-I", tmp_path, "-x", "c++", "-"]
    compiled = subprocess.run(command, input=joined, capture_output=True)
    assert compiled.returncode == 0, compiled.stderr.decode(errors="replace")
