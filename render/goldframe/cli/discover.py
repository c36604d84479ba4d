from __future__ import annotations

from pathlib import Path

import click

from goldframe.cli.common import exits, json_option
from goldframe.config.read import find_config
from goldframe.discover import discovery
from goldframe.discover.discovery import Discovery
from goldframe.discover.saving import module_path
from goldframe.output.announce import announce
from goldframe.output.hints import command_hint, path_hint
from goldframe.output.lines import count, line_of, some
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary
from goldframe.output.terminal import echo
from goldframe.web.map.page import write_map

_UNREACHED_LINES = 12


@click.command()
@click.option(
    "--steps",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help=f"The budget: by default {discovery.STEPS_OF_A_STATE} for a [state], and"
    f" {discovery.STEPS_OF_A_FIRMWARE} for a [device].",
)
@json_option
@exits
def discover(steps: int | None, as_json: bool) -> bool:
    """Find the app's screens by pressing its keys, and save the routes to them as scenes.

    It adds only what the suite's scenes lack, and draws a map of the screens.
    """
    config = find_config(Path.cwd(), needs_scenes=False)
    with progress_bar("steps") as progress:
        result = discovery.discover(config, steps, progress)
    page, found = write_map(result), result.found
    if not as_json:
        _print_details(result)
    figures = {
        "screens": len(found.chart.screens),
        "steps": found.steps,
        "stopped": "nothing new" if found.is_exhausted else "budget",
        "added": result.added,
        "lost": result.lost,
        "blocks": result.blocks,
        "blocks_reached": len(found.blocks),
        "unreached": [finding.as_json() for finding in result.unreached],
        "map": config.name_of(page),
    }
    return announce(_summary(result, page), as_json, **figures)


def _print_details(result: Discovery) -> None:
    config, label = result.device.config, click.style("never reached", fg="yellow")
    for kind in dict.fromkeys(finding.kind for finding in result.unreached):
        own = [finding for finding in result.unreached if finding.kind is kind]
        for finding in own[:_UNREACHED_LINES]:
            echo(f"{label}  {line_of(finding)}")
        if len(own) > _UNREACHED_LINES:
            echo(f"{label}  {len(own) - _UNREACHED_LINES} more, which the map and --json list")
    if added := [name.partition("/")[2] for name in result.added]:
        file = config.name_of(module_path(config))
        echo(f"{file}  {count(len(added), 'scene')} added: {some(added)}")


def _summary(result: Discovery, page: Path) -> Summary:
    config, found = result.device.config, result.found
    shown = f"{count(len(found.kept), 'frame')} of {count(len(found.chart.screens), 'screen')}"
    why = "nothing new appeared" if found.is_exhausted else "the budget ended; --steps raises it"
    scope = f"{shown}, {len(result.added)} new, in {count(found.steps, 'step')} ({why})"
    steps = [f"Map: {path_hint(page)}"]
    steps += [f"Write their goldens: {command_hint(config.root, 'update')}"] * bool(result.added)
    summary = Summary.of_findings(config, scope, len(found.kept), result.findings, result.warnings)
    return summary._replace(
        steps="    ".join(steps),
        not_checked=result.not_checked,
        compiler_warnings=result.device.compiler_warnings,
    )
