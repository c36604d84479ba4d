"""C++ beside C and assembly. Under ziglang it would first build libc++, which takes minutes."""

import pytest

from tests.goldframe.support.foreign_apps import copy_of

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module", params=["gcc", "clang"])
def checked(request, tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("CC", request.param)
        heater = copy_of("heater", tmp_path_factory.mktemp("cxx"))
        findings = heater.findings()
    return {each.get("frame", "").rpartition("/")[2]: each for each in findings}


def test_each_scene_has_fresh_objects_a_fixed_clock_and_each_languages_own_flags(checked):
    assert [checked[f"fresh_{n}"]["kind"] for n in range(3)] == ["missing"] * 3


def test_uncaught_exception_is_a_crash_with_its_message(checked):
    assert checked["uses_throw_standard"]["kind"] == "crash"
    assert "no mode 7" in checked["uses_throw_standard"]["message"]
