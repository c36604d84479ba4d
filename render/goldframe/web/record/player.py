"""One build of the app, in a worker that is replaced when the app kills it."""

from __future__ import annotations

from contextlib import ExitStack

from goldframe.codegen.cache import load_tables
from goldframe.config.model import FILE_NAME, Config
from goldframe.devices.kinds import build_device
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Kind
from goldframe.probe.log import Picture
from goldframe.run.fork_server import ForkServer
from goldframe.run.process import Died, Worker
from goldframe.scenes.routes import Route, with_waits_joined
from goldframe.web.record.running_app import Imported, Load, Play, Played


class AppFailed(Exception):
    def __init__(self, kind: Kind, message: str) -> None:
        self.kind, self.message = kind, message


class Player:
    def __init__(self, config: Config) -> None:
        self.config = config
        self._worker: Worker | None = None
        self._reached: tuple[str, Route] | None = None  # the running app's language and steps
        with ExitStack() as opened:
            self._server = opened.enter_context(ForkServer(config))
            self._working = opened.enter_context(ExitStack())
            self.tables = load_tables(config)
            self.device = build_device(config, self.tables)
            self._require_playable()
            self._start_worker()
            self._opened = opened.pop_all()

    def close(self) -> None:
        self._opened.close()

    def show(self, lang: str, route: Route, afresh: bool = False) -> Picture:
        """A route that goes on from the last one costs only its new steps. Raises AppFailed."""
        worker = self._worker or self._start_worker()
        last_lang, taken = self._reached or (None, ())
        goes_on = not afresh and lang == last_lang and route[: len(taken)] == taken
        steps = with_waits_joined(route[len(taken) :] if goes_on else route)
        self._worker = self._reached = None  # until it has answered
        try:
            played = worker.ask(Play(steps, None if goes_on else lang), Played)
        except Died as death:
            raise AppFailed(death.kind, death.message) from None
        if not played.picture:
            raise AppFailed(Kind.CRASH, played.raised)
        self._worker, self._reached = worker, (lang, route)
        return played.picture

    def _start_worker(self) -> Worker:
        self._working.close()
        worker = self._working.enter_context(Worker(self._server, self.config))
        try:
            self.imported = worker.ask(Load(self.device), Imported)
        except Died as death:
            file, line = death.place or (self.config.scenes.folder, None)
            cause = f"while the scenes were imported: {death.message}"
            raise CannotRun.at(file, line, cause) from None
        self._worker = worker
        return worker

    def _require_playable(self) -> None:
        keypad = self.device.keypad
        if not (keypad.keys or keypad.tick_ms):
            lacking = "state.key and state.keys" if self.config.state else "a [device] or a [state]"
            cause = f"record plays the app by its keys, and it has none; that needs {lacking}"
            raise CannotRun.at(FILE_NAME, None, cause)
