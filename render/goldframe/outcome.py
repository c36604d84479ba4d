"""All that one run found."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property

from goldframe.checks.boxes import BoxList
from goldframe.checks.frames import Mismatch
from goldframe.checks.not_checked import NotChecked
from goldframe.checks.spool import Spool
from goldframe.checks.store import Store
from goldframe.config.model import Config
from goldframe.findings import Finding
from goldframe.fit.records import Measure
from goldframe.identity import FrameId, Selection
from goldframe.scenes.app import Target
from goldframe.tables.generate import Tables


@dataclass
class Outcome:
    target: Target
    tables: Tables
    selection: Selection
    store: Store | None
    frames: list[FrameId] = field(default_factory=list)
    failed: list[FrameId] = field(default_factory=list)  # scenes that gave no frames
    measures: dict[str, list[Measure]] = field(default_factory=dict)
    mismatches: dict[FrameId, Mismatch] = field(default_factory=dict)
    pictures: dict[str, set[int]] = field(default_factory=dict)  # each language's, as hashes
    orphans: list[str] = field(default_factory=list)
    box_lists: dict[str, BoxList] = field(default_factory=dict)
    findings: list[Finding] = field(default_factory=list)
    warnings: list[Finding] = field(default_factory=list)
    not_checked: list[NotChecked] = field(default_factory=list)

    @cached_property
    def spool(self) -> Spool:
        return Spool(self.config)

    @property
    def config(self) -> Config:
        return self.target.config

    @property
    def languages(self) -> list[str]:
        return list(filter(self.selection.takes_lang, self.tables.languages))

    def saw_whole(self, lang: str) -> bool:
        return not self.selection.patterns and all(scene.lang != lang for scene in self.failed)
