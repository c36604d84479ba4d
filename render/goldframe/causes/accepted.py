"""Finds the part of a diff that goldens already show, as after an update that is not committed."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from functools import cache
from itertools import chain, combinations, islice

from goldframe.causes.diffs import Piece
from goldframe.causes.search import Draw, find_causes
from goldframe.causes.splitting import Block
from goldframe.model.frame import Frame
from goldframe.model.frame_id import FrameId

_MOST_TRIALS = 32  # for one frame, which is every choice among five edits


def accepted_parts(
    pieces: Block, draw: Draw, goldens: Mapping[FrameId, Frame]
) -> dict[frozenset[Piece], list[FrameId]]:
    """Sets of pieces, each with the frames whose goldens it draws. Some frames may have none."""
    draw = cache(draw)
    causes = find_causes(pieces, draw, by_line=True)
    parts: dict[frozenset[Piece], list[FrameId]] = {}
    for frame, golden in goldens.items():
        acting = [cause.block for cause in causes if frame in cause.effects]
        for applied in islice(_without_some(pieces, acting), _MOST_TRIALS):
            if (draw(applied) or {}).get(frame) == golden:
                parts.setdefault(applied, []).append(frame)
                break
    return parts


def _without_some(pieces: Block, blocks: list[Block]) -> Iterator[frozenset[Piece]]:
    """The most go first, so that an edit counts as accepted only if the golden shows it."""
    for count in range(len(blocks), 0, -1):
        for left_out in combinations(blocks, count):
            yield frozenset(pieces).difference(chain(*left_out))
