"""Builds the test programs that drive the game and the bots from C."""

import subprocess
from pathlib import Path

from goldframe.build.compiler import find_compiler

HERE = Path(__file__).parent
FAP = HERE.parents[1] / "fap"
SOURCES = sorted([*FAP.glob("game/*.c"), *FAP.glob("bots/*.c")])


def compile_program(source: str, folder: Path, *flags: str | Path) -> Path:
    program = folder / Path(source).stem
    compiler = find_compiler(folder).command
    command = [*compiler, "-O2", f"-I{FAP}", HERE / source, *SOURCES, *flags, "-o", program]
    subprocess.run(command, check=True)
    return program
