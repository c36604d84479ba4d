"""Which calls a hook sees, what it refuses, and whose lines are named."""

import sys

import pytest

from tests.goldframe.support.foreign_apps import copy_of

HOOKS, APP, LCD = "test/hooks.c", "src/meter.c", "lib/lcd.c"


def add_hook(meter, result, name, parameters, body=""):
    meter.append(HOOKS, f"GF_HOOK({result}, {name}, ({parameters})) {{ {body} }}\n")
    return meter.line(HOOKS, f"GF_HOOK({result}, {name}, ({parameters})) {{ {body} }}")


def test_changed_pixels_name_the_apps_line_though_nothing_hooks_the_call(meter):
    line = meter.edit(APP, "lcd_box(x, y, w, h, mode)", "lcd_box(x, y, w + 1, h, mode)")
    finding = meter.only("changed")
    assert (finding["file"], finding["line"]) == (APP, line)
    assert finding["message"] == f"3 pixels differ in 40,28..40,30, drawn by {APP}:{line}"


def test_long_literal_is_reported_where_it_is_written(meter):
    line = meter.edit(APP, '"Sure?"', '"Are you really quite sure?"')
    finding = meter.only("overflow")
    assert (finding["file"], finding["line"]) == (APP, line)


def test_screens_in_the_librarys_own_file_are_named(meter):
    meter.append("lib/lcd.h", "void help(int index, int key);\n")
    meter.append(
        LCD, 'void about(int index, int key) {\n    lcd_centred(0, key ? "" : __func__);\n'
    )
    meter.append(LCD, "    lcd_number(120, 8, 1234);\n}\n")
    meter.append(LCD, "void help(int index, int key) { about(index, key); }\n")
    meter.add_scenes("about", "@scene\ndef first(app):\n    app.lib.help(0, 0)")
    finding = meter.only("overflow")
    assert (finding["file"], finding["line"]) == (LCD, meter.line(LCD, "1234"))


def test_config_may_say_which_files_are_the_library(meter):
    meter.write("src/widgets.c", '#include "lcd.h"\nvoid field(int n) { lcd_number(120, 0, n); }\n')
    line = meter.edit(APP, "lcd_box(x, y, w, h, mode);", "void field(int); field(1234);")
    assert meter.only("overflow")["file"] == "src/widgets.c"
    meter.append("goldframe.toml", 'library = ["lib/*", "src/widgets.c"]\n')
    finding = meter.only("overflow")
    assert (finding["file"], finding["line"]) == (APP, line)


def test_each_copy_of_a_static_inline_function_is_hooked_and_goes_on_as_itself(meter):
    meter.append("lib/lcd.h", "static inline int count(void) { static int n; return ++n; }\n")
    meter.append("src/meter.h", "int count_here(void), count_there(void);\n")
    meter.append(APP, "int count_here(void) { return count(); }\n")
    meter.append(LCD, "int count_there(void) { return count(); }\n")
    add_hook(meter, "int", "count", "void", "return 10 * GF_REAL(count)();")
    calls = "app.lib.count_here(), app.lib.count_here(), app.lib.count_there()"
    meter.add_scenes("count", f"@scene\ndef all(app):\n    assert ({calls}) == (10, 20, 10)")
    assert meter.kinds() == {"missing"}


def test_two_hooks_on_one_function_both_see_it(meter):
    hook = 'GF_HOOK(void, lcd_text, (int x, int y, const char* s)) { GF_REAL(lcd_text)(x, y, "");}'
    meter.write("test/more.c", f'#include "gf_hook.h"\n{hook}\n')
    report = meter.run("check", "--json").json
    assert ([f["kind"] for f in report["findings"]], report["warnings"]) == (["changed"], [])


def test_function_that_is_only_inline_still_has_a_definition(meter):
    meter.append("lib/lcd.h", "inline int twice(int n) { return 2 * n; }\n")
    meter.edit(APP, "lcd_box(x, y, w, h, mode)", "lcd_box(x, y, twice(w / 2), h, mode)")
    meter.edit(LCD, "column < x + w;", "column < x + twice(w) / 2;")
    assert meter.findings() == []


@pytest.mark.parametrize(
    ("app", "hook", "reason"),
    [
        ("", ("void", "lcd_txet", "void"), "has a function of that name; did you mean lcd_text?"),
        ("", ("void", "lcd_box", "int x"), "the hook is void(int), but the app has void(int, int,"),
        ("", ("void", "lcd_number", "int x, char y, int n"), "the hook is void(int, char, int)"),
        ("void send(void); void f(void) { send(); }", ("void", "send", "void"), "define it"),
        (
            "static void plot(int x, int y, LcdMode m) {} void f(void) { plot(0, 0, 0); }",
            ("void", "plot", "int x, int y, LcdMode m"),
            "it could be void(int, int, integer) at lib/lcd.c:10 and",
        ),
        (
            "__attribute__((always_inline)) static inline void dot(void) { lcd_clear(); }\n"
            "void f(void) { dot(); }",
            ("void", "dot", "void"),
            "the compiler must inline it at src/meter.c:",
        ),
    ],
    ids=["misspelt", "too_few", "too_narrow", "undefined", "ambiguous", "always_inline"],
)
def test_hook_that_could_miss_or_garble_a_call_stops_the_run(meter, app, hook, reason):
    meter.append(APP, app)
    line = add_hook(meter, *hook)
    said = meter.refusal()
    assert f"{HOOKS}:{line}: {hook[1]} cannot be hooked: " in said and reason in said


def test_hook_that_no_scene_reaches_is_reported_unless_scenes_were_left_out(meter):
    meter.edit("scenes/home.py", "    app.lib.show_printed", "    # ")
    [warning] = meter.run("check", "--json").json["warnings"]
    line = meter.line(HOOKS, "lcd_put, (")
    assert (warning["kind"], warning["file"], warning["line"]) == ("hook", HOOKS, line)
    assert "no scene calls lcd_put" in warning["message"]
    assert meter.run("check", "en/home/*", "--json").json["warnings"] == []


@pytest.fixture
def unnamed(meter):
    """Its scene returns the framebuffer, which the config does not name."""
    meter.edit("goldframe.toml", 'buffer = "pixels"\n', "")
    meter.append("lib/lcd.h", "uint8_t* lcd_pixels(void);\n")
    meter.append(LCD, "uint8_t* lcd_pixels(void) { return pixels; }\n")
    meter.append(LCD, "uint8_t logo[sizeof pixels] = {1};\n")
    steps = "show_number(120, 12)", "show_label(0, 0, b'Over it')"
    meter.append("scenes/home.py", "".join(f"    app.lib.{step}\n" for step in steps))
    meter.append("scenes/home.py", "    app.lib.show_value(9, 2, b'X')\n")
    meter.append("scenes/home.py", "    return app.lib.lcd_pixels()")
    return meter


def test_only_blank_array_of_the_screens_size_is_watched_unnamed(unnamed):
    report = unnamed.run("fit", "--json").json
    assert {finding["kind"] for finding in report["findings"]} == {"overflow", "collision"}
    assert "collision" not in [each["check"] for each in report["not_checked"]]


def test_without_a_buffer_sizes_are_checked_and_collisions_are_said_not_to_be(unnamed):
    unnamed.append(LCD, "uint8_t second_buffer[sizeof pixels];\n")
    report = unnamed.run("fit", "--json").json
    assert [finding["line"] for finding in report["findings"]] == [unnamed.line(APP, "/* number")]
    assert {"check": "collision", "reason": "no screen.buffer"} in report["not_checked"]


def test_plain_state_needs_no_buffer_and_explore_finds_a_hooked_collision(meter):
    meter.edit("goldframe.toml", 'buffer = "pixels"\n', "")
    functions = 'start = "start"\nrender = "render"\nkey = "key"\nkeys = ["left"]\n'
    meter.append("goldframe.toml", f'[state]\ntype = "Meter"\n{functions}')
    meter.append(
        "src/meter.h",
        "typedef struct { uint8_t x; } Meter; void key(Meter* m, uint8_t key);\n"
        "void start(Meter* m, uint8_t language, uint32_t seed);\n"
        "void render(const Meter* m, uint8_t* to);\n",
    )
    meter.edit(LCD, "static uint8_t pixels[LCD_WIDTH * LCD_HEIGHT / 8]", "uint8_t* pixels")
    meter.edit(LCD, "sizeof pixels", "LCD_WIDTH * LCD_HEIGHT / 8")
    meter.append(
        APP,
        "void start(Meter* m, uint8_t language, uint32_t seed) { m->x = 40; }\n"
        "void key(Meter* m, uint8_t key) { m->x -= 5 * (m->x > 20); }\n"
        "void render(const Meter* m, uint8_t* to) { extern uint8_t* pixels; pixels = to;\n"
        'lcd_clear(); show_label(0, 0, "Volts"); show_value(m->x, 0, "12"); }\n',
    )
    finding = meter.only("collision", "explore", "--games", "1")
    assert finding["line"] == meter.line(APP, "/* label") and "range(3)" in finding["scene"]


def test_coverage_counts_the_apps_lines_and_not_the_librarys_or_the_hooks(meter):
    meter.write("src/sums.c", "int sum(int a, int b) { return a + b; }\n")
    meter.write("src/never.c", '#include "lcd.h"\nvoid never(void) {\n    lcd_clear();\n}\n')
    report = meter.run("coverage", "--json").json
    assert report["files"] == [APP, "src/never.c"]
    firsts = [finding["line"] for finding in report["findings"] if finding["file"] == APP]
    assert firsts == [meter.line(APP, f"void show_{name}") for name in ("label", "through")]


@pytest.mark.slow
@pytest.mark.parametrize(  # ziglang first builds libc++, which takes minutes
    "compiler", ["gcc", "clang", pytest.param("{python} -m ziglang cc", marks=pytest.mark.wide)]
)
def test_virtual_and_overloaded_methods_are_hooked(tmp_path, monkeypatch, compiler):
    monkeypatch.setenv("CC", compiler.format(python=sys.executable))
    sign = copy_of("sign", tmp_path)
    found = [(f["kind"], f["text"], f["file"], f["line"]) for f in sign.findings("fit")]
    text, dashes = (sign.line("sign.cpp", f"/* {name}") for name in ("text", "dashes"))
    assert found == [
        ("overflow", "Open all day and night", "sign.cpp", text),
        ("overflow", "-" * 17, "sign.cpp", dashes),
        ("collision", "Open", "sign.cpp", text),
    ]


@pytest.mark.slow
@pytest.mark.wide
def test_clang_gives_the_same_frames_and_lines_for_c(meter, monkeypatch):
    monkeypatch.setenv("CC", "clang")
    line = meter.edit(APP, "lcd_title(text);", "lcd_title(text); lcd_number(120, 8, 12);")
    assert [(f["kind"], f["line"]) for f in meter.findings()] == [
        ("overflow", line),
        ("changed", line),
    ]
