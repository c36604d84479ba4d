"""A finished run's findings, shared out among its tests."""

from __future__ import annotations

import pytest

from goldframe.config.model import KNOWN_FILE, Config
from goldframe.model.findings import GOLDEN_KINDS, REFUSED_KINDS, STRING_KINDS, Finding, Kind
from goldframe.model.frame_id import FrameId, in_variant
from goldframe.output import github
from goldframe.output.lines import count, line_of, lines_of_not_checked
from goldframe.output.summary import Summary, next_steps
from goldframe.plugin import REST
from goldframe.plugin.reports import FOR_GITHUB
from goldframe.run.rejections import TABLES, rejected_changes
from goldframe.run.result import RunResult
from goldframe.run.update import blocked_writes, refuse_case_twins, refused_frames, writers_of
from goldframe.web.report.results import save_results, with_groups


class Results:
    def __init__(
        self, result: RunResult, tests: dict[str, FrameId | None], regen: tuple[bool, bool]
    ) -> None:
        """`tests` are those that have yet to run, each with its scene."""
        self._quietly = regen[0]
        refused = refused_frames(result) if any(regen) else {}
        blocked = _spared(result) if any(regen) else {}
        unstable = (f for f in refused.values() if f.kind not in REFUSED_KINDS)
        result = result._replace(findings=(*result.findings, *unstable, *blocked.values()))
        self._findings = _findings_by_test(result, tests)
        self._writers = writers_of(result, refused, blocked) if any(regen) else {}
        if self._writers:
            refuse_case_twins(result, self._writers, removed=())
        left = with_groups(
            _after_regen(result, {*refused.values(), *blocked.values()})
            if self._quietly
            else result
        )
        self._steps = next_steps(left, save_results(left))
        self._for_github = _for_github(left) if left.findings else None
        self._warnings = result.warnings
        lines = list(lines_of_not_checked(result.not_checked))
        if result.known:
            lines.append(f"{count(len(result.known), 'fault')} that {KNOWN_FILE} excuses")
        self.not_checked = "\n".join(lines)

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


def _spared(result: RunResult) -> dict[str, Finding]:
    """The goldens and box lists that must not be regenerated. Nothing else ever is."""
    others = {TABLES, *result.orphans}
    rejected = {name: f for name, f in rejected_changes(result).items() if name not in others}
    return rejected | blocked_writes(result)


def _for_github(result: RunResult) -> tuple[str, str] | None:
    if not github.on_github():
        return None
    summary = Summary.of_result(result)
    return "\n".join(github.annotations_of(summary)), github.summary_of(summary)


def _findings_by_test(
    result: RunResult, tests: dict[str, FrameId | None]
) -> dict[str, list[Finding]]:
    """Every finding lands in some test: the last takes whatever no other does."""
    found: dict[str, list[Finding]] = {name: [] for name in tests}
    of_scene: dict[FrameId | None, list[str]] = {}
    for name, scene in tests.items():
        of_scene.setdefault(scene, []).append(name)
    for finding in result.findings:
        own = [name for name in _own_tests(finding, result.config) if name in tests]
        # A scene that failed, or has other pages than its goldens, fails each of its tests.
        kin = of_scene.get(finding.frame.scene) if finding.frame else None
        for name in own or kin or [REST]:
            found[name].append(finding)
        for frame in finding.also_in if finding.kind not in STRING_KINDS else ():
            found.get(str(frame), []).append(finding._replace(frame=frame))
    return found


def _own_tests(finding: Finding, config: Config) -> list[str]:
    """A fault of an entry is every variant's, or a run of one variant's tests would pass."""
    variants = finding.variants or config.variant_names or ("",)
    if finding.kind is Kind.BOXES:
        return [in_variant(each, f"{finding.lang}/boxes") for each in variants]
    if finding.kind in STRING_KINDS:
        return (
            [in_variant(each, f"{finding.lang}/fit") for each in variants]
            if finding.lang
            else [REST]
        )
    if finding.kind is Kind.ORPHAN:
        return [(finding.file or "").removeprefix(f"{config.goldens}/").removesuffix(".png")]
    return [str(finding.frame)]


def _after_regen(result: RunResult, refusals: set[Finding]) -> RunResult:
    mended = GOLDEN_KINDS - {Kind.ORPHAN}
    left = [f for f in result.findings if f.kind not in mended or f in refusals]
    return result._replace(findings=(*left,), mismatches={}, box_lists={})
