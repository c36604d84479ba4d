import pytest

from tests.goldframe.support.kettle import SCREENS

pytestmark = pytest.mark.slow
LAST = "if(kettle.is_empty)"


@pytest.mark.parametrize(
    ("code", "report"),
    [
        ("uint8_t* volatile p = oled_buffer; kettle.cursor = p[1024];", "global-buffer-overflow"),
        ("volatile int big = 2147483647; big += kettle.cups;", "signed integer overflow"),
    ],
)
def test_sanitizer_report_fails_a_run_that_is_green_without(kettle, monkeypatch, code, report):
    kettle.edit(SCREENS, LAST, f"{code} {LAST}")
    assert kettle.findings() == []
    # Optimising the probe under sanitizers would be most of the test.
    monkeypatch.setenv("CFLAGS", "-O0 -g -fsanitize=address,undefined")
    assert report in kettle.only("crash", "check", "en/home/cold")["message"]
    assert kettle.findings("check", "menu") == []
