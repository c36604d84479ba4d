"""Stubs for what no source defines, and memory at the device's addresses."""

import re
import shlex
import subprocess
import sys

import pytest

import goldframe
from tests.goldframe.support.foreign_apps import copy_of, crashes_of

CONFIG = "goldframe.toml"
MEMORY = """
[[memory]]
start = 0x40000000
size = 0x20000000

[[memory]]
start = 0x0800fc00
size = 0x400
fill = 0xff
file = "settings.bin"

[[memory]]
start = 0x0800fc04
size = 2
"""
# With Debian's Python, which CI uses, it always is.
WHERE_A_HEAP_MAY_BE = "[[memory]]\nstart = 0x00c00000\nsize = 0x60000000\n"
EARLY = """
static int early;
__attribute__((constructor)) static void read_early(void) { early = SETTINGS[0] + HAL_Init(); }
int HAL_Early(void) { return early; }
"""
SUPERVISED = """
int svc_ticks(void);
int ticks_per_turn(void) { return *(volatile int*)(long)svc_ticks(); }
"""
READING = """
from goldframe import scene

@scene(each=range(3))
def read(app, _):
    flash = app.ffi.cast("uint8_t *", 0x0800FC00)
    assert list(flash[0:7]) == [9, 8, 255, 255, 0, 0, 255]
    assert [app.lib.HAL_Early(), app.lib.read_hardware(), app.lib.read_hardware()] == [9, 9, 10]
    flash[0] = flash[2] = flash[4] = 1
    return app.lib.pixels
"""


@pytest.fixture
def oven(tmp_path):
    return copy_of("oven", tmp_path)


def to_paste(ran, start):
    return re.findall(rf"(?m)^    ({re.escape(start)}.*(?:\n    \w+ = 0x\w+)*)", ran.out)


@pytest.mark.slow
def test_one_run_lists_all_that_scenes_reach_as_a_line_that_works_when_pasted(oven):
    ran = oven.run("update", "en/hardware")
    assert (ran.status, list(oven.root.rglob("*.png"))) == (1, [])
    [line] = to_paste(ran, "stubs = ")
    assert line == (
        'stubs = ["HAL_GetTick", "HAL_Init", "HAL_ReadVolts", "SystemCoreClock", "adc_limits",'
        ' "adc_scale", "heater_is_ready", "on_door", "sensor_open"]'
    )
    assert "seems to wait for heater_is_ready, HAL_GetTick to return other than 0" in ran.out
    assert re.search(r"used sensor_open, .* crashed .* in follow_missing_pointer\(\)", ran.out)
    assert "uses_print_much  used HAL_Init," in ran.out
    oven.append(CONFIG, "\n".join([line, *to_paste(ran, "[[memory]]")]))
    findings = crashes_of(oven, "en/hardware")
    assert list(findings) == ["wait_for_heat", "follow_missing_pointer", "read_hardware"]
    assert "in wait_for_heat() at src/hardware.c" in findings["wait_for_heat"]
    assert findings["read_hardware"].endswith("the address 0x0800fc00")


def test_stubs_return_zero_replace_nothing_and_idle_patterns_are_told_of(oven):
    patterns = '"HAL_*", "adc_*", "on_door", "System*", "fwrite", "HAL_Defined"'
    oven.append(CONFIG, f"stubs = [{patterns}]\n")
    for command in ("update", "check"):
        ran = oven.run(command, "en/hardware/boot_*")
        assert ran.status == 0, ran.out
        assert re.findall(r"c.stubs has '(.*)', which matches no", ran.err) == [
            "fwrite",
            "HAL_Defined",
        ]
    first, second = goldframe.load(oven.root), goldframe.load(oven.root)
    assert [first.lib.boot(), second.lib.boot(), first.lib.boot()] == [7, 7, 8]
    assert first.lib.has_curve() == 0


def test_crash_in_an_app_whose_screen_is_watched_names_its_line(oven):
    oven.edit(CONFIG, 'layout = "pages"', 'layout = "pages"\nbuffer = "pixels"')
    oven.append(CONFIG, 'stubs = ["svc_ticks"]\n')
    oven.write("src/svc.c", SUPERVISED)
    oven.append("src/oven.h", "int ticks_per_turn(void);\n")
    oven.write(
        "scenes/svc.py",
        "from goldframe import scene\n@scene\ndef uses_svc(app): app.lib.ticks_per_turn()\n",
    )
    assert " in ticks_per_turn() at src/svc.c:3" in crashes_of(oven, "en/svc")["svc"]


def test_memory_is_fresh_for_each_scene_and_there_before_constructors(oven):
    oven.append(CONFIG, f'stubs = ["HAL_Init"]\n{MEMORY}')
    oven.append("src/hardware.c", EARLY)
    oven.append("src/oven.h", "int HAL_Early(void);\n")
    oven.write("scenes/flash.py", READING)
    oven.write("settings.bin", "\x09\x08")
    assert oven.run("update", "en/flash").status == 0
    oven.write("settings.bin", "\x09\x07")
    assert oven.kinds("check", "en/flash") == {"crash"}


def test_pythons_heap_is_not_among_a_devices_addresses(oven):
    oven.append(CONFIG, WHERE_A_HEAP_MAY_BE)
    assert oven.run("update", "en/hardware/uses_read_hardware").status == 0


def test_load_works_or_says_how_to_start_python_so_that_it_does(oven):
    def load(*python):
        code = "import goldframe; print(goldframe.load().lib.read_hardware())"
        return subprocess.run([*python, "-c", code], cwd=oven.root, capture_output=True, text=True)

    oven.append(CONFIG, WHERE_A_HEAP_MAY_BE)
    if (ran := load(sys.executable)).returncode:
        ran = load(*shlex.split(ran.stderr.partition("unless run as: ")[2]))
    assert ran.stdout == "0\n", ran.stderr


@pytest.mark.parametrize(
    ("table", "line", "cause"),
    [
        ("start = 0\nsize = 4", 1, "memory.start must be from 0x10000"),
        ("start = 0x20000\nsize = 0", 2, "memory.size must be from 1"),
        ("start = 0x20000\nsize = 4\nfill = 256", 3, "memory.fill must be one byte"),
        ("start = 0x20000\nsize = 0x20000000\nfill = 1", 3, "at most 64 MiB"),
        ('start = 0x20000\nsize = 4\nfile = "src/oven.h"', 3, "but size is only 0x4"),
        ('start = 0x20000\nfile = "src/oven.bin"', 2, "does not exist"),
    ],
)
def test_bad_memory_is_refused_at_its_own_line(oven, table, line, cause):
    oven.append(CONFIG, "[[memory]]\nstart = 0x08000000\nsize = 4\nfill = 1\n[[memory]]\n")
    before = oven.read(CONFIG).count("\n")
    oven.append(CONFIG, table)
    said = oven.refusal()
    assert f"{CONFIG}:{before + line}:" in said
    assert cause in said


@pytest.mark.slow
def test_memory_that_is_taken_is_refused(oven, monkeypatch):
    """AddressSanitizer keeps its own records there."""
    monkeypatch.setenv("CFLAGS", "-fsanitize=address")
    oven.append(CONFIG, "[[memory]]\nstart = 0xe0000000\nsize = 0x1000\n")
    assert re.search("memory at 0xe0000000 cannot be mapped.* that uses it$", oven.refusal())


@pytest.mark.slow
def test_constructor_that_uses_an_undefined_name_or_crashes_is_named(oven):
    oven.append("src/hardware.c", EARLY.replace("SETTINGS[0] + HAL_Init()", "HAL_Init() / early"))
    said = crashes_of(oven, "en/hardware/uses_print_much")["print_much"]
    assert re.match(r"used HAL_Init, .* SIGFPE .* in read_early\(\) at src/hardware.c", said)
