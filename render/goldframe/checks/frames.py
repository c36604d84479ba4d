"""A frame against its golden: the size, then every pixel."""

from __future__ import annotations

import pickle
from typing import NamedTuple

from goldframe.checks import png
from goldframe.checks.change import Change, find_change
from goldframe.checks.spool import Spool, Spooled
from goldframe.checks.store import Store
from goldframe.config.model import Screen
from goldframe.findings import Finding, Kind
from goldframe.identity import FrameId
from goldframe.probe.log import Picture
from goldframe.scenes.shots import Shot


class Mismatch(NamedTuple):
    """A run may have thousands, so whatever is large is in its spool."""

    frame: FrameId
    finding: Finding
    actual: Spooled  # its rows
    pickled_picture: Spooled
    golden: Spooled | None = None  # its rows, if it could be read
    change: Change | None = None

    def picture(self) -> Picture:
        picture: Picture = pickle.loads(self.pickled_picture.read())
        return picture


def compare(shot: Shot, store: Store, screen: Screen, spool: Spool) -> Mismatch | None:
    frame = shot.frame

    def mismatch(finding: Finding) -> Mismatch:
        picture = spool.put(pickle.dumps(shot.picture))
        return Mismatch(frame, finding, spool.put(shot.picture.rows), picture)

    def unusable(kind: Kind, cause: str) -> Mismatch:
        return mismatch(Finding(kind, cause, frame, file=store.name_of(frame.png)))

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
    change, finding = find_change(golden, shot.picture, screen)
    return mismatch(finding._replace(frame=frame))._replace(golden=spool.put(golden), change=change)
