"""GitHub Actions: annotations on the lines at fault, and the job's summary."""

from __future__ import annotations

import os
import re
from pathlib import Path

import click

from goldframe.config.model import Config
from goldframe.config.read import find_root
from goldframe.model.findings import Finding
from goldframe.output.lines import line_of
from goldframe.output.summary import Summary
from goldframe.output.terminal import LOG_COLUMNS, headline_of, lines_of

_SUMMARY_CHARACTERS = 200_000  # GitHub drops a summary of over 1 MB
_IN_MESSAGE = str.maketrans({"%": "%25", "\r": "%0D", "\n": "%0A"})
_IN_PROPERTY = _IN_MESSAGE | str.maketrans({":": "%3A", ",": "%2C"})


def on_github() -> bool:
    return os.environ.get("GITHUB_ACTIONS") == "true"


def annotations_of(summary: Summary) -> list[str]:
    config = summary.config
    errors = [(e.finding, f"{e.subject}  {e.detail}") for e in summary.entries]
    return [
        *(_annotation(config, "error", finding, text) for finding, text in errors),
        *(
            _annotation(config, "warning", warning, line_of(warning))
            for warning in summary.warnings
        ),
    ]


def error_annotation(message: str) -> str:
    """For a run that could not be made. Its message begins with a file and line, if it has one."""
    place = re.search(r"^([^\s:][^\n:]*):(\d+):", message, re.M)
    root = find_root(Path.cwd())
    properties = {"file": _in_workspace(root, place[1]), "line": place[2]} if place and root else {}
    return _command("error", properties | {"title": "goldframe could not run"}, message)


def summary_of(summary: Summary) -> str:
    """Users' text goes in a code block, behind a fence longer than any that it holds."""
    heading = f"### goldframe: {click.unstyle(headline_of(summary))}\n\n"
    if not (summary.findings or summary.warnings):
        return heading
    text = click.unstyle("\n".join(lines_of(summary._replace(steps=""), LOG_COLUMNS, "utf-8")))
    if len(text) > _SUMMARY_CHARACTERS:
        text = f"{text[:_SUMMARY_CHARACTERS]}\n(The log and the report have the rest.)"
    fence = "`" * max([3, *(len(run) + 1 for run in re.findall("`+", text))])
    return f"{heading}{fence}text\n{text}\n{fence}\n\n"


def add_to_summary(markdown: str) -> None:
    if path := os.environ.get("GITHUB_STEP_SUMMARY"):
        with Path(path).open("a", encoding="utf-8", errors="replace") as file:
            file.write(markdown)


def _annotation(config: Config, level: str, finding: Finding, text: str) -> str:
    properties = {}
    if file := finding.file or (finding.frame and f"{config.goldens}/{finding.frame.png}"):
        properties["file"] = _in_workspace(config.root, file)
    if finding.line:
        properties["line"] = str(finding.line)
    where = f" in {', '.join(finding.variants)}" if finding.variants else ""
    return _command(level, properties | {"title": f"goldframe {finding.kind}{where}"}, text)


def _in_workspace(root: Path, file: str) -> str:
    return os.path.relpath(root / file, Path(os.environ.get("GITHUB_WORKSPACE") or root).resolve())


def _command(level: str, properties: dict[str, str], message: str) -> str:
    listed = ",".join(
        f"{name}={value.translate(_IN_PROPERTY)}" for name, value in properties.items()
    )
    return f"::{level} {listed}::{message.translate(_IN_MESSAGE)}"
