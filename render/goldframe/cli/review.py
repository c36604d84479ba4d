from __future__ import annotations

from contextlib import suppress

import click

from goldframe.cli.checking import check_once
from goldframe.cli.common import exits, lang_option, patterns_argument, this_suite, variant_option
from goldframe.config.read import read_config
from goldframe.model.frame_id import Selection
from goldframe.output.announce import announce
from goldframe.output.lines import harmless, line_of
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary
from goldframe.output.terminal import echo, headline_of
from goldframe.web.report.results import save_results
from goldframe.web.review.routes import ReviewRoutes
from goldframe.web.review.session import ReviewSession
from goldframe.web.server import Server, open_in_browser

_MAX_BODY_BYTES = 16 * 1024 * 1024  # the ids of a very large group


@click.command()
@patterns_argument
@lang_option
@variant_option
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="By default, any free one.")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@exits
def review(
    patterns: tuple[str, ...],
    langs: tuple[str, ...],
    variants: tuple[str, ...],
    port: int,
    no_open: bool,
) -> bool:
    """Accept or reject changed frames in a browser. It ends with a check of what is left."""
    root, selection = this_suite().root, Selection(patterns, langs, variants)
    with progress_bar("scenes") as progress:
        session = ReviewSession(root, selection, progress)
    for line in session.moved:
        echo(harmless(line))
    summary = Summary.of_result(session.result, save_results(session.result))
    if not summary.findings:
        return announce(summary)
    sitting = ReviewRoutes(session, finish=lambda: server.finish())
    server: Server = Server(sitting.routes, port, _MAX_BODY_BYTES)
    with server, suppress(KeyboardInterrupt):
        for warning in (each for device in session.result.devices for each in device.warnings):
            echo(f"warning  {line_of(warning)}")
        echo(headline_of(summary))
        echo(f"Review at {server.url}  Finish there, or press Ctrl-C.")
        if not no_open:
            open_in_browser(server.url)
        server.serve()
    echo(sitting.tally)
    return check_once(read_config(root), selection)
