"""Sorts changed frames into groups that one edit is likely to have caused.

Moving a title bar changes other pixels under each title, so equal diffs alone would make a group
for every frame. A group is the frames that one line of C changed, in about the same rows. Within
it, frames that gained and lost the very same pixels are one variant. A redrawn glyph changes
any row, so groups are joined if all their changes are the same few shapes.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from typing import NamedTuple

from goldframe.checks.pixels import Change, Mismatch
from goldframe.model.findings import Place
from goldframe.model.frame import Frame
from goldframe.model.frame_id import FrameId

_SLACK_ROWS = 4  # makes a change in one row like a change in two
_LEAST_OVERLAP = 0.6


class Changed(NamedTuple):
    mismatch: Mismatch
    golden: Frame
    change: Change

    @property
    def frame(self) -> FrameId:
        return self.mismatch.frame


class Group(NamedTuple):
    culprit: Place | None
    variants: list[list[Changed]]  # the commonest first
    scattered: bool = False

    @property
    def members(self) -> list[Changed]:
        return [member for variant in self.variants for member in variant]

    @property
    def title(self) -> str:
        if self.scattered:
            return "by the same small shape, as when a glyph is redrawn"
        left, top, right, bottom = zip(*(m.change.bounds for m in self.members), strict=True)
        area = f"in {min(left)},{min(top)}..{max(right)},{max(bottom)}"
        return f"{area}, drawn by {self.culprit}" if self.culprit else area


def group_changes(mismatches: Iterable[Mismatch]) -> list[Group]:
    """The largest first."""
    variants: dict[Hashable, list[Changed]] = {}
    for mismatch in mismatches:
        if mismatch.golden and mismatch.change:
            member = Changed(mismatch, mismatch.golden, mismatch.change)
            variants.setdefault(member.change.difference, []).append(member)
    left = sorted(variants.values(), key=len, reverse=True)
    groups = [
        Group(culprit, alike)
        for culprit, explained in _by_culprit(left)
        for alike in _by_rows(explained)
    ]
    return sorted(_join_by_shape(groups), key=lambda group: -len(group.members))


def _join_by_shape(groups: list[Group]) -> list[Group]:
    alike: dict[Hashable, list[Group]] = {}
    for number, group in enumerate(groups):
        shapes, *others = {variant[0].change.shapes for variant in group.variants}
        alike.setdefault(shapes if shapes and not others else number, []).append(group)
    return [
        Group(None, [v for group in joined for v in group.variants], True)
        if joined[1:]
        else joined[0]
        for joined in alike.values()
    ]


def _by_culprit(variants: list[list[Changed]]) -> list[tuple[Place | None, list[list[Changed]]]]:
    """Takes the line that explains most, then the next, and so on.

    A line scores the share of its pixels that differ. So the widget that moved outranks both the
    background behind it and the text function, which also draws much that stayed.
    """
    left = [(variant, variant[0].change.shares) for variant in variants]
    found: list[tuple[Place | None, list[list[Changed]]]] = []
    while left:
        scores: dict[Place, float] = {}
        for variant, shares in left:
            for place, share in shares.items():
                scores[place] = scores.get(place, 0) + share * len(variant)
        culprit = max(scores, key=scores.__getitem__, default=None)
        found.append((culprit, [v for v, shares in left if culprit in shares or not scores]))
        left = [(v, shares) for v, shares in left if scores and culprit not in shares]
    return found


def _by_rows(variants: list[list[Changed]]) -> list[list[list[Changed]]]:
    """A frame that also changed elsewhere must not hide among those that did not."""
    clusters: list[list[list[Changed]]] = []
    for variant in variants:
        near = (
            c for c in clusters if _overlap(c[0][0].change, variant[0].change) >= _LEAST_OVERLAP
        )
        if cluster := next(near, None):
            cluster.append(variant)
        else:
            clusters.append([variant])
    return clusters


def _overlap(one: Change, other: Change) -> float:
    tops, bottoms = zip(one.bounds[1::2], other.bounds[1::2], strict=True)
    slack = 2 * _SLACK_ROWS + 1
    return (min(bottoms) - max(tops) + slack) / (max(bottoms) - min(tops) + slack)
