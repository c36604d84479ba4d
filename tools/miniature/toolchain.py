"""Runs arm-none-eabi-gcc, and keeps each object under a digest of what it was made from."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from functools import cache
from pathlib import Path

from goldframe import CannotRun
from goldframe.model.digests import digest_of
from goldframe.model.files import locked
from miniature import INCLUDE

CPU = shlex.split("-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16")
HOW_TO_GET_IT = """To get it:
  Debian, Ubuntu, WSL:  sudo apt install gcc-arm-none-eabi libnewlib-arm-none-eabi
  Fedora:               sudo dnf install arm-none-eabi-gcc-cs arm-none-eabi-newlib
  macOS:                brew install --cask gcc-arm-embedded"""


@cache
def require_toolchain() -> str:
    """Gives its version."""
    if not shutil.which("arm-none-eabi-gcc"):
        raise CannotRun(f"arm-none-eabi-gcc was not found. {HOW_TO_GET_IT}")
    if not Path(run("gcc", *CPU, "-print-file-name=libc_nano.a").strip()).is_absolute():
        raise CannotRun(f"arm-none-eabi-gcc has no C library. {HOW_TO_GET_IT}")
    return run("gcc", "--version")


def run(tool: str, *arguments: str | Path, cwd: Path | None = None) -> str:
    command = [f"arm-none-eabi-{tool}", *arguments]
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    if done.returncode:
        raise CannotRun(f"arm-none-eabi-{tool} failed:\n{done.stderr.rstrip()}")
    return done.stdout


def compile_all(top: Path, sources: Sequence[Path], flags: list[str], cache: Path) -> list[Path]:
    """Beside each object is its call graph, with the suffix .ci.

    The debug information has `top` as /app, so that a copy of the sources shares their objects.
    """
    top, cache = top.resolve(), cache.resolve()
    headers = [*sorted(INCLUDE.rglob("*.h")), *sorted(top.rglob("*.h"))]
    shared = digest_of(require_toolchain(), *flags, *map(Path.read_bytes, headers))
    flags = [*CPU, *flags, "-g", f"-fdebug-prefix-map={top}=/app", f"-I{INCLUDE}", "-I."]

    def compile_one(source: Path) -> Path:
        name = os.path.relpath(source.resolve(), top)
        output = cache / f"{source.stem}-{digest_of(shared, name, source.read_bytes())}.o"
        if not output.exists():
            draft = output.with_suffix(".tmp")
            run("gcc", *flags, "-fcallgraph-info=su", "-c", name, "-o", draft, cwd=top)
            draft.replace(output)
        return output

    with locked(cache / f"{shared}.lock"), ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(compile_one, sources))
