"""Puts each changed frame down to edits of one diff, if the diff starts from its golden."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping
from typing import NamedTuple

from goldframe.causes.accepted import accepted_parts
from goldframe.causes.diffs import ADDED, Diff, Piece
from goldframe.causes.hunks import describe
from goldframe.causes.search import Cause, Draw, find_causes
from goldframe.causes.splitting import Block
from goldframe.causes.texts import shown_in, text_changes
from goldframe.causes.trials import Drawing, Reference, Trials
from goldframe.config.model import Config
from goldframe.model.frame_id import FrameId
from goldframe.run.grouping import Changed, Edit

NOT_REPEATED = "a copy with every edit does not draw them as this run did"


class Explained(NamedTuple):
    changed: Changed
    edits: tuple[Edit, ...]
    is_complete: bool  # False if those edits alone are known to give other pixels


class Unexplained(NamedTuple):
    changed: Changed
    reason: str


Answer = Explained | Unexplained


class Attribution:
    def __init__(
        self, config: Config, diff: Diff, trials: Trials, changed: Mapping[FrameId, Changed]
    ) -> None:
        self._config, self._diff, self._trials = config, diff, trials
        self._changed = dict(changed)

    def answers(self, uncommitted: Collection[FrameId]) -> Iterator[Answer]:
        """The goldens of the `uncommitted` frames may show a part of the diff already."""
        fixed = frozenset[Piece]()
        base = self._trials.reference(fixed, self._changed)
        added = frozenset(piece for piece in self._diff.pieces if piece.event == ADDED)
        if added and not (base and base.drawing):  # it may lack a file that nobody has committed
            fixed, base = added, self._trials.reference(added, self._changed)
        if not base:
            return
        yield from self._search(fixed, base, self._changed)
        ahead = [f for f in uncommitted if base.drawing.get(f) != self._changed[f].golden]
        pieces = self._besides(fixed)
        if not (ahead and pieces[1:]):
            return
        draw = self._drawer(fixed, base, ahead)
        goldens = {frame: self._changed[frame].golden for frame in ahead}
        for applied, frames in accepted_parts(pieces, draw, goldens).items():
            if accepted := self._trials.reference(fixed | applied, frames):
                yield from self._search(fixed | applied, accepted, frames)

    def _search(
        self, fixed: frozenset[Piece], base: Reference, frames: Collection[FrameId]
    ) -> Iterator[Answer]:
        """For those frames whose goldens are drawn with the `fixed` pieces alone."""
        right = [f for f in frames if base.drawing.get(f) == self._changed[f].golden]
        if not right:
            return
        today = self._trials.reference(frozenset(self._diff.pieces), right)
        drawn = today.drawing if today else {}
        repeated = [f for f in right if drawn.get(f) == self._changed[f].mismatch.actual]
        for frame in sorted({*right}.difference(repeated)):
            yield Unexplained(self._changed[frame], NOT_REPEATED)
        if repeated and (pieces := self._besides(fixed)):
            causes = find_causes(pieces, self._drawer(fixed, base, repeated))
            for frame in repeated:
                yield self._explain(self._changed[frame], causes, base)

    def _besides(self, fixed: frozenset[Piece]) -> Block:
        return tuple(piece for piece in self._diff.pieces if piece not in fixed)

    def _drawer(self, fixed: frozenset[Piece], base: Reference, frames: list[FrameId]) -> Draw:
        """It draws with the `fixed` pieces and some others. None and all need no trial."""
        today = {frame: self._changed[frame].mismatch.actual for frame in frames}
        known: dict[frozenset[Piece], Drawing] = {
            frozenset(): {frame: base.drawing[frame] for frame in frames if frame in base.drawing},
            frozenset(self._besides(fixed)): today,
        }
        return lambda some: known[some] if some in known else self._trials.draw(fixed | some, today)

    def _explain(self, changed: Changed, causes: list[Cause], base: Reference) -> Explained:
        frame, mismatch = changed.frame, changed.mismatch
        own = sorted((cause for cause in causes if frame in cause.effects), key=lambda c: c.block)
        blocks = [cause.block for cause in own]
        edits, steps = [], []
        for cause in own:
            effect, step = cause.effects[frame]
            needs = [need for need in cause.needs if need not in blocks]
            edits.append(Edit(describe(self._config, self._diff, [cause.block, *needs]), effect))
            steps.append(tuple(side.get(frame, changed.golden) for side in step))
        after = shown_in(mismatch.picture().log)
        changed = changed._replace(
            texts=text_changes(base.texts[frame], after, changed.change.bounds),
            steps=tuple((before, after) for before, after in steps) if own[1:] else (),
        )
        is_complete = bool(own[1:]) or own[0].alone.get(frame) == mismatch.actual
        return Explained(changed, tuple(edits), is_complete)
