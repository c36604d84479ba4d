"""What a check is given, and what it gives back."""

from __future__ import annotations

from collections.abc import Iterator, Mapping, Sequence
from itertools import chain
from typing import NamedTuple

from goldframe.checks.pixels import Mismatch
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.fit.records import DrawError, Measure
from goldframe.goldens.box_lists import BoxList
from goldframe.goldens.moves import Move
from goldframe.goldens.store import Store
from goldframe.hooks.watch import Hook
from goldframe.model.findings import Finding, NotChecked
from goldframe.model.frame_id import FrameId, Selection


class Evidence(NamedTuple):
    """What the scenes of a run drew, in the order of the languages and then of the scenes.

    It is of one variant, or else of all that ran, joined by checks/variants.py.
    """

    config: Config
    tables: Tables
    selection: Selection
    store: Store | None  # None if goldens are not to be checked
    probe_macros: frozenset[str]  # those that the app's code has
    frames: tuple[FrameId, ...]
    failures: Mapping[FrameId, Finding]  # of the scenes that crashed or hung
    pictures: Mapping[str, frozenset[int]]  # each language's, as hashes
    measures: Mapping[str, tuple[Measure, ...]]  # by language: each string in each of its boxes
    errors: tuple[DrawError, ...]  # what the probe and the fit search reported
    mismatches: Mapping[FrameId, Mismatch]  # the frames that are not as their goldens
    hooks: tuple[Hook, ...]
    hooks_reached: frozenset[int]  # their addresses
    watches_buffer: bool  # one that the config names, or that the build has found
    is_partial: bool = False  # only some scenes were asked for, though by no pattern
    warnings: tuple[Finding, ...] = ()  # of the device's files
    moves: tuple[Move, ...] = ()  # that the working tree's goldens are waiting for

    @property
    def languages(self) -> list[str]:
        return list(filter(self.selection.has_lang, self.tables.languages))

    def every_measure(self) -> Iterator[Measure]:
        return chain(*self.measures.values())

    def saw_whole(self, lang: str) -> bool:
        """Only then does it mean something that a thing was not drawn."""
        is_all = not (self.selection.patterns or self.is_partial)
        return is_all and all(scene.lang != lang for scene in self.failures)


class CheckResult(NamedTuple):
    findings: Sequence[Finding] = ()
    warnings: Sequence[Finding] = ()
    not_checked: Sequence[NotChecked] = ()
    orphans: Sequence[str] = ()  # files that `update` would remove
    box_lists: Sequence[BoxList] = ()  # and lists that it would write
