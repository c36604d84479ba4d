"""The worker's side of a run: each scene in each language, from fresh globals."""

from __future__ import annotations

import re
from collections.abc import Callable, Generator, Iterator
from contextlib import closing
from types import GeneratorType
from typing import Any

from goldframe.config.model import Config
from goldframe.errors import CannotRun
from goldframe.findings import Finding, Kind
from goldframe.fit.recorder import Recorder
from goldframe.fit.records import Reading
from goldframe.identity import FrameId
from goldframe.scenes.camera import Camera, Misuse, Swaps
from goldframe.scenes.discover import Scene, describe_exception, discover
from goldframe.scenes.jobs import Shooting
from goldframe.scenes.search import FitSearch
from goldframe.scenes.shots import Planned, Shot, Take
from goldframe.scenes.stage import Stage
from goldframe.worker.link import Link

MAX_PAGES = 999
_NOT_DECLARED = re.compile(r"AttributeError: cffi library .* has no .* named '(\w+)'")


def prepare(config: Config) -> dict[tuple[str, str], Scene]:
    return {(scene.screen, scene.state): scene for scene in discover(config)}


def shoot(job: Shooting, link: Link) -> None:
    scenes = prepare(job.target.config)
    stage = Stage(job.target, link)
    plan = [Planned(id_, scenes[id_[1:3]].place) for id_ in _order(job, scenes)]
    link.send(plan)
    recorder = Recorder(job.strings is not None)
    search = FitSearch(job.target, job.strings, link, recorder) if job.strings else None
    for id_, _ in plan[job.start :]:
        link.send(_SceneRun(stage, scenes[id_[1:3]], id_).take(recorder, search))


def _order(job: Shooting, scenes: dict[tuple[str, str], Scene]) -> list[FrameId]:
    if job.only is not None:
        return [id_ for id_ in job.only if id_[1:3] in scenes]
    every = (FrameId(lang, *name) for lang in job.target.languages for name in scenes)
    return [id_ for id_ in every if job.selection.takes_scene(id_)]


class _SceneRun:
    """One scene in one language."""

    def __init__(self, stage: Stage, scene: Scene, id_: FrameId) -> None:
        self._stage, self._scene, self._id = stage, scene, id_
        self._sheer_fills: dict[int, list[int]] = {}  # by how many pages come before

    def take(self, recorder: Recorder, search: FitSearch | None) -> Take:
        try:
            shots = self._shoot(recorder, search)
        except CannotRun:
            raise
        except BaseException as error:
            failure = _failure(self._stage, self._scene, self._id, error)
            return Take(self._id, [], *recorder.drain(), failure)
        return Take(self._id, shots, *recorder.drain())

    def _shoot(self, recorder: Recorder, search: FitSearch | None) -> list[Shot]:
        """A frame that the scene drew by itself can be drawn again only by the scene."""
        shots: list[Shot] = []
        drawn_by_scene: list[Reading] = []
        needs_replays = False
        if search:
            search.use_language(self._id.lang)
        with closing(self._final_pages()) as pages:
            for page, camera, has_state in pages:
                frame = self._id._replace(page=page)
                shots.append(
                    Shot(frame, camera.picture(), camera.state_bytes() if has_state else None)
                )
                reading = Reading(frame, shots[-1].picture, True, self._scene.definition.specimen)
                recorder.note_measures(reading)
                recorder.note_flaws(reading)
                if not has_state:
                    drawn_by_scene.append(reading)
                    needs_replays |= bool(search and search.is_needed(camera))
                elif search and search.is_needed(camera):
                    search.search_state(reading, camera)
        if search and needs_replays:
            search.search_scene(drawn_by_scene, self._replay)
        return shots

    def _final_pages(self) -> Generator[tuple[int, Camera, bool], None, None]:
        """The scene starts again if a page shows texts from before a fill that seemed to clear."""
        done = 0
        while True:
            with closing(self._draw(None)) as pages:
                for index, (page, camera, has_state) in enumerate(pages):
                    if index < done:
                        continue
                    if camera.log.sheer_fill:
                        self._sheer_fills.setdefault(index, []).append(camera.log.sheer_fill)
                        break
                    done += 1
                    yield page, camera, has_state
                else:
                    return

    def _replay(self, swaps: Swaps, wants_more: Callable[[Any], bool]) -> None:
        with closing(self._draw(swaps)) as pages:
            for _, camera, has_state in pages:
                if not has_state and not wants_more(camera.log):
                    return

    def _draw(self, swaps: Swaps | None) -> Generator[tuple[int, Camera, bool], None, None]:
        """Gives each page's number, the camera that has just drawn it, and whether from a state."""
        self._stage.link.alive()
        with self._stage.open(self._id.lang) as (camera, subject):
            if swaps:
                camera.swap(swaps)
            camera.see_through(self._sheer_fills.get(0, []))
            for done, (page, framebuffer) in enumerate(_pages(self._scene, subject), 1):
                if framebuffer is None:
                    camera.draw_state()
                else:
                    camera.judge(framebuffer)
                yield page, camera, framebuffer is None
                camera.see_through(self._sheer_fills.get(done, []))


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
