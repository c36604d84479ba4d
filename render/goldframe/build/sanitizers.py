"""What a process needs in order to load a library that was built with sanitizers."""

from __future__ import annotations

import os
from pathlib import Path

from goldframe.build.compiler import find_compiler, split_variable
from goldframe.build.languages import Language, language_of
from goldframe.config.model import Config
from goldframe.model.errors import CannotRun


def sanitizer_variables(config: Config) -> dict[str, str]:
    flags = [*config.c.flags, *config.c.c_flags, *split_variable("CC"), *split_variable("CFLAGS")]
    if Language.CXX in map(language_of, config.c.files):
        flags += [*config.c.cxx_flags, *split_variable("CXX"), *split_variable("CXXFLAGS")]
    asked = ",".join(flag.partition("=")[2] for flag in flags if flag.startswith("-fsanitize="))
    if not asked:
        return {}
    # Left to itself, UBSan prints and carries on, and the run would be green.
    variables = {"UBSAN_OPTIONS": _after_users("UBSAN_OPTIONS", "halt_on_error=1")}
    if "address" in asked.split(","):
        variables["ASAN_OPTIONS"] = _after_users("ASAN_OPTIONS", "detect_leaks=0")
        variables["PYTHONMALLOC"] = "malloc"  # so that what scenes allocate is guarded too
        variables["LD_PRELOAD"] = _asan_runtime(config)
    return variables


def _after_users(name: str, option: str) -> str:
    return ":".join(filter(None, (os.environ.get(name), option)))


def _asan_runtime(config: Config) -> str:
    compiler = find_compiler(config.root)
    for name in (f"libclang_rt.asan-{os.uname().machine}.so", "libasan.so"):
        path = Path(compiler.run(f"-print-file-name={name}").strip())
        if path.is_absolute():
            return str(path)
    raise CannotRun(f"-fsanitize=address needs Linux, and {compiler.command[0]}'s ASan library")
