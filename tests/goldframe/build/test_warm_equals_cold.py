"""After any edits to a small project, a check with the cache shows what a plain, cold build shows.

The edits know nothing of how the cache works, nor of what the compiler will make of them.
"""

import os
import subprocess
from itertools import count
from random import Random

import pytest

from tests.goldframe.support.dial import COMMANDS, Dial
from tests.marks import WIDE

HEADER_FOLDERS = ["inc/a", "inc/b", "../shared"]
LIBRARY_FOLDERS = ["lib/a", "lib/b"]
# A source for each kind of input, so that compiling one again hides no stale object of another.
SOURCES = {
    "included": '#include "value.h"\nint included(void) { return VALUE; }',
    "optional": """#if __has_include(<board/local.h>)
#include <board/local.h>
#else
#define VALUE 0
#endif
int optional(void) { return VALUE; }""",
    "embedded": r"""__asm__(".data\n.hidden blob\n.globl blob\nblob: .incbin \"blob.dat\"\n.text");
extern char blob[];
int embedded(void) { return blob[0]; }""",
    "defined": "int defined_(void) { return OPTION; }",
}
MAIN = '#include <stdio.h>\nlong long value(void);\nint main() { printf("%lld", value()); }'
PARTS = ["included", "optional", "embedded", "defined_", "linked"]


class Project:
    def __init__(self, folder, random, env):
        self.dial, self.random, self.env = Dial.new(folder), random, env
        self.values = (10 + number % 90 for number in count())  # of one length, and never alike
        for name, text in SOURCES.items():
            self.dial.write(f"src/{name}.c", text + "\n")
        total = " + ".join(f"{part}() * {100**n}LL" for n, part in enumerate(PARTS))
        declared = "".join(f"int {part}(void);\n" for part in PARTS)
        self.dial.write("src/dial.h", "long long value(void);\n")
        self.dial.write("src/dial.c", f"{declared}long long value(void) {{ return {total}; }}\n")
        self.dial.define("last/value.h", 1)
        self.dial.library("last/libpart.a", 1)
        self.write_blob()
        self.write_response_file()
        self.choose_flags()

    def edit(self):
        edits = {
            self.write_header: 5,
            self.write_library: 3,
            self.remove_file: 2,
            self.link_header: 1,
            self.write_blob: 1,
            self.write_response_file: 1,
            self.choose_flags: 1,
            self.choose_variable: 1,
        }
        [edit] = self.random.choices(list(edits), list(edits.values()))
        return f"{edit.__name__} {edit() or ''}"

    def _header(self):
        folder = self.random.choice([*HEADER_FOLDERS, "last", "env"])
        return f"{folder}/{self.random.choice(['value.h', 'board/local.h'])}"

    def write_header(self):
        self.dial.define(name := self._header(), next(self.values))
        return name

    def link_header(self):
        value = next(self.values)
        self.dial.define(f"store/{value}.h", value)
        self.dial.link(name := self._header(), self.dial / f"store/{value}.h")
        return name

    def write_library(self):
        name = f"{self.random.choice([*LIBRARY_FOLDERS, 'last'])}/libpart.a"
        self.dial.library(name, next(self.values))
        return name

    def remove_file(self):
        folders = (self.dial / name for name in (*HEADER_FOLDERS, *LIBRARY_FOLDERS, "env"))
        files = sorted(path for folder in folders for path in folder.rglob("*.[ha]"))
        if files:
            (path := self.random.choice(files)).unlink()
            return os.path.relpath(path, self.dial.root)
        return None

    def write_blob(self):
        self.dial.write("blob.dat", chr(next(self.values)))

    def write_response_file(self):
        self.dial.write("options.rsp", f"-DOPTION={next(self.values)}\n")

    def choose_flags(self):
        flags, options = ["@options.rsp"], ["-I", "-isystem", "-iquote"]
        for folder in self.random.sample(HEADER_FOLDERS, len(HEADER_FOLDERS)):
            flags += self.random.choice(options), folder
        flags += [f"-L{name}" for name in self.random.sample(LIBRARY_FOLDERS, len(LIBRARY_FOLDERS))]
        self.flags = [*flags, "-idirafter", "last", "-Llast", "-lpart"]
        self.dial.flags(*self.flags)
        return " ".join(flags)

    def choose_variable(self):
        names = ["CPATH", "C_INCLUDE_PATH"]
        for name in names:
            self.env.delenv(name, raising=False)
        self.env.setenv(name := self.random.choice(names), str(self.dial / "env"))
        return name

    def shows_cold(self):
        """By gcc alone, which has no cache and owes nothing to goldframe."""
        sources, program = sorted((self.dial / "src").glob("*.c")), self.dial / "../cold"
        command = ["gcc", "-xc", "-", "-xnone", *sources, *self.flags, "-o", program]
        self.dial.tool(*command, text=MAIN)
        return int(subprocess.check_output(program))


@pytest.mark.parametrize(
    ("compiler", "seed", "steps"),
    [
        ("gcc", 0, 8),
        *(
            pytest.param(compiler, seed, 12, marks=WIDE)
            for seed, compiler in enumerate(COMMANDS, 1)
        ),
    ],
)
def test_warm_check_equals_a_cold_one(compiler, seed, steps, tmp_path, monkeypatch):
    monkeypatch.setenv("CC", COMMANDS[compiler])
    monkeypatch.setenv("CFLAGS", "-O0")  # optimising the probe is most of a cold build
    project, story = Project(tmp_path, Random(seed), monkeypatch), []
    seen = {project.dial.shows()}
    for _ in range(steps):
        story.append(project.edit())
        warm = project.dial.shows()
        assert warm == project.shows_cold(), story
        seen.add(warm)
    assert len(seen) > 2, "the edits changed too little to tell anything"
