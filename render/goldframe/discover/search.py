"""Goes on from the frames that it has reached, until nothing new appears or its steps run out.

Every usual step is tried from each frame that shows something new, and then from others whose
pixels are new, nearest first. That finds menus. What takes thousands of steps is found by going
round short loops of random steps, which also make a short scene.
"""

from __future__ import annotations

from collections import Counter, deque
from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import partial
from heapq import heappop, heappush
from itertools import accumulate, count, islice
from math import inf
from random import Random
from typing import NamedTuple

from goldframe.discover.atlas import Atlas, Candidate, Fault, Length, cause_of, weight_of
from goldframe.discover.languages import OtherLanguages
from goldframe.discover.moves import Moves, Walk
from goldframe.discover.rig import Outcome, Rig
from goldframe.discover.sights import LINE, STRING, Feature, Sight, is_of_kind, without_numbers
from goldframe.discover.walking import Seen, Spot, Walker, errors_of
from goldframe.model.findings import Kind
from goldframe.scenes.routes import Route, Step

_SEED = 1
_MOST_OF_A_LOOK = 48  # frames to go on from that show nothing new, such as a counter's
_NEAR, _NEAR_OF_A_LOOK = 12, 8  # so many of them, so few steps away, count as new: a menu's rows
_SHARE_OF_LOOPS = 0.6  # of the steps
_HEAD_START = 0.3  # of the budget, before loops take any steps from new frames
_LOOPS_A_TRIP = 3
_QUIET_LOOPS = 240  # in a row that find nothing, before the search gives up
_QUIET_STEPS, _QUIET_SHARE = 2000, 1 / 4  # or else the greater of these
_LONGEST_LOOP = 1 / 40  # of the budget
_LONGEST_SCROLL = 1000
_TOUR_STEPS = 24
_TOUR_LAG = 2  # steps, so that the ways out of a setting are known by then
_PATIENT_CODES = 3  # on the first frames of so many, it waits for minutes
_MOST_ROWS = 32
_MOST_COUNTDOWNS = 3
_HANG_COST = 1 / 50  # of the budget


class _Waiting(NamedTuple):
    rank: float
    serial: int
    spot: Spot
    is_tour: bool = False


class Search:
    def __init__(
        self, rig: Rig, atlas: Atlas, budget: int, progress: Callable[[float], None]
    ) -> None:
        self._rig, self._atlas, self._budget, self._progress = rig, atlas, budget, progress
        self._moves, self._rng, self._serials = Moves(rig.device.keypad), Random(_SEED), count()
        self.spent, self._effort_before = 0.0, rig.effort
        self._nearest: dict[int, Spot] = {}  # by its pixels
        self._exits: dict[int, dict[Step, int]] = {}
        self._deadly: set[tuple[int, Step]] = set()
        self._new: list[_Waiting] = []
        self._others: dict[int, list[_Waiting]] = {}
        self._origins: dict[int, list[Spot]] = {}
        self._expanded, self._looped, self._near = Counter[int](), Counter[int](), Counter[int]()
        self._codes: set[int] = set()
        self._toggled: set[int] = set()  # looks
        self._languages = OtherLanguages(rig)
        self._quiet_loops, self._last_new, self._countdowns = 0, 0.0, 0

    def begin_at(self, route: Route) -> None:
        outcome = self._rig.visit(route)
        length = Length(sum(map(weight_of, route)), min(len(route), 1))
        if outcome.death and not route:
            self._atlas.add_fault(Fault(self._rig.lang, (), 0, outcome.death), outcome.death)
        for sight in outcome.results:
            if self._languages.admits(route, sight):
                self._note(None, route, length, Seen(0, sight, errors_of(self._rig, sight)))

    def run(self) -> bool:
        """Returns whether it ended because nothing new appeared."""
        on_loops = 0.0
        while (before := self.spent) < self._budget:
            self._progress(before)
            looks = [k for k, heap in self._others.items() if heap and self._has_room(k)]
            share = _SHARE_OF_LOOPS if self._new or looks else inf
            may_loop = self._origins and self._quiet_loops < _QUIET_LOOPS
            is_stale = before - self._last_new > max(_QUIET_STEPS, _QUIET_SHARE * self._budget)
            if not self._new and (is_stale or not (looks or may_loop)):
                return True
            late = before - _HEAD_START * self._budget * bool(self._new)
            if may_loop and on_loops < share * late:
                self._loop()
                on_loops += self.spent - before
            elif self._new:
                *_, spot, is_tour = heappop(self._new)
                (self._tour if is_tour else self._expand)(spot)
            else:
                self._expand(heappop(self._others[min(looks, key=self._expanded.__getitem__)])[2])
        return False

    def scroll(self, route: Route) -> None:
        """Only presses each key again and again."""
        origin = Spot(route, Length(sum(map(weight_of, route)), 1), 0, 0, 0)
        self._go(origin, self._moves.repeats(_LONGEST_SCROLL))

    def _has_room(self, look: int) -> bool:
        return self._expanded[look] < _MOST_OF_A_LOOK

    def _expand(self, spot: Spot) -> None:
        if spot.pixels in self._exits:
            return
        self._exits[spot.pixels], spot = {}, self._nearest[spot.pixels]
        walks = [Walk((step,)) for step in self._moves.usual]
        if not self._expanded[spot.look]:
            walks += self._moves.repeats(int(self._budget * _LONGEST_LOOP))
            walks += self._choices(spot)
        if is_first := spot.code not in self._codes:
            walks += self._moves.rare_walks(is_patient=len(self._codes) < _PATIENT_CODES)
        self._expanded[spot.look] += 1
        self._codes.add(spot.code)
        self._go(spot, walks)
        if is_first and self._countdowns < _MOST_COUNTDOWNS:
            self._count_down(spot)

    def _choices(self, spot: Spot) -> list[Walk]:
        """Each row of a menu. It is one if going down soon leads to a frame that was seen."""
        if not (keys := self._rig.device.keypad.menu_keys):
            return []
        down, choose = (Step("press", (key,)) for key in keys)

        def rows() -> Iterator[int]:
            seen = {spot.pixels}
            while len(seen) < _MOST_ROWS and (pixels := self._rig.step(down).pixels) not in seen:
                seen.add(pixels)
            yield len(seen)

        [outcome] = self._rig.branch(spot.route, [rows])
        self.spent += self._moves.cost_of_replay(spot.route) + outcome.steps
        counts = [count for count in outcome.results if count < _MOST_ROWS]
        return [Walk((down,) * row + (choose,)) for count in counts for row in range(2, count)]

    def _count_down(self, spot: Spot) -> None:
        """Waits for minutes, if the frame's numbers change twice by themselves."""
        glances = self._moves.glances()
        sights = self._rig.visit(spot.route + glances, len(glances) + 1).results
        self.spent += self._moves.cost_of_replay(spot.route) + self._moves.cost_of_try(glances)
        words = {tuple(sight.words) for sight in sights}
        if len(words) > 2 and len({tuple(map(without_numbers, each)) for each in words}) == 1:
            self._countdowns += 1
            self._go(spot, [self._moves.countdown()])

    def _tour(self, spot: Spot) -> None:
        """A setting may change other screens, though the way to them looks just as it did."""
        self._go(spot, [Walk(self._wander(spot, _TOUR_STEPS)) for _ in range(_LOOPS_A_TRIP)])

    def _loop(self) -> None:
        rng, looks = self._rng, list(self._origins)
        [look] = rng.choices(looks, [1 / (1 + self._looped[each]) ** 2 for each in looks])
        self._looped[look] += 1
        spot, longest = rng.choice(self._origins[look]), self._budget * _LONGEST_LOOP
        walks = []
        for _ in range(_LOOPS_A_TRIP):
            body = self._moves.random_body(rng)
            each = (self._moves.cost_of_try(body) - self._moves.cost_of_try(())) / len(body)
            length = int(longest / each * rng.choice((0.05, 0.2, 1)))
            walks.append(Walk(self._wander(spot, rng.randrange(2)), body, length))
        self._quiet_loops += len(walks)
        self._go(spot, walks)

    def _wander(self, spot: Spot, least: int) -> Route:
        """By known steps, to one other look after another."""
        route: Route = ()
        at, visited = spot.pixels, {spot.look}
        while len(route) < least:
            ways, queue, ends = {at: route}, deque([at]), dict[int, int]()
            while queue and len(ways[queue[0]]) < len(route) + _TOUR_STEPS // 2:
                for step, there in self._exits.get(here := queue.popleft(), {}).items():
                    if there not in ways:
                        ways[there] = (*ways[here], step)
                        queue.append(there)
                        ends.setdefault(self._nearest[there].look, there)
            if not (looks := [look for look in ends if look not in visited]):
                break
            visited.add(look := self._rng.choice(looks))
            route = ways[at := ends[look]]
        return route

    def _go(self, spot: Spot, walks: Sequence[Walk]) -> None:
        if not walks:
            return
        walker = Walker(self._rig, self._atlas, self._languages, self._deadly)
        outcomes = self._rig.branch(spot.route, [partial(walker.take, spot, w) for w in walks])
        self.spent += self._moves.cost_of_replay(spot.route)
        for walk, outcome in zip(walks, outcomes, strict=True):
            self._receive(spot, walk, outcome)
        self.spent = max(self.spent, self._rig.effort - self._effort_before)

    def _receive(self, spot: Spot, walk: Walk, outcome: Outcome[Seen]) -> None:
        steps = tuple(islice(walk.steps(), outcome.steps))
        weights = [*accumulate(map(weight_of, steps), initial=spot.length.steps)]
        self.spent += self._moves.cost_of_try(steps)

        def after(taken: int) -> tuple[Route, Length]:
            written = spot.length.written + walk.written(taken)
            return spot.route + steps[:taken], Length(weights[taken], written)

        for seen in outcome.results:
            route, length = after(seen.taken)
            if not self._languages.admits(route, seen.sight):
                break
            self._note(spot, route, length, seen)
        if death := outcome.death:
            route, length = after(len(steps))
            cause: Hashable = death
            if death.kind is Kind.HANG:
                cause = death, spot.look
                self.spent += _HANG_COST * self._budget
            if len(steps) == 1:
                self._deadly.add((spot.pixels, steps[0]))
            self._atlas.add_fault(Fault(self._rig.lang, route, length.total, death), cause)

    def _queue_other(self, entry: _Waiting) -> None:
        look = entry.spot.look
        if len(entry.spot.route) <= _NEAR and self._near[look] < _NEAR_OF_A_LOOK:
            self._near[look] += 1
            heappush(self._new, entry)
        elif self._has_room(look):
            heappush(self._others.setdefault(look, []), entry)

    def _note(self, origin: Spot | None, route: Route, length: Length, seen: Seen) -> None:
        sight, atlas = seen.sight, self._atlas
        for error in seen.errors:
            atlas.add_fault(Fault(self._rig.lang, route, length.total, error), cause_of(error))
        new = [] if sight.is_refused else atlas.add(Candidate(route, length.total, sight))
        spot = Spot(route, length, sight.pixels, sight.code, atlas.features.look_of(sight))
        entry = _Waiting(length.total, next(self._serials), spot)
        if new:
            self._quiet_loops, self._last_new = 0, self.spent
        if not origin or not all(is_of_kind(feature, LINE) for feature in new):
            heappush(self._new, entry)
            self._origins.setdefault(spot.look, []).append(spot)
            if origin and seen.taken == 1 and _is_setting(origin, spot, sight, new):
                heappush(self._new, _Waiting(entry.rank + _TOUR_LAG, entry.serial, spot, True))
        elif spot.pixels not in self._nearest:
            self._queue_other(entry)
        if length.total < self._nearest.setdefault(spot.pixels, spot).length.total:
            self._nearest[spot.pixels] = spot
        if origin and seen.taken == 1 and origin.pixels in self._exits:
            self._exits[origin.pixels].setdefault(route[-1], spot.pixels)
            if origin.look not in self._toggled and self._toggles(origin, route[-1], spot):
                self._toggled.add(origin.look)
                rank = origin.length.total + _TOUR_LAG
                heappush(self._new, _Waiting(rank, entry.serial, origin, True))

    def _toggles(self, origin: Spot, step: Step, spot: Spot) -> bool:
        """Whether a press undoes what it did, as to a checkbox. `origin` is the farther."""
        is_alike = origin.look == spot.look and origin.pixels != spot.pixels
        leads_back = self._exits.get(spot.pixels, {}).get(step) == origin.pixels
        return is_alike and leads_back and step.method == "press"


def _is_setting(origin: Spot, spot: Spot, sight: Sight, new: list[Feature]) -> bool:
    """Whether the step from `origin` only changed a word."""
    has_new_string = any(is_of_kind(feature, STRING) for feature in new)
    return origin.look == spot.look and has_new_string and not sight.scrolls
