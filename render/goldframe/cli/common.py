"""What the commands share: options, and the way to fail."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from traceback import format_exc
from typing import Any, NoReturn

import click

from goldframe.config.model import Config
from goldframe.config.read import find_config
from goldframe.model.errors import CannotRun

patterns_argument = click.argument("patterns", nargs=-1, metavar="[PATTERN]...")
lang_option = click.option(
    "--lang", "langs", multiple=True, metavar="L", help="Only this language. May be repeated."
)
variant_option = click.option(
    "--variant",
    "variants",
    multiple=True,
    metavar="NAME",
    help="Only this variant. May be repeated.",
)
json_option = click.option("--json", "as_json", is_flag=True, help="Print one JSON object.")

INTERRUPTED = 130


def this_suite() -> Config:
    return find_config(Path.cwd())


def exits(command: Callable[..., bool]) -> Callable[..., NoReturn]:
    """The command returns whether all holds."""

    @wraps(command)
    def run(**options: Any) -> NoReturn:
        try:
            sys.exit(status_of(lambda: command(**options), options.get("as_json", False)))
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)

    return run


def status_of(command: Callable[[], bool], as_json: bool) -> int:
    try:
        return 0 if command() else 1
    except (BrokenPipeError, click.ClickException):
        raise
    except CannotRun as error:
        message = str(error)
    except OSError as error:
        file = error.filename2 or error.filename
        message = f"{file}: {error.strerror}" if file else str(error)
    except Exception:  # status 1 would say that the suite had run
        message = f"a fault in goldframe itself; please report it\n{format_exc()}"
    from goldframe.output.announce import announce_error  # with most of the package

    announce_error(message, as_json)
    return 2
