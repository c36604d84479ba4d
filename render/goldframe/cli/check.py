from __future__ import annotations

from importlib import import_module
from typing import TYPE_CHECKING

import click

from goldframe import pipeline
from goldframe.checks.store import Folder, Store
from goldframe.cli.common import (
    exits,
    json_option,
    lang_option,
    patterns_argument,
    status_of,
    this_suite,
)
from goldframe.config.model import Config
from goldframe.config.read import read_config
from goldframe.identity import Selection
from goldframe.output.progress import progress_bar

if TYPE_CHECKING:
    from goldframe.build.built import Build
    from goldframe.tables.generate import Tables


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
    if not watch:
        return check_once(config, selection, against, as_json)
    from goldframe.watch import Tracker

    tracker = Tracker(config.root, with_goldens=against is None)

    def check_again() -> bool:
        with tracker.following():
            return check_once(read_config(config.root), selection, against, as_json)

    while True:
        if not as_json:
            click.clear()
        status_of(check_again, as_json)
        click.echo("Watching for saves. Ctrl-C ends it.", err=True)
        tracker.wait()


def check_once(
    config: Config, selection: Selection, against: str | None = None, as_json: bool = False
) -> bool:
    store: Store = Folder(config)
    if against is not None:
        from goldframe.checks.git_store import Commit

        store = Commit(config, against)
    with progress_bar("scenes") as progress:
        outcome = pipeline.run(config, selection, store, progress=progress, build=_build)
        from goldframe.output.announce import announce  # only now: see the pipeline's imports
        from goldframe.output.verdict import Verdict
        from goldframe.report.results import save_results

        verdict = Verdict.of_outcome(outcome, save_results(outcome))
    if against is not None:
        verdict = verdict._replace(scope=f"{verdict.scope}, against {against}")
    return announce(verdict, as_json)


def _build(config: Config, tables: Tables) -> Build:
    """After an edit there is likely to be a report, so its code loads while the linker runs."""
    from goldframe.build.library import build_library

    def load_the_rest() -> None:
        for module in ("judging", "output.announce", "report.results", "report.page"):
            import_module(f"goldframe.{module}")

    return build_library(config, tables, while_linking=load_the_rest)
