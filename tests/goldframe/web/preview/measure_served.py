"""Times typing in a served page, for an app that the server draws. It saves nothing.

Run it as: python -m tests.goldframe.web.preview.measure_served FOLDER LANGUAGE KEY [PRESSES]
"""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from statistics import median
from types import SimpleNamespace

from tests.goldframe.web.preview.visitor import Visitor, serving

LETTERS = "abcdefghiklmnoprstu"


def times_of(visitor, key, presses):
    """Each text is a new one, so no build has been made with it."""
    visitor.field(key).fill(LETTERS[-1] * 2 + str(os.getpid() % 1000))
    visitor.settle()
    for press in LETTERS[:presses]:
        visitor.do("timeNextTrial", key)
        visitor.page.keyboard.press(press)
        yield visitor.page.evaluate("visitor.times")


def main(folder, lang, key, presses="9"):
    from playwright.sync_api import sync_playwright

    def start(name, *arguments):
        command = [Path(sys.executable).with_name(name), *arguments]
        pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
        return subprocess.Popen(command, cwd=folder, text=True, **pipes)

    os.environ["PATH"] = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    with serving(SimpleNamespace(start=start)) as url, sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        visitor = Visitor(browser, url, f"lang={lang}&key={key}")
        visitor.context.set_default_timeout(600_000)
        pictures, verdicts = zip(*times_of(visitor, key, int(presses)), strict=True)
        print(f"Chromium {browser.version}; ms from the last key, median and most")
        print(f"picture {median(pictures):.0f} {max(pictures):.0f}")
        print(f"every scene checked {median(verdicts):.0f} {max(verdicts):.0f}")


if __name__ == "__main__":
    main(*sys.argv[1:])
