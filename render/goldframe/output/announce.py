"""Gives a command's result to whoever is listening: a person, a program, or CI."""

from __future__ import annotations

import json
from collections.abc import Sequence

import click

from goldframe.model.findings import Finding
from goldframe.output import github
from goldframe.output.lines import harmless
from goldframe.output.summary import Summary
from goldframe.output.terminal import print_summary

_COMPILER_LINES = 40  # a vendor's header may warn in each of hundreds of files


def announce(summary: Summary, as_json: bool = False, **figures: object) -> bool:
    """Returns whether all holds. With JSON, nothing else goes to standard output."""
    _pass_on(summary.compiler_warnings.splitlines())
    if summary.not_checked is not None:
        figures["not_checked"] = [entry.as_json() for entry in summary.not_checked]
    if summary.known:
        figures["known"] = [finding.as_json() for finding in summary.known]
    if as_json:
        _print_json(summary.frames, summary.findings, summary.warnings, figures)
    else:
        print_summary(summary)
    if github.on_github():
        for annotation in github.annotations_of(summary):
            click.echo(annotation, err=as_json)
        github.add_to_summary(github.summary_of(summary))
    return not summary.findings


def announce_error(message: str, as_json: bool = False) -> None:
    if as_json:
        _print_json(0, [], [], {"ok": False, "error": message})
    click.echo(f"goldframe: {harmless(message, indent='')}", err=True)
    if github.on_github():
        click.echo(github.error_annotation(harmless(message, indent="")), err=True)


def _pass_on(lines: list[str]) -> None:
    if len(lines) > _COMPILER_LINES:
        lines[_COMPILER_LINES:] = [f"(and {len(lines) - _COMPILER_LINES} more lines of warnings)"]
    if lines:
        click.echo(harmless("\n".join(lines), indent=""), err=True)


def _print_json(
    frames: int, findings: Sequence[Finding], warnings: Sequence[Finding], more: dict[str, object]
) -> None:
    report = {
        "ok": not findings,
        "frames": frames,
        "findings": [finding.as_json() for finding in findings],
        "warnings": [warning.as_json() for warning in warnings],
    }
    click.echo(json.dumps(report | more))
