"""Takes one walk in a copy of the process, and tells of the frames that the search can use."""

from __future__ import annotations

from collections.abc import Container, Iterator
from typing import NamedTuple

from goldframe.discover.atlas import Atlas, Length, cause_of, weight_of
from goldframe.discover.languages import OtherLanguages
from goldframe.discover.moves import Walk
from goldframe.discover.rig import CYCLES_A_STEP, Rig
from goldframe.discover.sights import Feature, Sight
from goldframe.explore.play import errors_in
from goldframe.fit.records import DrawError
from goldframe.model.frame_id import FrameId
from goldframe.scenes.routes import Route, Step

_FREE_REPEATS = 24  # of one step; it then goes on only while the words change, as a counter's do
_MOST_CYCLES = 500 * CYCLES_A_STEP  # or a walk through a game that never rests would take minutes
_STALE_STEPS = 6  # and two rounds, with no frame that the walk has not shown before


class Spot(NamedTuple):
    """A frame to go on from."""

    route: Route
    length: Length
    pixels: int
    code: int
    look: int


class Seen(NamedTuple):
    taken: int  # steps of its walk
    sight: Sight
    errors: list[DrawError]


def errors_of(rig: Rig, sight: Sight) -> list[DrawError]:
    return errors_in(sight.picture, FrameId(rig.lang, "discover", "found"), rig.device)


class Walker(NamedTuple):
    rig: Rig
    atlas: Atlas
    languages: OtherLanguages
    deadly: Container[tuple[int, Step]]  # a frame's pixels, and a step that has crashed or hung

    def take(self, spot: Spot, walk: Walk) -> Iterator[Seen]:
        met: set[Feature] = set()  # and the causes of errors
        for taken, steps, sight in self._new_frames(spot, walk):
            errors = errors_of(self.rig, sight)
            if (not errors and sight.is_refused) or self.languages.has(sight):
                return
            length = Length(steps, spot.length.written + walk.written(taken)).total
            causes = {cause: each for each in errors if (cause := cause_of(each)) not in met}
            errors = [each for c, each in causes.items() if self.atlas.improves_fault(c, length)]
            fresh = self.atlas.features.of(sight) - met
            met.update(fresh, causes)
            if taken == 1 or errors or self.atlas.improves(fresh, length):
                yield Seen(taken, sight, errors)

    def _new_frames(self, spot: Spot, walk: Walk) -> Iterator[tuple[int, float, Sight]]:
        """Each with the steps taken in the walk, and the weight of all steps from the start."""
        pixels, steps, shown = spot.pixels, spot.length.steps, {spot.pixels}
        words, stale, wordless = list[str](), 0, 0
        last_cycle = self.rig.capture.cycles + _MOST_CYCLES
        for taken, step in enumerate(walk.steps(), 1):
            if self.rig.capture.cycles > last_cycle:
                return
            if (pixels, step) in self.deadly or stale > _STALE_STEPS + 2 * len(walk.body):
                return
            sight, steps = self.rig.step(step), steps + weight_of(step)
            if (pixels := sight.pixels) in shown and taken > 1:
                stale += taken > len(walk.lead)
                continue
            if taken > _FREE_REPEATS and len(walk.body) == 1 and not walk.lead:
                before, words = words, sight.words
                wordless = wordless + 1 if words == before and not sight.scrolls else 0
            stale = wordless
            shown.add(pixels)
            yield taken, steps, sight
