import os
import shutil

import pytest

import goldframe
from tests.goldframe.support.kettle import SCREENS, Kettle


def test_compile_error_is_shown_as_the_compiler_gave_it(kettle):
    line = kettle.edit(SCREENS, "draw_title(STR_MENU_TITLE);", "draw_title(NO_SUCH_KEY);")
    said = kettle.refusal()
    assert f"{SCREENS}:{line}:" in said
    assert "NO_SUCH_KEY" in said


def test_missing_compiler_says_how_to_get_one(kettle, monkeypatch):
    monkeypatch.setenv("CC", "no-such-cc")
    said = kettle.refusal()
    assert "no-such-cc" in said
    assert "apt install gcc" in said


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        (SCREENS, "{4, 58,", "{5, 58,"),
        ("src/oled.h", "OLED_LINE 8", "OLED_LINE 7"),
        ("scenes/home.py", "= 94", "= 95"),
        ("locale/de.po", "Kochen", "Kuchen"),
        ("tiny.bdf", "BITMAP\n40\nA0\nE0", "BITMAP\nE0\nA0\nE0"),
    ],
)
def test_edit_that_keeps_size_and_time_is_seen(kettle, file, old, new):
    assert kettle.findings() == []
    status = (kettle / file).stat()
    kettle.edit(file, old, new)
    os.utime(kettle / file, ns=(status.st_atime_ns, status.st_mtime_ns))
    assert "changed" in kettle.kinds()


def test_changed_define_is_seen(kettle):
    kettle.edit(SCREENS, "{4, 58,", "{LEFT, 58,")
    kettle.edit("goldframe.toml", "[c]", '[c]\ndefines = ["LEFT=4"]')
    assert kettle.findings() == []
    kettle.edit("goldframe.toml", "LEFT=4", "LEFT=5")
    assert kettle.kinds() == {"changed"}


def test_new_header_that_hides_an_old_one_is_seen(kettle):
    kettle.write("far/margin.h", "#define LEFT 4\n")
    kettle.edit("goldframe.toml", '["generated"]', '["generated", "far"]')
    kettle.edit(SCREENS, "{4, 58,", "{LEFT, 58,")
    kettle.edit(SCREENS, "#define", '#include "margin.h"\n#define')
    assert kettle.findings() == []
    kettle.write("src/margin.h", "#define LEFT 5\n")
    assert kettle.kinds() == {"changed"}


def test_only_what_changed_is_compiled_again(kettle):
    before = set((kettle / ".goldframe").rglob("*.o"))
    kettle.edit(SCREENS, "{4, 58,", "{5, 58,")
    kettle.run("check")
    assert len(set((kettle / ".goldframe").rglob("*.o")) - before) == 1


@pytest.mark.slow
def test_runs_at_once_share_a_cold_cache(kettle):
    shutil.rmtree(kettle / ".goldframe")
    runs = [kettle.start("goldframe", command) for command in ("check", "update", "check")]
    assert [(run.communicate()[1], run.returncode) for run in runs] == [("", 0)] * 3
    assert kettle.findings() == []


def test_odd_path_plain_locale_and_a_pipe(tmp_path):
    kettle = Kettle(tmp_path / "ჩემი ჩაიდანი #1 $x")
    kettle.translate("Kochen", "Kochen წყალი")
    ran = kettle.spawn("goldframe", "check", LC_ALL="C", PYTHONUTF8="0", PYTHONCOERCECLOCALE="0")
    assert (ran.status, ran.err) == (1, "")
    assert "U+10EC GEORGIAN LETTER CIL" in ran.out
    assert "\x1b" not in ran.out


def test_header_with_bool_packed_and_system_types_is_declared(kettle):
    kettle.append(
        "src/kettle.h",
        "#include <stdbool.h>\n#include <time.h>\n"
        "typedef struct __attribute__((packed)) { char a; int b; } Tight;\n",
    )
    kettle.add_c("bool is_seven(Tight* t, time_t when)", "return t->b == 7 && when;")
    app = goldframe.load(kettle.root)
    assert app.ffi.sizeof("Tight") == 5
    assert app.lib.is_seven(app.ffi.new("Tight *", {"b": 7}), 1) is True


def test_each_loaded_app_has_its_own_globals(kettle):
    first, second = goldframe.load(kettle.root), goldframe.load(kettle.root, lang="de")
    first.lib.kettle.cups = 9
    assert (second.lib.kettle.cups, second.lang_index) == (2, 1)


def test_function_of_an_app_that_nothing_holds_can_be_called(kettle):
    """In a script, since an assert here would hold every part of the expression."""
    kettle.add_c("int seven(void)", "return 7;")
    kettle.write("script.py", "import goldframe\nprint(goldframe.load().lib.seven())")
    assert kettle.spawn("script") == (0, "7\n", "")


@pytest.mark.parametrize("header", ["local.h", "board/local.h"])
def test_new_header_that_has_include_looks_for_is_seen(kettle, header):
    choice = f'#if __has_include("{header}")\n#define LEFT 5\n#else\n#define LEFT 4\n#endif\n'
    kettle.write("src/board/README", "")
    kettle.write(SCREENS, choice + kettle.read(SCREENS).replace("{4, 58,", "{LEFT, 58,"))
    assert kettle.findings() == []
    kettle.write(f"src/{header}", "")
    assert kettle.kinds() == {"changed"}


def test_missing_header_names_the_setting(kettle):
    kettle.append(SCREENS, '#include "stm32f4xx_hal.h"\n')
    said = kettle.refusal()
    assert "stm32f4xx_hal.h" in said
    assert "c.include" in said


def test_warning_is_passed_on_when_its_file_is_compiled(kettle):
    kettle.append(SCREENS, "#warning mind the gap\n")
    first, second = kettle.run("check", "--json"), kettle.run("check", "--json")
    assert f"{SCREENS}:{kettle.line(SCREENS, '#warning')}:" in first.err
    assert (first.status, first.json, second.err) == (0, second.json, "")


def test_flood_of_warnings_is_cut_short(kettle):
    kettle.append(SCREENS, "#warning again\n" * 200)
    *shown, last = kettle.run("check").err.splitlines()
    assert len(shown) == 40
    assert last.endswith("more lines of warnings)")


def test_damaged_cache_of_bytecode_is_made_again(kettle):
    assert kettle.findings() == []
    kept = list((kettle / ".goldframe/build/bytecode").iterdir())
    for path in kept:
        path.write_bytes(path.read_bytes()[:-40])
    assert kept
    assert kettle.findings() == []


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("sketch.ino", "void setup() {}", "sketch.ino: is no source that the compiler knows"),
        ("startup.S", ".syntax unified\n.thumb\n", "Assembly for the device does not build"),
    ],
)
def test_source_that_cannot_be_built_here_is_refused_with_the_cause(kettle, name, text, cause):
    kettle.write(name, text)
    kettle.edit("goldframe.toml", "sources = [", f'sources = ["{name}", ')
    assert cause in kettle.refusal()
