"""The parent's side of exploring: gathers the shortest failure of each cause, and reports it."""

from __future__ import annotations

import time
from collections.abc import Hashable
from contextlib import suppress
from dataclasses import dataclass, field

from goldframe.build.plan import ready_to_build
from goldframe.checks.drawing import finding_of
from goldframe.checks.variants import told_once
from goldframe.codegen.cache import load_tables
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.devices.interface import Device
from goldframe.devices.kinds import build_device, naming_variant
from goldframe.explore.events import Event, as_scene
from goldframe.explore.play import Exploring, Game, Played
from goldframe.explore.shrink import Failure, Shrinking
from goldframe.fit.records import DrawError
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.pool import Progress
from goldframe.run.process import Died, Worker

_SHRINKING_SECONDS = 60
_MAX_DEATHS = 3
_NOT_AGAIN = (
    "the process failed during this game, which plays well in a new one, so the game at fault is"
    " unknown: "
)


@dataclass
class Exploration:
    games: int = 0
    frames: int = 0
    seconds: float = 0  # of playing and checking, without building or shrinking
    pictures: set[int] = field(default_factory=set)
    failures: dict[Hashable, Failure] = field(default_factory=dict)
    last_words: dict[Game, str] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)

    def note(self, failure: Failure) -> None:
        known = self.failures.setdefault(failure.cause, failure)
        self.failures[failure.cause] = min(known, failure, key=lambda each: len(each.events))


def explore(
    config: Config, selection: Selection, seed: int, games: int, progress: Progress | None = None
) -> Exploration:
    """Plays that many games in each language and variant. The same seed gives the same games."""
    for each in config.for_variants(selection.variants):
        with naming_variant(each):
            _require_playable(each)
    whole, findings = Exploration(), {}
    with ForkServer(config) as server:
        tables = load_tables(config)
        tables.require_languages(selection.langs)
        chosen = list(filter(selection.has_lang, tables.languages))
        for own in ready_to_build(config, selection.variants):
            numbers = range(1, games + 1)
            plan = [Game(seed, number, lang, own.variant) for number in numbers for lang in chosen]
            with Worker(server, own) as worker, naming_variant(own):
                part = _play(worker, build_device(own, tables), tables, plan, progress)
            findings[own.variant] = part.findings
            whole.games += part.games
            whole.frames += part.frames
            whole.seconds += part.seconds
            whole.pictures |= part.pictures
    whole.findings = told_once(findings)
    return whole


def _play(
    worker: Worker, device: Device, tables: Tables, plan: list[Game], progress: Progress | None
) -> Exploration:
    exploration = Exploration()
    for index, game in enumerate(plan):
        if progress:
            progress(index, len(plan))
        if not worker.running:
            _begin(worker, Exploring(device, plan[index:]))
        _receive_game(worker, device, game, exploration)
        if len(exploration.last_words) == _MAX_DEATHS:
            break
    if failures := list(exploration.failures.values()):
        shrunk = _shrink(worker, device, failures)
        exploration.findings = _explain(device.config, tables, shrunk, exploration.last_words)
    return exploration


def _require_playable(config: Config) -> None:
    if not (config.state or config.device):
        raise CannotRun.at(FILE_NAME, None, "explore needs a [state] or a [device] to play")
    keys = "device.keys" if config.device else "state.key"
    has_keys = config.device.keys if config.device else config.state and config.state.key
    if not config.player and (config.scenes.driver or not has_keys):
        lacking = "explore.player" if config.scenes.driver else f"{keys}, or an explore.player"
        raise CannotRun.at(FILE_NAME, None, f"explore needs {lacking}")


def _begin(worker: Worker, job: Exploring) -> None:
    worker.begin(job)
    try:
        worker.receive(str)
    except Died as death:
        raise CannotRun(f"while the player was imported: {death.message}") from None


def _receive_game(worker: Worker, device: Device, game: Game, exploration: Exploration) -> None:
    exploration.games += 1
    started = time.monotonic()
    try:
        played = worker.receive(Played)
    except Died as death:
        events, again = _trace(worker, device, game)
        exploration.last_words[game] = again.message if again else _NOT_AGAIN + death.message
        exploration.note(Failure(game, events, (again or death).kind))
        return
    exploration.seconds += time.monotonic() - started
    exploration.frames += played.frames
    exploration.pictures |= played.pictures
    for error, events in played.errors:
        exploration.note(Failure(game, events, error))
    if played.raised:
        raised, events = played.raised
        exploration.note(Failure(game, events, raised))


def _trace(worker: Worker, device: Device, game: Game) -> tuple[list[Event], Died | None]:
    """A dead worker takes its events with it, so the game is played again, aloud."""
    _begin(worker, Exploring(device, [game], traced=True))
    events: list[Event] = []
    try:
        while isinstance(message := worker.receive(object), list):
            events += message
    except Died as death:
        return events, death
    worker.finish()
    return events, None


def _shrink(worker: Worker, device: Device, failures: list[Failure]) -> list[Failure]:
    worker.begin(Shrinking(device, failures, _SHRINKING_SECONDS))
    shrunk: list[Failure] = []
    with suppress(Died):
        shrunk.extend(worker.receive(Failure) for _ in failures)
    return shrunk + failures[len(shrunk) :]


def _explain(
    config: Config, tables: Tables, failures: list[Failure], last_words: dict[Game, str]
) -> list[Finding]:
    findings: list[Finding] = []
    for game, events, symptom in failures:
        if isinstance(symptom, DrawError):
            finding = finding_of(symptom, config, tables)
        elif isinstance(symptom, Kind):
            finding = Finding(symptom, last_words[game], game.frame)
        else:
            finding = symptom._replace(frame=game.frame)
        name = f"found_{finding.kind}_{len(findings) + 1}"
        findings.append(finding._replace(scene=as_scene(config, name, events)))
    return findings
