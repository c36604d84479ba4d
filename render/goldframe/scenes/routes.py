"""A route is the keys and waits that lead from the start to a frame. It is written as a scene."""

from __future__ import annotations

import json
import keyword
import re
from collections.abc import Iterable, Iterator, Sequence
from typing import Any, Literal, NamedTuple, TypeVar

from anyascii import anyascii

from goldframe.config.model import Config

T = TypeVar("T")

_COLUMNS = 88
_LONGEST_BODY = 12  # of a loop
_LEAST_SAVING = 3  # steps, for a loop to be worth its line
_LONGEST_NAME = 60
# What a module of routes uses itself, and the names that no file on Windows can have.
RESERVED = re.compile(r"scene|range|con|prn|aux|nul|(com|lpt)\d")


class Step(NamedTuple):
    """One call on a device's controls. A press has one key, and a wait has none."""

    method: Literal["press", "hold", "wait"]
    keys: tuple[str, ...] = ()
    ms: int = 0

    def take(self, controls: Any) -> None:
        if self.method == "press":
            controls.press(*self.keys)
        elif self.method == "hold":
            controls.hold(*self.keys, ms=self.ms)
        else:
            controls.wait(self.ms)


Route = tuple[Step, ...]


def scene_source(
    config: Config,
    name: str,
    route: Sequence[Step],
    docstring: str = "",
    variants: Sequence[str] = (),
) -> str:
    """For a module that has imported `scene`. A driver need not have the controls' methods."""
    lines = [f'"""{_escaped(docstring)}"""'] if docstring else []
    for steps, times in loops_of(route):
        if times == 1:
            lines += _calls(steps)
        else:
            lines += [f"for _ in range({times}):", *(f"    {call}" for call in _calls(steps))]
    body = "".join(f"    {line}\n" for line in lines or ["pass"])
    return f"{decorator(config, variants, driver=False)}\ndef {name}(app):\n{body}"


def decorator(config: Config, variants: Sequence[str], driver: bool = True) -> str:
    """A scene that is for every variant names none, and so is for any that is added later too."""
    own = [name for name in config.variant_names if name in variants]
    arguments = ["driver=False"] * bool(config.scenes.driver and not driver)
    arguments += [f"variants={json.dumps(own)}"] * (0 < len(own) < len(config.variants))
    return f"@scene({', '.join(arguments)})" if arguments else "@scene"


def variants_with_keys(config: Config, route: Sequence[Step]) -> list[str]:
    """Those in which the route can be taken."""
    used = {key for step in route for key in step.keys}
    return [
        each.name
        for each in config.variants
        if config.state or (each.device and used <= {key.name for key in each.device.keys})
    ]


def loops_of(items: Sequence[T]) -> list[tuple[tuple[T, ...], int]]:
    """Stretches, each with how often it comes in a row. Those that come once are joined."""
    loops: list[tuple[tuple[T, ...], int]] = []
    at = 0
    while at < len(items):
        size, times = _best_loop(items, at)
        body = tuple(items[at : at + size])
        if times == 1 and loops and loops[-1][1] == 1:
            body = loops.pop()[0] + body
        loops.append((body, times))
        at += size * times
    return loops


def with_waits_joined(route: Iterable[Step]) -> Route:
    joined: list[Step] = []
    for step in route:
        if joined and step.method == joined[-1].method == "wait":
            step = step._replace(ms=step.ms + joined.pop().ms)
        joined.append(step)
    return tuple(joined)


def scene_name(words: str, taken: Iterable[str] = ()) -> str:
    """A valid name from words in any script, which is none of `taken` in any case."""
    name = "_".join(re.findall(r"[a-z0-9]+", anyascii(words).lower().replace("'", "")))
    name = name[:_LONGEST_NAME].rstrip("_")
    if not name[:1].isalpha() or keyword.iskeyword(name) or RESERVED.fullmatch(name):
        name = f"screen_{name}".rstrip("_")
    used, free, number = {each.lower() for each in taken}, name, 1
    while free in used:
        free = f"{name}_{(number := number + 1)}"
    return free


def _best_loop(items: Sequence[T], at: int) -> tuple[int, int]:
    """The size and count of the loop from `at` that saves most."""
    best, most = (1, 1), _LEAST_SAVING - 1
    for size in range(1, _LONGEST_BODY + 1):
        end = at + size
        while end < len(items) and items[end] == items[end - size]:
            end += 1
        times = (end - at) // size
        if size * (times - 1) > most:
            best, most = (size, times), size * (times - 1)
        if best[0] * best[1] > 2 * _LONGEST_BODY:  # a longer body would only be this one again
            break
    return best


def _calls(steps: Iterable[Step]) -> Iterator[str]:
    """Presses in a row share a call, as far as its line has room."""
    pressed: list[str] = []
    for method, keys, ms in steps:
        quoted = [json.dumps(key, ensure_ascii=False) for key in keys]
        if pressed and (method != "press" or len(", ".join(pressed + quoted)) > _COLUMNS - 20):
            yield f"app.press({', '.join(pressed)})"
            pressed = []
        if method == "press":
            pressed += quoted
        else:
            yield f"app.hold({', '.join(quoted)}, ms={ms})" if keys else f"app.wait({ms})"
    if pressed:
        yield f"app.press({', '.join(pressed)})"


def _escaped(text: str) -> str:
    """For a docstring of one line, in which a single quotation mark can stand as it is."""
    escaped = "".join(c if c.isprintable() and c != "\\" else ascii(c)[1:-1] for c in text)
    return re.sub(r'"(?="|$)', r'\\"', escaped)
