import pytest

from tests.goldframe.support.kettle import SCREENS

pytestmark = pytest.mark.slow
LAST = "if(kettle.is_empty)"
FAULTS = {
    "global-buffer-overflow": "uint8_t* volatile p = oled_buffer; kettle.cursor = p[1024];",
    "signed integer overflow": "volatile int big = 2147483647; big += kettle.cups;",
}


def test_sanitizer_report_fails_a_run_that_is_green_without(kettle, monkeypatch):
    """One project has each fault in turn, since compiling its probe is most of the test."""
    clean = kettle.read(SCREENS)
    for report, code in FAULTS.items():
        kettle.write(SCREENS, clean.replace(LAST, f"{code} {LAST}", 1))
        assert kettle.findings() == []
        with monkeypatch.context() as patch:
            patch.setenv("CFLAGS", "-O0 -g -fsanitize=address,undefined")
            assert report in kettle.only("crash", "check", "en/home/cold")["message"]
            assert kettle.findings("check", "menu") == []
