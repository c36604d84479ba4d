"""The command line. Each command's module is loaded only when it is asked for."""

from __future__ import annotations

import atexit
import gc
import io
import sys
from importlib import import_module

import click

from goldframe.model.files import POSIX

_COMMANDS = (
    "check",
    "update",
    "fit",
    "known",
    "generate",
    "coverage",
    "explore",
    "record",
    "discover",
    "review",
    "preview",
    "screenshots",
    "adopt",
    "init",
)


class _Commands(click.Group):
    def list_commands(self, ctx: click.Context) -> list[str]:
        return list(_COMMANDS)

    def get_command(self, ctx: click.Context, cmd_name: str) -> click.Command | None:
        if cmd_name not in _COMMANDS:
            return None
        name = cmd_name if POSIX else "unsupported"  # the command's module may not even import
        command: click.Command = getattr(import_module(f"goldframe.cli.{name}"), name)
        return command


@click.group(cls=_Commands, context_settings={"help_option_names": ["-h", "--help"]})
@click.version_option(package_name="goldframe")
def main() -> None:
    """Golden-frame regression tests and text-fit checks for the screens of small devices.

    Commands use the goldframe.toml in this folder or above. They exit with 0 if all holds, 1 if
    there are findings, and 2 if they could not run.
    """
    atexit.register(gc.freeze)  # a last search for cycles would be a fiftieth of a check
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(errors="backslashreplace")
