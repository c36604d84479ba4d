"""What the commands share: options, and the way to fail."""

from __future__ import annotations

import sys
from collections.abc import Callable
from functools import wraps
from pathlib import Path
from typing import Any, NoReturn

import click

from goldframe.config.model import Config
from goldframe.config.read import find_config
from goldframe.errors import CannotRun
from goldframe.output.data import print_json

patterns_argument = click.argument("patterns", nargs=-1, metavar="[PATTERN]...")
lang_option = click.option(
    "--lang", "langs", multiple=True, metavar="L", help="Only this language. May be repeated."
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
            sys.exit(0 if command(**options) else 1)
        except KeyboardInterrupt:
            sys.exit(INTERRUPTED)
        except BrokenPipeError:
            raise
        except (CannotRun, OSError) as error:
            message = describe_error(error)
        except Exception:  # status 1 would say that the suite had run
            from traceback import format_exc

            message = f"a fault in goldframe itself; please report it\n{format_exc()}"
        if options.get("as_json"):
            print_json(0, [], [], error=message)
        click.echo(f"goldframe: {message}", err=True)
        sys.exit(2)

    return run


def describe_error(error: CannotRun | OSError) -> str:
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename2 or error.filename}: {error.strerror}"
    return str(error)
