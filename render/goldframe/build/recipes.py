"""The runs of the compiler that make up a build."""

from __future__ import annotations

import shutil
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from goldframe.build import journal
from goldframe.build.cache import Cache, Recipe
from goldframe.build.compiler import Compiler, as_argument
from goldframe.build.cxx_runtime import STATIC_RUNTIME
from goldframe.build.inputs import Inputs
from goldframe.build.link_inputs import link_inputs
from goldframe.build.linker import link
from goldframe.build.source_inputs import likely_inputs, prerequisites, source_inputs
from goldframe.build.support import compile_support
from goldframe.build.toolchain import Question, Toolchain, ask
from goldframe.build.undefined import Stubs
from goldframe.model.digests import digest_of, own_version
from goldframe.model.errors import CannotRun


class Preprocessing(NamedTuple):
    """A preprocessed source, and all that it takes to ask the compiler more about it."""

    text: str
    compiler: Compiler
    flags: list[str]
    folder: Path  # for scratch files


UsePreprocessed = Callable[[Preprocessing, Path], None]


class Recipes:
    """Those that share a set of flags."""

    def __init__(self, cache: Cache, question: Question, toolchain: Toolchain) -> None:
        self._cache, self._compiler = cache, question.compiler
        self._flags, self._toolchain = list(question.flags), toolchain
        self._cxx = question.cxx
        self._key = digest_of(own_version(), toolchain.identity, str(self._cxx), *question.flags)

    def compile(self, source: str, warnings: dict[str, str] | None = None) -> Recipe:
        """If the source is compiled, what the compiler says of it goes into `warnings`."""
        toolchain = self._toolchain
        ask_assembler = toolchain.gnu_assembler and not toolchain.optimises_at_link

        def make(output: Path) -> Inputs:
            own = ["-pipe", "-c", as_argument(source), "-o", str(output)]
            own += [f"-frandom-seed={output.stem}"] * toolchain.gcc  # or -flto's objects all differ
            with _scratch(output, ".d") as listed, _scratch(output, ".as") as assembled:
                own += ["-Xassembler", f"--MD={assembled}"] * ask_assembler
                with self._noting_failure(source):
                    printed = self._compiler.call((*self._flags, *self._listing(listed), *own))
                if not output.exists():
                    cause = "is no source that the compiler knows, such as a .c, .cpp or .S file"
                    raise CannotRun.at(source, None, cause)
                if warnings is not None:
                    warnings[source] = printed.warnings
                return self._inputs(source, listed.read_bytes(), assembled.read_bytes())

        return Recipe(digest_of(self._key, source), ".o", make)

    def library(self, source: str) -> Recipe:
        """Of one source of our own, which is not worth the time that optimising it fully takes."""

        def make(output: Path) -> Inputs:
            own = ["-O1", "-pipe", "-shared", source, "-o", str(output)]
            with _scratch(output, ".d") as listed, self._noting_failure(source):
                self._compiler.call((*self._flags, *self._listing(listed), *own))
                return self._inputs(source, listed.read_bytes(), b"")

        return Recipe(digest_of(self._key, source), ".so", make)

    def support_library(self, name: str) -> Recipe:
        def make(output: Path) -> Inputs:
            compile_support(self._compiler, name, output, "-shared")
            return Inputs()

        return Recipe(digest_of(own_version(), self._compiler.identity, name), ".so", make)

    def preprocess(self, source: str, key: str, suffix: str, use: UsePreprocessed) -> Recipe:
        """What `use` makes of the source. `key` stands for all else that it reads."""
        flags = [*self._flags, "-w", "-iquote", "."]

        def make(output: Path) -> Inputs:
            with (
                _scratch(output, ".d") as listed,
                _scratch_folder(self._cache.folder.with_name("questions")) as folder,
                self._noting_failure(source),
            ):
                text = self._compiler.run(*flags, *self._listing(listed), "-E", "-dD", source)
                # Without a list to write, zig would answer from a cache of its own.
                asking = [*flags, *self._listing(folder / "question.d")]
                use(Preprocessing(text, self._compiler, asking, folder), output)
                return self._inputs(source, listed.read_bytes(), b"")

        return Recipe(digest_of(self._key, key), suffix, make)

    def link(self, objects: list[Path], declarations: Path, stubs: Stubs) -> Recipe:
        cache, toolchain = self._cache, self._toolchain

        def make(output: Path) -> Inputs:
            with _scratch(output, ".d") as listed:
                try:
                    link(
                        self._compiler,
                        objects,
                        declarations,
                        self._flags,
                        output,
                        listed,
                        self._cxx,
                        stubs,
                    )
                except CannotRun as error:
                    if journal.is_kept():
                        journal.note([link_inputs(toolchain, b"", cache.look_again(), str(error))])
                    raise
                inputs = link_inputs(toolchain, listed.read_bytes(), cache.look_again())
            if self._cxx:  # which library is linked depends on whether this is installed
                archives = (folder + STATIC_RUNTIME for folder in toolchain.folders)
                inputs = inputs._replace(files=[*inputs.files, *archives])
            # With -flto the assembler runs only now.
            unsure = toolchain.optimises_at_link and not cache.knows_all_inputs
            return inputs._replace(complete=inputs.complete and not unsure)

        names = (path.name if path.parent == cache.folder else str(path) for path in objects)
        return Recipe(digest_of(self._key, declarations.name, repr(stubs), *names), ".so", make)

    def _listing(self, makefile: Path) -> list[str]:
        """Left to itself, gcc lists a system header by where its symbolic links lead today."""
        as_found = ["-fno-canonical-system-headers"] * self._toolchain.gcc
        return ["-MD", "-MT", "output", "-MF", str(makefile), *as_found]

    def _inputs(self, source: str, listed: bytes, assembled: bytes) -> Inputs:
        snapshot, read = self._cache.look_again(), prerequisites(listed)
        # The assembler lists the name that the compiler gives it for debuggers, too.
        more = [name for name in prerequisites(assembled) if name != Path(source).name]
        trusted = more if assembled and all(map(snapshot.is_file, more)) else None
        inputs = source_inputs(
            self._toolchain, [*dict.fromkeys([source, *read])], trusted, snapshot
        )
        if read or source.endswith(".s"):  # which is not preprocessed
            return inputs
        return likely_inputs(self._toolchain, inputs, snapshot)

    @contextmanager
    def _noting_failure(self, source: str) -> Iterator[None]:
        try:
            yield
        except CannotRun as error:
            if journal.is_kept():
                snapshot = self._cache.look_again()
                journal.note(
                    [likely_inputs(self._toolchain, Inputs([source]), snapshot, str(error))]
                )
            raise


def recipes_for(cache: Cache, questions: Sequence[Question]) -> list[Recipes]:
    answers = dict(zip(questions, ask(cache, questions), strict=True))
    made = {question: Recipes(cache, question, answer) for question, answer in answers.items()}
    return [made[question] for question in questions]


@contextmanager
def _scratch(output: Path, suffix: str) -> Iterator[Path]:
    path = output.with_suffix(suffix)
    path.write_bytes(b"")
    try:
        yield path
    finally:
        path.unlink(missing_ok=True)


@contextmanager
def _scratch_folder(path: Path) -> Iterator[Path]:
    """Its name gets into objects, so a random one would make two builds of one source differ."""
    path.mkdir(exist_ok=True)
    try:
        yield path
    finally:
        shutil.rmtree(path, ignore_errors=True)
