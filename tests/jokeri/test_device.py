"""tools/device.py: Jokeri holds its limits on a Cortex-M4, and the tool can tell if not."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from cortex import FAP, ROOT
from cortex.emulator import Emulator
from cortex.exports import read_exports, unexported
from cortex.games import play_pulka
from cortex.image import place
from cortex.report import Report
from cortex.scenes import compare_scenes
from cortex.stack import stack_bound
from cortex.toolchain import Fap, build_fap, compile_all, imports_of, link
from cortex.twin import Diverged, Twin
from cortex.whole_app import run_whole_app
from goldframe import CannotRun
from simulator.machine import Crash

TABLE = """entry,status,name,type,params
Version,+,87.1,,
Header,+,qsort,,
Function,+,memcpy,void*,"void*, const void*, size_t"
Function,+,__wrap_snprintf,int,"char*, size_t, const char*, ..."
Function,-,qsort,void,"void*, size_t, size_t, __compar_fn_t"
"""


def device(*arguments, **variables):
    command = [sys.executable, ROOT / "tools/device.py", *arguments]
    return subprocess.run(command, env=os.environ | variables, capture_output=True, text=True)


def test_without_the_compiler_it_says_how_to_get_it(tmp_path):
    done = device("--json", PATH=str(tmp_path))
    assert (done.returncode, done.stdout) == (2, "")
    assert "apt install gcc-arm-none-eabi libnewlib-arm-none-eabi" in done.stderr


def test_only_a_plus_row_of_a_function_or_variable_is_exported(tmp_path):
    (tmp_path / "table.csv").write_text(TABLE)
    exports = read_exports(tmp_path / "table.csv")
    assert unexported(["memcpy", "qsort", "snprintf", "time"], exports) == ["qsort", "time"]


@pytest.mark.parametrize("contents", [None, b"", b"a,b\n1,2\n", b"\xff\xfe"])
def test_a_table_that_is_none_cannot_pass(tmp_path, contents):
    if contents is not None:
        (tmp_path / "table.csv").write_bytes(contents)
    with pytest.raises(CannotRun, match=r"table\.csv"):
        read_exports(tmp_path / "table.csv")


@pytest.mark.parametrize("name", Report().limits)
def test_a_figure_one_over_its_limit_is_a_fault(name):
    report = Report(stack_size=8192)
    for excess in (0, 1):
        setattr(report, name, report.limits[name] + excess)
        report.judge()
        assert [fault.split()[0] for fault in report.faults] == [name] * excess


@pytest.fixture
def arm():
    pytest.importorskip("unicorn")
    if not shutil.which("arm-none-eabi-gcc"):
        pytest.skip("needs gcc-arm-none-eabi and libnewlib-arm-none-eabi")


@pytest.mark.slow
@pytest.mark.usefixtures("arm")
def test_jokeri_draws_its_goldens_on_the_cortex_m4_within_its_limits():
    table = os.environ.get("API_SYMBOLS")
    done = device("--json", *(["--api-symbols", table] if table else []))
    assert done.returncode < 2, done.stderr
    report = json.loads(done.stdout)
    assert (report["faults"], done.returncode) == ([], 0)
    assert report["identical"] == report["frames"] > 400
    assert report["pulka_identical"]
    assert report["hard_decisions"] >= 90
    assert report["unexported"] == ([] if table else None)
    # The bound lacks the C library's small frames, and a run may miss the deepest path.
    assert abs(report["peak_stack_bytes"] - report["stack_bound_bytes"]) < 512


@pytest.mark.slow
@pytest.mark.usefixtures("arm")
def test_code_that_does_otherwise_on_the_device_is_caught(tmp_path):
    fap = shutil.copytree(FAP, tmp_path / "fap")
    for name, old, new in [
        ("ui/screens/about.c", "#define NAME_HEIGHT 11", "#define NAME_HEIGHT 13"),
        ("gfx/wrap.c", "#define REPLACEMENT_CHARACTER 0xFFFD", "#define REPLACEMENT_CHARACTER '?'"),
        ("game/shuffle.c", "0x9E3779B9u", "0x9E3779BBu"),
        ("save/save.c", "0xEDB88320", "0xEDB88321"),
    ]:
        source = (fap / name).read_text(encoding="utf-8")
        assert old in source
        (fap / name).write_text(source.replace(old, new), encoding="utf-8")
    built = build_fap(fap, "release", tmp_path / "build")
    image = place(built.elf)
    twin = Twin(Emulator(image))

    patterns = ("en/about", "en/splash", "en/specimen/missing_glyph", "en/specimen/small")
    scenes = compare_scenes(twin, built, tmp_path / "specimens", *patterns)
    assert (scenes.frames, scenes.identical) == (4, 2)
    assert [fault.split("/")[1] for fault in scenes.faults] == ["about", "specimen"]
    with pytest.raises(Diverged, match="another state"):
        play_pulka(twin, seed=1)
    with pytest.raises(Diverged, match="other files"):
        run_whole_app(image, FAP)


def built(folder, source):
    (folder / "app.c").write_text(source)
    objects = compile_all([folder / "app.c"], FAP, "release", folder / "build")
    return Fap(link(objects, "app", folder / "app.elf"), {"app.c": objects[0]})


@pytest.mark.slow
@pytest.mark.usefixtures("arm")
class TestSmallPrograms:
    def test_a_warning_is_an_error(self, tmp_path):
        with pytest.raises(CannotRun, match="unused parameter"):
            built(tmp_path, "int app(int unused) { return 0; }")

    def test_what_only_c23_allows_is_refused_as_by_ufbt(self, tmp_path):
        with pytest.raises(CannotRun, match="error"):
            built(tmp_path, "int app(void) { return 1'000; }")

    def test_imports_are_what_libgcc_does_not_supply(self, tmp_path):
        source = '#include <stdlib.h>\nint app(long long a) { return a / atol("1"); }'
        assert imports_of(built(tmp_path, source).elf) == ["atol"]

    def test_constants_and_zeroed_data_count_as_loaded(self, tmp_path):
        source = "const char a[3000] = {1}; char b[5000]; int app(int i) { return a[i] + b[i]; }"
        assert 8000 < built(tmp_path, source).loaded_bytes < 8100

    def test_instructions_of_either_width_are_counted_exactly(self, tmp_path):
        loop = r'"1: add.w r1, r1, #1\n subs r0, #1\n bne 1b\n bx lr"'
        fap = built(tmp_path, f"__attribute__((naked)) void app(void) {{ __asm({loop}); }}")
        emulator = Emulator(place(fap.elf))
        assert (
            emulator.call("app", 1001).instructions - emulator.call("app", 1).instructions == 3000
        )

    def test_stack_is_measured_and_bounded_through_a_pointer(self, tmp_path):
        fap = built(
            tmp_path,
            """static int deep(int i) { volatile char a[2000]; a[0] = i; return a[0]; }
            int (*volatile pointer)(int) = deep;
            int app(int i) { return pointer(i) + 1; }""",
        )
        emulator = Emulator(place(fap.elf))
        assert emulator.call("app", 1).value == 2
        assert 2000 < emulator.stack_used("app") <= stack_bound(fap, "app") < 2050

    def test_recursion_has_no_bound(self, tmp_path):
        fap = built(tmp_path, "int app(int n) { return n < 2 ? n : app(n - 1) ^ app(n - 2) * 3; }")
        with pytest.raises(CannotRun, match="app is recursive"):
            stack_bound(fap, "app")

    @pytest.mark.parametrize(
        ("body", "complaint"), [("return *p;", "UNMAPPED"), ("(void)p; for(;;) {}", "not end")]
    )
    def test_a_bad_pointer_or_an_endless_loop_is_a_crash(self, tmp_path, body, complaint):
        fap = built(tmp_path, f"int app(int* p) {{ {body} }}")
        with pytest.raises(Crash, match=f"in app: .*{complaint}"):
            Emulator(place(fap.elf)).call("app", 0)
