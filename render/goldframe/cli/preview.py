from __future__ import annotations

from contextlib import suppress
from pathlib import Path

import click

from goldframe.cli.common import exits, this_suite
from goldframe.config.model import FILE_NAME, Config
from goldframe.model.errors import CannotRun
from goldframe.model.files import write_atomically
from goldframe.output.hints import command_hint, path_hint
from goldframe.output.lines import count, harmless
from goldframe.output.progress import progress_bar
from goldframe.output.terminal import echo
from goldframe.web.preview.page import Preview, make_game, make_preview
from goldframe.web.preview.site import MAX_BODY_BYTES, Site
from goldframe.web.server import Server, open_in_browser

# Always the same if it is free, since a browser keeps unsaved edits by the page's address.
_USUAL_PORT = 8164


@click.command()
@click.option(
    "--out",
    type=click.Path(path_type=Path, readable=False, dir_okay=False),
    metavar="FILE",
    help="Where to write. By default .goldframe/preview.html, or play.html.",
)
@click.option(
    "--serve", is_flag=True, help="Serve it on 127.0.0.1, to draw what is typed and save it."
)
@click.option(
    "--port",
    type=click.IntRange(0, 65535),
    metavar="N",
    help=f"With --serve. By default {_USUAL_PORT}, or any free one.",
)
@click.option("--no-open", is_flag=True, help="With --serve: open no browser.")
@click.option("--play-only", is_flag=True, help="Write a page that only plays the app.")
@exits
def preview(
    out: Path | None, serve: bool, port: int | None, no_open: bool, play_only: bool
) -> bool:
    """Write the translators' page: one HTML file that draws each string as it is typed.

    Strings that do not fit are shown in the page, and do not fail this command.
    """
    if serve and (out or play_only):
        raise CannotRun("--serve writes no page, so it goes with neither --out nor --play-only")
    if (port is not None or no_open) and not serve:
        raise CannotRun("--port and --no-open go with --serve")
    config = this_suite()
    if serve:
        _serve(config, port, no_open)
    elif play_only:
        _write(out or config.work / "play.html", make_game(config))
    else:
        with progress_bar("scenes") as progress:
            made = make_preview(config, progress=progress)
        _describe(made)
        _write(out or config.work / "preview.html", made.html())
    return True


def _describe(made: Preview) -> None:
    result, found = made.result, ""
    if result.findings:
        fit = command_hint(result.config.root, "fit")
        found = f", with {count(len(result.findings), 'finding')} (listed by: {fit})"
    echo(f"{count(len(result.frames), 'frame')} in {', '.join(result.tables.languages)}{found}")
    if not (why := made.why_not_live):
        return
    if not made.data["format"]:
        sections = "[catalog]" if result.config.flipper else "[catalog] or [strings]"
        no_files = f"{FILE_NAME} names no files of strings, in {sections}"
        echo(f"It is a gallery, without editing and play: {no_files}")
    elif built := made.data["whyNotRedrawn"]:
        echo(f"It takes edits, but cannot redraw them or play: {built}")
    elif made.data["version"]:
        echo(harmless(f"Typed text is drawn by this server, and the page cannot play: {why}"))
    else:
        echo(harmless(f"It takes edits, but cannot redraw them or play: {why}"))
        echo("To see them drawn as they are typed, add --serve")


def _write(path: Path, html: str) -> None:
    data = html.encode()
    write_atomically(path, data)
    echo(f"wrote {harmless(path_hint(path))} ({len(data) // 1000} kB); open it in a browser")


def _serve(config: Config, port: int | None, no_open: bool) -> None:
    site = Site(config, lambda news: echo(harmless(news)))
    _describe(site.preview)
    try:
        server = Server(site.routes, _USUAL_PORT if port is None else port, MAX_BODY_BYTES)
    except CannotRun:
        if port is not None:
            raise
        server = Server(site.routes, 0, MAX_BODY_BYTES)
        echo(f"port {_USUAL_PORT} is in use; edits that a browser kept for it will not show here")
    with site, server, suppress(KeyboardInterrupt):
        echo(f"serving {server.url}  (Ctrl+C stops)")
        if not no_open:
            open_in_browser(server.url)
        server.serve()
