"""C++ beside C and assembly. Under ziglang it would first build libc++, which takes minutes."""

import pytest

import goldframe
from tests.goldframe.support.foreign_apps import copy_of

pytestmark = pytest.mark.slow
SOURCE = "src/heater.cpp"


@pytest.fixture(scope="module", params=[{"CC": "gcc"}, {"CC": "clang", "CXX": "clang++"}])
def heater(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        for name, value in request.param.items():
            patch.setenv(name, value)
        yield copy_of("heater", tmp_path_factory.mktemp("cxx"))


@pytest.fixture(scope="module")
def report(heater):
    return heater.run("check", "--json").json


@pytest.fixture(scope="module")
def said(report):
    return {
        each["frame"].removeprefix("en/heater/"): each["message"] for each in report["findings"]
    }


def test_each_scene_has_fresh_objects_a_fixed_clock_and_each_languages_own_flags(said):
    assert [said[f"fresh_{n}"] for n in range(3)] == ["has no golden"] * 3


def test_uncaught_exception_is_a_crash_with_its_line_and_message(heater, said):
    def at(code):
        return f"in fail() at {SOURCE}:{heater.line(SOURCE, code)}"

    thrown = f"threw an uncaught std::out_of_range {at('no mode 7')}: no mode 7"
    assert said["uses_throw_standard"] == thrown
    assert said["uses_throw_text"].endswith(f"{at('too hot')}: too hot")
    assert said["uses_throw_own"] == f"threw an uncaught Counter {at('throw Counter')}"
    assert at("name.at") in said["uses_throw_library"]


def test_function_without_c_linkage_is_explained(said):
    assert said["uses_mangled"].startswith("without_c_linkage is C++")


def test_undefined_names_are_readable_and_can_be_stubbed(heater, report, said):
    functions = "used board::beep(int, char const*), board::beep(float), which no file"
    assert said["uses_undefined_functions"].startswith(functions)
    assert said["uses_undefined_vtable"].startswith("used vtable for board::Sensor,")
    [warning] = report["warnings"]
    heater.append("goldframe.toml", warning["message"].splitlines()[1])
    assert heater.kinds("check", "uses_undefined_*") == {"missing"}


def test_cache_follows_cxxflags_and_a_header_that_only_cxx_would_find(tmp_path, monkeypatch):
    scale = copy_of("scale", tmp_path)
    scale.edit("goldframe.toml", '"src/*.c"', '"src/*.c", "src/*.cc"')
    scale.write("src/extra.cc", '#include <cstddef>\nextern "C" int extra() { return VALUE; }')
    scale.append("src/scale.h", "int extra(void);\n")
    monkeypatch.setenv("CPLUS_INCLUDE_PATH", str(scale / "early"))
    for value in (1, 2):
        monkeypatch.setenv("CXXFLAGS", f"-DVALUE={value}")
        assert goldframe.load(scale.root).lib.extra() == value
    scale.write("early/cstddef", "#undef VALUE\n#define VALUE 3\n")
    assert goldframe.load(scale.root).lib.extra() == 3
    scale.append("src/scale.h", "class Extra {};\n")
    assert "c.headers has src/scale.h, which is C++" in scale.refusal()
