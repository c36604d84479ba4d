"""The parent's side of discovering: builds the app, has it searched, and saves what was found."""

from __future__ import annotations

from typing import NamedTuple

from goldframe.checks.drawing import finding_of
from goldframe.checks.not_checked import Probing
from goldframe.codegen.cache import load_tables
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.devices.interface import Device
from goldframe.devices.kinds import build_device
from goldframe.discover.atlas import Fault
from goldframe.discover.gaps import unreached_code, unshown_strings
from goldframe.discover.job import MODULE, Discovering, Found, Replaying, Spent
from goldframe.discover.lanes import Death
from goldframe.discover.lost import why_lost
from goldframe.discover.marks import Label, Marks, labels_of
from goldframe.discover.not_checked import not_checked
from goldframe.discover.saving import append_scenes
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

STEPS_OF_A_STATE, STEPS_OF_A_FIRMWARE = 70_000, 20_000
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


def discover(config: Config, steps: int | None, progress: Progress | None = None) -> Discovery:
    _require_keys(config)
    budget = steps or (STEPS_OF_A_STATE if config.state else STEPS_OF_A_FIRMWARE)
    with locked(config.work / "discover.lock"), ForkServer(config) as server:
        tables = load_tables(config)
        device = build_device(config, tables)
        traced, blocks = build_traced(config, tables)
        with Worker(server) as worker:
            found = _search(
                worker, Discovering(device, traced, blocks, tables.strings, budget), progress
            )
            findings, warnings = _explain(worker, device, tables, found.faults)
        marks = [Marks.of(each.sight, blocks) for each in found.kept]
        labels = labels_of(marks, (screen.stops for screen in found.chart.screens))
        names = _save(config, found, labels)
    named = {name: own for name, own in zip(names, marks, strict=True) if name}
    lost = [(scene, why) for scene in found.written if (why := why_lost(scene, named))]
    for scene, why in lost:
        frame = FrameId(device.languages[0], scene.screen, scene.state)
        message = f"no longer arrives: {why}"
        warnings.append(Finding(Kind.STALE, message, frame, None, None, *scene.place))
    for route in found.unconfirmed:
        message = "this route gives another frame when it is replayed, so it was not saved"
        scene_text = scene_source(config, "not_the_same_twice", route)
        warnings.append(Finding(Kind.CHANGED, message, file=config.scenes.folder, scene=scene_text))
    if found.transitions and config.device:
        warnings.append(_of_transitions(found.transitions, config.device.release_ms))
    probing = Probing(device.probe_macros())
    unreached = list(unreached_code(blocks, found.blocks))
    if tables.strings and probing.tells_what_is_shown:
        unreached += unshown_strings(tables.strings, device.languages[0], found.strings)
    return Discovery(
        device,
        found,
        labels,
        names,
        findings,
        warnings,
        [f"{scene.screen}/{scene.state}" for scene, _ in lost],
        unreached,
        not_checked(probing, tables, bool(blocks.by_number)),
        len(blocks.by_number),
    )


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
            findings.setdefault(Finding(Kind.CRASH, symptom.raised, frame), fault)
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
        frame = FrameId(fault.lang, "discover", f"found_{finding.kind}_{number}")
        scene = scene_source(config, frame.state, fault.route)
        more = f"; likewise {fault.more} more from this call" if fault.more else ""
        findings.append(finding._replace(message=finding.message + more, frame=frame, scene=scene))
    return findings


def _save(config: Config, found: Found, labels: dict[int, Label]) -> list[str | None]:
    new = [
        (labels[index].words, kept.route, labels[index].docstring)
        for index, kept in enumerate(found.kept)
        if kept.is_new
    ]
    taken = [scene.state for scene in found.written if scene.screen == MODULE]
    given = iter(append_scenes(config, new, taken))
    return [
        f"{MODULE}/{next(given)}" if is_new else scene and f"{scene.screen}/{scene.state}"
        for _, _, scene, is_new, _ in found.kept
    ]
