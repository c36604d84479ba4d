"""Groups frames whose edits are not known, by their draw logs and pixels.

Each patch of a change is put down to one line of C, and is either a move or a redrawing. Frames are
in one group only if they have the same set of those, over about as many rows, so one that changed
in a further way stands apart. A redrawn glyph is drawn by many lines, so frames that changed by the
same few shapes are joined.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from typing import NamedTuple

from goldframe.causes.patches import Patch, patches_of
from goldframe.causes.texts import texts_in
from goldframe.checks.pixels import Change
from goldframe.model.findings import Place
from goldframe.output.lines import some
from goldframe.run.grouping import Changed

_SLACK_ROWS = 4  # makes a change in one row like a change in two
_LEAST_RATIO = 0.6


class Alike(NamedTuple):
    members: list[Changed]
    description: str
    culprit: Place | None


class _Way(NamedTuple):
    members: list[Changed]  # they gained and lost the very same pixels
    patches: list[Patch]


class _Key(NamedTuple):
    patches: frozenset[tuple[Place | None, tuple[int, int] | None]]  # each one's line and shift
    height: int


def by_likeness(changed: Iterable[Changed]) -> Iterator[Alike]:
    ways = _ways(changed)
    culprits = iter(_culprits([(p, len(v.members)) for v in ways for p in v.patches]))
    alike: dict[_Key, list[Changed]] = {}
    for members, patches in ways:
        own = frozenset((next(culprits), patch.shift) for patch in patches)
        height = _height(members[0].change)
        near = (key for key in alike if key.patches == own and _are_near(key.height, height))
        alike.setdefault(next(near, _Key(own, height)), []).extend(members)
    for keys in _by_shape(alike):
        members = [member for key in keys for member in alike[key]]
        if keys[1:]:
            said = "by the same small shape, as when a glyph is redrawn"
            yield Alike(members, said, None)
        else:
            places = sorted({place for place, _ in keys[0].patches if place})
            is_move = all(shift for _, shift in keys[0].patches)
            yield Alike(members, _describe(members, places, is_move), next(iter(places), None))


def _ways(changed: Iterable[Changed]) -> list[_Way]:
    ways: dict[tuple[str, bytes], _Way] = {}
    for member in changed:
        picture, difference = (
            member.mismatch.picture(),
            (member.frame.variant, member.change.difference),
        )
        if difference not in ways:
            ways[difference] = _Way([], patches_of(member.golden, picture))
        redrawn = [patch.bounds for patch in ways[difference].patches if not patch.shift]
        ways[difference].members.append(member._replace(texts=texts_in(picture.log, redrawn)))
    return list(ways.values())


def _culprits(patches: list[tuple[Patch, int]]) -> list[Place | None]:
    """For each patch, given with how many frames have it. The line that explains most is first.

    A line scores the share of its pixels that differ. So the widget that moved outranks both the
    background behind it and the text function, which also draws much that stayed.
    """
    found: list[Place | None] = [None] * len(patches)
    left = [index for index, (patch, _) in enumerate(patches) if patch.shares]
    while left:
        scores: dict[Place, float] = {}
        for patch, frames in map(patches.__getitem__, left):
            for place, share in patch.shares.items():
                scores[place] = scores.get(place, 0) + share * frames
        culprit = max(scores, key=scores.__getitem__)
        for index in left:
            found[index] = culprit if culprit in patches[index][0].shares else None
        left = [index for index in left if found[index] is None]
    return found


def _height(change: Change) -> int:
    return change.bounds[3] - change.bounds[1] + 1 + 2 * _SLACK_ROWS


def _are_near(height: int, other: int) -> bool:
    return min(height, other) >= _LEAST_RATIO * max(height, other)


def _by_shape(alike: dict[_Key, list[Changed]]) -> list[list[_Key]]:
    joined: dict[Hashable, list[_Key]] = {}
    for key, members in alike.items():
        shapes, *others = {member.change.shapes for member in members}
        joined.setdefault(shapes if shapes and not others else key, []).append(key)
    return list(joined.values())


def _describe(members: list[Changed], places: list[Place], is_move: bool) -> str:
    left, top, right, bottom = zip(*(member.change.bounds for member in members), strict=True)
    area = f"in {min(left)},{min(top)}..{max(right)},{max(bottom)}"
    verb = "drawn" if is_move else "redrawn"
    return f"{area}, {verb} by {some(map(str, places))}" if places else area
