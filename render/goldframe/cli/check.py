from __future__ import annotations

from contextlib import nullcontext

import click

from goldframe.cli.common import (
    exits,
    json_option,
    lang_option,
    patterns_argument,
    this_suite,
    variant_option,
)
from goldframe.model.frame_id import Selection
from goldframe.run.fork_server import ForkServer


@click.command()
@patterns_argument
@lang_option
@variant_option
@click.option("--against", metavar="REF", help="Compare with the goldens of this git commit.")
@click.option("--watch", is_flag=True, help="Run again on each save, until Ctrl-C.")
@json_option
@exits
def check(
    patterns: tuple[str, ...],
    langs: tuple[str, ...],
    variants: tuple[str, ...],
    against: str | None,
    watch: bool,
    as_json: bool,
) -> bool:
    """Compare frames with their goldens, and strings with their boxes.

    A PATTERN is a glob for parts of a frame's id: menu, ka/menu, 'table/nine*'.
    """
    config = this_suite()
    selection = Selection(patterns, langs, variants)
    with nullcontext() if watch else ForkServer(config) as server:
        from goldframe.cli import checking  # most of the package, while the server starts too

        if watch:
            checking.check_on_each_save(config, selection, against, as_json)
        return checking.check_once(config, selection, against, as_json, server)
