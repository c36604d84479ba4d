"""Makes the files on disk what the app draws today, but for frames that must not be goldens."""

from __future__ import annotations

from collections.abc import Callable, Collection, Container, Iterable, Iterator
from functools import partial
from typing import NamedTuple

from goldframe.codegen.cache import load_tables
from goldframe.codegen.checked_in import write_tables
from goldframe.config.model import Config
from goldframe.goldens import png
from goldframe.goldens.foreign_files import ForeignFiles, holds_no_frame, set_aside
from goldframe.goldens.store import Folder
from goldframe.model.files import SpellingsOnDisk, locked, write_atomically
from goldframe.model.findings import GOLDEN_KINDS, REFUSED_KINDS, Finding, Kind
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.jobs import RunScenes, SceneResult
from goldframe.run.link import Job
from goldframe.run.moving import left_box_lists, make_moves, remove_golden
from goldframe.run.pool import Progress, WorkerPool
from goldframe.run.rejections import TABLES, Rejections, rejected_changes
from goldframe.run.result import RunResult
from goldframe.run.run import Options, run
from goldframe.strings.merge import add_new_keys


class Update(NamedTuple):
    result: RunResult  # with the findings that are left
    written: list[str]
    removed: list[str]
    moved: list[str]  # in words


def update(
    config: Config,
    selection: Selection,
    progress: Progress | None = None,
    include_rejected: bool = False,
) -> Update:
    """Nothing is written until every scene has run."""
    with locked(config.work / "update.lock"):
        result = run(config, selection, Folder(config), Options(progress=progress))
        refused = refused_frames(result)
        moved = make_moves(config, result.moves)
        rejected = {} if include_rejected else rejected_changes(result)
        spared = rejected | kept_orphans(result) | blocked_writes(result)
        removed = [name for name in result.orphans if name not in spared]
        writers = writers_of(result, refused, spared)
        refuse_case_twins(result, writers, removed)
        Rejections(config).forget({*removed, *writers, TABLES} - spared.keys())
        written = [] if TABLES in spared else write_tables(config, result.tables)
        written += add_new_keys(config, result.tables.strings, selection)
        # First, since a renamed golden may be the same file where names ignore case.
        for name in removed:
            remove_golden(config, name)
        for name in left_box_lists(config, removed):
            remove_golden(config, name)
            removed.append(name)
        written += [write() for write in writers.values()]
    result = _unmended(result, [*spared.values()], refused)
    return Update(result, written, [f"{config.goldens}/{name}" for name in removed], moved)


def kept_orphans(result: RunResult) -> dict[str, Finding]:
    """Those that goldframe cannot have written, by their names under the goldens."""
    config = result.config
    files = ForeignFiles(config, result.orphans, had_variants=bool(result.moves))
    said = "no scene draws this, but it {}, so it was left; move or remove it yourself"
    return {
        name: Finding(Kind.ORPHAN, said.format(cause), file=f"{config.goldens}/{name}")
        for name in result.orphans
        if (cause := files.why_not_remove(name))
    }


def blocked_writes(result: RunResult) -> dict[str, Finding]:
    """The goldens and box lists whose place is taken by something else."""
    config, files = result.config, ForeignFiles(result.config, result.orphans)
    wanted = {f.png: Finding(Kind.UNREADABLE, "", f) for f in result.mismatches}
    wanted |= {name: each.blank_finding for name, each in result.box_lists.items()}
    said = "the file was not written, since it {}; move that away"
    return {
        name: finding._replace(message=said.format(cause), file=f"{config.goldens}/{name}")
        for name, finding in wanted.items()
        if (cause := files.why_not_write(name))
    }


def refuse_case_twins(result: RunResult, written: Iterable[str], removed: Collection[str]) -> None:
    config = result.config
    spellings = SpellingsOnDisk(config.root, [f"{config.goldens}/{name}" for name in removed])
    if config.tables:
        spellings.claim(*(f"{config.tables}/{name}" for name in result.tables.device))
    spellings.claim(*(f"{config.goldens}/{name}" for name in written))


def writers_of(
    result: RunResult, refused: Container[FrameId] = (), blocked: Container[str] = ()
) -> dict[str, Callable[[], str]]:
    """For each golden and box list that differs, by its name under the goldens, what mends it."""
    config = result.config
    unread = {b.name for b in result.box_lists.values() if not b.was_read}

    def write(name: str, data: Callable[[], bytes]) -> str:
        path, said = config.root / config.goldens / name, f"{config.goldens}/{name}"
        if (name in unread or name.endswith(".png")) and holds_no_frame(path):
            said += f" (what was there is now {config.name_of(set_aside(path, config.work))})"
        write_atomically(path, data(), follow_link=False)
        return said

    contents: dict[str, Callable[[], bytes]] = {
        frame.png: partial(png.encode, mismatch.actual)
        for frame, mismatch in result.mismatches.items()
        if frame not in refused
    }
    contents |= {box_list.name: box_list.text.encode for box_list in result.box_lists.values()}
    return {name: partial(write, name, contents[name]) for name in contents if name not in blocked}


def _unmended(result: RunResult, left: list[Finding], refused: dict[FrameId, Finding]) -> RunResult:
    config = result.config
    before, after = result.tables.strings, load_tables(config).strings
    # An entry that was lacking now has a line to name.
    now = {(f.kind, f.lang, f.key): f for f in (*after.findings, *after.warnings)} if after else {}
    of_strings = {*before.findings, *before.warnings} if before else set()

    def current(findings: Iterable[Finding]) -> list[Finding]:
        return [
            now.get((f.kind, f.lang, f.key), f) if f in of_strings and f.line is None else f
            for f in findings
            if f.kind not in GOLDEN_KINDS and not f.is_stale_table
        ]

    refusals = (f for f in refused.values() if f.kind not in REFUSED_KINDS)
    findings, warnings = (*current(result.findings), *refusals, *left), (*current(result.warnings),)
    return result._replace(
        findings=findings, warnings=warnings, mismatches={}, box_lists={}, orphans=(), moves=()
    )


def refused_frames(result: RunResult, prelude: Job | None = None) -> dict[FrameId, Finding]:
    """Those in the wrong language or with grey, and those that are not the same twice.

    The second drawing is in a new process and in the opposite order, so it differs if a frame
    depends on the clock, on chance, or on what an earlier scene left in Python or the C library.
    `prelude` is that of the run's options.
    """
    refused: dict[FrameId, Finding] = {
        f.frame: f for f in result.findings if f.kind in REFUSED_KINDS and f.frame
    }
    if not result.mismatches:
        return refused
    scenes = tuple(dict.fromkeys(frame.scene for frame in reversed([*result.mismatches])))
    repeated, failures = set[FrameId](), dict[FrameId, Finding]()
    for scene in _run_again(result, scenes, prelude):
        if scene.failure:
            failures[scene.scene] = scene.failure
        repeated.update(
            rendered.frame
            for rendered in scene.frames
            if (first := result.mismatches.get(rendered.frame))
            and first.actual.read() == rendered.picture.pixels
        )
    for frame in result.mismatches:
        if failure := failures.get(frame.scene):
            cause = f"was not written, since its scene failed when run again: {failure.message}"
            refused[frame] = Finding(Kind.CHANGED, cause, frame)
        elif frame not in repeated:
            cause = "is not the same twice: it depends on time, chance or the scenes before it"
            refused[frame] = Finding(Kind.CHANGED, cause, frame)
    return refused


def _run_again(
    result: RunResult, scenes: tuple[FrameId, ...], prelude: Job | None
) -> Iterator[SceneResult]:
    with ForkServer(result.config) as server:
        for device in map(result.device_of, dict.fromkeys(scene.variant for scene in scenes)):
            with WorkerPool(server, 1, device.config) as pool:
                if prelude:
                    pool.prepare(prelude)
                pool.begin(RunScenes(device, None, Selection(), only=scenes))
                yield from pool.results()
