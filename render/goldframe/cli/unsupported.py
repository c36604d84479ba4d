from __future__ import annotations

import click

from goldframe.cli.common import exits, json_option
from goldframe.model.errors import CannotRun
from goldframe.model.files import NEEDS_POSIX


@click.command(context_settings={"ignore_unknown_options": True, "allow_extra_args": True})
@json_option
@exits
def unsupported(as_json: bool) -> bool:
    """On Windows, use WSL."""
    raise CannotRun(NEEDS_POSIX)
