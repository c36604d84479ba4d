"""The benchmark's Flipper part: a scene of 20 keys, on the firmware in the user's ufbt SDK."""

from __future__ import annotations

import json
import time
from contextlib import ExitStack
from pathlib import Path

import click

from bench_runs import Rounds, Row, Runs, Sample
from goldframe import CannotRun
from goldframe.config.read import read_config
from goldframe.devices.flipper.build import build_flipper

KEYS = ("down",) * 20


def prepare(fap: Path, scratch: Path, running: ExitStack) -> tuple[int, Runs]:
    """The first round boots the firmware, and is not counted."""
    settings = f'[device]\nplatform = "flipper"\napp = {json.dumps(str(fap.resolve()))}\n'
    (scratch / "goldframe.toml").write_text(settings, encoding="utf-8")
    try:
        config = read_config(scratch, needs_scenes=False)
        device = build_flipper(config, ("en",))
    except CannotRun as error:
        raise click.ClickException(str(error)) from None

    def scene() -> Sample:
        started, frames = time.perf_counter(), set()
        with device.start("en") as (app, capture):
            for key in KEYS:
                app.press(key)
                capture.take_screen()
                frames.add(capture.picture().pixels)
            if len(frames) < 2 or app.has_closed:
                raise click.ClickException(f"{fap} shows no menu that the keys move through")
        return Sample(time.perf_counter() - started, 0)

    # A step lasts longer than this if the app is still busy when its time is up.
    least_virtual = Sample(len(KEYS) * device.keypad.press_ms / 1000, 0)
    return len(KEYS), {"flipper_scene": scene, "flipper_virtual_time": lambda: least_virtual}


def rows_of(rounds: Rounds) -> list[Row]:
    ratios = [
        each["flipper_virtual_time"].seconds / each["flipper_scene"].seconds for each in rounds
    ]
    return [Row("flipper: virtual time / real time", ratios, 10, at_least=True)]
