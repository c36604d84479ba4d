"""Starts the browsers that the system has installed. Playwright downloads none."""

import os
import shutil
from contextlib import suppress
from pathlib import Path

import pytest

from tests.goldframe.support.processes import wait_until

# Chromium heeds only the last such list, so this repeats what matters of Playwright's.
_CHROMIUM_FEATURES_OFF = (
    *("AimEnabled", "DialMediaRouteProvider", "GlobalMediaControls", "HttpsUpgrades"),
    *("LensOverlay", "MediaRouter", "NetworkTimeServiceQuerying", "OptimizationHints", "Translate"),
    *("AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose", "PaintHolding"),
    "ThirdPartyStoragePartitioning",
    # These start processes for each window that nobody sees, which doubles what a page costs.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "SpareRendererForSitePerProcess"),
)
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
_download_folders = {}  # by browser

# On a test, it runs in both. The others run in Chromium alone.
# Firefox is slow to start, so its tests go to one process of xdist.
_FIREFOX = pytest.param("firefox", marks=pytest.mark.xdist_group("pages"))
in_each_browser = pytest.mark.parametrize("browser", ["chromium", _FIREFOX], indirect=True)


def launch_chromium(playwright):
    """The headless shell is the same engine without a browser's windows, and costs a sixth less."""
    return playwright.chromium.launch(
        executable_path=_program("CHROMIUM", "chromium-headless-shell", "chromium"),
        args=["--disable-gpu", f"--disable-features={','.join(_CHROMIUM_FEATURES_OFF)}"],
    )


def launch_firefox(playwright, downloads):
    """A channel named moz- makes Playwright speak WebDriver BiDi, which a stock Firefox knows."""
    firefox = playwright.firefox.launch(
        channel="moz-firefox",
        executable_path=_program("FIREFOX", "firefox-esr", "firefox"),
        firefox_user_prefs=_FIREFOX_PREFS,
        env=os.environ | _FIREFOX_ENVIRONMENT,
        downloads_path=downloads,
    )
    _download_folders[firefox] = downloads
    return firefox


def downloaded(page, action):
    """The name and the contents of the file that the action downloads."""
    folder = _download_folders.get(page.context.browser)
    if folder is None:
        with page.expect_download() as download:
            action()
        return download.value.suggested_filename, Path(download.value.path()).read_bytes()
    # Playwright overlooks Firefox's downloads of blobs. An empty file holds the place of a .part.
    action()
    wait_until(lambda: [_is_whole(path) for path in folder.iterdir()] == [True])
    [path] = folder.iterdir()
    data = path.read_bytes()
    path.unlink()
    return path.name, data


def _is_whole(path):
    with suppress(FileNotFoundError):  # the .part is taking its place
        return path.suffix != ".part" and path.stat().st_size > 0


def _program(variable, *usual):
    names = [os.environ[variable]] if variable in os.environ else usual
    for program in filter(None, map(shutil.which, names)):
        return program
    pytest.skip(f"needs a browser: apt install {usual[0]}, or name yours in {variable}")
