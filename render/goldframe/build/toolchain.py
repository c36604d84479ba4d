"""Asks the compiler's driver what it runs and reads with a set of flags, and where it searches.

The answer is cached like any built file, so an edit of a source costs no further question.
"""

from __future__ import annotations

import json
import os
import re
import shutil
from collections.abc import Iterator, Sequence
from itertools import takewhile
from pathlib import Path
from typing import NamedTuple

from goldframe.build.arguments import (
    as_folder,
    expand,
    is_system,
    operands,
    possible_files,
    split,
    tidy,
)
from goldframe.build.cache import Cache, Recipe
from goldframe.build.compiler import ZIG_MODES, Compiler, is_zig, surroundings
from goldframe.build.inputs import Inputs, Snapshot
from goldframe.build.languages import Language, language_of
from goldframe.build.plan import Plan, write_input
from goldframe.model.digests import digest_of, own_version
from goldframe.model.files import WORK_FOLDER

_SAMPLE = f"{WORK_FOLDER}/build/sample"
_SEARCH_LIST = re.compile(r"search starts here:$(.*)^End of search list", re.M | re.S)
_IGNORED = re.compile(r'^ignoring \w+ directory "(.*)"$', re.M)
_SETTINGS = re.compile(r"^(?:Reading specs from|Configuration file:) (.*)", re.M)
_SETTINGS_FOLDER = re.compile(r"^(?:InstalledDir|\w+ configuration file directory): (.*)", re.M)
# zig does so with libraries that an @file names, and lists none of them.
_MERGES_OBJECTS = re.compile(r"^ld\.lld -r ", re.M)
# Those of gcc, zig and clang. A name of gcc's may happen to be all hexadecimal digits, like zig's.
_TEMPORARY = re.compile(r"/cc\w{6}\b|tmp/(?!cc\w{6}\b)[0-9a-f]{8,}|-[0-9a-f]{6}\.\w\b")
# With one of these a tool reads files that it does not list.
_UNLISTED = re.compile(
    r"-(MMD|fplugin=.*|fpass-plugin=.*|load|wrapper|remap|ivfsoverlay.*|include-pch|fmodules.*"
    r"|fprofile-(\w+-)?use.*|fauto-profile.*|fbranch-probabilities)|.*\.hmap",
    re.S,
)
_LINKERS_OWN_FOLDERS = ("/usr/local/lib64", "/usr/local/lib")


class Toolchain(NamedTuple):
    identity: str
    words: list[str]  # of the flags, and of the commands that the driver runs
    files: list[str]  # the programs, and what they read besides sources, headers and libraries
    folders: list[str]  # where headers, or libraries, are looked for; some may not exist
    tells_all: bool  # False if a program of it may read what nobody lists
    gcc: bool
    gnu_assembler: bool
    optimises_at_link: bool


class Question(NamedTuple):
    compiler: Compiler
    flags: tuple[str, ...]
    linking: bool = False
    cxx: bool = False  # it has other programs, and other folders of headers

    @property
    def sample(self) -> str:
        return f"{_SAMPLE}.cpp" if self.cxx else f"{_SAMPLE}.c"


def question_for(plan: Plan, source: str, *more_flags: str) -> Question:
    flags = (*plan.flags_for(source), *more_flags)
    return Question(plan.compiler_for(source), flags, cxx=language_of(source) is Language.CXX)


def ask(cache: Cache, questions: Sequence[Question]) -> list[Toolchain]:
    distinct = list(dict.fromkeys(questions))
    for sample in {question.sample for question in distinct}:
        write_input(cache.root / sample, "typedef int gf_sample;\n")
    outputs = cache.get([_recipe(cache, question) for question in distinct])
    answers = [Toolchain(*json.loads(output.read_bytes())) for output in outputs]
    return [answers[distinct.index(question)] for question in questions]


def _recipe(cache: Cache, question: Question) -> Recipe:
    def make(output: Path) -> Inputs:
        toolchain, inputs = _DriverQuery(question, cache.look_again(), output).result()
        output.write_text(json.dumps(toolchain), encoding="ascii")
        return inputs

    key = digest_of(own_version(), question.compiler.identity, surroundings(), repr(question[1:]))
    return Recipe(key, ".tools", make)


class _DriverQuery:
    def __init__(self, question: Question, snapshot: Snapshot, scratch: Path) -> None:
        compiler = question.compiler
        self._compiler, self._snapshot, self._linking = compiler, snapshot, question.linking
        self._answered = True
        flags, zig = question.flags, is_zig(compiler.command)
        # Without -MD, zig would answer from a cache of its own, and print nothing.
        own = ["-w", "-pipe", "-MD", "-MF", str(scratch), "-c", question.sample]
        job = [*(["-shared", os.devnull] if self._linking else own), "-o", str(scratch)]
        self._verbose = "" if self._linking else self._ask(*flags, *job, "-v")
        self._dry_run = self._verbose if zig else self._ask(*flags, *job, "-###")
        self._search_dirs = "" if zig else self._ask(*flags, "-print-search-dirs")
        said = self._dry_run.replace(scratch.stem, "output")  # the name differs for each question
        self._commands = [split(line) for line in re.findall(r'^ ("?[^\s(].*-o\b.*)', said, re.M)]
        self._settings = list(map(tidy, _SETTINGS.findall(said)))
        configuration = [
            f"@{name}" for name in re.findall(r"^Configuration file: (.*)", said, re.M)
        ]
        self._given, self._responses = expand(
            [*compiler.command[1:], *flags, *configuration], snapshot
        )
        handed_on = (word for command in self._commands for word in command[1:])
        self._handed_on, _ = expand(handed_on, snapshot)

    def result(self) -> tuple[Toolchain, Inputs]:
        """The inputs are the answer's own. They take in programs that may yet be installed."""
        snapshot, words = self._snapshot, [*self._given, *self._handed_on]
        launchers = self._launchers()
        programs = list(dict.fromkeys([*launchers, *self._programs()]))
        sought = [*programs, *self._responses, *self._settings, *self._default_settings()]
        named = [] if self._linking else filter(snapshot.is_file, possible_files(self._handed_on))
        sought += [name for name in named if WORK_FOLDER not in name.split("/")]
        files = sorted(set(filter(snapshot.is_file, sought)))
        folders = self._library_folders(words) if self._linking else self._header_folders(words)
        wrappers = [name for name in launchers if not self._is_driver(name)]
        wrappers += [name for name in programs if self._is_script(name)]
        tells_all = (
            self._answered
            and all(is_system(name, snapshot) for name in wrappers)
            and not any(map(_UNLISTED.fullmatch, words))
            and not any(b"getenv" in snapshot.text(name) for name in self._settings)
            and (self._linking or bool(_SEARCH_LIST.search(self._verbose)))
            and not _MERGES_OBJECTS.search(self._verbose)
        )
        commands = _TEMPORARY.sub("", repr(self._commands)).replace(str(self._compiler.root), "")
        order = _SEARCH_LIST.findall(self._verbose)
        toolchain = Toolchain(
            digest_of(self._compiler.identity, commands, *order, *files, *folders),
            words,
            files,
            folders,
            tells_all,
            gcc="\nCOLLECT_GCC=" in f"\n{self._dry_run}",
            gnu_assembler="GNU assembler version" in self._verbose,
            optimises_at_link=any(word.startswith("-flto") for word in words),
        )
        if not self._linking:  # of two names for one folder, the driver drops one
            own = (name for name in folders if name and WORK_FOLDER not in name.split("/"))
            sought += [name for name in own if not is_system(name, snapshot)]
        # A system's wrapper is trusted to do no more than add flags, but is asked which each time.
        return toolchain, Inputs(sorted(set(sought)), complete=tells_all and not wrappers)

    def _ask(self, *arguments: str) -> str:
        """If it refuses, so will the real run, and with a better message."""
        succeeded, said = self._compiler.ask(arguments)
        self._answered &= succeeded
        return said

    def _launchers(self) -> list[str]:
        """The programs in CC: the driver, and any that it is started through."""
        words = takewhile(lambda word: not word.startswith("-"), self._compiler.command)
        if is_zig(self._compiler.command):
            words = takewhile(lambda word: word not in ZIG_MODES, words)
        found = (word if self._snapshot.is_file(word) else shutil.which(word) for word in words)
        return [tidy(name) for name in found if name]

    def _is_driver(self, name: str) -> bool:
        path = Path(self._snapshot.path(name))
        real, command = path.resolve(), self._compiler.command
        if real.name == "ccache":  # it is turned off
            return True
        if is_zig(command):
            return path.name == "zig" or command[1:3] == ("-m", "ziglang")
        gcc = re.findall(r"^COLLECT_GCC=(.*)", self._dry_run, re.M)
        clang = re.findall(r"^InstalledDir: (.*)", self._dry_run, re.M)
        return any(real == Path(shutil.which(driver) or driver).resolve() for driver in gcc) or any(
            Path(folder) in (path.parent, real.parent) and "clang" in real.name for folder in clang
        )

    def _is_script(self, name: str) -> bool:
        if not (self._snapshot.is_file(name) and os.access(self._snapshot.path(name), os.R_OK)):
            return False
        with Path(self._snapshot.path(name)).open("rb") as file:
            return file.read(2) == b"#!"

    def _programs(self) -> Iterator[str]:
        """Each place where the driver looks for a program, up to the one that has it."""
        run = [command[0] for command in self._commands]
        run += re.findall(r"^COLLECT_(?:GCC|LTO_WRAPPER)=(.*)", self._dry_run, re.M)
        yield from (tidy(name) for name in run if "/" in name)
        if is_zig(self._compiler.command):
            return
        names = {Path(name).name for name in run}
        if self._linking:
            chosen = operands(self._given, "-fuse-ld", "--ld-path")
            names |= {"ld", *(name for each in chosen for name in (each, f"ld.{each}"))}
        prefixes = [*operands(self._given, "-B"), *map(as_folder, self._listed("programs"))]
        path = list(map(as_folder, os.get_exec_path()))
        for name in names:
            for place in dict.fromkeys(tidy(prefix + name) for prefix in (*prefixes, *path)):
                yield place
                if self._snapshot.is_file(place) and os.access(self._snapshot.path(place), os.X_OK):
                    break

    def _default_settings(self) -> Iterator[str]:
        """The files that the driver would read unasked."""
        if "COLLECT_GCC=" in self._dry_run:
            yield from (as_folder(folder) + "specs" for folder in self._listed("libraries"))
        for target in re.findall(r"^Device: (.*)", self._dry_run, re.M):
            for folder in map(as_folder, _SETTINGS_FOLDER.findall(self._dry_run)):
                yield from (f"{folder}{name}.cfg" for name in ("clang", target, f"{target}-clang"))

    def _listed(self, title: str) -> list[str]:
        lines = re.findall(rf"^{title}: =?(.*)", self._search_dirs, re.M)
        return [folder for line in lines for folder in line.split(":")]

    def _header_folders(self, words: list[str]) -> list[str]:
        """The root is among them, since -include and the assembler look there first."""
        lists = "".join(_SEARCH_LIST.findall(self._verbose))
        listed = re.findall(r"^ (.*?)(?: \(framework directory\))?$", lists, re.M)
        more = [*operands(words, "-I", "--embed-dir")]  # the assembler's, and #embed's
        prefixes = [*operands(self._given, "-B"), *os.environ.get("COMPILER_PATH", "").split(":")]
        more += [f"{prefix}/include" for prefix in prefixes if prefix]  # gcc adds those that exist
        return sorted(set(map(as_folder, ("", *listed, *_IGNORED.findall(self._verbose), *more))))

    def _library_folders(self, words: list[str]) -> list[str]:
        """The driver lists the system's few folders under many names."""
        given = [*operands(words, "-L", "--library-path", "-rpath-link", "-rpath", "--rpath")]
        given += [os.environ.get(name, "") for name in ("LIBRARY_PATH", "LD_LIBRARY_PATH")]
        named = [*given, *(folder for each in given for folder in each.split(":"))]
        folders = {"", *named, *self._listed("libraries"), *_LINKERS_OWN_FOLDERS}
        system = {folder for folder in folders if is_system(folder, self._snapshot)}
        real = {os.path.realpath(f) for f in system if f in named or Path(f).is_dir()}
        return sorted(set(map(as_folder, (folders - system) | real)))
