"""What has been played. It lives in the server, so that every tab and every reload shows it."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from goldframe.config.read import read_config
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Kind
from goldframe.probe.log import Picture
from goldframe.run.watch import Tracker
from goldframe.scenes.routes import Route, Step
from goldframe.web.record.player import AppFailed, Player


class Failure(NamedTuple):
    kind: Kind
    message: str
    lang: str
    route: Route


class RecordSession:
    """The frame is that after the first `taken` of its `steps`. The rest can be taken again."""

    def __init__(self, root: Path, lang: str | None, variant: str = "") -> None:
        self.variant = variant
        self.steps: Route = ()
        self.taken = 0
        self.picture: Picture | None = None
        self.failure: Failure | None = None  # of the last move
        self.problem: str | None = None  # why the app cannot be played as its files stand
        self.builds = 1
        self._wanted = 0  # more than `taken` while the app fails on the way
        self._root, self._tracker = root, Tracker(root)
        self.player = self._build()
        try:
            self.player.tables.require_languages((lang,) if lang else ())
            self.lang = lang or self.player.tables.languages[0]
            self.go_to(0)
        except BaseException:
            self.close()
            raise

    def close(self) -> None:
        self.player.close()

    @property
    def route(self) -> Route:
        return self.steps[: self.taken]

    def add(self, step: Step) -> None:
        self.steps = (*self.route, step)
        self._wanted = len(self.steps)
        try:
            self._show(self._wanted)
            self.failure = None
        except AppFailed as failed:
            self._stop_before(self._wanted, failed)

    def go_to(self, wanted: int) -> None:
        """From a fresh start, as a scene would. It stops before a step on which the app fails."""
        self._wanted, self.failure = wanted, None
        try:
            self._show(wanted, afresh=True)
        except AppFailed as failed:
            self._stop_before(*self._first_failure(wanted, failed))

    def switch_to(self, lang: str) -> None:
        self.lang = lang
        self.go_to(self._wanted)

    def refresh(self) -> None:
        """If a file has been saved, the app is built again and the steps are replayed."""
        if not self._tracker.has_changed():
            return
        try:
            player = self._build()
            self.player.close()
            self.player, self.problem = player, None
            self.builds += 1
            languages = player.tables.languages
            self.switch_to(self.lang if self.lang in languages else languages[0])
        except (CannotRun, OSError) as error:
            self.problem = str(error)

    def _build(self) -> Player:
        with self._tracker.following():
            return Player(read_config(self._root).for_variant(self.variant))

    def _show(self, count: int, afresh: bool = False) -> None:
        self.picture = self.player.show(self.lang, self.steps[:count], afresh)
        self.taken = count

    def _first_failure(self, known: int, failure: AppFailed) -> tuple[int, AppFailed]:
        """A dead worker does not tell how far it got, so the steps are taken one at a time."""
        for count in range(known):
            try:
                self._show(count)
            except AppFailed as earlier:
                return count, earlier
        return known, failure

    def _stop_before(self, count: int, failed: AppFailed) -> None:
        self.failure = Failure(failed.kind, failed.message, self.lang, self.steps[:count])
        if not count:
            self.picture, self.taken = None, 0
