import os
import shutil
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

import goldframe
from goldframe.codegen.cache import load_tables
from goldframe.config.read import read_config
from goldframe.devices.kinds import build_device
from tests.goldframe.support.dial import COMMANDS, Dial
from tests.goldframe.support.foreign_apps import copy_of, crashes_of
from tests.goldframe.support.kettle import SCREENS, Kettle
from tests.goldframe.support.projects import copy_jokeri

pytestmark = pytest.mark.slow
ROOT = Path(__file__).parents[3]
ZIGLANG = pytest.param("ziglang", marks=pytest.mark.wide)  # it first builds a C runtime


@pytest.fixture(params=["gcc", "clang", ZIGLANG])
def compiler(request, monkeypatch, tmp_path):
    """ziglang is not named: it has to be found, for want of any other."""
    if request.param == "ziglang":
        monkeypatch.delenv("CC", raising=False)
        monkeypatch.setenv("PATH", str(tmp_path / "nothing"))
    else:
        monkeypatch.setenv("CC", request.param)
    return request.param


def without_cache(app):
    shutil.rmtree(app / ".goldframe", ignore_errors=True)
    return app


@pytest.mark.wide
@pytest.mark.parametrize("compiler", ["clang", "ziglang"], indirect=True)
def test_jokeri_has_the_same_frames(compiler, tmp_path):
    """As its goldens, which `make check` holds to the default compiler."""
    jokeri = without_cache(copy_jokeri(tmp_path / "jokeri"))
    report = jokeri.run("check", "--json").json
    assert (report["ok"], report["not_checked"]) == (True, [])
    assert report["frames"] == len(list((ROOT / "goldens").rglob("*.png")))


def test_example_has_the_same_frames_and_edits_and_asserts_count(compiler, tmp_path):
    kettle = without_cache(Kettle(tmp_path / "kettle"))
    assert kettle.findings() == []
    libraries = [path.read_bytes() for path in (kettle / ".goldframe").rglob("*.so")]
    assert [b"clang version" in each for each in libraries] == [compiler != "gcc"] * 3
    header = (kettle / "src/oled.h").stat()
    kettle.edit("src/oled.h", "OLED_LINE 8", "OLED_LINE 7")
    os.utime(kettle / "src/oled.h", ns=(header.st_atime_ns, header.st_mtime_ns))
    assert "changed" in kettle.kinds()
    kettle.edit(SCREENS, "if(kettle.is_empty)", "assert(!kettle.cups); if(kettle.is_empty)")
    kettle.edit(SCREENS, "#define", "#include <assert.h>\n#define")
    assert "!kettle.cups" in kettle.only("crash", "check", "en/home/cold")["message"]


@pytest.mark.parametrize("compiler", ["clang", ZIGLANG], indirect=True)
def test_headers_and_hardware_are_taken_as_gcc_takes_them(compiler, tmp_path):
    board = copy_of("headers", tmp_path)
    crashes = crashes_of(board)
    assert "nothing" not in crashes
    for use, name in {"main": "HAL_Init10", "read": "SystemCoreClock"}.items():
        assert crashes[use].startswith(f"used {name},")
    assert "scenes cannot use Spaced" in crashes["spaced"]
    app = goldframe.load(board.root)
    assert (app.lib.square(3), app.lib.CELLS, app.lib.call_own_names()) == (9, 88, 102)
    assert app.lib.last_of_nested(app.ffi.new("Nested *", {"last": 7})) == 7


def test_flags_of_a_firmware_build_are_followed(tmp_path, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-Os -flto -fshort-enums -funsigned-char -ffunction-sections")
    board = copy_of("headers", tmp_path)
    assert crashes_of(board, "uses_read")["read"].startswith("used SystemCoreClock,")
    app = goldframe.load(board.root)
    assert (app.ffi.sizeof("Mode"), app.lib.MODE_BACK, app.lib.square(3)) == (2, -3, 9)


def test_hardware_is_named_under_sanitizers(tmp_path, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-O0 -fsanitize=address,undefined")
    crashes = crashes_of(copy_of("headers", tmp_path), "uses_nothing", "uses_call")
    assert list(crashes) == ["call"]
    assert crashes["call"].startswith("used HAL_SPI_Transmit,")


def test_missing_compiler_offers_ziglang(kettle, monkeypatch):
    site = str(Path(find_spec("ziglang").origin).parents[1])
    monkeypatch.setattr(sys, "path", [folder for folder in sys.path if folder != site])
    monkeypatch.delenv("CC", raising=False)
    monkeypatch.setenv("PATH", str(kettle / "nothing"))
    said = kettle.refusal()
    assert "no C compiler was found" in said
    assert "-m pip install ziglang" in said


def test_coverage_finds_the_same_gap_or_says_why_not(compiler, tmp_path):
    kettle = without_cache(Kettle(tmp_path / "kettle"))
    unreached = "if(kettle.cups == 99)\n        kettle.cursor = 1;\n    if(kettle.is_empty)"
    line = kettle.edit(SCREENS, "if(kettle.is_empty)", unreached)
    if compiler == "ziglang":
        assert "ziglang cannot count" in kettle.refusal("coverage")
    else:
        gaps = {(f["file"], f["line"]) for f in kettle.findings("coverage")}
        assert (SCREENS, line + 1) in gaps


@pytest.mark.wide
def test_of_hundreds_of_files_only_the_changed_one_is_compiled(tmp_path):
    scale = copy_of("scale", tmp_path)
    for n in range(300):
        body = f"void hal{n}(void); int part{n}(int on) {{ if(on) hal{n}(); return {n}; }}"
        scale.write(f"src/part{n}.c", body)
    scale.append("src/scale.h", "int part299(int on);\n")
    assert scale.run("update").status == 0
    before = set((scale / ".goldframe").rglob("*.o"))
    scale.edit("src/part299.c", "return 299", "return -1")
    assert goldframe.load(scale.root).lib.part299(0) == -1
    assert len(set((scale / ".goldframe").rglob("*.o")) - before) == 1


def version_of(app):
    config = read_config(app.root)
    return build_device(config, load_tables(config)).version


@pytest.mark.parametrize("command", COMMANDS.values(), ids=COMMANDS)
@pytest.mark.wide
def test_build_whose_inputs_are_unknown_is_the_same_twice(command, tmp_path, monkeypatch):
    """A review tells by this that the sources are as they were."""
    dial = Dial.new(tmp_path)
    dial.returns("1")
    dial.append("src/dial.h", "static inline int twice(int n) { return 2 * n; }\n")
    dial.script("cc", f'exec {command} -g "$@"')
    monkeypatch.setenv("CC", str(dial / "cc"))
    monkeypatch.setenv("CFLAGS", "-O0")
    assert version_of(dial) == version_of(dial)


def test_random_name_of_a_temporary_file_does_not_make_another_build(tmp_path, monkeypatch):
    """The script gives gcc's temporary files the names that chance could."""
    renamed = 'gcc "$@" 2>&1 | sed -E "s,/cc[[:alnum:]]{6}[.],/$NAME.,g"'
    dial, versions = Dial.new(tmp_path), set()
    dial.returns("1")
    dial.script("cc", f'case "$*" in *-###*) {renamed};; *) exec gcc "$@";; esac')
    monkeypatch.setenv("CC", str(dial / "cc"))
    monkeypatch.setenv("CFLAGS", "-O0")
    for name in ("ccXyZqrs", "cc12ab9f"):
        monkeypatch.setenv("NAME", name)
        versions.add(version_of(dial))
    assert len(versions) == 1
