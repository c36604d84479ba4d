"""The parent's side of discovering: builds the app, has it searched, and saves what was found."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple

from goldframe.build.plan import ready_to_build
from goldframe.checks.drawing import finding_of
from goldframe.checks.not_checked import Probing
from goldframe.codegen.cache import load_tables
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.devices.interface import Device
from goldframe.devices.kinds import build_device, naming_variant
from goldframe.discover.atlas import Fault
from goldframe.discover.gaps import lines_reached, unreached_code, unshown_strings
from goldframe.discover.job import MODULE, Discovering, Found, Replaying, Spent
from goldframe.discover.lanes import Death
from goldframe.discover.lost import why_lost
from goldframe.discover.marks import Label, Marks, labels_of
from goldframe.discover.not_checked import not_checked
from goldframe.discover.saving import append_scenes
from goldframe.discover.sharing import Arriving, Builds, NewRoute
from goldframe.discover.traced import build_traced
from goldframe.discover.transitions import Transitions
from goldframe.model.errors import CannotRun
from goldframe.model.files import locked
from goldframe.model.findings import Finding, Kind, NotChecked
from goldframe.model.frame_id import FrameId
from goldframe.run.fork_server import ForkServer
from goldframe.run.pool import Progress
from goldframe.run.process import Died, Worker
from goldframe.scenes.routes import scene_source

STEPS_OF_A_STATE, STEPS_OF_A_FIRMWARE, STEPS_OF_A_FLIPPER = 70_000, 20_000, 5000
_SPARE_MS = 100  # the longest transition need not be among those that were timed
_MOST_DEATHS = {Kind.CRASH: 20, Kind.HANG: 3}  # to replay; a hang takes scenes.timeout


class Discovery(NamedTuple):
    device: Device
    found: Found
    labels: dict[int, Label]  # of each of the frames that are kept
    names: list[str | None]  # likewise; <screen>/<state>, if it is a scene's
    findings: list[Finding]
    warnings: list[Finding]
    lost: list[str]
    unreached: list[Finding]
    not_checked: list[NotChecked]
    blocks: int  # of drawing code

    @property
    def added(self) -> list[str]:
        pairs = zip(self.names, self.found.kept, strict=True)
        return [name for name, kept in pairs if name and kept.is_new]


def discover(
    config: Config,
    steps: int | None,
    progress: Progress | None = None,
    variants: tuple[str, ...] = (),
) -> list[Discovery]:
    """One for each variant. A later one starts from the scenes that an earlier one shared."""
    for each in config.for_variants(variants):
        with naming_variant(each):
            _require_keys(each)
    usual = STEPS_OF_A_FLIPPER if config.flipper else STEPS_OF_A_FIRMWARE
    budget = steps or (STEPS_OF_A_STATE if config.state else usual)
    every, discoveries = list[Builds](), list[Discovery]()
    with locked(config.work / "discover.lock"), ForkServer(config) as server:
        tables = load_tables(config)
        for own in ready_to_build(config, variants):
            with naming_variant(own):
                every.append(Builds(build_device(own, tables), *build_traced(own, tables)))
        for builds in every:
            with naming_variant(builds.device.config):
                job = Discovering(*builds, tables.strings, budget)
                others = [each for each in every if each is not builds]
                discoveries.append(_discover_one(server, job, tables, others, progress))
    return list(_with_gaps(discoveries, every, tables))


def _discover_one(
    server: ForkServer,
    job: Discovering,
    tables: Tables,
    others: list[Builds],
    progress: Progress | None,
) -> Discovery:
    device, blocks, config = job.device, job.blocks, job.device.config
    with Worker(server, config) as worker:
        found = _search(worker, job, progress)
        findings, warnings = _explain(worker, device, tables, found.faults)
    marks = [Marks.of(each.sight, blocks) for each in found.kept]
    labels = labels_of(marks, (screen.stops for screen in found.chart.screens))
    names = _save(config, found, marks, labels, partial(_arrivals, server, others))
    named = {name: own for name, own in zip(names, marks, strict=True) if name}
    lost = [(scene, why) for scene in found.written if (why := why_lost(scene, named))]
    for scene, why in lost:
        frame = FrameId(device.languages[0], scene.screen, scene.state, 0, config.variant)
        message = f"no longer arrives: {why}"
        warnings.append(Finding(Kind.STALE, message, frame, None, None, *scene.place))
    for route in found.unconfirmed:
        message = "this route gives another frame when it is replayed, so it was not saved"
        scene_text = scene_source(config, "not_the_same_twice", route, "", [config.variant])
        warnings.append(Finding(Kind.CHANGED, message, file=config.scenes.folder, scene=scene_text))
    if found.transitions and config.device:
        warnings.append(_of_transitions(found.transitions, config.device.release_ms))
    warnings += device.warnings
    probing = Probing(device.probe_macros())
    return Discovery(
        device,
        found,
        labels,
        names,
        findings,
        warnings,
        [f"{scene.screen}/{scene.state}" for scene, _ in lost],
        [],
        not_checked(config, probing, tables, bool(blocks.by_number)),
        len(blocks.by_number),
    )


def _with_gaps(
    discoveries: list[Discovery], every: list[Builds], tables: Tables
) -> Iterator[Discovery]:
    """What one variant has reached is no gap in another."""
    pairs = list(zip(discoveries, every, strict=True))
    ran = {line for each, own in pairs for line in lines_reached(own.blocks, each.found.blocks)}
    shown = frozenset(string for each in discoveries for string in each.found.strings)
    can_tell = all(Probing(each.device.probe_macros()).tells_what_is_shown for each in every)
    is_all = len(every) >= len(every[0].device.config.variants)
    for discovery, builds in pairs:
        unreached = list(unreached_code(builds.blocks, ran))
        if tables.strings and can_tell and is_all:
            unreached += unshown_strings(tables.strings, tables.languages[0], shown)
        yield discovery._replace(unreached=unreached)


def _arrivals(
    server: ForkServer, others: list[Builds], routes: list[NewRoute]
) -> dict[str, set[int]]:
    """For each other variant, which routes arrive in it. Its own search tells of its crashes."""
    arrivals = {}
    for builds in others if routes else ():
        with Worker(server, builds.device.config) as worker, suppress(Died):
            worker.begin(Arriving(builds, routes))
            arrivals[builds.device.config.variant] = worker.receive(set)
    return arrivals


def _require_keys(config: Config) -> None:
    if not (config.state or config.device):
        raise CannotRun.at(FILE_NAME, None, "discover needs a [state] or a [device] to play")
    if config.state and not (config.state.key or config.state.tick):
        raise CannotRun.at(FILE_NAME, None, "discover needs state.key or state.tick")


def _of_transitions(transitions: Transitions, release_ms: int) -> Finding:
    enough = release_ms + transitions.longest_ms + _SPARE_MS
    message = (
        f"after {transitions.presses} of the presses that were timed, the screen went on moving"
        f" for up to {transitions.longest_ms} ms when the step had ended. If the new frames show"
        f" screens that are sliding in, set device.release_ms = {enough}, delete their scenes,"
        " and discover again"
    )
    return Finding(Kind.CHANGED, message, file=FILE_NAME)


def _search(worker: Worker, job: Discovering, progress: Progress | None) -> Found:
    worker.begin(job)
    try:
        while isinstance(message := worker.receive(tuple), Spent):
            if progress:
                progress(message.steps, job.budget)
    except Died as death:
        if death.place:
            raise CannotRun.at(death.place.file, death.place.line or None, death.message) from None
        raise CannotRun(f"the app failed before its first key: it {death.message}") from None
    worker.finish()
    assert isinstance(message, Found)
    return message


def _explain(
    worker: Worker, device: Device, tables: Tables, faults: list[Fault]
) -> tuple[list[Finding], list[Finding]]:
    """The findings, and warnings of the deaths that did not come again."""
    config, left = device.config, dict(_MOST_DEATHS)
    findings: dict[Finding, Fault] = {}
    warnings: dict[Finding, Fault] = {}
    for fault in faults:
        frame, symptom = FrameId(fault.lang, "discover", "found"), fault.symptom
        if not isinstance(symptom, Death):
            findings.setdefault(finding_of(symptom, config, tables), fault)
        elif symptom.raised:
            findings.setdefault(symptom.raised._replace(frame=frame), fault)
        elif left[symptom.kind]:
            left[symptom.kind] -= 1
            worker.begin(Replaying(device, fault.lang, fault.route))
            try:
                worker.receive(bool)
            except Died as death:
                findings.setdefault(Finding(death.kind, death.message, frame), fault)
            else:
                what = "was too slow" if symptom.kind is Kind.HANG else "crashed"
                message = f"a step {what} in the search, and not when its route was replayed"
                warnings.setdefault(Finding(symptom.kind, message, frame), fault)
    return _with_scenes(config, findings), _with_scenes(config, warnings)


def _with_scenes(config: Config, faults: dict[Finding, Fault]) -> list[Finding]:
    findings = []
    for number, (finding, fault) in enumerate(faults.items(), 1):
        frame = FrameId(fault.lang, "discover", f"found_{finding.kind}_{number}", 0, config.variant)
        scene = scene_source(config, frame.state, fault.route, "", [config.variant])
        more = f"; likewise {fault.more} more from this call" if fault.more else ""
        findings.append(finding._replace(message=finding.message + more, frame=frame, scene=scene))
    return findings


def _save(
    config: Config,
    found: Found,
    marks: list[Marks],
    labels: dict[int, Label],
    arrivals_of: Callable[[list[NewRoute]], dict[str, set[int]]],
) -> list[str | None]:
    new = [index for index, kept in enumerate(found.kept) if kept.is_new]
    arrivals = arrivals_of(
        [NewRoute(found.kept[n].route, marks[n], labels[n].docstring) for n in new]
    )
    scenes = [
        (
            labels[index].words,
            found.kept[index].route,
            labels[index].docstring,
            [config.variant, *(name for name, own in arrivals.items() if at in own)],
        )
        for at, index in enumerate(new)
    ]
    taken = [scene.state for scene in found.written if scene.screen == MODULE]
    given = iter(append_scenes(config, scenes, taken))
    return [
        f"{MODULE}/{next(given)}" if is_new else scene and f"{scene.screen}/{scene.state}"
        for _, _, scene, is_new, _ in found.kept
    ]
