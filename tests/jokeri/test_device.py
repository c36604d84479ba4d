"""tools/device.py: Jokeri holds its limits on a Cortex-M4, and the tool can tell if not."""

import json
import os
import shutil
import subprocess
import sys

import pytest

from cortex import FAP, ROOT
from cortex.calls import Calls
from cortex.exports import read_exports, unexported
from cortex.games import play_pulka
from cortex.report import Report
from cortex.rig import parts_of
from cortex.scenes import compare_scenes
from cortex.stack import stack_bound
from cortex.twin import Diverged, Twin
from cortex.whole_app import run_whole_app
from goldframe import CannotRun
from goldframe.devices.interface import Halted
from miniature.build import build_app, imports_of, loaded_bytes_of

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


@pytest.mark.slow
def test_jokeri_draws_its_goldens_on_the_cortex_m4_within_its_limits(flipper_sdk):
    table = os.environ.get("API_SYMBOLS")
    done = device(
        "--json", "--cache", flipper_sdk.cache, *(["--api-symbols", table] if table else [])
    )
    assert done.returncode < 2, done.stderr
    report = json.loads(done.stdout)
    assert (report["faults"], done.returncode) == ([], 0)
    assert report["identical"] == report["frames"] > 400
    assert report["pulka_identical"]
    assert report["hard_decisions"] >= 90
    assert report["state_bytes"] > 2000
    assert report["callback_stack_bytes"] > 0
    assert report["unexported"] == ([] if table else None)
    # The bound lacks the C library's small frames, and a run may miss the deepest path.
    assert abs(report["peak_stack_bytes"] - report["stack_bound_bytes"]) < 512


@pytest.mark.slow
def test_code_that_does_otherwise_on_the_device_is_caught(tmp_path, flipper_sdk):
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
    cache = flipper_sdk.cache
    built = build_app(fap, cache)
    twin = Twin(Calls(built, cache))

    patterns = ("en/about", "en/splash", "en/specimen/missing_glyph", "en/specimen/small")
    scenes = compare_scenes(twin, built, tmp_path / "specimens", cache, *patterns)
    assert (scenes.frames, scenes.identical) == (4, 2)
    assert [fault.split("/")[1] for fault in scenes.faults] == ["about", "specimen"]
    with pytest.raises(Diverged, match="another state"):
        play_pulka(twin, seed=1)
    with pytest.raises(Diverged, match="has not written the pulka"):
        run_whole_app(parts_of(built.file, flipper_sdk.firmware, cache))


@pytest.mark.slow
@pytest.mark.wide
def test_the_tool_for_a_users_firmware_runs_on_the_miniature(tmp_path, flipper_sdk):
    fap = build_app(FAP, flipper_sdk.cache, tmp_path)
    command = [sys.executable, ROOT / "tools/on_firmware.py", flipper_sdk.firmware, fap.file]
    *blits, last = subprocess.check_output(command, text=True).replace(",", "").splitlines()
    by_ink = sorted((int(words[1]), int(words[4])) for words in map(str.split, blits))
    assert len(set(by_ink)) == 4
    assert by_ink[0][1] < by_ink[-1][1]
    assert last.startswith("It saved quit resumed and closed for the loader")


@pytest.mark.slow
class TestSmallPrograms:
    @pytest.fixture(autouse=True)
    def _folders(self, tmp_path, flipper_sdk):
        self.folder, self.cache = tmp_path, flipper_sdk.cache

    def built(self, source):
        (self.folder / "app.c").write_text(source)
        manifest = 'App(appid="app", entry_point="app", stack_size=4096)'
        (self.folder / "application.fam").write_text(manifest)
        return build_app(self.folder, self.cache)

    def test_a_warning_is_an_error(self):
        with pytest.raises(CannotRun, match="unused parameter"):
            self.built("int app(int unused) { return 0; }")

    def test_what_only_c23_allows_is_refused_as_by_ufbt(self):
        with pytest.raises(CannotRun, match="error"):
            self.built("int app(void) { return 1'000; }")

    def test_imports_are_what_libgcc_does_not_supply(self):
        source = '#include <stdlib.h>\nint app(long long a) { return a / atol("1"); }'
        assert imports_of(self.built(source)) == ["atol"]

    def test_constants_and_zeroed_data_count_as_loaded(self):
        source = "const char a[3000] = {1}; char b[5000]; int app(int i) { return a[i] + b[i]; }"
        assert 8000 < loaded_bytes_of(self.built(source)) < 8100

    def test_instructions_of_either_width_are_counted_exactly(self):
        loop = r'"1: add.w r1, r1, #1\n subs r0, #1\n bne 1b\n bx lr"'
        fap = self.built(f"__attribute__((naked)) void app(void) {{ __asm({loop}); }}")
        device = Calls(fap, self.cache)
        assert [device.call("app", n).instructions for n in (1, 1001, 1)] == [4, 3004, 4]

    def test_stack_is_measured_and_bounded_through_a_pointer(self):
        fap = self.built(
            """static int deep(int i) { volatile char a[2000]; a[0] = i; return a[0]; }
            int (*volatile pointer)(int) = deep;
            int app(int i) { return pointer(i) + 1; }""",
        )
        device = Calls(fap, self.cache)
        assert device.call("app", 1).value == 2
        assert 2000 < device.rig.stack_used <= stack_bound(fap, "app") < 2050

    def test_recursion_has_no_bound(self):
        fap = self.built("int app(int n) { return n < 2 ? n : app(n - 1) ^ app(n - 2) * 3; }")
        with pytest.raises(CannotRun, match="app is recursive"):
            stack_bound(fap, "app")

    @pytest.mark.parametrize(
        ("body", "complaint"),
        [("return *p;", "a NULL pointer"), ("(void)p; for(;;) {}", "not end")],
    )
    def test_a_bad_pointer_or_an_endless_loop_is_a_crash(self, body, complaint):
        fap = self.built(f"int app(int* p) {{ {body} }}")
        with pytest.raises(Halted, match=f"{complaint}.* at .*app.c:1"):
            Calls(fap, self.cache).call("app", 0)
