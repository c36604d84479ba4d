"""Decides which frames to keep: those that show what the suite's scenes do not."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from functools import reduce
from operator import or_
from typing import NamedTuple

from goldframe.discover.atlas import Atlas, Fault, cause_of
from goldframe.discover.lanes import Death
from goldframe.discover.moves import Moves
from goldframe.discover.rig import Rig
from goldframe.discover.shorten import shorten
from goldframe.discover.sights import Sight
from goldframe.discover.walking import errors_of
from goldframe.model.findings import Kind
from goldframe.scenes.routes import Route, with_waits_joined

_MOST_HANGS = 3  # while one route is shortened, since each takes a second


class Stop(NamedTuple):
    """A frame, and the route to it."""

    route: Route
    sight: Sight


def shown_in(atlas: Atlas, sights: Iterable[Sight]) -> int:
    return reduce(or_, map(atlas.shown_in, sights), 0)


def stops_for(atlas: Atlas, wanted: int) -> list[Stop]:
    """The first frame is kept if it shows any of it, though a later one may show that too."""
    chosen = list(atlas.choose(wanted))
    for pixels, start in atlas.candidates.items():
        if not start.route and atlas.shown_by[pixels] & wanted and start not in chosen:
            chosen.insert(0, start)
    return [Stop(each.route, each.sight) for each in chosen]


def shortened(
    rig: Rig, atlas: Atlas, stops: Sequence[Stop], wanted: int, budget: float
) -> list[Stop]:
    """Each may lose what another shows too."""
    stops, moves = list(stops), Moves(rig.device.keypad)
    shown = [atlas.shown_in(stop.sight) for stop in stops]
    for index in reversed(range(len(stops))):
        own = shown[index] & wanted & ~reduce(or_, shown[:index] + shown[index + 1 :], 0)

        limit = rig.effort + budget / len(stops)

        def arrives(route: Route, index: int = index, own: int = own, limit: float = limit) -> bool:
            for sight in rig.visit(route).results if rig.effort <= limit else ():
                if not sight.is_refused and not own & ~(now := atlas.shown_in(sight)):
                    stops[index], shown[index] = Stop(route, sight), now
                    return True
            return False

        if own:
            shorten(stops[index].route, arrives, moves, budget / len(stops))
    return [stop._replace(route=with_waits_joined(stop.route)) for stop in stops]


def shortened_fault(rig: Rig, fault: Fault, budget: float) -> Fault:
    cause, hangs, limit = cause_of(fault.symptom), 0, rig.effort + budget

    def fails(route: Route) -> bool:
        nonlocal fault, hangs
        if hangs == _MOST_HANGS or rig.effort > limit:
            return False
        outcome = rig.visit(route)
        hangs += outcome.death == Death(Kind.HANG)
        errors = (error for sight in outcome.results for error in errors_of(rig, sight))
        for symptom in [outcome.death] if outcome.death else errors:
            if cause_of(symptom) == cause:
                fault = fault._replace(route=route, symptom=symptom)
                return True
        return False

    shorten(fault.route, fails, Moves(rig.device.keypad), budget)
    return fault._replace(route=with_waits_joined(fault.route))
