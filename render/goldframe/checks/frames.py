"""A frame against its golden: the size, then every pixel."""

from __future__ import annotations

from collections import Counter
from typing import NamedTuple

from goldframe.checks import png
from goldframe.checks.store import Store
from goldframe.config.model import Screen
from goldframe.findings import Finding, Kind
from goldframe.probe.log import Picture, Place
from goldframe.scenes.shots import Shot

_BLAMED = 3


class Mismatch(NamedTuple):
    shot: Shot
    golden: bytes | None  # its rows, if it could be read
    finding: Finding


def compare(shot: Shot, store: Store, screen: Screen) -> Mismatch | None:
    frame = shot.frame

    def unusable(kind: Kind, cause: str) -> Mismatch:
        return Mismatch(shot, None, Finding(kind, cause, frame, file=store.name_of(frame.png)))

    try:
        data = store.read(frame.png)
        if data is None:
            return unusable(Kind.MISSING, "has no golden")
        golden = png.decode(data, screen.size)
    except OSError as error:
        return unusable(Kind.UNREADABLE, f"the golden cannot be read: {error.strerror}")
    except png.NotAGolden as error:
        kind = Kind.CHANGED if isinstance(error, png.WrongSize) else Kind.UNREADABLE
        return unusable(kind, f"the golden {error}")
    if golden == shot.picture.rows:
        return None
    return Mismatch(shot, golden, _changed(shot, golden, screen))


def differing_pixels(golden: bytes, actual: bytes, screen: Screen) -> list[tuple[int, int]]:
    return [
        (index % screen.stride * 8 + bit, index // screen.stride)
        for index, (was, now) in enumerate(zip(golden, actual, strict=True))
        if was != now
        for bit in range(8)
        if (was ^ now) & 0x80 >> bit
    ]


def _changed(shot: Shot, golden: bytes, screen: Screen) -> Finding:
    pixels = differing_pixels(golden, shot.picture.rows, screen)
    xs, ys = zip(*pixels, strict=True)
    if len(pixels) == 1:
        message = f"1 pixel differs at {xs[0]},{ys[0]}"
    else:
        message = f"{len(pixels)} pixels differ in {min(xs)},{min(ys)}..{max(xs)},{max(ys)}"
    painters = _painters(shot.picture, pixels, screen)
    if not painters:
        return Finding(Kind.CHANGED, message, shot.frame)
    named = [describe_callers(callers) for callers in painters[:_BLAMED]]
    more = f" and {len(painters) - _BLAMED} more" if len(painters) > _BLAMED else ""
    file, line = painters[0][0]
    message += f", drawn by {', '.join(named)}{more}"
    return Finding(Kind.CHANGED, message, shot.frame, file=file, line=line)


def describe_callers(callers: tuple[Place, ...]) -> str:
    """The screen's line, and then the widget's, if there is one."""
    inner = next((place for place in callers if place.file != callers[0].file), None)
    return f"{callers[0]} (via {inner})" if inner else str(callers[0])


def _painters(
    picture: Picture, pixels: list[tuple[int, int]], screen: Screen
) -> list[tuple[Place, ...]]:
    """By the share of their pixels that differ, so that a moved label outranks its background."""
    owners = memoryview(picture.owners).cast("H").tolist()
    counts = Counter(owners[y * screen.width + x] for x, y in pixels)
    totals = Counter(owners)
    by_line: dict[Place, tuple[Place, ...]] = {}
    for site in sorted(counts, key=lambda site: -counts[site] / totals[site]):
        if callers := picture.log.callers(site):
            by_line.setdefault(callers[0], callers)
    return list(by_line.values())
