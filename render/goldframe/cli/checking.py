"""What `goldframe check` does, apart from the command, which starts the server before it loads."""

from __future__ import annotations

from contextlib import ExitStack, suppress
from typing import NoReturn

import click

from goldframe.cli.common import status_of
from goldframe.config.model import Config
from goldframe.config.read import read_config
from goldframe.goldens.git import Commit
from goldframe.goldens.store import Folder
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import Selection
from goldframe.output.announce import announce
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary
from goldframe.run.fork_server import ForkServer
from goldframe.run.run import Options, run
from goldframe.run.watch import Tracker
from goldframe.web.report.results import save_results, with_groups

_WATCHING = "--watch does not wait to look for them, as a plain check or a review does"


def check_once(
    config: Config,
    selection: Selection,
    against: str | None = None,
    as_json: bool = False,
    server: ForkServer | None = None,
    is_watching: bool = False,
) -> bool:
    store = Folder(config) if against is None else Commit(config, against)
    with progress_bar("scenes") as progress:
        result = run(config, selection, store, Options(progress=progress, server=server))
        if selection.variants and not (result.frames or result.findings):
            names = " or ".join(selection.variants)
            raise CannotRun(f"no scene runs in the variant {names}, so there is nothing to check")
        result = with_groups(result, server, _WATCHING if is_watching else None)
        summary = Summary.of_result(result, save_results(result))
    if against is not None:
        summary = summary._replace(scope=f"{summary.scope}, against {against}")
    return announce(summary, as_json)


def check_on_each_save(
    config: Config, selection: Selection, against: str | None, as_json: bool
) -> NoReturn:
    tracker = Tracker(config.root, with_goldens=against is None)
    server: ForkServer | None = None

    def check_again() -> bool:
        nonlocal config
        with tracker.following():
            config = read_config(config.root)
            is_fit = server and server.config == config
            ready = server if is_fit else None
            return check_once(config, selection, against, as_json, ready, is_watching=True)

    with ExitStack() as waiting:
        while True:
            if not as_json:
                click.clear()
            status_of(check_again, as_json)
            waiting.close()
            server = None
            # Until the next run it loads goldframe alone, and nothing of the user's.
            with suppress(CannotRun, OSError):  # that run will say why it cannot start
                server = waiting.enter_context(ForkServer(config))
            click.echo("Watching for saves. Ctrl-C ends it.", err=True)
            tracker.wait()
