import os
import signal

import pytest
from hypothesis import settings

from tests.browsers import launch_chromium, launch_firefox
from tests.probe_objects import share_probe_objects

# A job in the background ignores Ctrl-C, and so would the commands that tests interrupt.
signal.signal(signal.SIGINT, signal.default_int_handler)

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session", autouse=True)
def shared_probe_objects(pytestconfig):
    with pytest.MonkeyPatch.context() as monkeypatch:
        share_probe_objects(monkeypatch, pytestconfig.cache.mkdir("probe-objects"))
        yield


@pytest.fixture(scope="session")
def flipper_sdk(pytestconfig):
    """It needs the compiler for ARM, so mark the test as slow."""
    from tests.flipper_sdk import FlipperSdk

    return FlipperSdk(pytestconfig.cache.mkdir("miniature"))


@pytest.fixture(scope="session")
def playwright():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        yield playwright


@pytest.fixture(scope="session")
def chromium(playwright):
    return launch_chromium(playwright)


@pytest.fixture(scope="session")
def firefox(playwright, tmp_path_factory):
    return launch_firefox(playwright, tmp_path_factory.mktemp("downloads"))


@pytest.fixture
def browser(request):
    """Chromium, unless the test is marked `in_each_browser`."""
    return request.getfixturevalue(getattr(request, "param", "chromium"))


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """Tests that share a module's fixture go to one process of xdist, which then makes it once."""
    for item in items:
        if isinstance(item, pytest.Function) and not item.get_closest_marker("xdist_group"):
            used = (each[-1] for each in item._fixtureinfo.name2fixturedefs.values())
            if any(fixture.scope == "module" for fixture in used):
                item.add_marker(pytest.mark.xdist_group(item.module.__name__))


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    return fail_if_skipped((yield))


@pytest.hookimpl(wrapper=True)
def pytest_make_collect_report():
    return fail_if_skipped((yield))


def fail_if_skipped(report):
    if report.skipped and os.environ.get("CI"):
        report.outcome = "failed"
        report.longrepr = f"in CI a skipped test is a failure: {report.longrepr}"
    return report
