"""Says in words what became of a frame's texts."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Sequence
from os.path import commonprefix
from typing import NamedTuple

from goldframe.model.frame import Bounds
from goldframe.output.lines import quoted
from goldframe.probe.log import DrawLog

_LEAD = 24  # characters before the first that differs


class Shown(NamedTuple):
    """A text that has ink in a frame."""

    string: str
    bounds: Bounds


def shown_in(log: DrawLog) -> tuple[Shown, ...]:
    return tuple(
        Shown(
            log.string(t.chars),
            (t.x + t.ink_left, t.y + t.ink_top, t.x + t.ink_right - 1, t.y + t.ink_bottom - 1),
        )
        for t in log.texts()
        if t.ink
    )


def texts_in(log: DrawLog, patches: list[Bounds]) -> tuple[str, ...]:
    """A golden has no log, so without a build that draws it, what a text read before is unknown."""
    touched = (t for t in shown_in(log) if any(_overlap(t.bounds, patch) for patch in patches))
    return tuple(
        dict.fromkeys(f"pixels changed where it now reads {quoted(t.string)}" for t in touched)
    )


def text_changes(before: Sequence[Shown], after: Sequence[Shown], area: Bounds) -> tuple[str, ...]:
    """Of the texts that reach into `area`. One that has only moved or been redrawn is left out.

    When a text gains or loses its end, only the longer version reaches into the area.
    """
    was, now = [t for t in before if t not in after], [t for t in after if t not in before]
    reaching = [t.bounds for t in (*was, *now) if _overlap(t.bounds, area)]
    was, now = (
        [t for t in texts if any(_overlap(t.bounds, bounds) for bounds in reaching)]
        for texts in (was, now)
    )
    gone, come = list(_without_moved(was, now)), list(_without_moved(now, was))
    said = []
    for old in gone:
        new = max(come, key=lambda text: _overlap(text.bounds, old.bounds), default=None)
        if new and _overlap(new.bounds, old.bounds):
            come.remove(new)
            said.append(
                "{} became {}".format(*map(quoted, from_difference(old.string, new.string)))
            )
        else:
            said.append(f"{quoted(old.string)} vanished")
    return (*said, *(f"{quoted(new.string)} appeared" for new in come))


def from_difference(old: str, new: str) -> tuple[str, str]:
    """Without a long start that they share, so that the difference survives their being cut."""
    start = len(commonprefix([old, new])) - _LEAD  # noqa: RUF071
    if start <= _LEAD // 2:
        return old, new
    return f"…{old[start:]}", f"…{new[start:]}"


def _without_moved(texts: list[Shown], others: list[Shown]) -> Iterator[Shown]:
    """A text has moved if the other frame has its string, and has not given its place to another.

    So two texts that have changed places are both told of.
    """
    spare = Counter(other.string for other in others)
    for text in texts:
        there = {other.string for other in others if _overlap(other.bounds, text.bounds)}
        if spare[text.string] and (text.string in there or not there):
            spare[text.string] -= 1
        else:
            yield text


def _overlap(one: Bounds, other: Bounds) -> int:
    width = min(one[2], other[2]) - max(one[0], other[0]) + 1
    height = min(one[3], other[3]) - max(one[1], other[1]) + 1
    return max(width, 0) * max(height, 0)
