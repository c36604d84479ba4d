"""The worker's side of discovering, from the search to the frames that are confirmed."""

from __future__ import annotations

import mmap
from collections.abc import Iterator, Sequence
from contextlib import AbstractContextManager
from itertools import chain
from typing import NamedTuple

from goldframe.devices.interface import Device
from goldframe.discover.atlas import Atlas, Fault, cause_of, few_of
from goldframe.discover.blocks import REACHED, Blocks
from goldframe.discover.chart import Chart, chart
from goldframe.discover.keeping import Stop, shortened, shortened_fault, shown_in, stops_for
from goldframe.discover.lost import lacking_marks
from goldframe.discover.marks import Marks
from goldframe.discover.rig import Rig, Tracing, pieces_of, started
from goldframe.discover.search import Search
from goldframe.discover.sights import LINE, STRING, Features, Sight, is_of_kind
from goldframe.discover.transitions import Transitions, find_transitions
from goldframe.discover.walking import errors_of
from goldframe.discover.written import Written, read_scene, written_scenes
from goldframe.model.frame import Frame
from goldframe.run.link import IMPORT_SECONDS, Link
from goldframe.scenes.discover import Scene
from goldframe.scenes.launcher import AppLauncher
from goldframe.scenes.routes import Route
from goldframe.strings.catalog import Catalog

MODULE = "discovered"
_SHARE_OF_SHORTENING = 0.25  # of the budget, on top of it; and as much again for the faults
_PROGRESS_STEPS = 200


class Spent(NamedTuple):
    steps: int


class Kept(NamedTuple):
    """A frame of the map. It is a scene's, or is to become one, or other scenes show all of it."""

    route: Route
    sight: Sight
    scene: Written | None
    is_new: bool
    pictures: dict[str, Frame]  # by language


class Found(NamedTuple):
    steps: int
    is_exhausted: bool
    kept: list[Kept]
    chart: Chart
    written: list[Written]
    faults: list[Fault]
    unconfirmed: list[Route]  # their frames are not the same on the ordinary build
    blocks: frozenset[int]  # that were reached
    strings: frozenset[int | str]  # that were shown: keys, or else texts without their numbers
    transitions: Transitions | None


class Discovering(NamedTuple):
    """Sends `Spent` now and then, and at last `Found`."""

    device: Device
    traced: Device
    blocks: Blocks
    strings: Catalog | None
    budget: int

    def run(self, link: Link) -> None:
        link.send(_Discovery(self, link).find())


class Replaying(NamedTuple):
    """For a route that ended a copy of a worker. If it ends this one, the parent can say how."""

    device: Device
    lang: str
    route: Route

    def run(self, link: Link) -> None:
        launcher = AppLauncher(self.device)
        link.alive()
        with launcher.open(self.lang, driver=False) as (capture, controls):
            for piece in chain.from_iterable(map(pieces_of, self.route)):
                link.alive()
                piece.take(controls)
            capture.take_screen()
        link.send(True)


class _Discovery:
    def __init__(self, job: Discovering, link: Link) -> None:
        self._job, self._link, self._told = job, link, -1
        self._first, *self._others = job.device.languages
        self._atlas = Atlas(Features(job.strings))
        self._table = mmap.mmap(-1, len(table := job.blocks.table()))
        self._table.write(table)
        self._shortening = _SHARE_OF_SHORTENING * job.budget

    def find(self) -> Found:
        atlas = self._atlas
        self._link.alive(IMPORT_SECONDS)
        scenes = written_scenes(self._job.device.config)
        with self._traced() as rig:
            written = [read_scene(rig, scene) for scene in scenes]
            search = Search(rig, atlas, self._job.budget, self._tell)
            search.begin_at(())
            for scene in written:
                if scene.route and scene.screen != MODULE:
                    search.begin_at(scene.route)
            is_exhausted = search.run()
            self._link.send(Spent(self._job.budget))
            written = self._with_lacks(written)
            sights = [sight for scene in written if not scene.lacking for sight in scene.sights]
            wanted = atlas.bits_of(atlas.shortest) & ~shown_in(atlas, sights)
            new = shortened(rig, atlas, stops_for(atlas, wanted), wanted, self._shortening)
            faults = few_of(atlas.faults.values())
            faults = [shortened_fault(rig, f, self._shortening / len(faults)) for f in faults]
            known = len(atlas.faults)
        kept, unconfirmed = self._confirmed(self._gathered(scenes, written, new))
        with self._traced() as rig:
            charted = chart(rig, atlas.features, [Stop(each.route, each.sight) for each in kept])
            transitions = find_transitions(rig, (each.route for each in kept if each.is_new))
        met = {*atlas.shortest, *(f for sight in sights for f in atlas.features.of(sight))}
        return Found(
            round(search.spent),
            is_exhausted,
            kept,
            charted,
            written,
            faults + few_of([*atlas.faults.values()][known:]),
            unconfirmed,
            frozenset(n for n in self._job.blocks.by_number if self._table[n] & REACHED),
            frozenset(f[1] for f in met if isinstance(f, tuple) and f[0] == STRING),
            transitions,
        )

    def _traced(self) -> AbstractContextManager[Rig]:
        blocks = self._job.blocks
        tracing = Tracing(self._table, blocks.first) if blocks.by_number else None
        return started(
            AppLauncher(self._job.traced.for_forking()), self._first, self._link, tracing
        )

    def _plain(self, lang: str) -> AbstractContextManager[Rig]:
        return started(AppLauncher(self._job.device.for_forking()), lang, self._link)

    def _tell(self, spent: float) -> None:
        if (part := int(spent * _PROGRESS_STEPS / self._job.budget)) > self._told:
            self._told = part
            self._link.send(Spent(int(spent)))

    def _with_lacks(self, written: list[Written]) -> list[Written]:
        """A scene that no longer arrives shows another's frame, which needs a name of its own."""
        blocks, met = self._job.blocks, self._atlas.candidates.values()
        anywhere = set[str]().union(*(Marks.of(each.sight, blocks).plain for each in met))
        return [
            each._replace(lacking=(*lacking_marks(each, blocks, anywhere),)) for each in written
        ]

    def _gathered(self, scenes: list[Scene], written: list[Written], new: list[Stop]) -> list[Kept]:
        """The map also has frames for what is shown only by scenes that are not routes."""
        atlas = self._atlas
        kept = [
            Kept(scene.route, sight, scene, False, {})
            for scene in written
            if scene.route is not None and not scene.lacking
            for sight in scene.sights
        ]
        kept += [Kept(*stop, None, True, {}) for stop in new]
        rest = atlas.bits_of(atlas.shortest) & ~shown_in(atlas, (each.sight for each in kept))
        kept += [Kept(*stop, None, False, {}) for stop in stops_for(atlas, rest)]
        if scrolling := list(_nearest_scrolling(atlas)):
            routes = [stop.route for stop in new]
            for lang in self._others:
                routes += self._unseen_lines(lang, scenes, routes, scrolling)
            with self._traced() as rig:
                more = [(route, rig.visit(route).results) for route in routes[len(new) :]]
            kept += [Kept(route, s, None, True, {}) for route, sights in more for s in sights]
        return sorted(kept, key=lambda each: (len(each.route), each.route))

    def _unseen_lines(
        self, lang: str, scenes: list[Scene], new: list[Route], scrolling: list[Route]
    ) -> list[Route]:
        """A text that scrolls may have more lines in this language than in the first."""
        atlas = Atlas(Features(self._job.strings))
        with self._plain(lang) as rig:
            search = Search(rig, atlas, self._job.budget, self._tell)
            for route in scrolling:
                search.scroll(route)
            sights = [sight for scene in scenes for sight in read_scene(rig, scene).sights]
            sights += [sight for route in new for sight in rig.visit(route).results]
        lines = atlas.bits_of(each for each in atlas.shortest if is_of_kind(each, LINE))
        return [each.route for each in atlas.choose(lines & ~shown_in(atlas, sights))]

    def _confirmed(self, kept: list[Kept]) -> tuple[list[Kept], list[Route]]:
        """A new route has to give the same frame on the ordinary build, and run in any language."""
        failed: set[Route] = set()
        for lang in self._job.device.languages:
            with self._plain(lang) as rig:
                for each in kept:
                    sights = list(self._checked(rig, each))
                    each.pictures.update((lang, sight.picture.pixels) for sight in sights)
                    if each.is_new and (not sights or sights[0].is_refused):
                        failed.add(each.route)
        differing = [
            each.route
            for each in kept
            if each.is_new and each.pictures.get(self._first) != each.sight.picture.pixels
        ]
        return [each for each in kept if each.route not in {*failed, *differing}], differing

    def _checked(self, rig: Rig, kept: Kept) -> Sequence[Sight]:
        outcome = rig.visit(kept.route)
        errors = [error for sight in outcome.results for error in errors_of(rig, sight)]
        for symptom in [outcome.death] if outcome.death else errors:
            if cause_of(symptom) not in self._atlas.faults:
                self._atlas.faults[cause_of(symptom)] = Fault(
                    rig.lang, kept.route, len(kept.route), symptom
                )
        return outcome.results


def _nearest_scrolling(atlas: Atlas) -> Iterator[Route]:
    """The nearest frame that shows each text that scrolls."""
    met: set[object] = set()
    for candidate in sorted(atlas.candidates.values(), key=lambda each: each.length):
        features = atlas.features.of(candidate.sight)
        texts = {f[1] for f in features if isinstance(f, tuple) and f[0] == LINE}
        if texts - met:
            yield candidate.route
        met |= texts
