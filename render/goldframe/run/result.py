"""All that one run found. The terminal, the JSON, pytest and the pages only read it."""

from __future__ import annotations

from collections.abc import Mapping
from typing import TYPE_CHECKING, NamedTuple

from goldframe.checks.known import KnownFault
from goldframe.checks.pixels import Mismatch
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.devices.interface import Device
from goldframe.fit.records import Measure
from goldframe.goldens.box_lists import BoxList
from goldframe.goldens.moves import Move, Moved
from goldframe.goldens.spool import Spool
from goldframe.goldens.store import Store
from goldframe.model.findings import Finding, NotChecked
from goldframe.model.frame_id import FrameId, Selection

if TYPE_CHECKING:
    from goldframe.run.grouping import Group


class RunResult(NamedTuple):
    devices: tuple[Device, ...]  # one for each variant that ran
    tables: Tables
    selection: Selection
    store: Store | None
    moves: tuple[Move, ...]  # of goldens that were compared where they lie, from other variants
    spool: Spool  # holds the pixels of the mismatches and the highlights
    frames: tuple[FrameId, ...]
    failed: tuple[FrameId, ...]  # scenes that gave no frames
    measures: Mapping[str, tuple[Measure, ...]]  # by language, of all the variants
    mismatches: Mapping[FrameId, Mismatch]
    orphans: tuple[str, ...]
    box_lists: Mapping[str, BoxList]  # by name, those that differ from their files
    findings: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    not_checked: tuple[NotChecked, ...]
    groups: tuple[Group, ...] = ()  # of the changed frames, once with_groups() has sorted them
    known: tuple[Finding, ...] = ()  # the findings that known-faults.json excuses
    known_records: tuple[KnownFault, ...] = ()  # those of that file that are not seen to be gone

    @property
    def device(self) -> Device:
        return self.devices[0]

    @property
    def goldens(self) -> Store | None:
        """The store, with each golden under the name that it has after the moves."""
        return Moved(self.store, self.moves) if self.store and self.moves else self.store

    def device_of(self, variant: str) -> Device:
        return next(each for each in self.devices if each.config.variant == variant)

    @property
    def config(self) -> Config:
        return self.device.config
