from __future__ import annotations

import click

from goldframe.cli.common import (
    exits,
    json_option,
    lang_option,
    patterns_argument,
    this_suite,
)
from goldframe.goldens.store import Folder
from goldframe.model.frame_id import Selection
from goldframe.run.pool import WorkerPool, count_workers


@click.command()
@patterns_argument
@lang_option
@click.option("--against", metavar="REF", help="Compare with the goldens of this git commit.")
@click.option("--watch", is_flag=True, help="Run again on each save, until Ctrl-C.")
@json_option
@exits
def check(
    patterns: tuple[str, ...],
    langs: tuple[str, ...],
    against: str | None,
    watch: bool,
    as_json: bool,
) -> bool:
    """Compare frames with their goldens, and strings with their boxes.

    A PATTERN is a glob for parts of a frame's id: menu, ka/menu, 'table/nine*'.
    """
    config = this_suite()
    selection = Selection(patterns, langs)
    size = 0 if watch else count_workers(selection, Folder(config))
    with WorkerPool(config, size) as pool:
        from goldframe.cli import checking  # most of the package, while the workers start too

        if watch:
            checking.check_on_each_save(config, selection, against, as_json)
        return checking.check_once(config, selection, against, as_json, pool)
