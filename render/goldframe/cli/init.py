from __future__ import annotations

import os
from pathlib import Path

import click

from goldframe.cli.common import exits
from goldframe.cli.examples import EXAMPLES, example_files, write_example
from goldframe.config.model import FILE_NAME
from goldframe.model.errors import CannotRun
from goldframe.model.files import SpellingsOnDisk
from goldframe.output.hints import command_hint
from goldframe.output.lines import count, harmless
from goldframe.output.terminal import echo


@click.command()
@click.argument("folder", metavar="DIR", type=click.Path(path_type=Path, readable=False))
@click.option(
    "--example",
    type=click.Choice(list(EXAMPLES)),
    default="minimal",
    help="minimal, the default, is a kettle's three screens, and jokeri a whole card game. timer is"
    " a firmware with no tests yet, to try `goldframe adopt` on.",
)
@exits
def init(folder: Path, example: str) -> bool:
    """Write an example to start from. If any of its files exists, nothing is written."""
    files = [folder / name for name in example_files(example)]
    in_the_way = [path for path in files if os.path.lexists(path)]
    folders = {parent for path in files for parent in path.parents}
    in_the_way += sorted(path for path in folders if os.path.lexists(path) and not path.is_dir())
    if in_the_way:
        raise CannotRun(f"{in_the_way[0]} already exists, so nothing was written")
    SpellingsOnDisk(folder).claim(*example_files(example))
    write_example(example, folder)
    echo(f"wrote {count(len(files), 'file')} to {harmless(str(folder))}")
    step = "check" if (folder / FILE_NAME).exists() else "adopt"
    echo(f"Next: {command_hint(folder.resolve(), step)}")
    return True
