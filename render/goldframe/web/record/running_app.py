"""The worker's side of recording: the app stays running from one key to the next."""

from __future__ import annotations

from contextlib import ExitStack
from typing import NamedTuple

from goldframe.devices.interface import Device
from goldframe.explore.play import describe_failure, render
from goldframe.model.errors import CannotRun
from goldframe.probe.log import Picture
from goldframe.run.link import Link
from goldframe.scenes.discover import import_all
from goldframe.scenes.launcher import AppLauncher
from goldframe.scenes.routes import Route


class Imported(NamedTuple):
    scenes: frozenset[str]  # as <screen>/<state>
    problem: str | None  # why they cannot be imported


class Played(NamedTuple):
    picture: Picture | None
    raised: str = ""  # if there is none


class Load(NamedTuple):
    """The scenes are imported as in a run, since a module may set what the app depends on."""

    device: Device

    def run(self, link: Link) -> None:
        try:
            scenes = import_all(self.device.config)
            imported = Imported(frozenset(f"{s.screen}/{s.state}" for s in scenes), None)
        except CannotRun as error:
            imported = Imported(frozenset(), str(error))
        _loaded.append(_RunningApp(self.device))
        link.send(imported)


class Play(NamedTuple):
    steps: Route
    start_in: str | None  # a language to start afresh in; None goes on from the last step

    def run(self, link: Link) -> None:
        [app] = _loaded
        link.send(app.play(self, link))


class _RunningApp:
    def __init__(self, device: Device) -> None:
        self._launcher = AppLauncher(device)
        self._started = ExitStack()

    def play(self, job: Play, link: Link) -> Played:
        try:
            link.alive()
            if job.start_in:
                self._started.close()
                opening = self._launcher.open(job.start_in, driver=False)
                self._capture, self._controls = self._started.enter_context(opening)
            for step in job.steps:
                link.alive()
                step.take(self._controls)
            return Played(render(self._capture))
        except CannotRun:
            raise
        except BaseException as error:
            device = self._launcher.device
            return Played(None, device.explain(describe_failure(device.config, error).message))


_loaded: list[_RunningApp] = []
