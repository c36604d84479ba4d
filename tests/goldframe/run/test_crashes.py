"""A crash or a hang names the app's function and line."""

import pytest

from tests.goldframe.support.foreign_apps import copy_of

pytestmark = pytest.mark.slow
SOURCE = "src/faults.c"
FAULTS = {
    "null": ("degrees_now", "return current->", "0x00000004, as through a null pointer"),
    "call": ("call_null", "on_done();", "it called a null pointer"),
    "division": ("divide", "100 / by", "a Cortex-M gives 0"),
    "assert": ("check", "assert(degrees", "degrees < 300"),
    "recursion": ("recurse", "return depth", "the stack overflowed"),
    "library": ("copy_to", "memcpy(", "the address 0x00000000"),
    "loop": ("spin", "while(!is_done)", "did not finish in 0.5 s"),
    "overrun": ("smash_stack", "assert(!size)", "SIGABRT"),
}


@pytest.fixture(scope="module", params=["gcc", "clang"])
def checked(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CC", request.param)
        oven = copy_of("oven", tmp_path_factory.mktemp("crashes"))
        return oven, {each["frame"]: each for each in oven.findings("check", "en/faults")}


@pytest.mark.parametrize("fault", FAULTS)
def test_function_line_and_cause_are_named(checked, fault):
    (oven, findings), (function, code, cause) = checked, FAULTS[fault]
    finding = findings[f"en/faults/uses_{fault}"]
    assert f"{function}() at {SOURCE}:{oven.line(SOURCE, code)}" in finding["message"]
    assert cause in finding["message"]
    assert finding["kind"] == ("hang" if fault == "loop" else "crash")
