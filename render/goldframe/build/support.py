"""Compiles the sources in c/, which go into a build with none of the app's flags."""

from __future__ import annotations

from pathlib import Path

from goldframe.build.compiler import Compiler
from goldframe.model.digests import digest_of, own_version

FOLDER = Path(__file__).with_name("c")


def compile_support(compiler: Compiler, name: str, output: Path, *flags: str) -> None:
    """A C++ compiler would take a .c file for C++, unless told."""
    language = "c++" if name.endswith(".cpp") else "c"
    usual = ("-O1", "-g0", "-fPIC", "-w", "-pipe")
    compiler.run(*usual, *flags, "-x", language, str(FOLDER / name), "-o", str(output))


def support_object(compiler: Compiler, name: str, folder: Path, prefix: str, *flags: str) -> Path:
    """`prefix` is text to put before the source."""
    output = folder / f"{digest_of(own_version(), compiler.identity, name, prefix, *flags)}.o"
    if not output.exists():
        header, draft = output.with_suffix(".h"), output.with_suffix(".tmp")
        header.write_text(prefix, encoding="utf-8")
        compile_support(compiler, name, draft, *flags, "-include", str(header), "-c")
        draft.replace(output)
    return output
