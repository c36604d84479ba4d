"""Starts the browsers that the system has installed. Playwright downloads none."""

import os
import shutil

import pytest

# Firefox switches its updates and telemetry off when it is driven. These stop what is left.
_FIREFOX_PREFS = {
    "network.dns.disabled": True,
    "network.proxy.type": 0,
    "services.settings.server": "data:,#remote-settings-dummy/v1",
    "app.normandy.enabled": False,
    "toolkit.telemetry.unified": False,
    "security.fileuri.strict_origin_policy": True,  # as users have it, unlike Playwright
    "dom.ipc.processPrelaunch.enabled": False,  # spare processes cost more than they save
}
# Without it, a released Firefox ignores the setting of its settings server.
_FIREFOX_ENVIRONMENT = {"MOZ_DISABLE_NONLOCAL_CONNECTIONS": "1"}

# On a test, it runs in both. The others run in Chromium alone.
in_each_browser = pytest.mark.parametrize("browser", ["chromium", "firefox"], indirect=True)


def launch_chromium(playwright):
    return playwright.chromium.launch(executable_path=_program("CHROMIUM", "chromium"))


def launch_firefox(playwright):
    """A channel named moz- makes Playwright speak WebDriver BiDi, which a stock Firefox knows."""
    return playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=_program("FIREFOX", "firefox-esr", "firefox"),
        firefox_user_prefs=_FIREFOX_PREFS,
        env=os.environ | _FIREFOX_ENVIRONMENT,
    )


def _program(variable, *usual):
    names = [os.environ[variable]] if variable in os.environ else usual
    for program in filter(None, map(shutil.which, names)):
        return program
    pytest.skip(f"needs a browser: apt install {usual[0]}, or name yours in {variable}")
