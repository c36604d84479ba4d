"""Makes the files on disk what the app draws today."""

from __future__ import annotations

from collections.abc import Callable, Container
from contextlib import suppress
from functools import partial
from pathlib import Path
from typing import NamedTuple

from goldframe import pipeline
from goldframe.checks import png
from goldframe.checks.spool import Spooled
from goldframe.checks.store import Folder
from goldframe.config.model import Config
from goldframe.files import locked, write_atomically
from goldframe.findings import GOLDEN_KINDS, Finding, Kind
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
        written = write_tables(config, outcome.tables)
        written += add_new_keys(config, outcome.tables.strings, selection)
        # First, since a renamed golden may be the same file where names ignore case.
        removed = [name for name in outcome.orphans if remove_orphan(config, name)]
        written += [write() for write in writers_of(outcome, refused).values()]
    _keep_unmended(outcome, set(outcome.orphans) - set(removed), refused)
    return Update(outcome, written, [f"{config.goldens}/{name}" for name in removed])


def writers_of(outcome: Outcome, refused: Container[FrameId] = ()) -> dict[str, Callable[[], str]]:
    """For each golden and box list that differs, by its name under the goldens, what mends it."""
    config = outcome.config

    def write(name: str, data: Callable[[], bytes]) -> str:
        write_atomically(config.root / config.goldens / name, data(), follow_link=False)
        return f"{config.goldens}/{name}"

    def encode(rows: Spooled) -> bytes:
        return png.encode(rows.read(), config.screen.size)

    contents: dict[str, Callable[[], bytes]] = {
        frame.png: partial(encode, mismatch.actual)
        for frame, mismatch in outcome.mismatches.items()
        if frame not in refused
    }
    contents |= {box_list.name: box_list.text.encode for box_list in outcome.box_lists.values()}
    return {name: partial(write, name, data) for name, data in contents.items()}


def is_png(path: Path) -> bool:
    try:
        with path.open("rb") as file:
            return file.read(len(png.SIGNATURE)) == png.SIGNATURE
    except OSError:
        return False


def remove_orphan(config: Config, name: str) -> bool:
    """Removes nothing but a PNG, and the folders that it leaves empty."""
    path = config.root / config.goldens / name
    if not is_png(path):
        return False
    path.unlink()
    with suppress(OSError):
        for folder in path.parents[: name.count("/")]:
            folder.rmdir()
    return True


def _keep_unmended(
    outcome: Outcome, kept_orphans: set[str], refused: dict[FrameId, Finding]
) -> None:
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
    outcome.findings += (f for f in refused.values() if f.kind is not Kind.LANGUAGE)
    for name in sorted(kept_orphans):
        cause = "no scene draws this, but it is not a PNG, so it was left; remove it yourself"
        outcome.findings.append(Finding(Kind.ORPHAN, cause, file=f"{config.goldens}/{name}"))
    outcome.mismatches, outcome.box_lists, outcome.orphans = {}, {}, []
