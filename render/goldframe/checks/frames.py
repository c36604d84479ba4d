"""A frame against its golden: the size, then every pixel."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.checks import png
from goldframe.checks.change import (
    Change,
    describe_change,
    find_change,
)
from goldframe.checks.store import Store
from goldframe.config.model import Screen
from goldframe.findings import Finding, Kind
from goldframe.scenes.shots import Shot


class Mismatch(NamedTuple):
    shot: Shot
    finding: Finding
    golden: bytes | None = None  # its rows, if it could be read
    change: Change | None = None


def compare(shot: Shot, store: Store, screen: Screen) -> Mismatch | None:
    frame = shot.frame

    def unusable(kind: Kind, cause: str) -> Mismatch:
        return Mismatch(shot, Finding(kind, cause, frame, file=store.name_of(frame.png)))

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
    change = find_change(golden, shot.picture, screen)
    return Mismatch(shot, describe_change(change)._replace(frame=frame), golden, change)
