"""Tries files on this PC's compiler, and mends from outside what keeps one from compiling."""

from __future__ import annotations

import os
import re
from collections.abc import Callable, Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path, PurePath
from typing import NamedTuple

from goldframe.adopt.draft import GLUE, Draft, render
from goldframe.adopt.project import nearest_first
from goldframe.adopt.vendor import VendorHeader, known_line, known_names
from goldframe.build.compiler import as_argument, find_compiler, find_cxx_compiler
from goldframe.build.elf import GLOBAL, called_in, sections_of, symbols_in
from goldframe.build.languages import Language, language_of, suited_to
from goldframe.model.digests import digest_of
from goldframe.model.files import work_folder
from goldframe.probe import FOLDER as PROBE

VENDOR = "vendor.h"
# Newer compilers refuse what these allow, and code for 32 bits is full of it.
_LENIENT = [
    "-Wno-implicit-function-declaration",
    "-Wno-int-conversion",
    "-Wno-incompatible-pointer-types",
    "-w",
]
_MOST_ROUNDS = 40
_VALUE_BASE = 1 << 40  # so that the assembler is given a number even for 0


def _any_of(*messages: str) -> re.Pattern[str]:
    """gcc's and clang's words for one fault. NAME is the name that is at fault."""
    return re.compile("|".join(messages).replace("NAME", r"'(?:\w+ )*(\w+)(?:\([^']*)?'"))


_NO_HEADER = _any_of(r"error: (.*): No such file or directory", r"error: '(.*)' file not found")
_NO_TYPE = _any_of("unknown type name NAME", "NAME (?:does not name a type|has not been declared)")
_NO_NAME = _any_of(
    "NAME (?:undeclared|was not declared in this scope)",
    "expected .* before '([A-Z][A-Z\\d_]+)'",
    "(?:undeclared|implicit declaration of|implicitly declaring library) \\w+ NAME",
)
_DECLARED_TWICE = _any_of(
    "error: (?:conflicting (?:types for|declaration(?: of C function)?)|redefinition of) NAME",
    "error: NAME redeclared",
    "error: typedef redefinition.*\n.*typedef.* (\\w+);",
)
_ASSEMBLY = _any_of(
    r"Assembler messages|<inline asm>|invalid instruction mnemonic|unknown register name",
    r"(?:constraint|operand).* in (?:inline )?'?asm|invalid 'asm'|invalid register name",
)
_NEEDED_FLAGS = {
    "-fpermissive": "[-fpermissive]",
    "-fms-extensions": "cast from pointer to smaller type",
    "-Wno-narrowing": "narrowing]",
    "-Wno-register": "'register' storage class",
}


class Compiled(NamedTuple):
    defined: frozenset[str]
    exclusive: frozenset[str]  # the functions that no other file may define too
    undefined: frozenset[str]
    called: frozenset[str]


class Compiling:
    def __init__(self, draft: Draft, headers: Sequence[str], say: Callable[[str], None]) -> None:
        self._draft, self._project, self._headers = draft, draft.project, headers
        self._say, self._has_cxx = say, False
        self._compiler = find_compiler(draft.project.root)
        self._folder = work_folder(draft.project.root) / "adopt"
        self._folder.mkdir(parents=True, exist_ok=True)
        self.vendor = VendorHeader()
        self.compiled: dict[str, Compiled] = {}
        self.errors: dict[str, str] = {}
        self.missing_headers: list[str] = []

    def attempt(self, files: Iterable[str]) -> None:
        """Afterwards each is in `compiled` or in `errors`."""
        pending = [
            f for f in dict.fromkeys(files) if f not in self.compiled and f not in self.errors
        ]
        self._has_cxx |= Language.CXX in map(language_of, pending)
        # Files mostly lack the same things, so later ones gain from the mending of earlier ones.
        size = os.cpu_count() or 1
        for start in range(0, len(pending), size):
            self._say(f"trying {', '.join(pending[start : start + size])}")
            self._attempt_together(pending[start : start + size])

    def _attempt_together(self, pending: list[str]) -> None:
        for _ in range(_MOST_ROUNDS):
            with ThreadPoolExecutor() as pool:
                answers = list(zip(pending, pool.map(self._compile, pending), strict=True))
            before, vendor_knew = self._state(), set(self.vendor.known)
            for file, said in answers:
                listed = [file, *re.findall(r"^\.+ (?!/)(.*)", said, re.M)]  # by -H
                self._mend(said, listed, has_failed=file in self.errors)
            self._write_vendor()
            is_unsure = vendor_knew != self.vendor.known  # it may have called a macro as a function
            pending = [file for file in pending if is_unsure or file not in self.compiled]
            if self._state() == before or not pending:
                return

    def accepts_glue(self, name: str, text: str) -> bool:
        """Whether it would compile as that file of GLUE."""
        text = text.replace('#include "../', f'#include "{self._project.root}/')
        probe = ["-DGOLDFRAME_HOOKS", f"-I{PROBE}", "-include", "gf_probe.h"]
        return self._ask(name, *probe, "-c", self._scratch(name, text))[0]

    def mend_build(self, said: str, files: Sequence[str]) -> bool:
        """Whether anything has changed that may keep these C++ files from failing so."""
        before, self._has_cxx = self._state(), True
        said = re.sub("[‘’]", "'", said)  # as gcc quotes in a UTF-8 locale
        self._mend(
            said, [*files, *(f"{GLUE}/{name}" for name in self._draft.glue)], has_failed=False
        )
        self._write_vendor()
        return self._state() != before

    def skip_assembly(self, said: str) -> bool:
        """If that is what a build failed on, and is not done yet."""
        if self.vendor.has_assembly or not _ASSEMBLY.search(said):
            return False
        self.vendor.has_assembly = True
        self._write_vendor()
        return True

    def describe(self) -> None:
        """Adds to the draft what the user should know of the mending."""
        guessed, place = self._draft.guessed, f"{GLUE}/{VENDOR}"
        if self.missing_headers:
            headers = ", ".join(self.missing_headers)
            guessed["vendor"] = f"in {place}, what the firmware needs of the missing {headers}"
        if self.vendor.has_assembly:
            guessed["assembly"] = f"that no picture depends on the device's assembly ({place})"

    def macros(self, file: str) -> dict[str, str]:
        said = self._ask(file, "-w", "-dM", "-E", as_argument(file), output="-")[1]
        return dict(re.findall(r"^#define (\w+) (.+)", said, re.M))

    def values(self, file: str, expressions: Sequence[str]) -> list[int | None]:
        """As the compiler has them at the end of the file. None is not a constant."""
        lines = [
            f"extern const long long gf_{at}_; const long long gf_{at}_ ="
            f" (long long)({expression}) + {_VALUE_BASE};\n"
            for at, expression in enumerate(expressions)
        ]
        is_cxx = language_of(file) is Language.CXX
        name = self._scratch("values.cpp" if is_cxx else "values.c", "".join(lines))
        options = ["-w", *["-fno-access-control"] * is_cxx, "-include", as_argument(file), "-S"]
        succeeded, said = self._ask(name, *options, name, output="-")
        if not succeeded and len(expressions) > 1:
            return [value for each in expressions for value in self.values(file, [each])]
        found = dict(re.findall(r"^gf_(\d+)_:\s+\.(?:quad|xword)\s+(\d+)", said, re.M))
        numbers = (found.get(str(at)) for at in range(len(expressions)))
        return [int(number) - _VALUE_BASE if number else None for number in numbers]

    def _scratch(self, name: str, text: str) -> str:
        (self._folder / name).write_text(text, "utf-8", "surrogateescape")
        return str(self._folder / name)

    def _ask(self, file: str, *arguments: str, output: str = os.devnull) -> tuple[bool, str]:
        build, language = self._draft.build, language_of(file)
        compiler = find_cxx_compiler(self._compiler) if language is Language.CXX else self._compiler
        flags = [
            *("-fPIC", "-DGOLDFRAME"),
            *(f"-I{folder}" for folder in build.include),
            *(f"-D{define}" for define in build.defines.values()),
            *suited_to(language, (flag for flag in build.flags if flag not in _LENIENT)),
            *suited_to(language, (flag.replace("no-", "no-error=") for flag in _LENIENT[:-1])),
        ]
        return compiler.ask([*flags, *arguments, "-o", output])

    def _compile(self, file: str) -> str:
        output = self._folder / f"{digest_of(file)}.o"
        succeeded, said = self._ask(file, "-H", "-c", as_argument(file), output=str(output))
        self.compiled.pop(file, None)
        self.errors.pop(file, None)
        if succeeded:
            self.compiled[file] = _symbols_of(output)
            output.unlink()
        else:
            self.errors[file] = first_error(said) or said.strip()
        return said

    def _state(self) -> object:
        draft = self._draft
        flags = [each for each in draft.build.flags if each not in _LENIENT]
        return dict(draft.glue), list(draft.build.include), flags

    def _mend(self, said: str, listed: Sequence[str], has_failed: bool) -> None:
        """`listed` are a source and its headers."""
        if missing := _names(_NO_HEADER, said):
            self._supply(missing[0], listed[0])
            return
        project, vendor, flags = self._project, self.vendor, self._draft.build.flags
        texts = {name: project.text(name) for name in listed if not name.startswith(GLUE)}
        types = _names(_NO_TYPE, said)
        unknown = [*types, *_names(_NO_NAME, said)]
        known = set(vendor.known)
        vendor.known |= set(filter(known_line, unknown))
        if "warning: " in said or self.missing_headers:
            flags += (each for each in _LENIENT if each not in flags)
        if has_failed:
            code = "\n".join(texts.values())
            vendor.known |= known_names(code) - set(re.findall(r"#\s*define\s+(\w+)", code))
            vendor.has_assembly |= bool(_ASSEMBLY.search(said))
            vendor.refused |= set(_names(_DECLARED_TWICE, said))
            flags += [f for f, sign in _NEEDED_FLAGS.items() if sign in said and f not in flags]
        # With all its headers at hand, a name is missing for some other reason than ours.
        # And a word such as PROGMEM hides whatever is declared beside it, until it is defined.
        if vendor.known == known and any(name.startswith(f"{GLUE}/include/") for name in listed):
            vendor.learn(unknown, types, texts)

    def _supply(self, header: str, file: str) -> None:
        """The project's own, if it has one by that name, and otherwise an empty one."""
        draft, spelt = self._draft, os.path.normpath(header.replace("\\", "/"))
        name, ups = re.sub(r"^(\.\./)+", "", spelt), spelt.count("../")
        alike = (each for each in self._headers if f"/{each}".lower().endswith(f"/{name.lower()}"))
        real = next(iter(nearest_first(alike, file)), None)
        if real and f"/{real}".endswith(f"/{header}"):
            draft.build.add_include(self._project, Path(real.removesuffix(header)))
        elif not PurePath(header).is_absolute() and header not in self.missing_headers:
            name = header if "\\" in header else name
            way = real and "../" * (2 + name.count("/")) + real
            draft.glue[f"include/{name}"] = render("missing.h", real=way)
            self.missing_headers += [header] * (not real)
            if ups:  # from as deep a folder, the name leads to the same place
                draft.glue[f"include{'/up' * ups}/.keep"] = ""
            draft.write()
            draft.build.add_include(self._project, Path(f"{GLUE}/include{'/up' * ups}"))

    def _write_vendor(self) -> None:
        draft, flags = self._draft, self._draft.build.flags
        if self.vendor or self.missing_headers:
            if VENDOR not in draft.glue:
                flags[:0] = ["-include", f"{GLUE}/{VENDOR}"]
            draft.glue[VENDOR] = self.vendor.text(self._has_cxx)
            draft.write()


def first_error(said: str) -> str | None:
    error = re.search(r"^(?:(\S[^:\n]*:\d+):.*?)?\b[Ee]rror: (.*)", said, re.M)
    return ": ".join(filter(None, error.groups())) if error else None


def _names(message: re.Pattern[str], said: str) -> list[str]:
    return [found[found.lastindex] for found in message.finditer(said) if found.lastindex]


def _symbols_of(path: Path) -> Compiled:
    data = path.read_bytes()
    symbols = {
        os.fsdecode(each.name): each
        for each in symbols_in(sections_of(data), b".symtab")
        if each.binding
    }
    defined = frozenset(name for name, each in symbols.items() if each.defined)
    exclusive = (n for n in defined if symbols[n].binding == GLOBAL and symbols[n].is_function)
    undefined = frozenset(symbols.keys() - defined)
    return Compiled(defined, frozenset(exclusive), undefined, undefined & called_in(data))
