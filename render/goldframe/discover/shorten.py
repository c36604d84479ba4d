"""Drops steps from a route for as long as it still arrives."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from itertools import chain

from goldframe.discover.moves import Moves
from goldframe.scenes.routes import Route, Step, loops_of

_LONGEST_RUN = 4  # a key and its undoing can only go together


def shorten(route: Route, arrives: Callable[[Route], bool], moves: Moves, budget: float) -> Route:
    tried = {route}
    while True:
        for shorter in _shorter(route, moves):
            if shorter in tried:
                continue
            tried.add(shorter)
            budget -= moves.cost_of_replay(shorter[:-1]) + moves.cost_of_try(shorter[-1:])
            if budget < 0:
                return route
            if arrives(shorter):
                route = shorter
                break
        else:
            return route


def _shorter(route: Route, moves: Moves) -> Iterator[Route]:
    """The boldest first. A loop stays a loop."""
    stretches, at = [], 0
    for body, times in loops_of(route):
        stretches.append((route[:at], body, times, route[(at := at + len(body) * times) :]))
    for before, body, times, after in stretches:
        if times > 1:
            yield before + after
            yield before + moves.waiting_for(body * times) + after
            yield before + body * (times // 2) + after
            for place in range(len(body)) if len(body) > 1 else ():
                yield before + (body[:place] + body[place + 1 :]) * times + after
            yield before + body * (times - 1) + after
    for kept in range(min(len(route) - 1, _LONGEST_RUN)):  # the keys may only have passed time
        if len(route) - kept > 1 and (waiting := moves.waiting_for(route[kept:])):
            yield route[:kept] + waiting
    for size in (2 * _LONGEST_RUN, *range(_LONGEST_RUN, 0, -1)):
        for before, body, times, after in stretches:
            for place in range(len(body) - size + 1) if times == 1 else ():
                yield before + body[:place] + body[place + size :] + after
    for step in dict.fromkeys(route):
        if step.method == "hold":
            presses = [Step("press", (key,)) for key in step.keys]
            for plainer in (*zip(presses), presses, presses[::-1]):
                yield tuple(chain(*(plainer if each == step else [each] for each in route)))
