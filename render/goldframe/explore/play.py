"""The worker's side of exploring: plays games, and judges the frame after every event."""

from __future__ import annotations

import random
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import NamedTuple

from goldframe.checks.drawing import is_finding
from goldframe.checks.exemptions import exemptions_of
from goldframe.config.model import Config
from goldframe.devices.interface import Device, FrameCapture, Halted, Misuse
from goldframe.explore.events import Event, Player, apply_event, monkey
from goldframe.fit.records import DrawError, MeasuredFrame
from goldframe.model.closed_frame import is_closed
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import FrameId
from goldframe.probe.log import NONE, ErrorKind, Picture
from goldframe.run.link import Link
from goldframe.scenes.discover import describe_exception, find_helper
from goldframe.scenes.launcher import AppLauncher

MAX_EVENTS = 100_000  # in one game


class Game(NamedTuple):
    seed: int
    number: int
    lang: str
    variant: str = ""

    @property
    def frame(self) -> FrameId:
        return FrameId(
            self.lang, "explore", f"seed_{self.seed}_game_{self.number}", 0, self.variant
        )


class Played(NamedTuple):
    frames: int
    pictures: set[int]  # their hashes
    errors: list[tuple[DrawError, list[Event]]]  # the first of each cause, and the events up to it
    raised: tuple[Finding, list[Event]] | None


class Exploring(NamedTuple):
    """Sends what each game gave. With `traced`, it also sends each event before it happens."""

    device: Device
    games: list[Game]
    traced: bool = False

    def run(self, link: Link) -> None:
        launcher, player = AppLauncher(self.device), _find_player(self.device)
        link.send("ready")
        for game in self.games:
            link.send(self._play(launcher, link, player, game))

    def _play(self, launcher: AppLauncher, link: Link, player: Player, game: Game) -> Played:
        events: list[Event] = []
        errors: dict[Hashable, tuple[DrawError, list[Event]]] = {}
        frames, pictures, raised = 0, set(), None
        try:
            for picture in self._pictures(launcher, link, player, game, events):
                frames += 1
                pictures.add(hash(picture.pixels))
                for error in errors_in(picture, game.frame, self.device):
                    if error.cause not in errors:
                        errors[error.cause] = error, events.copy()
        except CannotRun:
            raise
        except BaseException as exception:
            raised = describe_failure(self.device.config, exception), events
        return Played(frames, pictures, list(errors.values()), raised)

    def _pictures(
        self, launcher: AppLauncher, link: Link, player: Player, game: Game, events: list[Event]
    ) -> Iterator[Picture]:
        link.alive()
        with launcher.open(game.lang) as (capture, subject):
            yield render(capture)
            rng = random.Random(f"{game.seed}/{game.number}")
            for event in islice(player(subject, rng), MAX_EVENTS):
                events.append(event)
                if self.traced:
                    link.send([event])
                link.alive()
                apply_event(subject, event)
                yield (picture := render(capture))
                if self.device.config.flipper and is_closed(picture.pixels):
                    return


def render(capture: FrameCapture) -> Picture:
    capture.take_screen()
    return capture.picture()


def errors_in(picture: Picture, frame: FrameId, device: Device) -> list[DrawError]:
    """A player may change the language, so only a frame that mixes two is at fault for that."""
    if not picture.log.packed_errors:
        return []
    languages = {text.language for text in picture.log.texts() if text.key != NONE}
    mixes = len(languages) != 1
    frame = frame if mixes else frame._replace(lang=device.languages[languages.pop()])
    drafts = device.config.strings.drafts if device.config.strings else ()
    return [
        error
        for error in filter(is_finding, MeasuredFrame(frame, picture).errors())
        if (mixes or error.probe_error.kind != ErrorKind.LANGUAGE)
        and not (error.is_of_a_draft and frame.lang in drafts)
        and not exemptions_of(error, device.config)
    ]


def describe_failure(config: Config, error: BaseException) -> Finding:
    """Without a frame, so that it is equal wherever the same thing goes wrong."""
    if isinstance(error, Halted):
        file, line = error.place or (None, None)
        return Finding(error.kind, error.message, file=file, line=line)
    if isinstance(error, Misuse):
        return Finding(Kind.CRASH, str(error))
    places, said = describe_exception(config, error)
    return Finding(Kind.CRASH, f"{said} (raised at {places[-1]})" if places else said)


def _find_player(device: Device) -> Player:
    config = device.config
    if config.player:
        return find_helper(config, "explore.player", config.player)
    return monkey(device.keypad)
