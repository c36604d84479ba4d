"""Builds the test programs that drive the game and the bots from C."""

import os
import shlex
import subprocess
from pathlib import Path

HERE = Path(__file__).parent
FAP = HERE.parents[1] / "fap"
SOURCES = sorted([*FAP.glob("game/*.c"), *FAP.glob("bots/*.c")])


def compile_program(source: str, folder: Path, *flags: str | Path) -> Path:
    program = folder / Path(source).stem
    compiler = shlex.split(os.environ.get("CC") or "cc")
    command = [*compiler, "-O2", f"-I{FAP}", HERE / source, *SOURCES, *flags, "-o", program]
    subprocess.run(command, check=True)
    return program
