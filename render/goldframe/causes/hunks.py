"""Pieces of a diff as people read them: hunks, and the title of a group."""

from __future__ import annotations

import os
from collections import Counter
from collections.abc import Iterable, Iterator
from itertools import groupby
from pathlib import Path

from goldframe.causes.diffs import RENAMED, Diff
from goldframe.causes.lines import Lines
from goldframe.causes.splitting import Block, hunks_of
from goldframe.causes.texts import from_difference
from goldframe.config.model import Config
from goldframe.model.findings import Place
from goldframe.output.lines import count, some
from goldframe.run.grouping import Changed, Edit, Effect, Hunk

_MOST_LINES, _MOST_CHARACTERS = 40, 400  # of a hunk, and of each of its lines
_TITLED_EDITS = 2
_TITLED_CHARACTERS = 72
_ASIDES = {Effect.OWN: "", Effect.JOINT: " (only with other edits)", Effect.MASKED: " (masked)"}


def describe(config: Config, diff: Diff, blocks: Iterable[Block]) -> tuple[Hunk, ...]:
    def name_of(path: Path | None) -> str:
        return os.path.relpath(path or "", config.root.resolve())

    def hunk_of(pieces: Block) -> Hunk:
        first, file = pieces[0], diff.files[pieces[0].file]
        name = name_of(file.path or file.old_path)
        if first.event:
            source = f" from {name_of(file.old_path)}" if first.event == RENAMED else ""
            return Hunk(Place(name, 0), event=first.event + source)
        removed = _text(tuple(line for piece in pieces for line in piece.removed))
        added = _text(tuple(line for piece in pieces for line in piece.added))
        return Hunk(Place(name, first.at + 1), removed, added)

    return tuple(hunk_of(run) for b in blocks for hunk in hunks_of(b) for run in _runs(hunk))


def title_of(edits: tuple[Edit, ...], members: list[Changed]) -> str:
    named = [_summary(edit.hunks[0]) + _ASIDES[edit.effect] for edit in edits[:_TITLED_EDITS]]
    if more := len(edits) - len(named):
        named.append(count(more, "more edit"))
    screens = Counter(member.frame.screen for member in members)
    return f"{' + '.join(named)} — in {some(screen for screen, _ in screens.most_common())}"


def _runs(pieces: Block) -> Iterator[Block]:
    """Of pieces with no other between them."""
    for _, run in groupby(enumerate(pieces), key=lambda each: each[1].part - each[0]):
        yield tuple(piece for _, piece in run)


def _text(lines: Lines) -> str:
    shown = [line.decode(errors="replace").rstrip("\r\n") for line in lines[:_MOST_LINES]]
    shown += ["…"] * (len(lines) > _MOST_LINES)
    return "\n".join(_cut(line, _MOST_CHARACTERS) for line in shown)


def _summary(hunk: Hunk) -> str:
    if hunk.event:
        return f"{hunk.place.file} {hunk.event}"
    old, new = (" ".join(text.split()) for text in (hunk.removed, hunk.added))
    text = new or old
    if new and len(new) > _TITLED_CHARACTERS:
        text = from_difference(old, new)[1]
    return f"{hunk.place} {'' if new else 'removed '}{_cut(text, _TITLED_CHARACTERS) or 'a blank'}"


def _cut(text: str, most: int) -> str:
    return f"{text[: most - 1]}…" if len(text) > most else text
