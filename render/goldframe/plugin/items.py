"""A run's outcome as pytest items: one for each frame, and a few for the other checks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path
from typing import Any

import pytest

from goldframe.checks.not_checked import line_of_not_checked
from goldframe.findings import GOLDEN_KINDS, STRING_KINDS, Finding, Kind
from goldframe.identity import FrameId
from goldframe.outcome import Outcome
from goldframe.output.lines import line_of
from goldframe.output.verdict import Verdict, next_steps
from goldframe.plugin import FOR_GITHUB, NOT_CHECKED, regen_flags
from goldframe.report.results import save_results
from goldframe.update import unfit_frames, write_boxes, write_golden

_REST = "rest"


def items_of(suite: pytest.Collector, outcome: Outcome) -> list[Check]:
    quietly, loudly = regen_flags(suite.config)
    unfit = unfit_frames(outcome) if quietly or loudly else {}
    outcome.findings += (f for f in unfit.values() if f.kind is not Kind.LANGUAGE)
    run = _Run(_after_regen(outcome, unfit) if quietly else outcome)
    writers = _writers(outcome, unfit)
    return [
        Check.from_parent(suite, name=name, run=run, findings=findings, write=writers.get(name))
        for name, findings in _findings_by_test(outcome).items()
    ]


class _Run:
    """What the items share. The outcome is the one that is left once they have all run."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome
        self.steps = next_steps(outcome, save_results(outcome))

    @cached_property
    def for_github(self) -> tuple[str, str] | None:
        from goldframe.output import github  # it brings click, which a green run does not need

        if not github.on_github():
            return None
        verdict = Verdict.of_outcome(self.outcome)
        return "\n".join(github.annotations_of(verdict)), github.summary_of(verdict)


class Check(pytest.Item):
    def __init__(
        self, *, run: _Run, findings: list[Finding], write: Callable[[], str] | None, **node: Any
    ) -> None:
        super().__init__(**node)
        self._run = run
        self._findings = findings
        self._write = write

    def runtest(self) -> None:
        if not_checked := self._run.outcome.not_checked:
            self.stash[NOT_CHECKED] = line_of_not_checked(not_checked)
        if self.name == _REST:
            for warning in self._run.outcome.warnings:
                self.warn(pytest.PytestWarning(line_of(warning)))
        if not self._findings:
            return
        findings, step = self._findings, self._run.steps
        quietly, loudly = regen_flags(self.config)
        if self._write and (quietly or loudly):
            step = f"Regenerated {self._write()}"
            findings = [f for f in findings if not (quietly and f.kind in GOLDEN_KINDS)]
        if findings:
            if for_github := self._run.for_github:
                self.stash[FOR_GITHUB] = for_github
            pytest.fail("\n".join(filter(None, [*map(line_of, findings), step])), pytrace=False)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _findings_by_test(outcome: Outcome) -> dict[str, list[Finding]]:
    """Every finding lands in some test: the last takes whatever no other does."""
    names = [*map(str, (*outcome.frames, *outcome.failed))]
    names += [f"{lang}/{check}" for lang in outcome.languages for check in ("fit", "boxes")]
    tests: dict[str, list[Finding]] = {name: [] for name in (*names, _REST)}
    for finding in outcome.findings:
        if finding.kind is Kind.BOXES:
            name = f"{finding.lang}/boxes"
        elif finding.kind in STRING_KINDS:
            name = f"{finding.lang}/fit"
        else:
            name = str(finding.frame)
        tests.get(name, tests[_REST]).append(finding)
    return tests


def _writers(outcome: Outcome, unfit: dict[FrameId, Finding]) -> dict[str, Callable[[], str]]:
    config = outcome.config
    writers: dict[str, Callable[[], str]] = {
        str(frame): partial(write_golden, config, mismatch.shot)
        for frame, mismatch in outcome.mismatches.items()
        if frame not in unfit
    }
    for lang, box_list in outcome.box_lists.items():
        writers[f"{lang}/boxes"] = partial(write_boxes, config, box_list)
    return writers


def _after_regen(outcome: Outcome, unfit: dict[FrameId, Finding]) -> Outcome:
    mended = GOLDEN_KINDS - {Kind.ORPHAN}
    left = [f for f in outcome.findings if f.kind not in mended or f in unfit.values()]
    return replace(outcome, findings=left, mismatches={}, box_lists={})
