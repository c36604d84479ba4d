"""All that a search has met: each feature and each fault, with the shortest route to it."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator
from math import inf
from typing import NamedTuple

from goldframe.discover.lanes import Death
from goldframe.discover.sights import Feature, Features, Sight, without_numbers
from goldframe.fit.records import COLLISIONS, DrawError
from goldframe.model.findings import Kind
from goldframe.probe.log import NONE
from goldframe.scenes.routes import Route, Step

_MOST_OF_A_CALL = 3
_READABLE = 16  # steps that a scene spells out


class Length(NamedTuple):
    """Of a route. One that is long to read counts as longer than its steps make it."""

    steps: float = 0
    written: int = 0

    @property
    def total(self) -> float:
        return self.steps * max(1, self.written / _READABLE)


def weight_of(step: Step) -> float:
    """Keys in turn are plainer than keys together. Of equal routes, the quicker is the shorter."""
    return 1 + 1.5 * (len(step.keys) > 1) + step.ms / 1e6


class Candidate(NamedTuple):
    """A frame that might be kept."""

    route: Route
    length: float
    sight: Sight


class Fault(NamedTuple):
    lang: str
    route: Route
    length: float
    symptom: DrawError | Death
    more: int = 0  # texts of the same call that have the same fault, and are not told of


def cause_of(symptom: DrawError | Death) -> Hashable:
    """A counter that overflows does so with many numbers, and a call collides with many texts."""
    if isinstance(symptom, Death):
        return symptom
    if (measure := symptom.measure) and measure.text.key == NONE:
        kind = symptom.probe_error.kind
        if kind in COLLISIONS:
            return Kind.COLLISION, measure.callers
        return kind, measure.callers, without_numbers(measure.string)
    return symptom.cause


def few_of(faults: Iterable[Fault]) -> list[Fault]:
    """The nearest first. One call may draw dozens of texts that all have one fault."""
    alike: dict[Hashable, list[Fault]] = {}
    for number, fault in enumerate(sorted(faults, key=lambda fault: fault.length)):
        symptom, call = fault.symptom, None
        if isinstance(symptom, DrawError) and symptom.measure and symptom.measure.text.key == NONE:
            call = symptom.probe_error.kind, symptom.measure.callers
        alike.setdefault(call or number, []).append(fault)
    few = []
    for own in alike.values():
        *first, last = own[:_MOST_OF_A_CALL]
        few += [*first, last._replace(more=len(own[_MOST_OF_A_CALL:]))]
    return few


class Atlas:
    """A set of features is an int, with a bit for each. Frames are known by their pixels."""

    def __init__(self, features: Features) -> None:
        self.features = features
        self.faults: dict[Hashable, Fault] = {}
        self.shortest: dict[Feature, float] = {}
        self.candidates: dict[int, Candidate] = {}
        self.shown_by: dict[int, int] = {}
        self._bits: dict[Feature, int] = {}

    def improves(self, features: Iterable[Feature], length: float) -> bool:
        return any(self.shortest.get(feature, inf) > length for feature in features)

    def improves_fault(self, cause: Hashable, length: float) -> bool:
        return cause not in self.faults or self.faults[cause].length > length

    def add(self, candidate: Candidate) -> list[Feature]:
        """Returns the features that are new."""
        features, pixels = self.features.of(candidate.sight), candidate.sight.pixels
        new = [feature for feature in features if feature not in self.shortest]
        if self.improves(features, candidate.length):
            for feature in features:
                self.shortest[feature] = min(self.shortest.get(feature, inf), candidate.length)
            self.shown_by[pixels] = self.shown_by.get(pixels, 0) | self.bits_of(features)
            self.candidates.setdefault(pixels, candidate)
        if pixels in self.candidates and self.candidates[pixels].length > candidate.length:
            self.candidates[pixels] = candidate
        return new

    def add_fault(self, fault: Fault, cause: Hashable) -> None:
        if self.improves_fault(cause, fault.length):
            self.faults[cause] = fault

    def bits_of(self, features: Iterable[Feature]) -> int:
        return sum(1 << self._bits.setdefault(feature, len(self._bits)) for feature in features)

    def shown_in(self, sight: Sight) -> int:
        """Frames with the same pixels stand for each other, however they were drawn."""
        return self.bits_of(self.features.of(sight)) | self.shown_by.get(sight.pixels, 0)

    def choose(self, wanted: int) -> Iterator[Candidate]:
        """Few frames that show these features, each of them the nearest that shows one.

        The farthest are taken first, since they show much of what is nearer too.
        """
        nearest, seen = [], 0
        for pixels, candidate in sorted(self.candidates.items(), key=lambda each: each[1].length):
            shown = self.shown_by[pixels] & wanted
            if first := shown & ~seen:
                nearest.append((candidate, shown, first))
            seen |= shown
        chosen = []
        for candidate, shown, first in reversed(nearest):
            if first & wanted:
                chosen.append(candidate)
                wanted &= ~shown
        return reversed(chosen)
