"""In a scene, the C library's clocks, time zone, locale and random sources are fixed."""

import ast
import ctypes
import locale
import random
import subprocess
import sys
import time

import pytest

import goldframe
from goldframe import probe
from tests.goldframe.support.foreign_apps import copy_of

EPOCH = 946684800
FIRST = {
    "time": f"{EPOCH}",
    "gettimeofday": f"{EPOCH} 0 0",
    "clock_gettime": f"{EPOCH}.000 0.001 0.002 0.003 0.004 {EPOCH}.005 0.006 0.007 {EPOCH}.008",
    "timespec_get": f"{EPOCH}.000",
    "ftime": f"{EPOCH} 1 0",
    "processor": "0 1000 100 100 1003000",
    "waiting": "3600000",
    "sleeping": f"{EPOCH + 86400}.000 {EPOCH + 86405}.501 {EPOCH + 90000}.000",
    "setting": "2024-02-29 12:00:00 UTC 0.001",
    "zone": f"2000-01-01 00:00:00 UTC {EPOCH} UTC 0",
    "own_zone": "2000-01-01 09:00:00 JST",
    "locale": "C 2 C.UTF-8 1.5 Sat",
    "seeds": "1804289383 846930886 0 188291188",
    "entropy": "7b1dcdaf 0 f ec 9b ea",
    "devices": "af f4 4f ec 9b 1",
    "process": "4194304 1",
    "leftovers": "0 1 1 1 1 1 1",
}
KINDS_48 = [("d", "e", ctypes.c_double), ("l", "n", ctypes.c_long), ("m", "j", ctypes.c_long)]
ELSEWHERE = {"TZ": "AAA-9BBB", "LANG": "C", "LC_ALL": "POSIX", "LANGUAGE": "de"}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    app = copy_of("almanac", tmp_path_factory.mktemp("almanac"))
    goldframe.load(app.root)
    return app


@pytest.fixture
def almanac(built, tmp_path):
    return type(built)(tmp_path / "almanac", built.root)


def answers(app, *names, **variables):
    """What each C function says in a scene of its own. The scenes run in this order."""
    each = {f"n{index:03}": name for index, name in enumerate(names)}
    app.add_scenes(
        "ask", f"from ._ask import ask\n@scene(each={each})\ndef at(app, n): ask(app, n)"
    )
    ran = app.spawn("goldframe", "check", "--json", "ask", **variables)
    assert (ran.status, ran.err) == (1, "")
    said = sorted((f["frame"], f["message"]) for f in ran.json["findings"])
    return [text.removeprefix("Exception: ").partition(" (raised")[0] for _, text in said]


def test_each_scene_starts_from_the_documented_values_whatever_came_before(almanac):
    names = [name for asked in FIRST for name in (asked, "litter", asked)]
    assert answers(almanac, *names, **ELSEWHERE) == [FIRST.get(name, "done") for name in names]


def test_python_has_the_same_zone_and_forgets_what_a_scene_set(almanac):
    almanac.add_scenes(
        "py",
        "import os, random, time\n@scene(each='ab')\ndef at(app, _):\n"
        " seen = os.environ['TZ'], time.tzname[0], os.getenv('LEFT'), random.random()\n"
        " os.environ.update(TZ='JST-9', LEFT='1'); time.tzset(); raise Exception(seen)",
    )
    found = almanac.spawn("goldframe", "check", "--json", "py", **ELSEWHERE).json["findings"]
    seen = [ast.literal_eval(f["message"].removeprefix("Exception: ")) for f in found]
    assert seen == [("UTC0", "UTC", None, random.Random(1).random())] * 2


def test_zone_that_a_scene_module_chooses_holds_for_every_scene(almanac):
    almanac.append("scenes/_ask.py", "import os\nos.environ['TZ'] = 'EET-2'\n")
    zone = f"2000-01-01 02:00:00 EET {EPOCH} EET -7200"
    assert answers(almanac, "zone", "litter", "zone") == [zone, "done", zone]


def test_load_fixes_the_clock_and_leaves_the_callers_process_alone(almanac, monkeypatch):
    monkeypatch.setenv("LANGUAGE", "de")
    libc = ctypes.CDLL(None)

    def process():
        return subprocess.check_output("env"), locale.setlocale(locale.LC_ALL), time.tzname

    libc.srand(7)
    before, number = process(), libc.rand()
    libc.srand(7)
    for name in ("time", "seeds", "seeds"):
        app = goldframe.load(almanac.root)
        assert app.ffi.string(app.lib.ask(name.encode())).decode() == FIRST[name]
    assert (libc.rand(), process()) == (number, before)
    assert time.time() > EPOCH + 20 * 365 * 86400


def test_thread_that_ticks_does_not_race_ahead_of_the_scene(almanac):
    app = goldframe.load(almanac.root)
    began = time.monotonic()
    assert app.ffi.string(app.lib.ask(b"thread")) == b"0.200"
    assert time.monotonic() - began >= 0.2


def test_saved_time_and_numbers_can_be_drawn_again(almanac):
    assert answers(almanac, "again") == ["1"]


@pytest.mark.parametrize("seed", [0, 1, 2**31 - 1, 2**31, 2**32 - 1, 20000101])
def test_seeded_numbers_are_those_of_glibc(built, seed):
    """Goldens that were drawn with the C library's own generators stay as they are."""
    goldframe.load(built.root)
    [path] = (p for p in (built / ".goldframe").rglob("*.so") if b"gf_host_claim" in p.read_bytes())

    def numbers(libc):
        def draw(name, kind, *arguments):
            function = getattr(libc, name)
            function.restype = kind
            return [function(*arguments) for _ in range(200)]

        libc.initstate.restype = libc.setstate.restype = ctypes.c_void_p
        libc.srand(ctypes.c_uint(seed))
        yield draw("rand", ctypes.c_int) + draw("random", ctypes.c_long)
        for size in (8, 31, 32, 64, 128, 256, 300):
            state = ctypes.create_string_buffer(size)
            usual = libc.initstate(ctypes.c_uint(seed), state, ctypes.c_size_t(size))
            drawn = draw("random", ctypes.c_long)
            libc.srandom(ctypes.c_uint(seed // 2))
            drawn += draw("random", ctypes.c_long)
            libc.setstate(ctypes.c_void_p(usual))
            yield drawn + draw("rand", ctypes.c_int)
        words = (ctypes.c_ushort * 7)(*random.Random(seed).sample(range(65536), 7))
        for start, by in (("lcong48", words), ("srand48", ctypes.c_long(seed)), ("seed48", words)):
            getattr(libc, start)(by)
            for shared, own, kind in KINDS_48:
                yield draw(f"{shared}rand48", kind) + draw(f"{own}rand48", kind, words)

    assert list(numbers(ctypes.CDLL(path))) == list(numbers(ctypes.CDLL(None)))


OWN_NAMES = """int time = 5, read;
char clock[3] = {1, 2, 3};
long random(long low, long high) { return low + high; }
int open(void) { return 30; }
int own(void) { return time + read + clock[1] + random(100, 200) + open(); }
"""


def add_own_names(app):
    app.write("src/own.c", OWN_NAMES)
    app.append("src/almanac.h", "int own(void);\n")
    app.add_scenes("own", "@scene\ndef names(app): raise Exception(app.lib.own())")


def test_apps_own_names_win_and_the_other_sources_stay_fixed(almanac):
    add_own_names(almanac)
    assert almanac.only("crash", "check", "own")["message"] == "Exception: 337"
    names = ("gettimeofday", "sleeping", "entropy")
    assert answers(almanac, *names) == [FIRST[name] for name in names]


def test_apps_own_time_h_is_not_taken_for_the_systems(tmp_path):
    bare = copy_of("almanac", tmp_path)
    bare.write("src/almanac.c", "int rand(void);\nint first(void) { return rand(); }\n")
    bare.write("src/almanac.h", "int first(void);\n")
    for name in ("time", "stdlib", "unistd", "string", "dlfcn"):
        bare.write(f"own/{name}.h", "#error not the C library's\n")
    bare.edit("goldframe.toml", "[c]", '[c]\ninclude = ["own"]')
    assert goldframe.load(bare.root).lib.first() == 1804289383


@pytest.mark.slow
@pytest.mark.parametrize(
    ("compiler", "flags"),
    [
        ("gcc", "-O2 -D_FORTIFY_SOURCE=2 -D_FILE_OFFSET_BITS=64 -D_TIME_BITS=64"),
        pytest.param("gcc", "-fsanitize=address,undefined", marks=pytest.mark.wide),
        pytest.param("clang", "-fsanitize=address,undefined", marks=pytest.mark.wide),
        pytest.param(f"{sys.executable} -m ziglang cc", "", marks=pytest.mark.wide),
    ],
    ids=["fortified", "gcc sanitizers", "clang sanitizers", "ziglang"],
)
def test_other_compilers_and_flags_give_the_same_values(almanac, compiler, flags):
    strict = "-Wall -Wextra -Wconversion -Wshadow -Wmissing-prototypes -pedantic -std=c99 -Werror"
    source = probe.FOLDER / "fixed_libc.c"
    command = f"{compiler} {flags} {strict} -c {source} -o {almanac / 'fixed.o'}"
    subprocess.run(command.split(), check=True)
    names = [*FIRST, "litter", "leftovers"]
    said = answers(almanac, *names, CC=compiler, CFLAGS=flags)
    assert said == [FIRST.get(name, "done") for name in names]
