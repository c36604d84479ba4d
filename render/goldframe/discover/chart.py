"""Sorts the frames into screens, and finds the steps that lead from one screen to another."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from functools import cache, partial
from itertools import takewhile
from math import log
from operator import eq
from typing import NamedTuple

from goldframe.discover.keeping import Stop
from goldframe.discover.moves import Moves
from goldframe.discover.outlines import outline_of
from goldframe.discover.rig import Rig
from goldframe.discover.sights import LINE, STRING, Feature, Features, Sight, is_of_kind
from goldframe.scenes.routes import Route, Step

_ALIKE = 0.6
_OTHER_TITLE = 0.15  # is taken off the score
_SHORT_STAY = 6
_TRAIL = 24  # steps at the end of a route, in which to look for the screen before


class Screen(NamedTuple):
    stops: list[int]
    parent: int | None  # the screen from which its first frame is reached
    way: Route  # from a frame of that screen


class Chart(NamedTuple):
    screens: list[Screen]
    exits: list[dict[Step, int]]  # for each stop, the one that is most like where a step leads


class _Traits(NamedTuple):
    title: Feature
    functions: frozenset[int]
    strings: frozenset[Feature]
    outline: int  # of a frame that has no strings


class _Likeness:
    """A function that draws on every screen tells little about which screen a frame is of."""

    def __init__(self, features: Features, sights: Sequence[Sight]) -> None:
        self._features = features
        self._traits = [self._traits_of(sight) for sight in sights]
        self._pixels = {sight.pixels: n for n, sight in reversed([*enumerate(sights)])}
        uses = Counter(each for traits in self._traits for each in traits.functions)
        self._weights = {each: log((1 + len(sights)) / n) for each, n in uses.items()}
        self._nearest = cache(self._find_nearest)

    def earlier_like(self, index: int) -> int | None:
        return self._nearest(self._traits[index], index)

    def most_like(self, sight: Sight) -> int | None:
        if sight.pixels in self._pixels:
            return self._pixels[sight.pixels]
        return self._nearest(self._traits_of(sight), len(self._traits))

    def _traits_of(self, sight: Sight) -> _Traits:
        strings = frozenset(f for f in self._features.of(sight) if is_of_kind(f, STRING))
        if sight.scrolls:  # its pages are one screen
            strings = frozenset({LINE})
        outline = 0 if strings else outline_of(sight.picture.pixels)
        return _Traits(self._features.title_of(sight), sight.entries, strings, outline)

    def _find_nearest(self, traits: _Traits, before: int) -> int | None:
        scores = [self._score(traits, other) for other in self._traits[:before]]
        return scores.index(max(scores)) if scores and max(scores) >= _ALIKE else None

    def _score(self, one: _Traits, other: _Traits) -> float:
        def weight(functions: frozenset[int]) -> float:
            return sum(self._weights.get(each, 1) for each in sorted(functions))

        either = weight(one.functions | other.functions)
        code = weight(one.functions & other.functions) / either if either else 1
        shared = len(one.strings & other.strings) + (one.outline & other.outline).bit_count()
        most = max(len(each.strings) + each.outline.bit_count() for each in (one, other))
        return (code + (shared / most if most else 1)) / 2 - _OTHER_TITLE * (
            one.title != other.title
        )


def chart(rig: Rig, features: Features, stops: Sequence[Stop]) -> Chart:
    """The stops are in the order of their routes' lengths."""
    likeness = _Likeness(features, [stop.sight for stop in stops])
    screens: list[Screen] = []
    screen_of: list[int] = []
    for index, stop in enumerate(stops):
        if (like := likeness.earlier_like(index)) is None:
            screens.append(Screen([], *_way_in(rig, likeness, screen_of, stop.route)))
        screen_of.append(len(screens) - 1 if like is None else screen_of[like])
        screens[screen_of[-1]].stops.append(index)
    return Chart(screens, [_exits(rig, likeness, stop.route) for stop in stops])


def _way_in(
    rig: Rig, likeness: _Likeness, screen_of: list[int], route: Route
) -> tuple[int | None, Route]:
    """From the last earlier screen on the route, or else from the start.

    It begins with the steps taken on that screen, such as to move a cursor, if those are few.
    """
    likes = map(likeness.most_like, reversed(rig.visit(route, _TRAIL).results))
    trail = [None if like is None or like >= len(screen_of) else screen_of[like] for like in likes]
    for back, screen in enumerate(trail):
        if back and screen is not None:
            stay = len([*takewhile(partial(eq, screen), trail[back + 1 :])])
            return screen, route[-back - (stay if stay <= _SHORT_STAY else 0) :]
    return None, route


def _exits(rig: Rig, likeness: _Likeness, route: Route) -> dict[Step, int]:
    steps = Moves(rig.device.keypad).usual
    outcomes = rig.branch(route, [partial(map, rig.step, [step]) for step in steps])
    ends = ((step, each) for step, end in zip(steps, outcomes, strict=True) for each in end.results)
    likes = ((step, likeness.most_like(sight)) for step, sight in ends)
    return {step: like for step, like in likes if like is not None}
