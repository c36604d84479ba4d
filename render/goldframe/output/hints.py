"""Commands and paths that work as typed, from the current folder."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
from collections.abc import Callable
from pathlib import Path

from goldframe.config.read import find_root
from goldframe.model.frame_id import Selection


def path_hint(path: Path) -> str:
    try:
        return min(os.path.relpath(path), str(path), key=len)
    except ValueError:  # on another of Windows' drives
        return str(path)


def command_hint(root: Path, name: str, selection: Selection | None = None) -> str:
    patterns, langs, variants = selection or Selection()
    options = [word for lang in langs for word in ("--lang", lang)]
    options += [word for variant in variants for word in ("--variant", variant)]
    if find_root(Path.cwd()) == root:
        return shlex.join([*_program(path_hint), name, *patterns, *options])
    command = shlex.join([*_program(str), name, *patterns, *options])
    return f"(cd {shlex.quote(path_hint(root))} && {command})"


def _program(spell: Callable[[Path], str]) -> list[str]:
    """Its environment may not be activated, as under `make`."""
    script = Path(sys.executable).with_name("goldframe")
    if not script.exists():
        return [sys.executable, "-m", "goldframe"]
    on_path = shutil.which("goldframe")
    if on_path and script.samefile(on_path):
        return ["goldframe"]
    return [spelt if "/" in (spelt := spell(script)) else f"./{spelt}"]
