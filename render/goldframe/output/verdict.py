"""What a command has to say: one value, for the terminal, for JSON and for CI."""

from __future__ import annotations

from pathlib import Path
from typing import NamedTuple

from goldframe.checks.not_checked import NotChecked
from goldframe.checks.store import Folder
from goldframe.config.model import Config
from goldframe.findings import Finding
from goldframe.outcome import Outcome
from goldframe.output.hints import command_hint, path_hint
from goldframe.output.lines import count
from goldframe.output.summary import Entry, entries_of, fold


class Verdict(NamedTuple):
    config: Config
    scope: str  # what was checked, as in "412 frames in en, ka"
    frames: int
    findings: list[Finding]
    warnings: list[Finding]
    entries: list[Entry]
    steps: str = ""
    not_checked: list[NotChecked] | None = None  # for the commands that make the checks
    compiler_warnings: str = ""

    @classmethod
    def of_findings(
        cls,
        config: Config,
        scope: str,
        frames: int,
        findings: list[Finding],
        warnings: list[Finding],
    ) -> Verdict:
        return cls(config, scope, frames, findings, warnings, fold(findings))

    @classmethod
    def of_outcome(cls, outcome: Outcome, report: Path | None = None) -> Verdict:
        frames = len(outcome.frames)
        scope = f"{count(frames, 'frame')} in {', '.join(outcome.measures) or 'no language'}"
        found = outcome.findings, outcome.warnings, entries_of(outcome)
        steps = next_steps(outcome, report)
        asides = outcome.not_checked, outcome.target.build.warnings
        return cls(outcome.config, scope, frames, *found, steps, *asides)


def next_steps(outcome: Outcome, report: Path | None) -> str:
    steps = [f"Look: {path_hint(report)}"] if report else []
    stale = any(finding.is_stale_table for finding in outcome.findings)
    mendable = stale or outcome.mismatches or outcome.box_lists or outcome.orphans
    if isinstance(outcome.store, Folder) and mendable:
        for step, command in (("Decide", "review"), ("Accept all", "update")):
            steps.append(f"{step}: {command_hint(outcome.config.root, command, outcome.selection)}")
    return "    ".join(steps)
