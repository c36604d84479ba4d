"""Shares goldframe's own compiled C between the tests' projects.

Each new project compiles the probe, which takes longer than most tests do. Here a run of the
compiler on one of those sources is answered with the files of an equal run, from pytest's cache.
Commands in processes of their own, and every source of an app, are compiled as usual.
"""

import os
import pickle
import re
from pathlib import Path

import goldframe
from goldframe.build import support
from goldframe.build.compiler import Compiler, surroundings
from goldframe.build.plan import FIXED_LIBC_SOURCE, PROBE_SOURCE, SEARCH_SOURCE
from goldframe.model.digests import digest_of
from goldframe.model.files import write_atomically

_SOURCES = {PROBE_SOURCE, SEARCH_SOURCE, FIXED_LIBC_SOURCE, str(support.FOLDER / "crash_report.c")}
_OUTPUT = re.compile(r"(?:--MD=)?(/.*\.(?:tmp|d|as))")
# With any other flag, the compiler might read or write a file that is not accounted for.
_HARMLESS = re.compile(
    r"-(O\d|g\d?|D.*|U.*|W[\w-]+|w|c|o|x|M[DFT]|pipe|shared|Xassembler|fPIC|fno-[\w-]+)|c|output|cc"
    r"|-target|wasm32-\w+|-mbulk-memory"
)
_IRRELEVANT = ("-I", "-frandom-seed=")  # the probe includes nothing of the app's


def share_probe_objects(monkeypatch, folder):
    package = Path(goldframe.__file__).parent
    libc = package.glob("web/preview/c/libc/*.h")
    files = sorted([*package.glob("probe/**/*.[ch]"), *support.FOLDER.iterdir(), *libc])
    version, spawn = digest_of(*map(Path.read_bytes, files)), Compiler._spawn

    def spawn_once(compiler, arguments, untranslated):
        outputs = [Path(found[1]) for found in map(_OUTPUT.fullmatch, arguments) if found]
        words = [w for w in arguments if not _OUTPUT.fullmatch(w) and not w.startswith(_IRRELEVANT)]
        unusual = [word for word in words if not _HARMLESS.fullmatch(word)]
        is_installed = not Path(compiler.command[0]).is_relative_to(compiler.root.parent)
        if len(unusual) != 1 or unusual[0] not in _SOURCES or not is_installed:
            return spawn(compiler, arguments, untranslated)
        if unusual == [FIXED_LIBC_SOURCE]:  # it knows nothing of the screen
            words = [word for word in words if not word.startswith("-DGF_")]
        if "-DGF_HAS_STRINGS=0" in words:  # with no fit search, compiling is most of its time
            arguments = ["-O1" if word == "-O3" else word for word in arguments]
        kept = folder / digest_of(version, compiler.identity, surroundings(), *words)
        if kept.exists():
            result, contents = pickle.loads(kept.read_bytes())
            for output, data in zip(outputs, contents, strict=True):
                output.write_bytes(data)
            return result
        result = spawn(compiler, arguments, untranslated)
        if result[0] == os.EX_OK:
            write_atomically(kept, pickle.dumps((result, [each.read_bytes() for each in outputs])))
        return result

    monkeypatch.setattr(Compiler, "_spawn", spawn_once)
