"""The benchmark's colour part: 500 frames of 320x240 in RGB565, from the app in bench_app/."""

from __future__ import annotations

import os
import shutil
import time
from collections.abc import Callable
from contextlib import ExitStack
from functools import cache
from pathlib import Path

import click

from bench_runs import (
    GOLDFRAME,
    PEER_TESTS,
    REGRESSIONS,
    Rounds,
    Row,
    Runs,
    Sample,
    pytest_with,
    run,
)

APP = Path(__file__).with_name("bench_app")
CHECK = [*GOLDFRAME, "check"]
OLD, NEW = "ACCENT 0x2D7F", "ACCENT 0x2D7E"  # the least step, in every frame


def prepare(scratch: Path, running: ExitStack) -> tuple[int, Runs]:
    plain = Path(shutil.copytree(APP, scratch / "plain"))
    run([*GOLDFRAME, "update"], plain)
    hooked, failing = (
        Path(shutil.copytree(plain, scratch / name)) for name in ("hooked", "failing")
    )
    _replace(hooked / "goldframe.toml", "# ", "")
    _replace(failing / "weather.c", OLD, NEW)
    goldens = sorted(plain.glob("goldens/*/*/*.png"))
    return len(goldens), {
        "colour_regressions": _prepare_peer(scratch / "peer", goldens),
        "colour_check": lambda: run(CHECK, plain),
        "colour_check_with_a_hook": lambda: run(CHECK, hooked),
        "colour_all_failing": cache(lambda: run(CHECK, failing, status=1)),  # once is enough
        "colour_report_opens": _prepare_browser(failing / ".goldframe/report.html", running),
    }


def _replace(path: Path, old: str, new: str) -> None:
    path.write_text(path.read_text(encoding="utf-8").replace(old, new), encoding="utf-8")


def _prepare_peer(folder: Path, goldens: list[Path]) -> Callable[[], Sample]:
    from PIL import Image

    (folder / "frames").mkdir(parents=True)
    for path in goldens:
        with Image.open(path) as image:
            (folder / "frames" / path.stem).write_bytes(image.tobytes())
    shutil.copy(PEER_TESTS / "with_regressions_in_colour.py", folder / "test_frames.py")
    run([*pytest_with(REGRESSIONS), "--regen-all"], folder)
    return lambda: run(pytest_with(REGRESSIONS), folder)


def _prepare_browser(report: Path, running: ExitStack) -> Callable[[], Sample]:
    """Gives what times a new tab, from being sent to the report until its first diff is drawn."""
    from playwright.sync_api import sync_playwright

    if not (program := shutil.which(os.environ.get("CHROMIUM", "chromium"))):
        raise click.UsageError("needs a browser: apt install chromium, or name yours in CHROMIUM")
    playwright = running.enter_context(sync_playwright())
    browser = playwright.chromium.launch(executable_path=program, args=["--disable-gpu"])
    running.callback(browser.close)

    def open_report() -> Sample:
        with browser.new_context() as context:
            page, started = context.new_page(), time.perf_counter()
            page.goto(report.as_uri())
            page.locator("#blink canvas:visible").wait_for()
            seconds = time.perf_counter() - started
            if "found 500 changed" not in page.inner_text("#summary"):
                raise click.ClickException(f"the report says: {page.inner_text('#summary')}")
        return Sample(seconds, 0)

    return open_report


def rows_of(rounds: Rounds) -> list[Row]:
    def times_as_fast(name: str) -> list[float]:
        return [each["colour_regressions"].seconds / each[name].seconds for each in rounds]

    def most_memory(name: str) -> list[float]:
        return [max(each[name].megabytes for each in rounds)]

    opening = [each["colour_report_opens"].seconds for each in rounds]
    return [
        Row("colour: pytest-regressions / check", times_as_fast("colour_check"), 4, at_least=True),
        Row("colour: check, MB", most_memory("colour_check"), 300),
        Row("colour: all frames failing, MB", most_memory("colour_all_failing"), 300),
        Row("colour: that report opens, s", opening, 3),
    ]
