"""A finished run's findings, shared out among its tests."""

from __future__ import annotations

from dataclasses import replace

import pytest

from goldframe.findings import GOLDEN_KINDS, STRING_KINDS, UNFIT_KINDS, Finding, Kind
from goldframe.identity import FrameId
from goldframe.outcome import Outcome
from goldframe.output.lines import line_of, lines_of_not_checked
from goldframe.output.verdict import Verdict, next_steps
from goldframe.plugin import REST
from goldframe.plugin.reports import FOR_GITHUB
from goldframe.report.results import save_results
from goldframe.unfit import unfit_frames
from goldframe.update import blocked_writes, refuse_case_twins, writers_of


class Results:
    def __init__(
        self, outcome: Outcome, tests: dict[str, FrameId | None], regen: tuple[bool, bool]
    ) -> None:
        """`tests` are those that have yet to run, each with its scene."""
        self._quietly = regen[0]
        unfit = unfit_frames(outcome) if any(regen) else {}
        outcome.findings += (f for f in unfit.values() if f.kind not in UNFIT_KINDS)
        blocked = blocked_writes(outcome) if any(regen) else {}
        outcome.findings += blocked.values()
        self._findings = _findings_by_test(outcome, tests)
        self._writers = writers_of(outcome, unfit, blocked) if any(regen) else {}
        if self._writers:
            refuse_case_twins(outcome, self._writers, removed=())
        left = (
            _after_regen(outcome, {*unfit.values(), *blocked.values()})
            if self._quietly
            else outcome
        )
        self._steps = next_steps(left, save_results(left))
        self._for_github = _for_github(left) if left.findings else None
        self._warnings = outcome.warnings
        self.not_checked = "\n".join(lines_of_not_checked(outcome.not_checked))

    def settle(self, test: pytest.Item) -> None:
        if test.name == REST:
            for warning in self._warnings:
                test.warn(pytest.PytestWarning(line_of(warning)))
        findings, step = self._findings.get(test.name, []), self._steps
        if write := self._writers.get(f"{test.name}.png") or self._writers.get(f"{test.name}.txt"):
            step = f"Regenerated {write()}"
            findings = [f for f in findings if not (self._quietly and f.kind in GOLDEN_KINDS)]
        if findings:
            if self._for_github:
                test.stash[FOR_GITHUB] = self._for_github
            pytest.fail("\n".join(filter(None, [*map(line_of, findings), step])), pytrace=False)


def _for_github(outcome: Outcome) -> tuple[str, str] | None:
    from goldframe.output import github  # it brings click, which a green run does not need

    if not github.on_github():
        return None
    verdict = Verdict.of_outcome(outcome)
    return "\n".join(github.annotations_of(verdict)), github.summary_of(verdict)


def _findings_by_test(
    outcome: Outcome, tests: dict[str, FrameId | None]
) -> dict[str, list[Finding]]:
    """Every finding lands in some test: the last takes whatever no other does."""
    found: dict[str, list[Finding]] = {name: [] for name in tests}
    of_scene: dict[FrameId | None, list[str]] = {}
    for name, scene in tests.items():
        of_scene.setdefault(scene, []).append(name)
    for finding in outcome.findings:
        own = _own_test(finding, outcome.config.goldens)
        # A scene that failed, or has other pages than its goldens, fails each of its tests.
        kin = of_scene.get(finding.frame.scene) if finding.frame else None
        for name in [own] if own in tests else kin or [REST]:
            found[name].append(finding)
        for frame in finding.also_in if finding.kind not in STRING_KINDS else ():
            found.get(str(frame), []).append(finding._replace(frame=frame))
    return found


def _own_test(finding: Finding, goldens: str) -> str:
    if finding.kind is Kind.BOXES:
        return f"{finding.lang}/boxes"
    if finding.kind in STRING_KINDS:
        return f"{finding.lang}/fit" if finding.lang else REST
    if finding.kind is Kind.ORPHAN:
        return (finding.file or "").removeprefix(f"{goldens}/").removesuffix(".png")
    return str(finding.frame)


def _after_regen(outcome: Outcome, refusals: set[Finding]) -> Outcome:
    mended = GOLDEN_KINDS - {Kind.ORPHAN}
    left = [f for f in outcome.findings if f.kind not in mended or f in refusals]
    return replace(outcome, findings=left, mismatches={}, box_lists={})
