"""The worker's side of exploring: plays games, and judges the frame after every event."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import NamedTuple

from goldframe.checks.flaws import is_finding
from goldframe.config.model import Config
from goldframe.errors import CannotRun
from goldframe.explore.events import Event, Player, apply_event, monkey
from goldframe.fit.records import Flaw, Reading
from goldframe.identity import FrameId
from goldframe.probe.log import NONE, FaultKind, Picture
from goldframe.scenes.app import Target
from goldframe.scenes.camera import Misuse
from goldframe.scenes.discover import describe_exception, find_helper
from goldframe.scenes.stage import Stage
from goldframe.worker.link import Link

MAX_EVENTS = 100_000  # in one game


class Game(NamedTuple):
    seed: int
    number: int
    lang: str

    @property
    def frame(self) -> FrameId:
        return FrameId(self.lang, "explore", f"seed_{self.seed}_game_{self.number}")


class Played(NamedTuple):
    frames: int
    pictures: set[int]  # their hashes
    flaws: list[tuple[Flaw, list[Event]]]  # the first of each cause, and the events up to it
    raised: tuple[str, list[Event]] | None


class Exploring(NamedTuple):
    """Sends what each game gave. With `traced`, it also sends each event before it happens."""

    target: Target
    games: list[Game]
    traced: bool = False

    def run(self, link: Link) -> None:
        stage, player = Stage(self.target, link), _find_player(self.target.config)
        link.send("ready")
        for game in self.games:
            link.send(self._play(stage, player, game))

    def _play(self, stage: Stage, player: Player, game: Game) -> Played:
        events: list[Event] = []
        flaws: dict[Hashable, tuple[Flaw, list[Event]]] = {}
        frames, pictures, raised = 0, set(), None
        try:
            for picture in self._pictures(stage, player, game, events):
                frames += 1
                pictures.add(hash(picture.rows))
                for flaw in flaws_in(picture, game, self.target):
                    if flaw.cause not in flaws:
                        flaws[flaw.cause] = flaw, events.copy()
        except CannotRun:
            raise
        except BaseException as error:
            raised = describe_failure(self.target.config, error), events
        return Played(frames, pictures, list(flaws.values()), raised)

    def _pictures(
        self, stage: Stage, player: Player, game: Game, events: list[Event]
    ) -> Iterator[Picture]:
        stage.link.alive()
        with stage.open(game.lang) as (camera, subject):
            yield camera.render()
            rng = random.Random(f"{game.seed}/{game.number}")
            for event in islice(player(subject, rng), MAX_EVENTS):
                events.append(event)
                if self.traced:
                    stage.link.send([event])
                stage.link.alive()
                apply_event(subject, event)
                yield camera.render()


def flaws_in(picture: Picture, game: Game, target: Target) -> list[Flaw]:
    """A player may change the language, so only a frame that mixes two is at fault for that."""
    if not picture.log.packed_faults:
        return []
    languages = {text.language for text in picture.log.texts() if text.key != NONE}
    mixes = len(languages) != 1
    frame = game.frame if mixes else game.frame._replace(lang=target.languages[languages.pop()])
    drafts = target.config.strings.drafts if target.config.strings else ()
    return [
        flaw
        for flaw in filter(is_finding, Reading(frame, picture).flaws())
        if (mixes or flaw.fault.kind != FaultKind.LANGUAGE)
        and not (flaw.is_of_a_draft and frame.lang in drafts)
    ]


def describe_failure(config: Config, error: BaseException) -> str:
    places, said = describe_exception(config, error)
    if isinstance(error, Misuse):
        return str(error)
    return f"{said} (raised at {places[-1]})" if places else said


def _find_player(config: Config) -> Player:
    if config.player:
        return find_helper(config, "explore.player", config.player)
    assert config.state
    return monkey(config.state)
