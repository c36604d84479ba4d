"""Reads [device]: a firmware with its own main loop."""

from __future__ import annotations

import re
from pathlib import Path

from goldframe.config import flipper
from goldframe.config.arduino import read_pin, read_sketch
from goldframe.config.model import MAX_STEP_MS, Firmware, Key, Timer
from goldframe.config.section import Section

MAX_KEYS, MAX_TIMERS = 64, 16  # as in probe/device/clock.h
_TIMES = {"start_ms": 0, "press_ms": 90, "release_ms": 160, "hold_ms": 1200}
_COMMON = ("main", "platform", "keys", "timers", *_TIMES)


def read_device(root: Path, top: Section) -> Firmware | None:
    if "device" not in top.values:
        return None
    if "state" in top.values:
        raise top.error("device", "cannot go with [state]; keep one of them")
    device = top.section("device")
    platform = "platform" in device.values and device.choice("platform", ("arduino", "flipper"))
    if platform == "flipper":
        device.allow("platform", *flipper.SETTINGS, *_TIMES)
        settings, keys = flipper.read_flipper(root, top), tuple(map(Key, flipper.KEYS))
        return Firmware("", None, keys, (), **_times(device), sketch=None, flipper=settings)
    is_sketch = platform == "arduino"
    device.allow(*_COMMON, *("board", "libraries", "leave_out", "spi") * is_sketch)
    if is_sketch == ("main" in device.values):
        advice = 'write either main = "main", or platform = "arduino" or "flipper"'
        raise device.error(
            "main", f"{'cannot go with a platform' if is_sketch else 'is missing'}; {advice}"
        )
    sketch = read_sketch(root, device) if is_sketch else None
    if sketch:
        pins = _pins(device)
        keys = tuple(Key(name, read_pin(pins.section(name), sketch.board)) for name in pins.values)
    else:
        keys = tuple(map(Key, device.strings("keys")))
    _check_names(device, [key.name for key in keys])
    return Firmware(
        main=device.get("main", str, "main"),
        line=device.line("main"),
        keys=keys,
        timers=_timers(device),
        **_times(device),
        sketch=sketch,
        flipper=None,
    )


def _times(device: Section) -> dict[str, int]:
    given = (key for key in _TIMES if key in device.values)
    return _TIMES | {key: device.between(key, 1, MAX_STEP_MS) for key in given}


def _pins(device: Section) -> Section:
    if not isinstance(device.values.get("keys", {}), dict):
        example = 'keys = { ok = { pin = 2, level = "low" } }'
        raise device.error("keys", f"must give each key of a sketch its pin, as in {example}")
    return device.section("keys")


def _check_names(device: Section, names: list[str]) -> None:
    if len(names) > MAX_KEYS:
        raise device.error("keys", f"may name at most {MAX_KEYS} keys")
    for index, name in enumerate(names):
        if not re.fullmatch(r"\S+", name) or not name.isprintable():
            raise device.error("keys", f"has {name!r}, but a key's name must be one word")
        if name in names[:index]:
            raise device.error("keys", f"has {name} twice")


def _timers(device: Section) -> tuple[Timer, ...]:
    timers = device.section("timers")
    if len(timers.values) > MAX_TIMERS:
        raise device.error("timers", f"may name at most {MAX_TIMERS} functions")
    periods = {name: timers.get(name, float) for name in timers.values}
    for name, ms in periods.items():
        if not 0.01 <= ms <= 60_000:
            raise timers.error(name, f"must be a period from 0.01 to 60000 ms, not {ms:g}")
    return tuple(Timer(name, round(1000 * ms), timers.line(name)) for name, ms in periods.items())
