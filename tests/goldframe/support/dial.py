"""The smallest app that there can be: it shows one number, which its build decides."""

import os
import re
import subprocess
import sys

from tests.goldframe.support.kettle import Kettle

COMMANDS = {"gcc": "gcc", "clang": "clang", "zig": f"{sys.executable} -m ziglang cc"}
SOURCE = "src/dial.c"
CONFIG = """[screen]
width = 8
height = 8
layout = "pages"
[c]
sources = ["src/*.[cS]"]
headers = ["src/dial.h"]
flags = [{flags}]
"""
SCENE = """from goldframe import scene
@scene
def shown(app):
    raise ValueError(f"shows {app.lib.value()}")
"""


class Dial(Kettle):
    @classmethod
    def new(cls, folder):
        (folder / "empty").mkdir()
        dial = cls(folder / "dial", folder / "empty")
        dial.flags()
        dial.write("src/dial.h", "int value(void);\n")
        dial.write("scenes/dial.py", SCENE)
        dial.returns("VALUE", '#include "value.h"')
        return dial

    def shows(self):
        """The number. If the build fails, what goldframe says."""
        ran = self.run("check", "--json")
        shown = re.search(r"shows (\d+)", ran.out)
        return int(shown[1]) if shown else ran.err or ran.out

    def flags(self, *flags):
        self.write("goldframe.toml", CONFIG.format(flags=", ".join(f"'{f}'" for f in flags)))

    def returns(self, expression, before=""):
        self.write(SOURCE, f"{before}\nint value(void) {{ return {expression}; }}\n")

    def calls_library(self, *flags):
        self.returns("linked()", "int linked(void);")
        self.flags(*flags)

    def write(self, name, text):
        """Every file has one and the same time, as after unpacking a reproducible archive."""
        super().write(name, text)
        os.utime(self / name, (1e9, 1e9))

    def define(self, name, value):
        self.write(name, f"#define VALUE {value}\n")

    def link(self, name, target):
        (self / name).parent.mkdir(parents=True, exist_ok=True)
        (self / name).unlink(missing_ok=True)
        (self / name).symlink_to(target)

    def script(self, name, text):
        self.write(name, f"#!/bin/sh\n{text}\n")
        (self / name).chmod(0o755)

    def tool(self, *command, text=None):
        subprocess.run(command, cwd=self.root, input=text, text=True, check=True)

    def library(self, name, value, *flags, function="linked"):
        """An object, an archive or a shared library, by its name."""
        (self / name).parent.mkdir(parents=True, exist_ok=True)
        (self / name).unlink(missing_ok=True)
        text = f"int inner(void); int {function}(void) {{ return {value}; }}"
        output = "member.o" if name.endswith(".a") else name
        kind = "-c" if output.endswith(".o") else "-shared"
        self.tool("gcc", "-fPIC", kind, "-xc", "-", *flags, "-o", output, text=text)
        if name.endswith(".a"):
            self.tool("ar", "rcs", name, output)
