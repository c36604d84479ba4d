"""Finds which pieces of a diff change which frames, by drawing with some of them.

The pieces stand in a chain of blocks, such that the app builds with any start of the chain. Each
change from a golden to its frame therefore happens at some block. Blocks that matter are split for
as long as they can be. Each is also tried alone, and left out of the whole, which shows those that
others mask and those that act only together with others.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable
from functools import cache
from itertools import chain, groupby
from typing import NamedTuple

from goldframe.causes.diffs import Piece
from goldframe.causes.splitting import Block, hunks_of, joined, split
from goldframe.causes.trials import Drawing
from goldframe.model.frame_id import FrameId
from goldframe.run.grouping import Effect

Draw = Callable[[frozenset[Piece]], Drawing | None]  # None if the app does not build and run so


class Step(NamedTuple):
    """The frames without a block, and with it."""

    before: Drawing
    after: Drawing

    @property
    def changed(self) -> set[FrameId]:
        return {frame for frame, _ in self.before.items() ^ self.after.items()}


class Cause(NamedTuple):
    block: Block
    needs: list[Block]  # without which it does not build
    alone: Drawing  # with those and no other
    effects: dict[FrameId, tuple[Effect, Step]]  # each with the step that shows it best


def find_causes(pieces: Block, draw: Draw, by_line: bool = False) -> list[Cause]:
    """The app must build with none of the pieces, and with all.

    With `by_line`, the lines of a hunk stay apart even if they change the same frames.
    """
    return _Search(pieces, draw).run(by_line)


class _Search:
    def __init__(self, pieces: Block, draw: Draw) -> None:
        self._draw = cache(draw)
        self._chain = [pieces]
        self._whole: set[Block] = set()  # those that cannot be split

    def run(self, by_line: bool) -> list[Cause]:
        while block := self._next_to_split():
            self._split(block)
        if not by_line:
            self._rejoin_lines()
        return self._causes()

    def _next_to_split(self) -> Block | None:
        """The chain's own steps are asked first, since they cost no further trial."""
        blocks = [block for block in self._chain if block[1:] and block not in self._whole]
        if block := next((each for each in blocks if self._in_chain(each).changed), None):
            return block
        causes = self._causes() if blocks else []
        acting = [cause.block for cause in causes]
        needed = [need for cause in causes for need in cause.needs if hunks_of(need)[1:]]
        return next((block for block in blocks if block in acting or block in needed), None)

    def _split(self, block: Block) -> None:
        at, before = self._chain.index(block), self._before(block)
        parts = split(block, lambda blocks: self._drawing([*before, *blocks]) is not None)
        self._chain[at : at + 1] = parts
        if parts == [block]:
            self._whole.add(block)

    def _rejoin_lines(self) -> None:
        """Lines of one hunk that change the same frames, such as a glyph's rows, are one edit."""
        frames = {cause.block: frozenset(cause.effects) for cause in self._causes()}
        blocks, self._chain = self._chain, []
        for _, run in groupby(blocks, key=lambda block: {(p.file, p.hunk) for p in block}):
            own = list(run)
            acting = [frames[block] for block in own if block in frames]
            self._chain += [joined(own)] if acting[1:] and len(set(acting)) == 1 else own

    def _causes(self) -> list[Cause]:
        """Blocks that do nothing in the chain are tried together first, as most do nothing ever."""
        blocks = self._chain
        idle = [block for block in blocks if not self._in_chain(block).changed]
        others = [block for block in blocks if block not in idle]
        steps = self._step([], joined(idle)), self._step(others, joined(idle))
        if all(step and not step.changed for step in steps):
            blocks = others
        needs = {block: self._needs(block) for block in blocks}
        causes = (self._cause(block, needs) for block in blocks)
        return [cause for cause in causes if cause.effects]

    def _cause(self, block: Block, needs: dict[Block, list[Block]]) -> Cause:
        others = [
            each for each in self._chain if each != block and block not in needs.get(each, [])
        ]
        in_chain = self._in_chain(block)
        alone = self._step(needs[block], block) or in_chain
        last = self._step(others, block) or in_chain
        effects = dict.fromkeys(in_chain.changed, (Effect.JOINT, in_chain))
        effects |= dict.fromkeys(alone.changed, (Effect.MASKED, alone))
        effects |= dict.fromkeys(last.changed, (Effect.JOINT, last))
        effects |= dict.fromkeys(alone.changed & last.changed, (Effect.OWN, last))
        return Cause(block, needs[block], alone.after, effects)

    def _needs(self, block: Block) -> list[Block]:
        if self._drawing([block]) is not None:
            return []
        needs = self._before(block)
        for other in needs[::-1]:
            fewer = [each for each in needs if each != other]
            if self._drawing([*fewer, block]) is not None:
                needs = fewer
        return needs

    def _in_chain(self, block: Block) -> Step:
        step = self._step(self._before(block), block)
        assert step, "each start of the chain has been seen to build"
        return step

    def _before(self, block: Block) -> list[Block]:
        return self._chain[: self._chain.index(block)]

    def _step(self, others: list[Block], block: Block) -> Step | None:
        if (before := self._drawing(others)) is None:
            return None
        after = self._drawing([*others, block])
        return None if after is None else Step(before, after)

    def _drawing(self, blocks: Iterable[Block]) -> Drawing | None:
        return self._draw(frozenset(chain(*blocks)))
