"""The system's compilers."""

from __future__ import annotations

import os
import shlex
import shutil
import sys
from collections.abc import Iterable, Iterator, Sequence
from importlib.util import find_spec
from itertools import pairwise
from pathlib import Path
from subprocess import DEVNULL, PIPE, Popen
from typing import NamedTuple

from goldframe.model.digests import stamp_of
from goldframe.model.errors import CannotRun

ZIG_MODES = ("cc", "c++")
_HOW_TO_GET_ONE = """Install one, or name yours in {variable}:
  Debian, Ubuntu, WSL:  sudo apt install {apt}
  Fedora:               sudo dnf install {dnf}
  macOS:                xcode-select --install
  With pip alone:       {python} -m pip install ziglang"""
# The tools read the variables whose names begin so, which makes them inputs of a build.
_ENVIRONMENT = (
    *("CPATH", "C_INCLUDE_PATH", "CPLUS_INCLUDE_PATH", "OBJC_INCLUDE_PATH", "LIBRARY_PATH"),
    *("COMPILER_PATH", "GCC_", "BINUTILS_ROOT", "CCC_", "CLANG_", "ZIG_"),
    *("NIX_CFLAGS", "NIX_LDFLAGS", "NIX_HARDENING", "SOURCE_DATE_EPOCH"),
    *("LD_", "DYLD_", "LDEMULATION", "GNUTARGET", "COLLECT_"),
    *("SDKROOT", "DEVELOPER_DIR", "MACOSX_DEPLOYMENT_TARGET"),
)
_LARGE_PAGES = {"GLIBC_TUNABLES": "glibc.malloc.hugetlb=1"}  # page faults are a quarter of a link
_NO_OTHER_CACHE = {"CCACHE_DISABLE": "1"}  # it overlooks a new header that hides an old one


class Printed(NamedTuple):
    output: str
    warnings: str


class Compiler(NamedTuple):
    command: tuple[str, ...]
    identity: str
    root: Path

    def run(self, *arguments: str) -> str:
        """Returns what it printed. An error is passed on as the compiler gave it."""
        return self.call(arguments).output

    def call(
        self,
        arguments: Sequence[str],
        *,
        untranslated: bool = False,
    ) -> Printed:
        status, output, errors = self._spawn(arguments, untranslated)
        said = errors.decode(errors="replace").rstrip()
        if status:
            raise CannotRun(said or f"{self.command[0]} failed with status {status}")
        return Printed(output.decode(errors="surrogateescape"), said)

    def ask(self, arguments: Sequence[str]) -> tuple[bool, str]:
        """Whether it succeeded, and all that it printed, in English."""
        status, output, errors = self._spawn(arguments, True)
        return not status, os.fsdecode(output + errors)

    def _spawn(self, arguments: Sequence[str], untranslated: bool) -> tuple[int, bytes, bytes]:
        command = [*self.command, *arguments]
        variables = _LARGE_PAGES | os.environ | _NO_OTHER_CACHE
        variables |= {"LC_ALL": "C"} if untranslated else {}
        try:
            process = Popen(
                command, cwd=self.root, env=variables, stdin=DEVNULL, stdout=PIPE, stderr=PIPE
            )
        except OSError as error:
            raise CannotRun(f"cannot run {command[0]}: {error.strerror}") from None
        with process:
            try:
                output, errors = process.communicate()
            finally:
                process.kill()  # after Ctrl-C it must not write on, without the build's lock
        return process.returncode, output, errors


def find_compiler(root: Path) -> Compiler:
    return _first_found("CC", _usual_commands(), root)


def find_cxx_compiler(c: Compiler) -> Compiler:
    """gcc and clang go by a source's suffix. zig has a command of its own for C++."""
    if split_variable("CXX"):
        return _first_found("CXX", (), c.root)
    if not is_zig(c.command):
        return c
    return compiler_of(["c++" if word == "cc" else word for word in c.command], c.root)


def _first_found(variable: str, usual: Iterable[list[str]], root: Path) -> Compiler:
    chosen = split_variable(variable)
    for command in [chosen] if chosen else usual:
        if program := shutil.which(command[0]):
            command = [str(Path(program).absolute()), *command[1:]]
            if is_zig(command):  # unlike the others, it drops assert() when it optimises
                mode = next(at for at, word in enumerate(command) if word in ZIG_MODES)
                command.insert(mode + 1, "-UNDEBUG")
            return compiler_of(command, root)
    lacking = "no C compiler was found"
    if chosen:
        lacking = f"{variable} names {chosen[0]}, which was not found"
    advice = _HOW_TO_GET_ONE.format(
        variable=variable,
        python=shlex.quote(sys.executable),
        **({"apt": "g++", "dnf": "gcc-c++"} if variable == "CXX" else {"apt": "gcc", "dnf": "gcc"}),
    )
    raise CannotRun(f"{lacking}. {advice}")


def compiler_of(command: Sequence[str], root: Path) -> Compiler:
    stamps = [stamp_of(found) for word in command if (found := shutil.which(word))]
    variables = sorted((n, os.environ[n]) for n in os.environ if n.startswith(_ENVIRONMENT))
    return Compiler(tuple(command), repr((command, stamps, variables)), root)


def surroundings() -> str:
    """When this changes, the driver may choose other programs, or another processor."""
    return repr((os.environ.get("PATH"), tuple(os.uname())))


def as_argument(name: str) -> str:
    """A file's name, written so that it is taken neither for an option nor for a response file."""
    return f"./{name}" if name.startswith(("-", "@")) else name


def seems_clang(command: Sequence[str]) -> bool:
    """By its name, since to ask it would slow a run that has nothing to build."""
    return is_zig(command) or any("clang" in Path(word).resolve().name for word in command)


def is_zig(command: Sequence[str]) -> bool:
    names = [Path(word).name for word in command]
    return any(name in ("zig", "ziglang") and after in ZIG_MODES for name, after in pairwise(names))


def _usual_commands() -> Iterator[list[str]]:
    yield from (["cc"], ["gcc"], ["clang"])
    if (package := find_spec("ziglang")) and package.origin:
        yield [str(Path(package.origin).with_name("zig")), "cc"]


def split_variable(name: str) -> list[str]:
    try:
        return shlex.split(os.environ.get(name, ""))
    except ValueError as error:
        raise CannotRun(f"the environment's {name} cannot be read: {error}") from None
