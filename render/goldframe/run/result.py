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
from goldframe.goldens.spool import Spool
from goldframe.goldens.store import Store
from goldframe.model.findings import Finding, NotChecked
from goldframe.model.frame_id import FrameId, Selection

if TYPE_CHECKING:
    from goldframe.run.grouping import Group


class RunResult(NamedTuple):
    device: Device
    tables: Tables
    selection: Selection
    store: Store | None
    spool: Spool  # holds the pixels of the mismatches and the highlights
    frames: tuple[FrameId, ...]
    failed: tuple[FrameId, ...]  # scenes that gave no frames
    measures: Mapping[str, tuple[Measure, ...]]  # by language
    mismatches: Mapping[FrameId, Mismatch]
    orphans: tuple[str, ...]
    box_lists: Mapping[str, BoxList]  # by language, those that differ from their files
    findings: tuple[Finding, ...]
    warnings: tuple[Finding, ...]
    not_checked: tuple[NotChecked, ...]
    groups: tuple[Group, ...] = ()  # of the changed frames, once with_groups() has sorted them
    known: tuple[Finding, ...] = ()  # the findings that known-faults.json excuses
    known_records: tuple[KnownFault, ...] = ()  # those of that file that are not seen to be gone

    @property
    def config(self) -> Config:
        return self.device.config
