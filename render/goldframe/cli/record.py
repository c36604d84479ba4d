from __future__ import annotations

from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

import click

from goldframe.cli.common import exits
from goldframe.config.read import find_config
from goldframe.model.frame_id import Selection
from goldframe.output.hints import command_hint
from goldframe.output.lines import harmless
from goldframe.output.terminal import echo
from goldframe.run.moving import move_goldens
from goldframe.web.record.routes import RecordRoutes
from goldframe.web.record.saving import UnsavedScene
from goldframe.web.record.session import RecordSession
from goldframe.web.server import Server, open_in_browser

_MAX_BODY_BYTES = 64 * 1024


@click.command()
@click.option("--lang", metavar="L", help="Begin in this language.")
@click.option("--variant", metavar="NAME", help="Play this variant. By default, the first.")
@click.option("--port", default=0, type=click.IntRange(0, 65535), help="By default, any free one.")
@click.option("--no-open", is_flag=True, help="Print the address, and open no browser.")
@exits
def record(lang: str | None, variant: str | None, port: int, no_open: bool) -> bool:
    """Play the app in a browser, and save the way to a frame as a scene with its goldens."""
    config = find_config(Path.cwd(), needs_scenes=False).for_variant(variant)
    for line in move_goldens(config):
        echo(harmless(line))
    with (
        _made_if_missing(config.root / config.scenes.folder),
        closing(RecordSession(config.root, lang, config.variant)) as session,
    ):
        recording = RecordRoutes(session, _tell_of, finish=lambda: server.finish())
        server: Server = Server(recording.routes, port, _MAX_BODY_BYTES)
        with server, suppress(KeyboardInterrupt):
            if config.variants[1:] and not variant:
                echo(f"This plays the variant {config.variant}; --variant chooses another.")
            echo(f"Record at {server.url}  Finish there, or press Ctrl-C.")
            if not no_open:
                open_in_browser(server.url)
            server.serve()
        if unsaved := recording.unsaved:
            echo(f"These steps were not saved:\n{harmless(unsaved.rstrip(), indent='')}")
    return True


def _tell_of(scene: UnsavedScene) -> None:
    for name in scene.files:
        echo(f"wrote {harmless(name)}")
    if others := scene.other_variants:
        step = command_hint(scene.result.config.root, "review", Selection((str(scene.name),)))
        echo(f"It also runs in {', '.join(others)}. Look at those frames with: {step}")


@contextmanager
def _made_if_missing(folder: Path) -> Iterator[None]:
    """It goes again if nothing was saved in it."""
    missing = [each for each in (folder, *folder.parents) if not each.exists()]
    if missing:
        folder.mkdir(parents=True)
    try:
        yield
    finally:
        with suppress(OSError):
            for each in missing:
                each.rmdir()
