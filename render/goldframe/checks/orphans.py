"""Goldens that no scene draws."""

from __future__ import annotations

from collections.abc import Iterable

from goldframe.checks.store import Store
from goldframe.identity import FrameId, Selection, without_page


def find_orphans(
    store: Store, selection: Selection, drawn: Iterable[FrameId], failed: Iterable[FrameId]
) -> list[str]:
    """Nobody knows how many pages a failed scene has, so all of them are spared."""
    spared = set(map(str, failed))
    unclaimed = store.pictures.difference(frame.png for frame in drawn)
    return sorted(
        name
        for name in unclaimed
        if selection.takes(name[:-4]) and without_page(name[:-4]) not in spared
    )
