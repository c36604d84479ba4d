"""A scratch copy of the minimal example, and ways to run goldframe and pytest in it."""

import json
import os
import shutil
import subprocess
import sys
from contextlib import chdir
from pathlib import Path
from typing import NamedTuple

from click.testing import CliRunner
from PIL import Image

from goldframe.cli import main
from tests.goldframe.support import repositories

EXAMPLE = Path(__file__).parents[3] / "examples" / "minimal"
FRAMES = 15
PO = "locale/de.po"
POT = "locale/kettle.pot"
SCREENS = "src/kettle.c"


class Ran(NamedTuple):
    status: int
    out: str
    err: str

    @property
    def json(self):
        return json.loads(self.out)


class Kettle:
    def __init__(self, root, source=EXAMPLE):
        self.root = root
        shutil.copytree(source, root)

    def __truediv__(self, name):
        return self.root / name

    def run(self, *arguments):
        """In this process, which is quicker. The scenes still run in a worker of their own."""
        with chdir(self.root):
            result = CliRunner().invoke(main, arguments, catch_exceptions=False)
        assert "Traceback" not in result.stderr, result.stderr
        return Ran(result.exit_code, result.stdout, result.stderr)

    def start(self, module, *arguments, cwd=".", **variables):
        inherited = {k: v for k, v in os.environ.items() if not k.startswith("PYTEST_")}
        return subprocess.Popen(
            [sys.executable, "-m", module, *arguments],
            cwd=self / cwd,
            env=inherited | variables,
            stdout=subprocess.PIPE,
            stderr=subprocess.PIPE,
            encoding="utf-8",
        )

    def spawn(self, module, *arguments, **options):
        process = self.start(module, *arguments, **options)
        try:
            out, err = process.communicate(timeout=120)
        except subprocess.TimeoutExpired as late:
            process.kill()
            said = b"".join(filter(None, (late.stdout, late.stderr))).decode(errors="replace")
            raise AssertionError(f"{module} did not end. It printed:\n{said}") from None
        return Ran(process.returncode, out, err)

    def pytest(self, *arguments, **options):
        plugins = ("goldframe.plugin", "pytest_regressions.plugin")
        loaded = [word for plugin in plugins for word in ("-p", plugin)]
        options["PYTEST_DISABLE_PLUGIN_AUTOLOAD"] = "1"
        # In the usual place, it would spend minutes deleting the files of an earlier run of tests.
        basetemp = f"--basetemp={self.root.with_name('pytest-files')}"
        return self.spawn("pytest", "-q", "-rf", basetemp, *loaded, *arguments, **options)

    def findings(self, *arguments):
        """Those of `check`, or of the command that is given."""
        ran = self.run(*(arguments or ["check"]), "--json")
        assert ran.status == (1 if ran.json["findings"] else 0), ran.err
        assert ran.json["ok"] == (ran.status == 0)
        return ran.json["findings"]

    def kinds(self, *arguments):
        return {finding["kind"] for finding in self.findings(*arguments)}

    def only(self, kind, *arguments):
        """The one finding of a kind."""
        [finding] = [f for f in self.findings(*arguments) if f["kind"] == kind]
        return finding

    def refusal(self, *arguments):
        ran = self.run(*(arguments or ["check"]))
        assert ran.status == 2, ran.out
        return ran.err

    def write(self, name, text):
        (self / name).parent.mkdir(parents=True, exist_ok=True)
        (self / name).write_text(text, encoding="utf-8")

    def read(self, name):
        return (self / name).read_text(encoding="utf-8")

    def append(self, name, text):
        self.write(name, self.read(name) + text)

    def edit(self, name, old, new):
        """Replaces the first `old`, and returns its line."""
        line = self.line(name, old)
        self.write(name, self.read(name).replace(old, new, 1))
        return line

    def line(self, name, text):
        whole = self.read(name)
        return whole.count("\n", 0, whole.index(text)) + 1

    def translate(self, old, new):
        return self.edit(PO, f' "{old}"', f' "{new}"')

    def add_scenes(self, screen, source):
        self.write(f"scenes/{screen}.py", f"from goldframe import scene\n{source}\n")

    def add_c(self, declaration, body, includes=""):
        self.append("src/kettle.h", f"{declaration};\n")
        self.append(SCREENS, f"{includes}\n{declaration} {{ {body} }}\n")

    def git(self, *arguments):
        return repositories.git(self.root, *arguments)

    def commit(self):
        """The suite is in a subfolder of its repository."""
        repositories.commit(self.root.parent)

    def flip_pixel(self, frame, x, y):
        path = self / f"goldens/{frame}.png"
        with Image.open(path) as image:
            image.putpixel((x, y), 0 if image.getpixel((x, y)) else 255)
            image.save(path)

    def snapshot(self):
        """Every file of the user's, with its contents and its time."""
        files = (path for path in self.root.rglob("*") if path.is_file())
        named = {str(path.relative_to(self.root)): path for path in files}
        return {
            name: (path.read_bytes(), path.stat().st_mtime_ns)
            for name, path in named.items()
            if not name.startswith((".goldframe", ".pytest_cache"))
        }

    def changes_since(self, before):
        now = self.snapshot()
        return {name for name in before | now if before.get(name) != now.get(name)}

    def make_playable(self, on_key=""):
        """Gives the kettle a plain state, with keys and ticks. `on_key` is more C for a key."""
        self.write("src/plain.h", PLAIN_H)
        self.write("src/plain.c", PLAIN_C.replace("ON_KEY", on_key))
        self.append("goldframe.toml", PLAIN_TOML)


PLAIN_H = """#include "kettle.h"
typedef struct { Kettle kettle; uint8_t language, in_menu; } Plain;
void plain_start(Plain* plain, uint8_t language, uint32_t seed);
void plain_key(Plain* plain, uint8_t key);
void plain_tick(Plain* plain);
void plain_render(const Plain* plain, uint8_t* pixels);
"""
PLAIN_C = """#include "plain.h"
#include "oled.h"
#include <stdlib.h>
#include <string.h>
enum { UP, DOWN, OK, BACK };
void plain_start(Plain* plain, uint8_t language, uint32_t seed) {
    *plain = (Plain){{.degrees = 20, .cups = 1}, language, 0};
}
void plain_key(Plain* plain, uint8_t key) {
    if(key == UP && plain->kettle.cups < 12) plain->kettle.cups++;
    if(key == DOWN && plain->kettle.cups > 1) plain->kettle.cups--;
    if(key == OK) plain->in_menu = 1;
    if(key == BACK) plain->in_menu = 0;
    ON_KEY
}
void plain_tick(Plain* plain) { plain->kettle.degrees += plain->kettle.degrees < 100; }
void plain_render(const Plain* plain, uint8_t* pixels) {
    kettle = plain->kettle;
    oled_language = plain->language;
    plain->in_menu ? draw_menu() : draw_home();
    memcpy(pixels, oled_buffer, sizeof oled_buffer);
}
"""
PLAIN_TOML = """
[state]
type = "Plain"
start = "plain_start"
render = "plain_render"
key = "plain_key"
keys = ["up", "down", "ok", "back"]
tick = "plain_tick"
"""
