"""What linking C++ takes, so that each scene starts with nothing left of the one before."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from goldframe.build.compiler import Compiler, is_zig
from goldframe.build.elf import GLOBAL, UNIQUE, sections_of, symbols_in
from goldframe.build.link_inputs import loaded_with
from goldframe.build.support import support_object

STATIC_RUNTIME = "libstdc++.a"
_SHARED_RUNTIME = "-lstdc++"
# A C compiler needs the first, and a C++ compiler the second.
_STATICALLY = (f"-l:{STATIC_RUNTIME}", "-static-libstdc++", "-Wno-unused-command-line-argument")
_NEEDS_SUPPORT = re.compile(rb"__cxa_throw|__cxa_thread_atexit")


def with_cxx_library(compiler: Compiler, flags: list[str]) -> list[str]:
    """A shared standard library would outlive the scene, and read the real clock."""
    if is_zig(compiler.command):  # it always links its own
        return flags
    if sys.platform == "darwin" or "-stdlib=libc++" in flags:
        return [*flags, "-lc++"]
    archive = Path(compiler.run(*flags, f"-print-file-name={STATIC_RUNTIME}").strip())
    others = [flag for flag in flags if flag != _SHARED_RUNTIME]
    return [*others, *(_STATICALLY if archive.is_absolute() else [_SHARED_RUNTIME])]


def cxx_support(
    compiler: Compiler, objects: list[Path], flags: list[str], folder: Path
) -> list[Path]:
    """It brings in the code for exceptions, which firmware without any may have replaced."""
    if not any(_NEEDS_SUPPORT.search(path.read_bytes()) for path in objects):
        return []
    library = [flag for flag in flags if flag.startswith("-stdlib=")]
    return [support_object(compiler, "cxx_support.cpp", folder, "", *library)]


def forget_uniqueness(library: Path) -> None:
    """gcc marks an inline function's statics as unique, and the loader then keeps them for good.

    -fno-gnu-unique would not reach those of ready-made archives, such as the standard library.
    """
    file = library.read_bytes()
    symbols = symbols_in(sections_of(file), b".dynsym")
    if unique := [s.info_at for s in symbols if s.binding == UNIQUE]:
        patched = bytearray(file)
        for at in unique:
            patched[at] = GLOBAL << 4 | patched[at] & 0xF
        library.write_bytes(patched)


def unresolved_cxx_names(library: Path, root: Path) -> set[str]:
    """For a linker whose messages give only readable names, from which no symbol can be made."""
    wanted = _cxx_names(library, defined=False)
    others = loaded_with(library, root).files if wanted else ()
    return wanted.difference(*(_cxx_names(root / name, defined=True) for name in others))


def _cxx_names(library: Path, defined: bool) -> set[str]:
    return {
        symbol.name.decode()
        for symbol in symbols_in(sections_of(library.read_bytes()), b".dynsym")
        if symbol.name.startswith(b"_Z") and symbol.defined == defined
        if defined or symbol.binding == GLOBAL  # a weak one may stay undefined
    }
