from __future__ import annotations

import click

from goldframe.cli.common import exits, json_option, lang_option, this_suite
from goldframe.explore import search
from goldframe.output import terminal
from goldframe.output.data import print_json
from goldframe.output.lines import count


@click.command()
@lang_option
@click.option(
    "--seed", default=1, type=click.IntRange(min=0), show_default=True, help="Picks the games."
)
@click.option(
    "--games", default=100, type=click.IntRange(min=1), show_default=True, help="In each language."
)
@json_option
@exits
def explore(langs: tuple[str, ...], seed: int, games: int, as_json: bool) -> bool:
    """Play seeded games, and check every frame for what needs no golden.

    Each failure is shrunk to a few events, and printed as a scene to paste.
    """
    found = search.explore(this_suite(), langs, seed, games)
    rate = round(found.frames / found.seconds) if found.seconds else 0
    if as_json:
        figures = {"games": found.games, "distinct": len(found.pictures), "frames_per_second": rate}
        print_json(found.frames, found.findings, [], **figures)
    else:
        frames = f"{count(found.frames, 'frame')} ({len(found.pictures)} distinct, {rate} a second)"
        terminal.print_findings(found.findings, [])
        terminal.print_verdict(found.findings, [], f"{count(found.games, 'game')}, {frames}")
    return not found.findings
