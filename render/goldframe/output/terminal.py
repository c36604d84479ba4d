"""A summary on a terminal or in a log."""

from __future__ import annotations

import os
import shutil
import sys
from collections.abc import Iterator

import click

from goldframe.output.blocks import draw_diff
from goldframe.output.lines import count, line_of, lines_of_not_checked
from goldframe.output.summary import Summary, tally

LOG_COLUMNS = 140
_INDENT = "    "


def echo(text: str = "") -> None:
    click.echo(text, color=False if os.environ.get("NO_COLOR") else None)


def print_summary(summary: Summary) -> None:
    columns = shutil.get_terminal_size().columns if sys.stdout.isatty() else LOG_COLUMNS
    echo("\n".join(lines_of(summary, columns, sys.stdout.encoding)))


def lines_of(summary: Summary, columns: int, encoding: str) -> Iterator[str]:
    for warning in summary.warnings:
        yield f"{click.style('warning', fg='yellow')}  {line_of(warning)}"
    for entry in summary.entries:
        yield f"{click.style(entry.subject, bold=True)}  {entry.detail}"
        if drawn := entry.drawn:
            change = drawn.golden, drawn.mismatch.actual, drawn.change.bounds
            picture = draw_diff(str(drawn.frame), *change, columns - len(_INDENT), encoding)
            yield from (*(_INDENT + line for line in picture), "")
        if entry.finding.scene:
            yield f"\n{entry.finding.scene}"
    for line in lines_of_not_checked(summary.not_checked or ()):
        yield f"{click.style('not checked', fg='yellow')}  {line}"
    yield headline_of(summary)
    if summary.steps:
        yield summary.steps


def headline_of(summary: Summary) -> str:
    also = f"; {count(len(summary.warnings), 'warning')}" if summary.warnings else ""
    also += f"; {count(len(summary.known), 'known fault')} excused" if summary.known else ""
    if not summary.findings:
        return f"{click.style('ok', fg='green', bold=True)}  {summary.scope}{also}"
    failed = click.style("FAILED", fg="red", bold=True)
    return f"{failed}  {summary.scope}: {tally(summary.findings)}{also}"
