"""Cuts the changed files into pieces, and puts them together again with only some of those."""

from __future__ import annotations

import io
import re
from collections.abc import Container, Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from goldframe.causes.base import Versions
from goldframe.causes.lines import Lines, split_hunk
from goldframe.goldens.repository import Git

_FILE = re.compile(rb"^diff --git \w+/(\d+) \w+/(\d+)$", re.M)
_HUNK = re.compile(rb"^@@ -(\d+)(?:,(\d+))? \+(\d+)(?:,(\d+))? @@", re.M)
_DIFF = (
    *("diff", "--no-index", "--no-prefix", "--no-color", "--no-ext-diff", "--no-textconv"),
    *("--text", "--unified=0", "--inter-hunk-context=0", "--diff-algorithm=histogram"),
    *("--find-renames", "--ignore-cr-at-eol"),
)
ADDED, DELETED, REPLACED, RENAMED = "added", "deleted", "replaced", "renamed"


class Piece(NamedTuple):
    """The least that can be applied by itself: some lines of a hunk, or a whole file's event."""

    file: int  # its place among the diff's files
    hunk: int  # its hunk's place in the file; an event's is -1
    part: int  # its own place in the hunk
    at: int = 0  # how many of today's lines come before it
    removed: Lines = ()
    added: Lines = ()
    event: str = ""


class Diff:
    def __init__(self, git: Git, changed: list[Versions], scratch: Path) -> None:
        self.files: list[Versions] = []
        self._pieces: list[list[Piece]] = []
        for file, hunks in _compare(git, changed, scratch):
            self._pieces.append(list(_pieces_of(len(self.files), file, hunks)))
            self.files.append(file)
        self.pieces = tuple(piece for own in self._pieces for piece in own)

    def contents(self, applied: Container[Piece]) -> dict[Path, bytes]:
        """Of the changed files that exist when only those pieces are applied."""
        contents = {}
        for file, pieces in zip(self.files, self._pieces, strict=True):
            undone = [piece for piece in pieces if piece not in applied]
            event = undone.pop(0).event if undone and undone[0].event else None
            if path := file.old_path if event else file.path:
                is_whole = event in (DELETED, REPLACED)
                contents[path] = file.before if is_whole else _undo(file.after, undone)
        return contents


def _compare(git: Git, changed: list[Versions], scratch: Path) -> Iterator[tuple[Versions, bytes]]:
    """Git pairs a deleted file with an added one if it was renamed. Numbers need no quoting."""
    with TemporaryDirectory(dir=scratch) as name:
        old, new = Path(name, "old"), Path(name, "new")
        old.mkdir()
        new.mkdir()
        for number, file in enumerate(changed):
            if file.old_path:
                (old / str(number)).write_bytes(file.before)
            if file.path:
                (new / str(number)).write_bytes(file.after)
        plain = {**git.variables, "GIT_DIFF_OPTS": "", "GIT_DIR": name}  # so, in no repository
        said = git._replace(folder=Path(name), variables=plain).run(
            *_DIFF, old.name, new.name, highest_status=1
        )
    _, *parts = _FILE.split(said)
    found = {
        int(now): (int(was), hunks) for was, now, hunks in zip(*[iter(parts)] * 3, strict=True)
    }
    renamed = {was for now, (was, _) in found.items() if was != now}
    for number, file in enumerate(changed):
        if number not in renamed:
            was, hunks = found.get(number, (number, b""))
            yield file._replace(old_path=changed[was].old_path, before=changed[was].before), hunks


def _pieces_of(number: int, file: Versions, hunks: bytes) -> Iterator[Piece]:
    if not (file.old_path and file.path):
        yield Piece(number, -1, 0, event=ADDED if file.path else DELETED)
        return
    if b"\0" in file.before or b"\0" in file.after:
        yield Piece(number, -1, 0, event=REPLACED)
        return
    if file.old_path != file.path:
        yield Piece(number, -1, 0, event=RENAMED)
    before, after = _lines(file.before), _lines(file.after)
    for hunk, numbers in enumerate(_HUNK.findall(hunks)):
        old, new = _span(*numbers[:2]), _span(*numbers[2:])
        at = new.start
        for part, (removed, added) in enumerate(split_hunk(before[old], after[new])):
            yield Piece(number, hunk, part, at, removed, added)
            at += len(added)


def _span(first: bytes, count: bytes) -> slice:
    """A side with no lines is numbered by the line before it."""
    length = int(count or 1)
    start = int(first) - bool(length)
    return slice(start, start + length)


def _lines(data: bytes) -> Lines:
    """As for git, and unlike splitlines(), only a line feed ends a line."""
    return tuple(io.BytesIO(data))


def _undo(data: bytes, pieces: list[Piece]) -> bytes:
    lines = list(_lines(data))
    for piece in reversed(pieces):
        lines[piece.at : piece.at + len(piece.added)] = piece.removed
    ended = (line if line.endswith(b"\n") else line + b"\n" for line in lines[:-1])
    return b"".join([*ended, *lines[-1:]])
