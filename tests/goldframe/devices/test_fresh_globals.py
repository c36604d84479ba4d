"""A scene sees nothing of the one before, whether the library was restored or loaded anew."""

import sys

import pytest

from goldframe.codegen.cache import load_tables
from goldframe.config.read import read_config
from goldframe.devices.kinds import build_device
from goldframe.devices.library.elf import plain_segments
from tests.goldframe.support.kettle import SCREENS

COUNTING = """
@scene(each=range(3))
def count(app, _):
    assert app.lib.count() == 0
    AFTER
    return bytes(len(app.lib.oled_buffer))
"""
GLOBALS = """static int given = 7, zero, others[2], *pointer = others;
    static volatile char large[3 << 20];
    int seen = (given++ - 7) + zero++ + (int)(pointer++ - others);
    for(unsigned at = 0; at < sizeof large; at += 4093) seen += large[at]++;
    return seen + large[sizeof large - 1]++;"""
LOG = 'FILE* log = fopen("closed", "a"); fputc(1, log); fclose(log);'
MORE_THAN_MEMORY = {
    "constructor": ("static int n; __attribute__((constructor)) static void up(void) {n++;}", "n"),
    "destructor": ("static int n; __attribute__((destructor)) static void down(void) {n++;}", "n"),
    "thread_local": ("static _Thread_local int n;", "n++"),
    "atexit": ("#include <stdlib.h>\nstatic void bye(void) {}", "atexit(bye)"),
    "signal": ("#include <signal.h>\nstatic void on(int n) {}", "!signal(SIGUSR1, on)"),
}


def is_restored(kettle):
    config = read_config(kettle.root)
    library = build_device(config, load_tables(config)).build.library
    return plain_segments(library.read_bytes(), b"gf_host_claim") is not None


def count_in_scenes(kettle, after="pass"):
    kettle.add_scenes("counting", COUNTING.replace("AFTER", after))
    findings = kettle.findings()
    assert [each["kind"] for each in findings] == ["missing"] * 6, findings


def test_plain_library_is_restored_with_all_its_globals(kettle):
    kettle.add_c("int count(void)", GLOBALS)
    count_in_scenes(kettle)
    assert is_restored(kettle) == (sys.platform == "linux")


@pytest.mark.parametrize("name", MORE_THAN_MEMORY)
def test_library_whose_loading_is_more_than_memory_is_not_restored(kettle, name):
    before, value = MORE_THAN_MEMORY[name]
    kettle.add_c("int count(void)", f"return {value};", before)
    assert not is_restored(kettle)


def test_thread_local_is_fresh_for_each_scene(kettle):
    kettle.add_c("int count(void)", "return n++;", "static _Thread_local int n;")
    count_in_scenes(kettle)


def test_destructor_runs_after_each_scene(kettle):
    kettle.add_c("int count(void)", "return used++;", "#include <stdio.h>\nstatic int used;")
    down = f"__attribute__((destructor)) static void down(void) {{ if(used) {{ {LOG} }} }}\n"
    kettle.append(SCREENS, down)
    count_in_scenes(kettle)
    assert (kettle / "closed").stat().st_size == 6


def test_library_that_a_scene_has_closed_is_loaded_anew(kettle):
    kettle.add_c("int count(void)", GLOBALS)
    config = read_config(kettle.root)
    device = build_device(config, load_tables(config))
    for _ in range(3):
        with device.start("en") as (app, _):
            assert app.lib.count() == 0
            app.ffi.dlclose(app.lib)


def test_thread_that_a_scene_left_cannot_reach_the_next_scenes_globals(kettle):
    kettle.add_c("int count(void)", GLOBALS)
    kettle.add_scenes("left", LEAVING)
    assert "crash" not in kettle.kinds("check", "en/left")


LEAVING = """import threading
go, threads = threading.Event(), []

@scene
def first(app):
    threads.append(threading.Thread(target=lambda: go.wait() and app.lib.count()))
    threads[0].start()
    return bytes(len(app.lib.oled_buffer))

@scene
def second(app):
    go.set()
    threads[0].join()
    assert app.lib.count() == 0
    return bytes(len(app.lib.oled_buffer))
"""
