from __future__ import annotations

import re
import textwrap
from collections.abc import Iterator
from pathlib import Path

import click

from goldframe.adopt.adoption import adopt as adopt_project
from goldframe.adopt.draft import GLUE, Draft
from goldframe.adopt.options import Options
from goldframe.adopt.trial_runs import Trial
from goldframe.cli.common import exits
from goldframe.config.read import LANGUAGE_CODE
from goldframe.model.frame import MAX_SIDE, Size
from goldframe.model.layouts import LAYOUTS
from goldframe.output.hints import command_hint
from goldframe.output.lines import count, harmless, line_of
from goldframe.output.terminal import echo

_WRAPPER = textwrap.TextWrapper(100, "  ", "    ", break_long_words=False, break_on_hyphens=False)
_MOST_LEFT_OUT = 8


def _size(context: click.Context, option: click.Parameter, text: str | None) -> Size | None:
    found = re.fullmatch(r"(\d{1,9})[xX](\d{1,9})", text or "")
    if found and all(0 < int(side) <= MAX_SIDE for side in found.groups()):
        return int(found[1]), int(found[2])
    if text is not None:
        raise click.BadParameter(f"must be such as 128x64, with sides of at most {MAX_SIDE}")
    return None


def _settings(context: click.Context, option: click.Parameter, texts: list[str]) -> dict[str, str]:
    if not all(re.match(r"\w+=", text) for text in texts):
        raise click.BadParameter("must be NAME=VALUE")
    return dict(text.split("=", 1) for text in texts)


def _languages(context: click.Context, option: click.Parameter, codes: list[str]) -> list[str]:
    if wrong := [code for code in codes if not LANGUAGE_CODE.fullmatch(code)]:
        raise click.BadParameter(f"{wrong[0]!r} is no code such as en or pt_BR")
    return list(dict.fromkeys(codes))


@click.command()
@click.argument(
    "folder",
    metavar="[DIR]",
    default=".",
    type=click.Path(exists=True, file_okay=False, writable=True, path_type=Path),
)
@click.option("--build", metavar="FILE", help="The build file to read, from DIR, or none.")
@click.option(
    "--set",
    "settings",
    multiple=True,
    metavar="NAME=VALUE",
    callback=_settings,
    help="A variable of the Makefile, PlatformIO's env, or ufbt's APPID. May be repeated.",
)
@click.option("--define", "defines", multiple=True, metavar="NAME[=VALUE]", help="A macro.")
@click.option(
    "--libraries",
    multiple=True,
    type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path),
    metavar="DIR",
    help="A library, or a folder of libraries. May be repeated.",
)
@click.option("--size", metavar="WxH", callback=_size, help="The screen's size in pixels.")
@click.option("--layout", type=click.Choice(list(LAYOUTS)), help="How the pixels are packed.")
@click.option("--buffer", metavar="NAME", help="The variable that holds the pixels.")
@click.option("--main", metavar="NAME", help="The function with the main loop, or none.")
@click.option(
    "--lang",
    "languages",
    multiple=True,
    metavar="L",
    callback=_languages,
    help="A language of the firmware. Repeat it, in the firmware's own order.",
)
@exits
def adopt(folder: Path, **options: object) -> bool:
    """Read a firmware or a Flipper app as it is, and write its first goldframe.toml and scenes.

    It changes none of the project's files, and runs neither its build nor its scripts.
    """
    root = folder.resolve()
    told = Options(**options)  # type: ignore[arg-type]
    draft, trial = adopt_project(root, told, lambda step: echo(harmless(step)))
    for title, entries in _sections(draft, trial):
        if entries:
            echo(f"\n{click.style(title, bold=True)}")
        for entry in entries:
            echo(_WRAPPER.fill(harmless(entry)))
    works = bool(trial and trial.has_drawn and not trial.failures)
    steps = ["discover"] * bool(draft.keys) + ["update"]
    when = "Next" if works or not draft.is_flipper else "After that"
    echo(f"\n{when}: {', then '.join(command_hint(root, step) for step in steps)}")
    echo(f"Look at the pictures in {draft.goldens_folder}/ before you trust them.")
    return works


def _sections(draft: Draft, trial: Trial | None) -> Iterator[tuple[str, list[str]]]:
    headers = [name for name in draft.written if name.startswith(f"{GLUE}/include/")]
    written = [name for name in draft.written if name not in headers]
    yield "Wrote", [*written, *[f"{GLUE}/include/ ({count(len(headers), 'file')})"] * bool(headers)]
    yield "Guessed", list(draft.guessed.values())
    by_reason: dict[str, list[str]] = {}
    for name, reason in draft.left_out.items():
        by_reason.setdefault(reason, []).append(name)
    left_out = [f"{', '.join(sorted(names))}: {reason}" for reason, names in by_reason.items()]
    more = [f"and {len(left_out) - _MOST_LEFT_OUT} more, which goldframe.toml lists"]
    yield "Left out", left_out[:_MOST_LEFT_OUT] + more * (len(left_out) > _MOST_LEFT_OUT)
    if trial:
        yield "Found in the first scenes", list(map(line_of, trial.result.findings))
    if trial and draft.is_flipper:
        yield "Warnings", list(map(line_of, trial.result.warnings))
    yield "For you to do", draft.to_do
