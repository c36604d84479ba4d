"""Findings on a terminal or in a log."""

from __future__ import annotations

import os
from collections import Counter

import click

from goldframe.findings import GOLDEN_KINDS, Finding, Kind
from goldframe.output.hints import command_hint, path_hint
from goldframe.output.lines import count, detail_of, subject_of
from goldframe.pipeline import Outcome


def echo(text: str = "") -> None:
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)


def print_findings(findings: list[Finding], warnings: list[Finding]) -> None:
    for warning in warnings:
        echo(f"{click.style('warning', fg='yellow')}  {_styled(warning)}")
    for finding in findings:
        echo(_styled(finding))
        if finding.scene:
            echo(f"\n{finding.scene}")


def print_verdict(findings: list[Finding], warnings: list[Finding], scope: str) -> None:
    also = f"; {count(len(warnings), 'warning')}" if warnings else ""
    if not findings:
        echo(f"{click.style('ok', fg='green', bold=True)}  {scope}{also}")
        return
    kinds = ", ".join(f"{n} {kind}" for kind, n in Counter(f.kind for f in findings).items())
    echo(f"{click.style('FAILED', fg='red', bold=True)}  {scope}: {kinds}{also}")


def scope_of(outcome: Outcome) -> str:
    return (
        f"{count(len(outcome.frames), 'frame')} in {', '.join(outcome.measures) or 'no language'}"
    )


def next_steps(outcome: Outcome) -> str:
    steps = []
    if outcome.mismatches:
        steps.append(f"Look: {path_hint(outcome.config.work / 'enlarged')}")
    if any(
        f.kind in GOLDEN_KINDS or (f.kind is Kind.STALE and not f.lang) for f in outcome.findings
    ):
        steps.append(f"Accept: {command_hint(outcome.config.root, 'update', outcome.selection)}")
    return "    ".join(steps)


def _styled(finding: Finding) -> str:
    return f"{click.style(subject_of(finding), bold=True)}  {detail_of(finding)}"
