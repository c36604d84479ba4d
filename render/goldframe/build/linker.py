"""Links the library. What no source defines becomes a stub, or a trap that says its name."""

from __future__ import annotations

import re
import sys
from pathlib import Path

from goldframe.build.built import INLINES, attachment
from goldframe.build.compiler import Compiler, is_zig
from goldframe.build.cxx_runtime import (
    cxx_support,
    forget_uniqueness,
    unresolved_cxx_names,
    with_cxx_library,
)
from goldframe.build.undefined import Stubs, define_undefined
from goldframe.model.errors import CannotRun

_MACOS = sys.platform == "darwin"
# Without -Bsymbolic, an app's own step() or index() would lose to the C library's.
# The library is opened for every scene, which without relro is one mapping fewer.
_FLAGS = () if _MACOS else ("-Wl,-Bsymbolic", "-Wl,-z,norelro")
_STRICT = ("-Wl,-undefined,error",) if _MACOS else ("-Wl,-z,defs",)
_UNDEFINED = re.compile(
    r"undefined references? to [`']([\w$.]+)'"  # GNU ld and gold
    r"|undefined symbol: ([\w$.]+)$"  # lld, mold and zig
    r'|^ *"?_([\w$.]+)"?, referenced from:',  # Apple's
    re.M,
)
# The process that loads the library brings these.
_RUNTIME = re.compile(r"__(\w+san|sanitizer|sancov|gcov|llvm|stack_chk|tls_get)_|llvm_gc|dlsym$")


def link(
    compiler: Compiler,
    objects: list[Path],
    declarations: Path,
    flags: list[str],
    library: Path,
    makefile: Path,
    cxx: bool,
    stubs: Stubs,
) -> None:
    """A linker that can list the files that it reads does so in `makefile`."""
    inlines = library.with_suffix(".inlines.o")
    listing = () if _MACOS else (f"-Wl,--dependency-file={makefile.relative_to(compiler.root)}",)
    if code := attachment(declarations, INLINES):
        inlines.write_bytes(code)
        objects = [*objects, inlines]
    demangles = cxx and is_zig(compiler.command)  # and refuses to be told not to
    if cxx:
        objects = [*objects, *cxx_support(compiler, objects, flags, library.parent)]
        flags = [*with_cxx_library(compiler, flags), *["-Wl,--no-demangle"] * (not demangles)]
    undefined: set[str] = set()
    checks: tuple[str, ...] = () if demangles else _STRICT
    try:
        while True:  # lld names only twenty at a time
            traps = []
            if undefined:
                traps = [define_undefined(compiler, undefined, stubs, objects, library.parent)]
            arguments = ("-shared", *map(str, objects + traps), *flags, *_FLAGS, *checks, "-lm")
            try:
                own_flags = (*listing, "-o", str(library))
                compiler.call((*arguments, *own_flags), untranslated=True)
                if not demangles:
                    break
                undefined = unresolved_cxx_names(library, compiler.root)
                demangles, checks = False, _STRICT
            except CannotRun as error:
                if listing and "--dependency-file" in str(error):  # binutils before 2.35
                    listing = ()
                    continue
                names = undefined_in(str(error)) - undefined
                if not (names and checks):
                    raise
                own = {name for name in names if not _RUNTIME.match(name)}
                undefined |= own
                checks = _next_checks(checks, str(error), finished=not own)
    finally:
        inlines.unlink(missing_ok=True)
    if cxx:
        forget_uniqueness(library)


def undefined_in(errors: str) -> set[str]:
    names = {"".join(groups) for groups in _UNDEFINED.findall(errors)}
    if _MACOS and "undefined symbol: _" in errors:  # zig's linker leaves Mach-O's prefix on
        return {name.removeprefix("_") for name in names}
    return names


def _next_checks(checks: tuple[str, ...], errors: str, finished: bool) -> tuple[str, ...]:
    """A sanitizer's names alone may fill lld's list, and hide the app's."""
    unlimited = "-Wl,--error-limit=0"
    if finished and "error-limit=0" in errors and unlimited not in checks:
        return (*checks, unlimited)
    return () if finished else checks
