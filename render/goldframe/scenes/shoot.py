"""The worker's side of a run: each scene in each language, from fresh globals."""

from __future__ import annotations

import re
from collections.abc import Generator, Iterator
from functools import partial
from itertools import islice
from types import GeneratorType

from goldframe.config.model import Config
from goldframe.errors import CannotRun
from goldframe.findings import Finding, Kind
from goldframe.fit.gauge import Gauge
from goldframe.identity import FrameId
from goldframe.probe.log import Picture
from goldframe.probe.trial import Trial
from goldframe.scenes.camera import Camera, Misuse
from goldframe.scenes.discover import Scene, describe_exception, discover
from goldframe.scenes.jobs import Shooting
from goldframe.scenes.shots import Planned, Shot, Take
from goldframe.scenes.stage import Stage
from goldframe.worker.link import Link

MAX_PAGES = 999
_NO_TRIAL = Trial()
_NOT_DECLARED = re.compile(r"AttributeError: cffi library .* has no .* named '(\w+)'")


def prepare(config: Config) -> dict[tuple[str, str], Scene]:
    return {(scene.screen, scene.state): scene for scene in discover(config)}


def shoot(job: Shooting, link: Link) -> None:
    scenes = prepare(job.target.config)
    stage = Stage(job.target, link)
    plan = [Planned(id_, scenes[id_[1:3]].place) for id_ in _order(job, scenes)]
    link.send(plan)
    gauge = Gauge(job.strings, job.target.languages)
    for id_, _ in plan[job.start :]:
        link.send(_take(stage, gauge, scenes[id_[1:3]], id_))


def _order(job: Shooting, scenes: dict[tuple[str, str], Scene]) -> list[FrameId]:
    if job.only is not None:
        return [id_ for id_ in job.only if id_[1:3] in scenes]
    every = (FrameId(lang, *name) for lang in job.target.languages for name in scenes)
    return [id_ for id_ in every if job.selection.takes_scene(id_)]


def _take(stage: Stage, gauge: Gauge, scene: Scene, id_: FrameId) -> Take:
    stage.link.alive()
    try:
        shots = _shoot(stage, gauge, scene, id_)
    except CannotRun:
        raise
    except BaseException as error:
        return Take(id_, [], *gauge.drain(), _failure(stage, scene, id_, error))
    return Take(id_, shots, *gauge.drain())


def _shoot(stage: Stage, gauge: Gauge, scene: Scene, id_: FrameId) -> list[Shot]:
    shots = []
    specimen = scene.definition.specimen
    with stage.open(id_.lang) as (camera, subject):
        for page, framebuffer in _pages(scene, subject):
            frame = id_._replace(page=page)
            if framebuffer is None:
                shots.append(Shot(frame, camera.render(), camera.state_bytes()))
                gauge.read(frame, shots[-1].picture, specimen, partial(_rerender, stage, camera))
            else:
                shots.append(Shot(frame, camera.copy(framebuffer), None))
    for index, shot in enumerate(shots):
        if shot.state is None:
            gauge.read(
                shot.frame, shot.picture, specimen, partial(_replay, stage, scene, id_, index)
            )
    return shots


def _pages(scene: Scene, subject: object) -> Iterator[tuple[int, object]]:
    """A chain of driver calls ends in the driver, which stands for None."""
    result = scene.definition.function(subject, *scene.definition.arguments)
    if not isinstance(result, GeneratorType):
        yield 0, None if result is subject else result
        return
    page = 0
    for page, framebuffer in enumerate(_yielded(result, subject), 1):
        if page > MAX_PAGES:
            raise Misuse(f"the scene yielded more than {MAX_PAGES} pages")
        yield page, None if framebuffer is subject else framebuffer
    if page == 0:
        raise Misuse("the scene yielded no page")


def _yielded(pages: Generator[object, None, object], subject: object) -> Iterator[object]:
    returned = yield from pages
    if returned is not None and returned is not subject:
        raise Misuse("the scene yields pages, so the frame that it returns would be lost; yield it")


def _rerender(stage: Stage, camera: Camera, trial: Trial) -> Picture | None:
    stage.link.alive()
    camera.arrange(trial)
    picture = camera.render()
    camera.arrange(_NO_TRIAL)
    return picture


def _replay(stage: Stage, scene: Scene, id_: FrameId, index: int, trial: Trial) -> Picture | None:
    """A frame that the scene drew by itself can be drawn again only by the scene."""
    stage.link.alive()
    with stage.open(id_.lang) as (camera, subject):
        camera.arrange(trial)
        for _, framebuffer in islice(_pages(scene, subject), index, None):
            return camera.render() if framebuffer is None else camera.copy(framebuffer)
    return None


def _failure(stage: Stage, scene: Scene, id_: FrameId, error: BaseException) -> Finding:
    from goldframe.scenes.left_out import with_reason

    places, said = describe_exception(stage.target.config, error)
    file, line = places[0] if places else scene.place
    said = with_reason(said, stage.target.build.declarations)
    said = _NOT_DECLARED.sub(r"no header in c.headers declares \1", said)
    if isinstance(error, Misuse):
        said = str(error)
    elif len(places) > 1:
        said += f" (raised at {places[-1]})"
    return Finding(Kind.CRASH, said, id_, file=file, line=line)
