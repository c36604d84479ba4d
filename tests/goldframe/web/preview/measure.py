"""Times typing in Jokeri's page, after `make preview`.

Run it as: python -m tests.goldframe.web.preview.measure
"""

import shutil
from statistics import median, quantiles

from tests.goldframe.support.projects import ROOT
from tests.goldframe.web.preview.visitor import Visitor

KEYS = ("menu.item.settings", "rules.goal.seats", "seat.name.west", "header.deal")
PRESSES = [*"abcde", *["Backspace"] * 5] * 4
PAUSE_MS = 100


def times_of(visitor, key):
    visitor.go(f"key={key}")
    for press in PRESSES:
        visitor.page.wait_for_timeout(PAUSE_MS)
        visitor.do("timeNextKey")
        visitor.page.keyboard.press(press)
        yield visitor.page.evaluate("visitor.times")


def main():
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        visitor = Visitor(browser, (ROOT / ".goldframe/preview.html").as_uri(), "")
        print(f"Chromium {browser.version}; ms from the key, median and 95th percentile")
        for key in KEYS:
            picture, verdict = (
                f"{median(times):4.0f} {quantiles(times, n=20)[-1]:4.0f}"
                for times in zip(*times_of(visitor, key), strict=True)
            )
            print(f"{key:20} picture {picture}   verdict {verdict}")


if __name__ == "__main__":
    main()
