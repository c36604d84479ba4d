import re

import cffi
import pytest

import goldframe
from goldframe.build.linker import undefined_in
from tests.goldframe.support.foreign_apps import copy_of, crashes_of
from tests.goldframe.support.kettle import Kettle

BOARD = "src/board.h"


@pytest.fixture(scope="module")
def board(tmp_path_factory):
    return copy_of("headers", tmp_path_factory.mktemp("foreign"))


@pytest.fixture(scope="module")
def crashes(board):
    return crashes_of(board)


@pytest.fixture(scope="module")
def app(board):
    return goldframe.load(board.root)


def test_scene_that_uses_no_hardware_and_nothing_unsupported_runs(board):
    [finding] = board.findings("check", "uses_nothing")
    assert (finding["kind"], finding["frame"]) == ("missing", "en/board/uses_nothing")


@pytest.mark.parametrize(
    ("use", "name"),
    [
        ("call", "HAL_SPI_Transmit"),
        ("callback", "HAL_TIM_Callback"),
        ("read", "SystemCoreClock"),
        ("write", "backlight_duty"),
        ("element", "calibration"),
        ("main", "HAL_Init10"),
    ],
)
def test_hardware_that_a_scene_uses_is_named(crashes, use, name):
    assert crashes[use].startswith(f"used {name}, ")
    assert "which no file in c.sources defines" in crashes[use]


@pytest.mark.parametrize("use", ["null", "raised"])
def test_other_fault_is_still_a_plain_crash(crashes, use):
    assert crashes[use].startswith("crashed with SIGSEGV")


def test_undefined_names_are_read_from_each_linkers_words():
    errors = (
        "main.c:(.text+0x5): undefined reference to `gnu'\n"
        "main.c:3: error: undefined reference to 'gold'\n"
        "ld.lld: error: undefined symbol: _lld\n>>> referenced by main.c\n"
        'Undefined symbols for architecture arm64:\n  "_apple", referenced from:\n'
        "main.c:(.text+0x0): multiple definition of `twice'\n"
    )
    assert undefined_in(errors) == {"gnu", "gold", "_lld", "apple"}


def test_integer_macros_and_enumerators_have_the_compilers_values(app):
    expected = {
        **{"ROWS": 6, "CELLS": 88, "BELOW": -1, "ALL_ONES": 2**64 - 1, "NARROWED": 255},
        **{"NEWLINE": 10, "WIDE": 70000, "WIRE_BYTES": 5, "LAST_MODE": -2, "PIN_Msk": 32},
        **{"MODE_LINE": 10, "MODE_MASK": 254, "MODE_BACK": -3, "SMALL_B": 200, "TINY_LOW": -2},
    }
    assert {name: getattr(app.lib, name) for name in expected} == expected
    assert {"GREETING", "RATIO", "DIVIDED", "NOW", "GPIOA", "OPENED"}.isdisjoint(dir(app.lib))


@pytest.mark.parametrize(
    ("name", "size"),
    [("Wire", 5), ("Halves", 18), ("Nested", 24), ("Aligned", 8), ("Bits", 4), ("Node", 32)],
)
def test_struct_means_the_same_to_a_scene_and_to_c(app, name, size):
    value = app.ffi.new(f"{name} *", {"last": 201})
    assert app.ffi.sizeof(name) == size
    assert getattr(app.lib, f"last_of_{name.lower()}")(value) == 201


def test_packed_variable_of_a_type_without_a_name(app):
    app.lib.unnamed.last = 0x1234
    assert app.lib.last_of_unnamed() == 0x1234


def test_pointer_to_a_struct_that_is_unsupported_still_passes(app):
    assert app.lib.last_of_spaced(app.lib.the_spaced()) == 77


def test_callbacks_arrays_and_system_types(app):
    ffi, lib = app.ffi, app.lib
    assert lib.apply(ffi.callback("int(int)", lambda value: value * 3), 5) == 15
    assert lib.apply(lib.chosen(), 5) == 105
    assert lib.sum(3, list(lib.logo[0:3])) == 6
    noon = ffi.new("struct tm *", {"tm_hour": 12})
    assert lib.is_noon(noon, ffi.new("struct timeval *"), ffi.NULL) is True


def test_inline_functions_are_called_and_share_the_apps_globals(app):
    app.lib.clock_ticks = 1000
    assert (app.lib.area(2, 3), app.lib.square(4), app.lib.plain_inline(1)) == (1006, 1016, 2)


def test_address_of_a_constant_is_the_apps_own_and_it_still_cannot_be_assigned(app):
    ffi, lib = app.ffi, app.lib
    assert lib.is_big_font(ffi.addressof(lib, "big_font")) == 1
    assert lib.size_of_icon(ffi.addressof(lib, "door_icon")) == 16
    assert [ffi.addressof(lib, name).width for name in ("small_font", "header_font")] == [4, 5]
    assert ffi.addressof(lib, "scale")[0] == lib.scale == 1.5
    assert ffi.addressof(lib, "default_font")[0] == lib.default_font
    assert ffi.addressof(lib, "big_font") == ffi.addressof(lib.big_font)
    with pytest.raises(AttributeError):
        lib.scale = 2


@pytest.mark.parametrize(
    ("use", "advice"),
    [
        ("static_variable", r'shadow is static \(src/board.c:\d+\), .* buffer = "shadow"'),
        ("static_function", r"is_font is static \(src/board.c:\d+\), .* call a function"),
        ("never_defined", "a header declares never_defined, but no file in c.sources defines"),
        ("incomplete", r'.* app.ffi.addressof\(app.lib, "door_icon"\)'),
    ],
)
def test_name_that_scenes_cannot_reach_gets_advice_that_fits(crashes, use, advice):
    assert re.match(advice, crashes[use])


def test_apps_names_win_over_the_c_librarys(app):
    assert (app.lib.call_own_names(), app.lib.write(4)) == (102, 8)


@pytest.mark.parametrize(
    ("use", "name", "written", "cause"),
    [
        ("spaced", "Spaced", "typedef struct {\n    char first", "a layout that cffi cannot"),
        ("spaced_field", "Spaced", "typedef struct {\n    char first", "a layout that cffi cannot"),
        ("holds_spaced", "HoldsSpaced", "typedef struct {\n    AlsoSpaced", "a layout that cffi"),
        ("straddling", "struct straddling", "struct straddling", "a layout that cffi cannot"),
        ("vector", "Vector", "typedef int Vector", "the attribute vector_size"),
        ("holds_vector", "HoldsVector", "typedef struct {\n    Vector", "needs Vector"),
        ("vector_sum", "vector_sum", "Vector vector_sum", "needs Vector"),
        ("log_list", "log_list", "void log_list", "needs va_list"),
        ("gaussian", "gaussian", "_Complex int", "more than cffi can read"),
        ("assembly", "enter_critical", "static inline void enter", "inline assembly"),
        ("static", "private_limit", "static int private", "is static"),
    ],
)
def test_use_of_what_is_unsupported_is_explained(board, crashes, use, name, written, cause):
    assert f"scenes cannot use {name} ({BOARD}:{board.line(BOARD, written)})" in crashes[use]
    assert cause in crashes[use]


def test_vendors_names_that_are_unsupported_are_explained_and_a_typo_is_not(crashes):
    assert "its header is not in c.headers" in crashes["unnamed_header"]
    assert "GPIOA (src/vendor.h:" in crashes["register"]
    assert crashes["typo"].startswith("no header in c.headers declares")


def test_state_whose_type_is_unsupported_stops_the_suite_and_says_why(board, crashes, tmp_path):
    board = Kettle(tmp_path / "board", board.root)
    board.append("goldframe.toml", '[state]\ntype = "Spaced"\nstart = "step"\nrender = "step"\n')
    assert "state.type is 'Spaced', but scenes cannot use Spaced (src/board.h:" in board.refusal()


@pytest.mark.slow
def test_vendor_sized_header_is_read_in_a_few_calls(tmp_path, monkeypatch):
    scale = copy_of("scale", tmp_path)
    bits = (f"#define B{n}_Pos ({n % 32}U)\n#define B{n} (1UL << B{n}_Pos)\n" for n in range(1000))
    units = (f"typedef struct {{ int a[{n + 1}]; }} U{n}; void f{n}(U{n}*);\n" for n in range(150))
    scale.append("src/scale.h", "".join((*bits, *units)))
    calls, cdef = [], cffi.FFI.cdef
    monkeypatch.setattr(cffi.FFI, "cdef", lambda *a, **k: calls.append(cdef(*a, **k)))
    app = goldframe.load(scale.root)
    assert (app.lib.B999, app.ffi.sizeof("U149")) == (128, 600)
    assert len(calls) in (2, 4)  # a header that was saved this instant is read twice
