"""Tells whether a scene still arrives at the frame that its docstring describes."""

from __future__ import annotations

from collections.abc import Mapping, Set

from goldframe.discover.blocks import Blocks
from goldframe.discover.marks import Marks, plain_mark, quoted_in
from goldframe.discover.written import Written


def lacking_marks(scene: Written, blocks: Blocks, anywhere: Set[str]) -> list[str]:
    """A text that is now on no screen may only have been reworded, so the others decide."""
    quoted = quoted_in(scene.docstring)
    if not (quoted and scene.sights) or (quoted[0].endswith("()") and not blocks.by_number):
        return []
    now = Marks.of(scene.sights[-1], blocks).plain
    lacking = [mark for mark in quoted if plain_mark(mark) not in now]
    return lacking if lacking == quoted else [m for m in lacking if plain_mark(m) in anywhere]


def why_lost(scene: Written, named: Mapping[str, Marks]) -> str | None:
    """`named` has the frames of the map that are a scene's."""
    quoted = set(map(plain_mark, quoted_in(scene.docstring)))
    if scene.death and (quoted or scene.route is not None):
        raised = scene.death.raised
        return raised.message if raised else f"it ends in a {scene.death.kind}"
    if not scene.lacking:
        return None
    mark = scene.lacking[0]
    having = [name for name, marks in named.items() if plain_mark(mark) in marks.plain]
    having.sort(key=lambda name: len(named[name].texts))
    best = max(having, key=lambda name: len(quoted & named[name].plain), default=None)
    advice = f"{best} has it now" if best else "no route was found that has it"
    spelt = mark if mark.endswith("()") else f'"{mark}"'
    return f"its frame lacks {spelt}, and {advice}"
