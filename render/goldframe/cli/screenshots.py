from __future__ import annotations

import os
from collections.abc import Iterator
from pathlib import Path

import click

from goldframe.cli.common import exits, lang_option, this_suite, variant_option
from goldframe.config.model import Config
from goldframe.devices.interface import RenderedFrame
from goldframe.model.closed_frame import is_closed
from goldframe.model.errors import CannotRun
from goldframe.model.files import SpellingsOnDisk, write_atomically
from goldframe.model.frame import Frame
from goldframe.model.frame_id import Selection
from goldframe.model.layouts import LAYOUTS
from goldframe.output import screenshots as pictures
from goldframe.output.announce import announce
from goldframe.output.hints import path_hint
from goldframe.output.lines import count, harmless
from goldframe.output.progress import progress_bar
from goldframe.output.summary import Summary
from goldframe.output.terminal import echo
from goldframe.run.run import Options, run

_NOT_CAPTURES = (
    "These are drawn by goldframe. The Apps Catalog asks for captures from a device, made with"
    " qFlipper."
)


@click.command()
@click.argument("patterns", nargs=-1, required=True, metavar="PATTERN...")
@lang_option
@variant_option
@click.option(
    "--out",
    type=click.Path(path_type=Path, readable=False, file_okay=False),
    metavar="DIR",
    help="Where to write. By default screenshots/, beside goldframe.toml.",
)
@exits
def screenshots(
    patterns: tuple[str, ...], langs: tuple[str, ...], variants: tuple[str, ...], out: Path | None
) -> bool:
    """Write frames in the size and colours of the Flipper's Apps Catalog.

    The catalog itself asks for captures from a device. A PATTERN is as for check.
    """
    config = this_suite()
    folder = (out or config.root / "screenshots").resolve()
    _require_apart_from_goldens(config, folder)
    unfit = {each.variant: why for each in config.for_variants(variants) if (why := _unfit(each))}
    if len(unfit) == len(config.for_variants(variants)):
        raise CannotRun(next(iter(unfit.values())))
    drawn: list[RenderedFrame] = []
    with progress_bar("scenes") as progress:
        options = Options(progress=progress, on_frame=drawn.append, worst_cases=False)
        result = run(config, Selection(patterns, langs, variants), None, options)
    if why := next(filter(None, (unfit.get(each.frame.variant) for each in drawn)), None):
        raise CannotRun(f"{why}; choose another with --variant")
    frames = {each.frame: each.picture.pixels for each in drawn}
    flippers = {each.variant for each in config.for_variants() if each.flipper}
    for frame in [each for each in frames if each.variant in flippers and is_closed(frames[each])]:
        echo(f"left out {frame}, in which the app has closed")
        del frames[frame]
    if not (frames or result.failed):
        raise CannotRun("no frame is left to write")
    written = 0
    for path in _write(folder, {pictures.file_name_of(id_): frames[id_] for id_ in frames}):
        echo(f"wrote {harmless(path_hint(path))}")
        written += 1
    scope = f"{count(len(frames), 'screenshot')} in {path_hint(folder)}, {written} written"
    shown = [finding for finding in result.findings if finding.frame]
    summary = Summary.of_findings(config, scope, len(frames), shown, result.warnings)
    return announce(summary._replace(steps=_NOT_CAPTURES))


def _unfit(config: Config) -> str | None:
    size, format = config.screen.size, LAYOUTS[config.screen.layout].format
    if pictures.fits_the_panel(size, format):
        return None
    screen = f"the variant {config.variant}" if config.variant else "this screen"
    wanted = "screenshots are of a Flipper's screen, which is 128x64 or 64x128 in 1-bit"
    return f"{wanted}, but {screen} is {size[0]}x{size[1]} in {format}"


def _require_apart_from_goldens(config: Config, folder: Path) -> None:
    """A variant's or a language's goldens may lie behind a link."""
    top = config.root / config.goldens
    own = (top, *top.glob("*"), *top.glob("*/*"))
    if any(folder.is_relative_to(each.resolve()) for each in own):
        cause = "is among the goldens, where each screenshot would be an orphan"
        raise CannotRun(f"{path_hint(folder)} {cause}; name another folder with --out")


def _write(folder: Path, frames: dict[str, Frame]) -> Iterator[Path]:
    """If any file of another's is in the way, it writes none."""
    SpellingsOnDisk(folder).claim(*frames)
    files = {}
    for name, frame in frames.items():
        new, old = pictures.screenshot_of(frame), pictures.read_screenshot(path := folder / name)
        if old and old.tobytes() == new.tobytes():
            continue
        if os.path.lexists(path) and not (old and pictures.is_own(old)):
            cause = "is not as goldframe wrote it, so nothing was written"
            raise CannotRun(f"{path_hint(path)} {cause}; move it, or name another --out")
        files[path] = pictures.encode(new)
    for path, data in files.items():
        write_atomically(path, data, follow_link=False)
        yield path
