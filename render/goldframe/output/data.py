"""The JSON that `--json` prints."""

from __future__ import annotations

import json

import click

from goldframe.findings import Finding


def print_json(
    frames: int, findings: list[Finding], warnings: list[Finding], **more: object
) -> None:
    report = {
        "ok": not findings and "error" not in more,
        "frames": frames,
        "findings": [finding.as_json() for finding in findings],
        "warnings": [warning.as_json() for warning in warnings],
    }
    click.echo(json.dumps(report | more))
