"""A frame against its golden: the size, every pixel, and the lines of C that painted a change."""

from __future__ import annotations

import os
import pickle
from contextlib import suppress
from itertools import product
from threading import Thread
from typing import NamedTuple

from goldframe.config.model import Screen
from goldframe.devices.interface import RenderedFrame
from goldframe.goldens import png
from goldframe.goldens.spool import Spool, Spooled, SpooledFrame
from goldframe.goldens.store import Store
from goldframe.model.digests import digest_of_frame
from goldframe.model.findings import Finding, Kind, Place
from goldframe.model.frame import MONO, Bounds, Frame
from goldframe.model.frame_id import FrameId, Selection
from goldframe.model.layouts import LAYOUTS
from goldframe.probe.log import DrawLog, Picture

_BLAMED = 3
_MOST_THREADS = 4

# For each chain of calls, how many of its pixels differ, and of how many.
Painters = dict[tuple[Place, ...], tuple[int, int]]


class Change(NamedTuple):
    """What it takes to tell which changes are alike. It is small, since each frame keeps one."""

    difference: bytes  # a digest of the pixels that came, and of those that went
    shapes: bytes | None  # a digest of its patches, wherever they lie, unless they tell nothing
    bounds: Bounds


class Mismatch(NamedTuple):
    """A run may have thousands, so whatever is large is in its spool."""

    frame: FrameId
    finding: Finding
    actual: SpooledFrame
    pickled_drawing: Spooled  # the rest of its picture
    golden: SpooledFrame | None = None  # if it could be read
    change: Change | None = None

    def picture(self) -> Picture:
        return Picture(self.actual.read(), *pickle.loads(self.pickled_drawing.read()))


def digest_goldens(store: Store, selection: Selection, screen: Screen) -> dict[str, bytes]:
    """Of their pixels, by their names. One that is unusable is left for compare() to tell of.

    Colour is many bytes, which zlib and hashlib take outside Python's lock, so threads share it.
    """
    format, digests = LAYOUTS[screen.layout].format, {}
    names = [name for name in store.pictures if selection.has(name[:-4])]

    def digest(some: list[str]) -> None:
        for name, size in product(some, screen.sizes):
            with suppress(OSError, png.NotAGolden):
                digests[name] = digest_of_frame(png.decode(store.read(name) or b"", size, format))

    shares = 1 if format == MONO else min(os.cpu_count() or 1, _MOST_THREADS)
    others = [Thread(target=digest, args=[names[at::shares]]) for at in range(1, shares)]
    for thread in others:
        thread.start()
    digest(names[::shares])
    for thread in others:
        thread.join()
    return digests


def compare(rendered: RenderedFrame, store: Store, spool: Spool) -> Mismatch | None:
    frame, actual = rendered.frame, rendered.picture.pixels

    def mismatch(finding: Finding) -> Mismatch:
        drawing = spool.put(pickle.dumps(rendered.picture[1:]))
        return Mismatch(frame, finding, spool.put_frame(actual), drawing)

    def unusable(kind: Kind, cause: str) -> Mismatch:
        return mismatch(Finding(kind, cause, frame, file=store.name_of(frame.png)))

    try:
        data = store.read(frame.png)
        if data is None:
            return unusable(Kind.MISSING, "has no golden")
        golden = png.decode(data, actual.size, actual.format)
    except OSError as error:
        return unusable(Kind.UNREADABLE, f"the golden cannot be read: {error.strerror}")
    except png.NotAGolden as error:
        kind = Kind.CHANGED if isinstance(error, png.OtherScreen) else Kind.UNREADABLE
        return unusable(kind, f"the golden {error}")
    if golden == actual:
        return None
    change, finding = find_change(golden, rendered.picture)
    message = finding.message + note_on_format(data, actual)
    changed = mismatch(finding._replace(frame=frame, message=message))
    return changed._replace(golden=spool.put_frame(golden), change=change)


def note_on_format(golden: bytes, actual: Frame) -> str:
    """After a change of layout, that is the likely cause of a difference."""
    written = png.written_format(golden) or actual.format
    if written == actual.format:
        return ""
    return f"; the golden is {written}, but the screen is {actual.format}"


def find_change(golden: Frame, picture: Picture) -> tuple[Change, Finding]:
    from goldframe.checks.diff import measure_diff  # with numpy

    diff = measure_diff(golden, picture)
    painters = _painters(picture.log, diff.sites)
    change = Change(diff.digest, diff.shapes, diff.bounds)
    return change, _describe(diff.pixels, diff.bounds, diff.values, painters)


def _painters(log: DrawLog, sites: dict[int, tuple[int, int]]) -> Painters:
    chains = log.every_chain()
    painters: Painters = {}
    for site, (differing, owned) in sites.items():
        if callers := chains[site]:
            before = painters.get(callers, (0, 0))
            painters[callers] = before[0] + differing, before[1] + owned
    return painters


def _describe(pixels: int, bounds: Bounds, values: str, painters: Painters) -> Finding:
    if pixels == 1:
        message = "1 pixel differs at {},{}".format(*bounds)
    else:
        message = "{} pixels differ in {},{}..{},{}".format(pixels, *bounds)
    message += f" ({values})" if values else ""
    blamed = _blamed(painters)
    if not blamed:
        return Finding(Kind.CHANGED, message)
    more = f" and {len(blamed) - _BLAMED} more" if len(blamed) > _BLAMED else ""
    message += f", drawn by {', '.join(map(describe_callers, blamed[:_BLAMED]))}{more}"
    return Finding(Kind.CHANGED, message, file=blamed[0][0].file, line=blamed[0][0].line)


def describe_callers(callers: tuple[Place, ...]) -> str:
    """The screen's line, and then the widget's, if there is one."""
    inner = next((place for place in callers if place.file != callers[0].file), None)
    return f"{callers[0]} (via {inner})" if inner else str(callers[0])


def _blamed(painters: Painters) -> list[tuple[Place, ...]]:
    """By the share of their pixels that differ, so that a moved label outranks its background."""
    shares = {callers: part / whole for callers, (part, whole) in painters.items() if part}
    by_line: dict[Place, tuple[Place, ...]] = {}
    for callers in sorted(shares, key=lambda callers: -shares[callers]):
        by_line.setdefault(callers[0], callers)
    return list(by_line.values())
