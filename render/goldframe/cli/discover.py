from __future__ import annotations

from pathlib import Path

import click

from goldframe.checks.evidence import CheckResult
from goldframe.checks.variants import joined_results, told_once
from goldframe.cli.common import exits, json_option, variant_option
from goldframe.config.model import Config
from goldframe.config.read import find_config
from goldframe.discover import discovery
from goldframe.discover.discovery import Discovery
from goldframe.discover.saving import module_path
from goldframe.model.findings import Finding
from goldframe.output.announce import announce
from goldframe.output.hints import command_hint, path_hint
from goldframe.output.lines import count, line_of, some
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary, compiler_warnings, for_variants
from goldframe.output.terminal import echo
from goldframe.web.map.page import write_maps

_UNREACHED_LINES = 12


@click.command()
@click.option(
    "--steps",
    type=click.IntRange(1, 10**9),
    metavar="N",
    help=f"The budget: by default {discovery.STEPS_OF_A_STATE} for a [state],"
    f" {discovery.STEPS_OF_A_FIRMWARE} for a [device],"
    f" and {discovery.STEPS_OF_A_FLIPPER} for a Flipper.",
)
@variant_option
@json_option
@exits
def discover(steps: int | None, variants: tuple[str, ...], as_json: bool) -> bool:
    """Find the app's screens by pressing its keys, and save the routes to them as scenes.

    It adds only what the suite's scenes lack, and draws a map of the screens.
    """
    config = find_config(Path.cwd(), needs_scenes=False)
    with progress_bar("steps") as progress:
        results = discovery.discover(config, steps, progress, variants)
    by_variant = {each.device.config.variant: each for each in results}
    pages = write_maps(results)
    added = [name for each in results for name in each.added]
    unreached = told_once({name: each.unreached for name, each in by_variant.items()})
    if not as_json:
        _print_details(config, unreached, added)
    figures = _figures(config, results, pages[0]) | {
        "added": added,
        "lost": list(dict.fromkeys(name for each in results for name in each.lost)),
        "unreached": [finding.as_json() for finding in unreached],
    }
    if config.variants:
        each_one = zip(by_variant, results, pages, strict=True)
        figures["variants"] = {name: _figures(config, [own], page) for name, own, page in each_one}
    return announce(_summary(config, by_variant, pages[0]), as_json, **figures)


def _figures(config: Config, results: list[Discovery], page: Path) -> dict[str, object]:
    found = [each.found for each in results]
    return {
        "screens": sum(len(each.chart.screens) for each in found),
        "steps": sum(each.steps for each in found),
        "stopped": "nothing new" if all(each.is_exhausted for each in found) else "budget",
        "blocks": sum(each.blocks for each in results),
        "blocks_reached": sum(len(each.blocks) for each in found),
        "map": config.name_of(page),
    }


def _print_details(config: Config, unreached: list[Finding], added: list[str]) -> None:
    label = click.style("never reached", fg="yellow")
    for kind in dict.fromkeys(finding.kind for finding in unreached):
        own = [finding for finding in unreached if finding.kind is kind]
        for finding in own[:_UNREACHED_LINES]:
            echo(f"{label}  {line_of(finding)}")
        if len(own) > _UNREACHED_LINES:
            echo(f"{label}  {len(own) - _UNREACHED_LINES} more, which the map and --json list")
    if states := [name.partition("/")[2] for name in added]:
        file = config.name_of(module_path(config))
        echo(f"{file}  {count(len(states), 'scene')} added: {some(states)}")


def _summary(config: Config, by_variant: dict[str, Discovery], page: Path) -> Summary:
    results = by_variant.values()
    steps = [f"Map: {path_hint(page)}"]
    if any(each.added for each in results):
        steps.append(f"Write their goldens: {command_hint(config.root, 'update')}")
    checked = joined_results(
        {name: CheckResult(r.findings, r.warnings, r.not_checked) for name, r in by_variant.items()}
    )
    scope, frames = "; ".join(map(_scope, results)), sum(len(each.found.kept) for each in results)
    return Summary.of_findings(config, scope, frames, checked.findings, checked.warnings)._replace(
        steps="    ".join(steps),
        not_checked=checked.not_checked,
        compiler_warnings=compiler_warnings(each.device for each in results),
    )


def _scope(result: Discovery) -> str:
    found = result.found
    shown = f"{count(len(found.kept), 'frame')} of {count(len(found.chart.screens), 'screen')}"
    shown += for_variants([result.device.config.variant])
    why = "nothing new appeared" if found.is_exhausted else "the budget ended; --steps raises it"
    return f"{shown}, {len(result.added)} new, in {count(found.steps, 'step')} ({why})"
