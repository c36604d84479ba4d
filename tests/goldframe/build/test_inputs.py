import pytest

from goldframe.build.compiler import Compiler
from goldframe.run.watch import Tracker
from tests.goldframe.support.dial import COMMANDS, Dial
from tests.goldframe.support.input_changes import CHANGES
from tests.marks import SLOW, WIDE

SLOW_COMPILERS = [pytest.param("clang", marks=SLOW), pytest.param("zig", marks=WIDE)]
QUICK = (
    "header_in_folder_of -isystem",
    "hiding_header_in_new_folder_of -I",
    "header_asked_for_through_a_macro",
    "header_named_with spaces",
    "file_of incbin",
    "response_file_within_another",
    "hiding_library_in_a_new_folder",
)


@pytest.fixture(scope="session")
def built_dials(tmp_path_factory):
    return {name: Dial.new(tmp_path_factory.mktemp(name)) for name in COMMANDS}


@pytest.fixture
def dial(compiler, built_dials, tmp_path, monkeypatch):
    """With the probe compiled, which is most of a cold build."""
    monkeypatch.setenv("CC", COMMANDS[compiler])
    monkeypatch.setenv("CFLAGS", "-O1")  # as the app's; many changes compile the probe again
    if not (built_dials[compiler] / ".goldframe").exists():
        built_dials[compiler].shows()
    return Dial(tmp_path / "dial", built_dials[compiler].root)


@pytest.fixture
def compiler_runs(monkeypatch):
    runs, call = [], Compiler.call

    def counted(self, arguments, **options):
        runs.append(arguments)
        return call(self, arguments, **options)

    monkeypatch.setattr(Compiler, "call", counted)
    return runs


def cases():
    """CI makes every sixth change that is not quick, under one compiler."""
    for number, (name, (_, compilers, unknown)) in enumerate(CHANGES.items()):
        sampled = "clang" if "clang" in unknown or name in QUICK else compilers[0]
        for cc in compilers:
            is_in_ci = cc == sampled and (name in QUICK or number % 6 == 0)
            marks = [] if cc == "gcc" and name in QUICK else SLOW if is_in_ci else WIDE
            yield pytest.param(name, cc, marks=marks)


@pytest.mark.parametrize(("name", "compiler"), list(cases()))
def test_change_is_seen_by_a_warm_check_and_by_watch(
    name, compiler, dial, monkeypatch, compiler_runs
):
    change, _, unknown = CHANGES[name]
    steps, tracker = change(dial, monkeypatch), Tracker(dial.root)
    watched = next(steps) != "unwatched"
    assert dial.shows() == 1
    compiler_runs.clear()
    with tracker.following():
        assert dial.shows() == 1
    assert bool(compiler_runs) == (compiler in unknown), compiler_runs
    assert not tracker.has_changed()
    next(steps, None)
    assert dial.shows() == 2
    assert tracker.has_changed() == watched


@pytest.mark.parametrize("compiler", ["gcc", *SLOW_COMPILERS])
def test_date_of_the_build_is_always_the_same(dial):
    dates = '__DATE__ "," __TIME__ "," __TIMESTAMP__'
    same = f'!strcmp({dates}, "Jan  1 2000,00:00:00,Sat Jan  1 00:00:00 2000")'
    dial.returns(same, "#include <string.h>")
    assert dial.shows() == 1


@pytest.mark.parametrize("compiler", ["gcc"])
def test_bad_source_date_epoch_is_refused(dial, monkeypatch):
    monkeypatch.setenv("SOURCE_DATE_EPOCH", "yesterday")
    assert "SOURCE_DATE_EPOCH must be a number" in dial.refusal()


@pytest.mark.parametrize("compiler", ["gcc", *SLOW_COMPILERS])
def test_other_path_that_leads_to_the_same_tools_builds_nothing(dial, compiler_runs, monkeypatch):
    dial.returns("1")
    assert dial.shows() == 1
    compiler_runs.clear()
    monkeypatch.setenv("PATH", str(dial / "bin"), prepend=":")
    assert (dial.shows(), compiler_runs) == (1, [])


@pytest.mark.parametrize("compiler", ["gcc"])
def test_new_linker_flag_compiles_nothing(dial, compiler_runs):
    dial.returns("1")
    assert dial.shows() == 1
    compiler_runs.clear()
    dial.flags("-L", "lib", "-lm", "-Wl,--wrap=nothing")
    assert dial.shows() == 1
    assert [run[0] for run in compiler_runs] == ["-shared"]


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["gcc", *SLOW_COMPILERS])
@pytest.mark.parametrize(
    ("flags", "missing"),
    [
        (["-Inew/folder"], "new/folder/value.h"),
        (["-include", "../board.h", "-Isrc/none"], "../board.h"),
        (["@flags.rsp"], "flags.rsp"),
        (["-Lnew", "-lb"], "new/libb.a"),
        (["b.o"], "b.o"),
    ],
)
def test_watch_waits_for_the_file_that_a_build_lacked(dial, flags, missing):
    dial.flags(*flags)
    if "value.h" not in missing:
        dial.returns("1")
    tracker = Tracker(dial.root)
    with tracker.following():
        assert dial.run("check").status == 2
    assert not tracker.has_changed()
    dial.write(missing, "")
    assert tracker.has_changed()


@pytest.mark.slow
@pytest.mark.parametrize("compiler", ["gcc"])
@pytest.mark.parametrize("flag", ["-Wl,-Map=out", "-Wa,-adhln=out", "-fdump-tree-original=out"])
def test_file_that_the_build_writes_does_not_set_watch_going_for_ever(dial, flag):
    dial.returns("1")
    dial.flags(flag)
    tracker = Tracker(dial.root)
    for _ in range(2):
        with tracker.following():
            assert dial.shows() == 1
    assert (dial / "out").exists()
    assert not tracker.has_changed()


@pytest.mark.parametrize("compiler", ["gcc"])
def test_watch_ignores_files_that_nothing_reads(dial):
    dial.define("src/value.h", 1)
    dial.write("art/logo.txt", "")
    dial.write("scenes/dial.py", "open('art/logo.txt').close()\n" + dial.read("scenes/dial.py"))
    tracker = Tracker(dial.root)
    with tracker.following():
        assert dial.shows() == 1
    for name in ("src/unused.h", "src/.dial.c.swp", "art/other.txt", "notes.py"):
        dial.write(name, "")
    assert not tracker.has_changed()
    dial.write("art/logo.txt", "read by a scene")
    assert tracker.has_changed()
