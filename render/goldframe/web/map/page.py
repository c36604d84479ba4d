"""The map's data, as types.d.ts declares it, and the page round it."""

from __future__ import annotations

from functools import partial
from pathlib import Path

from goldframe.discover.discovery import Discovery
from goldframe.goldens import png
from goldframe.model.closed_frame import is_closed
from goldframe.model.files import write_atomically
from goldframe.output.lines import line_of
from goldframe.scenes.routes import Route, Step, loops_of, with_waits_joined
from goldframe.web.bundle import Page, inline_page, packed

_FOLDER = Path(__file__).parent
_PAGE = Page([_FOLDER / "map.html"], [_FOLDER / "map.css"], _FOLDER / "main.js")


def write_maps(results: list[Discovery]) -> list[Path]:
    """One for each variant, with links to the others."""
    first, *others = (each.device.config.variant for each in results)
    files = {first: "map.html"} | {name: f"map-{name}.html" for name in others}
    return [_write_map(each, files) for each in results]


def _write_map(result: Discovery, files: dict[str, str]) -> Path:
    config, found = result.device.config, result.found
    spoken = partial(_spoken, result.device.keypad.hold_ms)

    def stretches(route: Route) -> list[tuple[list[str], int]]:
        return [([*map(spoken, body)], times) for body, times in loops_of(with_waits_joined(route))]

    def title_of(stop: int) -> str:
        has_closed = config.flipper and all(map(is_closed, found.kept[stop].pictures.values()))
        return "The app has closed" if has_closed else result.labels[stop].title

    frames = [
        {
            "name": name,
            "is_new": kept.is_new,
            "pictures": {lang: packed(png.encode(each)) for lang, each in kept.pictures.items()},
            "words": kept.sight.words,
            "route": stretches(kept.route),
            "exits": [[spoken(step), stop] for step, stop in exits.items()],
        }
        for name, kept, exits in zip(result.names, found.kept, found.chart.exits, strict=True)
    ]
    screens = [
        {
            "title": title_of(screen.stops[0]),
            "frames": screen.stops,
            "parent": screen.parent,
            "way": stretches(screen.way),
        }
        for screen in found.chart.screens
    ]
    data = {
        "name": f"{config.root.name}: {config.variant}" if config.variant else config.root.name,
        "others": [(name, file) for name, file in files.items() if name != config.variant],
        "languages": result.device.languages,
        "frames": frames,
        "screens": screens,
        "faults": [f"{line_of(each)}\n\n{each.scene}" for each in result.findings],
        "unreached": list(map(line_of, result.unreached)),
    }
    path = config.work / files[config.variant]
    write_atomically(path, inline_page(_PAGE, f"{config.root.name}: goldframe map", data).encode())
    return path


def _spoken(hold_ms: int | None, step: Step) -> str:
    """A hold of the usual length needs no time."""
    keys, time = " + ".join(step.keys), f"{step.ms / 1000:g}\xa0s"
    held = f"hold {keys}" if step.ms == hold_ms else f"hold {keys} {time}"
    return {"press": keys, "hold": held, "wait": f"wait {time}"}[step.method]
