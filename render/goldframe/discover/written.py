"""The scenes that the suite has already, and what they show."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import NamedTuple, Self

from goldframe.config.model import Config
from goldframe.discover.lanes import Death
from goldframe.discover.rig import Rig
from goldframe.discover.sights import Sight
from goldframe.model.findings import Place
from goldframe.run.scene_runner import pages_of
from goldframe.scenes.discover import Scene, import_all
from goldframe.scenes.routes import Route, Step


class Written(NamedTuple):
    screen: str
    state: str
    place: Place
    docstring: str
    route: Route | None  # if it does nothing but press, hold and wait
    sights: list[Sight]
    death: Death | None
    lacking: tuple[str, ...] = ()  # of what its docstring quotes, if it no longer arrives


class _Notes:
    """Stands in for a device's controls, and lacks all else that a scene might use."""

    def __init__(self, hold_ms: int | None) -> None:
        self.steps: list[Step] = []
        self._hold_ms = hold_ms or 0

    def press(self, *keys: str) -> Self:
        self.steps += [Step("press", (key,)) for key in keys]
        return self

    def hold(self, *keys: str, ms: int | None = None) -> Self:
        self.steps.append(Step("hold", keys, self._hold_ms if ms is None else ms))
        return self

    def wait(self, ms: int) -> Self:
        self.steps.append(Step("wait", ms=ms))
        return self


def written_scenes(config: Config) -> list[Scene]:
    scenes = import_all(config) if (config.root / config.scenes.folder).exists() else []
    return [scene for scene in scenes if scene.definition.is_for(config.variant)]


def read_scene(rig: Rig, scene: Scene) -> Written:
    [noted] = rig.branch((), [partial(_route_of, rig, scene)])
    route = noted.results[0] if noted.results else None
    shown = (
        rig.visit(route) if route is not None else rig.branch((), [partial(_run, rig, scene)])[0]
    )
    docstring = scene.definition.function.__doc__ or ""
    return Written(*scene[:3], docstring, route, shown.results, shown.death)


def _route_of(rig: Rig, scene: Scene) -> Iterator[Route]:
    definition, notes = scene.definition, _Notes(rig.device.keypad.hold_ms)
    if definition.driver and rig.device.config.scenes.driver:
        return
    with suppress(Exception):
        if definition.function(notes, *definition.arguments) in (None, notes):
            yield tuple(notes.steps)


def _run(rig: Rig, scene: Scene) -> Iterator[Sight]:
    subject = rig.launcher.driven(rig.controls) if scene.definition.driver else rig.controls
    return (rig.look(framebuffer) for _, framebuffer in pages_of(scene, subject))
