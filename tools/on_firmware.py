"""Run a built Jokeri on a firmware of the user's, and count the firmware's share of a frame."""

import tempfile
from collections.abc import Iterator
from pathlib import Path

import click

from cortex.player import Player
from cortex.rig import Rig, parts_of
from cortex.twin import Diverged
from cortex.whole_app import run_whole_app
from goldframe import CannotRun
from goldframe.devices.flipper.flipper import Parts
from goldframe.devices.interface import Halted

# The keys that lead to each screen from the one before.
SCREENS = {"splash": "", "menu": "ok", "rules": "down down ok", "table": "back up up ok"}
_CYCLES = 10_000_000  # more than a blit takes, so that no tick interrupts it


def blits_of(parts: Parts) -> Iterator[tuple[str, int, int]]:
    """Each screen's black pixels, and the instructions of its call of canvas_draw_xbm()."""
    player = Player(Rig(parts))
    machine, counts = player.machine, list[int]()

    def count() -> None:
        machine.lib.machine_allow(machine.c, _CYCLES)
        machine.c.is_counting, machine.c.instructions = True, 0
        machine.on_return(lambda: counts.append(machine.c.instructions))

    machine.trap("canvas_draw_xbm", count, only_from_app=True)
    for screen, keys in SCREENS.items():
        player.tap(*keys.split()).wait(500)
        yield screen, player.screen.histogram()[0], counts[-1]


@click.command()
@click.argument("firmware", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.argument("fap", type=click.Path(exists=True, dir_okay=False, path_type=Path))
def main(firmware: Path, fap: Path) -> None:
    """Count the instructions in which FIRMWARE copies Jokeri's picture to its canvas. Then play
    FAP, quit it, resume it and have the loader close it."""
    try:
        with tempfile.TemporaryDirectory() as folder:
            parts = parts_of(fap, firmware, Path(folder))
            for screen, ink, instructions in blits_of(parts):
                click.echo(f"{screen:8}{ink:>6,} black pixels{instructions:>12,} instructions")
            stack = run_whole_app(parts).stack
    except (CannotRun, Diverged, Halted) as error:
        raise click.ClickException(str(error)) from None
    click.echo(f"It saved, quit, resumed and closed for the loader, in {stack:,} bytes of stack.")


if __name__ == "__main__":
    main()
