from __future__ import annotations

import click

from goldframe.cli.common import exits, json_option, lang_option, this_suite, variant_option
from goldframe.explore import search
from goldframe.model.frame_id import Selection
from goldframe.output.announce import announce
from goldframe.output.lines import count
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary, for_variants


@click.command()
@lang_option
@variant_option
@click.option(
    "--seed", default=1, type=click.IntRange(min=0), show_default=True, help="Picks the games."
)
@click.option(
    "--games",
    default=100,
    type=click.IntRange(min=1),
    show_default=True,
    help="In each language and variant.",
)
@json_option
@exits
def explore(
    langs: tuple[str, ...], variants: tuple[str, ...], seed: int, games: int, as_json: bool
) -> bool:
    """Play seeded games, and check every frame for what needs no golden.

    Each failure is shrunk to a few events, and printed as a scene to paste.
    """
    config = this_suite()
    with progress_bar("games") as progress:
        found = search.explore(config, Selection((), langs, variants), seed, games, progress)
    rate, distinct = round(found.frames / (found.seconds or 1)), len(found.pictures)
    frames = f"{count(found.frames, 'frame')} ({distinct} distinct, {rate} a second)"
    scope = f"{count(found.games, 'game')}, {frames}"
    scope += for_variants(each.variant for each in config.for_variants(variants))
    summary = Summary.of_findings(config, scope, found.frames, found.findings, [])
    return announce(summary, as_json, games=found.games, distinct=distinct, frames_per_second=rate)
