"""The worker's side of a run: each scene in each language, from fresh globals."""

from __future__ import annotations

from collections.abc import Callable, Generator, Iterator, Mapping
from contextlib import closing
from types import GeneratorType
from typing import Any

from goldframe.config.model import Config
from goldframe.devices.interface import FrameCapture, Halted, Misuse, RenderedFrame, Substitutions
from goldframe.fit.records import MeasuredFrame, Recorder
from goldframe.fit.search import FitSearch
from goldframe.model.digests import digest_of_frame
from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import FrameId
from goldframe.run.jobs import PlannedScene, RunScenes, SceneResult
from goldframe.run.link import Link
from goldframe.scenes.discover import Scene, describe_exception, discover
from goldframe.scenes.launcher import AppLauncher

MAX_PAGES = 999


def import_scenes(config: Config) -> dict[tuple[str, str], Scene]:
    return {(scene.screen, scene.state): scene for scene in discover(config)}


def run_scenes(job: RunScenes, link: Link) -> None:
    scenes = import_scenes(job.device.config)
    launcher = AppLauncher(job.device, past_undefined=True)
    every = _order(job, scenes)
    first, end = (len(every) * share // job.shares for share in (job.share, job.share + 1))
    plan = [PlannedScene(id_, scenes[id_[1:3]].place) for id_ in every[first:end]]
    link.send(plan)
    recorder = Recorder(job.strings is not None, keeps_all=bool(job.device.config.catalog))
    search = FitSearch(job.device, job.strings, link.alive, recorder) if job.strings else None
    for id_, _ in plan[job.start :]:
        running = _SceneRun(launcher, link, scenes[id_[1:3]], id_, job.goldens)
        link.send(running.result(recorder, search))


def _order(job: RunScenes, scenes: dict[tuple[str, str], Scene]) -> list[FrameId]:
    variant = job.device.config.variant
    own = {name: None for name, scene in scenes.items() if scene.definition.is_for(variant)}
    if job.only is not None:
        return [id_ for id_ in job.only if id_.variant == variant and id_[1:3] in own]
    every = (FrameId(lang, *name, 0, variant) for lang in job.device.languages for name in own)
    return [id_ for id_ in every if job.selection.has_scene(id_)]


class _SceneRun:
    """One scene in one language."""

    def __init__(
        self,
        launcher: AppLauncher,
        link: Link,
        scene: Scene,
        id_: FrameId,
        goldens: Mapping[str, bytes],
    ) -> None:
        self._launcher, self._link, self._scene, self._id = launcher, link, scene, id_
        self._goldens = goldens
        self._frames: list[RenderedFrame] = []
        self._matching: list[int] = []
        self._hooks_reached = frozenset[int]()
        self._sheer_fills: dict[int, list[int]] = {}  # by how many pages come before

    def result(self, recorder: Recorder, search: FitSearch | None) -> SceneResult:
        try:
            self._render(recorder, search)
        except CannotRun:
            raise
        except BaseException as error:
            failure = _failure(self._launcher, self._scene, self._id, error)
            return SceneResult(self._id, [], [], *recorder.drain(), failure)
        measured = recorder.drain()
        return SceneResult(
            self._id, self._frames, self._matching, *measured, None, self._hooks_reached
        )

    def _render(self, recorder: Recorder, search: FitSearch | None) -> None:
        """A frame that the scene drew by itself can be drawn again only by the scene."""
        drawn_by_scene: list[MeasuredFrame] = []
        needs_replays = False
        if search:
            search.use_language(self._id.lang)
        with closing(self._final_pages()) as pages:
            for page, capture, has_state in pages:
                measured = self._take(page, capture, has_state)
                recorder.note_measures(measured)
                recorder.note_errors(measured)
                if not has_state:
                    drawn_by_scene.append(measured)
                    needs_replays |= bool(search and search.is_needed(capture))
                elif search and search.is_needed(capture):
                    search.search_state(measured, capture)
        if search and needs_replays:
            search.search_scene(drawn_by_scene, self._replay)

    def _take(self, page: int, capture: FrameCapture, has_state: bool) -> MeasuredFrame:
        """Most frames are as their goldens, and then nobody asks what painted them."""
        frame, picture = self._id.at_page(page), capture.picture()
        if self._goldens.get(frame.png) == digest_of_frame(picture.pixels):
            self._matching.append(page)
        else:
            whole = capture.with_owners(picture)
            state = capture.state_bytes() if has_state else None
            self._frames.append(RenderedFrame(frame, whole, state))
        return MeasuredFrame(frame, picture, True, self._scene.definition.specimen)

    def _final_pages(self) -> Generator[tuple[int, FrameCapture, bool], None, None]:
        """The scene starts again if a page shows texts from before a fill that seemed to clear."""
        done = 0
        while True:
            with closing(self._draw(None)) as pages:
                for index, (page, capture, has_state) in enumerate(pages):
                    if index < done:
                        continue
                    if capture.sheer_fill:
                        self._sheer_fills.setdefault(index, []).append(capture.sheer_fill)
                        break
                    done += 1
                    yield page, capture, has_state
                else:
                    return

    def _replay(self, substitutions: Substitutions, wants_more: Callable[[Any], bool]) -> None:
        with closing(self._draw(substitutions)) as pages:
            for _, capture, has_state in pages:
                if not has_state and not wants_more(capture.log):
                    return

    def _draw(
        self, substitutions: Substitutions | None
    ) -> Generator[tuple[int, FrameCapture, bool], None, None]:
        """Gives each page's number, what has just captured it, and whether from a state."""
        self._link.alive()
        driver = self._scene.definition.driver

        def prepare(capture: FrameCapture) -> None:
            if substitutions:
                capture.substitute(substitutions)
            capture.see_through(self._sheer_fills.get(0, []))

        with self._launcher.open(self._id.lang, driver, prepare) as (capture, subject):
            for done, (page, framebuffer) in enumerate(pages_of(self._scene, subject), 1):
                has_state = framebuffer is None and bool(self._launcher.device.config.state)
                if has_state:
                    capture.draw_state()
                else:
                    capture.judge(framebuffer)
                self._hooks_reached |= capture.hooks_reached()
                yield page, capture, has_state
                capture.see_through(self._sheer_fills.get(done, []))


def pages_of(scene: Scene, subject: object) -> Iterator[tuple[int, object]]:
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


def _failure(launcher: AppLauncher, scene: Scene, id_: FrameId, error: BaseException) -> Finding:
    places, said = describe_exception(launcher.device.config, error)
    file, line = places[0] if places else scene.place
    if isinstance(error, Halted):
        file, line = error.place or (file, line)
        return Finding(error.kind, error.message, id_, file=file, line=line)
    said = launcher.device.explain(said)
    if isinstance(error, Misuse):
        said = str(error)
    elif len(places) > 1:
        said += f" (raised at {places[-1]})"
    return Finding(Kind.CRASH, said, id_, file=file, line=line)
