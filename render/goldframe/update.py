"""Makes the files on disk what the app draws today."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Iterable
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from goldframe import pipeline
from goldframe.checks import png
from goldframe.checks.foreign import ForeignFiles, holds_no_frame, set_aside
from goldframe.checks.spool import Spooled
from goldframe.checks.store import Folder
from goldframe.config.model import Config
from goldframe.files import SpellingsOnDisk, locked, write_atomically
from goldframe.findings import GOLDEN_KINDS, UNFIT_KINDS, Finding, Kind
from goldframe.identity import FrameId, Selection
from goldframe.outcome import Outcome
from goldframe.scenes.takes import Progress
from goldframe.tables.checked_in import write_tables
from goldframe.tables.generate import load_tables
from goldframe.unfit import unfit_frames


class Update(NamedTuple):
    outcome: Outcome  # with the findings that are left
    written: list[str]
    removed: list[str]


def update(config: Config, selection: Selection, progress: Progress | None = None) -> Update:
    """Nothing is written until every scene has run."""
    from goldframe.tables.merge import add_new_keys  # a check need not import the PO reader

    with locked(config.work / "update.lock"):
        outcome = pipeline.run(config, selection, Folder(config), progress=progress)
        refused = unfit_frames(outcome)
        kept, blocked = kept_orphans(outcome), blocked_writes(outcome)
        removed = [name for name in outcome.orphans if name not in kept]
        writers = writers_of(outcome, refused, blocked)
        refuse_case_twins(outcome, writers, removed)
        written = write_tables(config, outcome.tables)
        written += add_new_keys(config, outcome.tables.strings, selection)
        # First, since a renamed golden may be the same file where names ignore case.
        for name in removed:
            remove_orphan(config, name)
        written += [write() for write in writers.values()]
    _keep_unmended(outcome, [*kept.values(), *blocked.values()], refused)
    return Update(outcome, written, [f"{config.goldens}/{name}" for name in removed])


def kept_orphans(outcome: Outcome) -> dict[str, Finding]:
    """Those that goldframe cannot have written, by their names under the goldens."""
    config, files = outcome.config, ForeignFiles(outcome.config, outcome.orphans)
    said = "no scene draws this, but it {}, so it was left; move or remove it yourself"
    return {
        name: Finding(Kind.ORPHAN, said.format(cause), file=f"{config.goldens}/{name}")
        for name in outcome.orphans
        if (cause := files.why_not_remove(name))
    }


def blocked_writes(outcome: Outcome) -> dict[str, Finding]:
    """The goldens and box lists whose place is taken by something else."""
    config, files = outcome.config, ForeignFiles(outcome.config, outcome.orphans)
    wanted = {f.png: Finding(Kind.UNREADABLE, "", f) for f in outcome.mismatches}
    wanted |= {b.name: Finding(Kind.BOXES, "", lang=lang) for lang, b in outcome.box_lists.items()}
    said = "the file was not written, since it {}; move that away"
    return {
        name: finding._replace(message=said.format(cause), file=f"{config.goldens}/{name}")
        for name, finding in wanted.items()
        if (cause := files.why_not_write(name))
    }


def refuse_case_twins(outcome: Outcome, written: Iterable[str], removed: Collection[str]) -> None:
    config = outcome.config
    spellings = SpellingsOnDisk(config.root, [f"{config.goldens}/{name}" for name in removed])
    if config.tables:
        spellings.claim(*(f"{config.tables}/{name}" for name in outcome.tables.device))
    spellings.claim(*(f"{config.goldens}/{name}" for name in written))


def writers_of(
    outcome: Outcome, refused: Container[FrameId] = (), blocked: Container[str] = ()
) -> dict[str, Callable[[], str]]:
    """For each golden and box list that differs, by its name under the goldens, what mends it."""
    config = outcome.config
    unread = {b.name for b in outcome.box_lists.values() if not all(f.key for f in b.findings)}

    def write(name: str, data: Callable[[], bytes]) -> str:
        path, said = config.root / config.goldens / name, f"{config.goldens}/{name}"
        if (name in unread or name.endswith(".png")) and holds_no_frame(path):
            said += f" (what was there is now {config.name_of(set_aside(path, config.work))})"
        write_atomically(path, data(), follow_link=False)
        return said

    def encode(rows: Spooled) -> bytes:
        return png.encode(rows.read(), config.screen.size)

    contents: dict[str, Callable[[], bytes]] = {
        frame.png: partial(encode, mismatch.actual)
        for frame, mismatch in outcome.mismatches.items()
        if frame not in refused
    }
    contents |= {box_list.name: box_list.text.encode for box_list in outcome.box_lists.values()}
    return {name: partial(write, name, contents[name]) for name in contents if name not in blocked}


def remove_orphan(config: Config, name: str) -> None:
    """With the folders that it leaves empty."""
    path = config.root / config.goldens / name
    path.unlink(missing_ok=True)
    with suppress(OSError):
        for folder in path.parents[: name.count("/")]:
            folder.rmdir()


def _keep_unmended(outcome: Outcome, left: list[Finding], refused: dict[FrameId, Finding]) -> None:
    config = outcome.config
    before, after = outcome.tables.strings, load_tables(config).strings
    # An entry that was lacking now has a line to name.
    now = {(f.kind, f.lang, f.key): f for f in (*after.findings, *after.warnings)} if after else {}
    of_strings = {*before.findings, *before.warnings} if before else set()

    def current(findings: list[Finding]) -> list[Finding]:
        return [
            now.get((f.kind, f.lang, f.key), f) if f in of_strings and f.line is None else f
            for f in findings
            if f.kind not in GOLDEN_KINDS and not f.is_stale_table
        ]

    outcome.findings, outcome.warnings = current(outcome.findings), current(outcome.warnings)
    outcome.findings += (f for f in refused.values() if f.kind not in UNFIT_KINDS)
    outcome.findings += left
    outcome.mismatches, outcome.box_lists, outcome.orphans = {}, {}, []
