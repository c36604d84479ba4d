"""Scratch projects for the preview's tests."""

import shutil
import subprocess
from pathlib import Path

from PIL import Image

from goldframe.cli.examples import write_example
from goldframe.goldens.images import frame_of
from goldframe.strings.po import parse_po
from tests.goldframe.support.kettle import Kettle

ROOT = Path(__file__).parents[3]
KA = "fap/locale/ka.po"
POLISH = "nplurals=3; plural=(n==1 ? 0 : n%10>=2 && n%10<=4 && (n%100<12 || n%100>14) ? 1 : 2);"
HOME_SCENES = """
@scene
def cold(app): app.press("up")

@scene
def coffee(app): app.state.kettle.drink = app.lib.COFFEE

@scene
def empty(app): app.state.kettle.is_empty = True
"""


def copy_jokeri(root):
    """With the build cache, if there is one: it holds wherever the project lies."""
    write_example("jokeri", root)
    if (cache := ROOT / ".goldframe/build").exists():
        drafts = shutil.ignore_patterns("*.tmp", "*.d")
        shutil.copytree(cache, root / ".goldframe/build", ignore=drafts)
    jokeri = Kettle.__new__(Kettle)
    jokeri.root = root
    return jokeri


def make_live(kettle):
    """The help's scene still draws for itself."""
    kettle.make_playable()
    kettle.edit("src/plain.c", "#include <stdlib.h>\n", "")
    kettle.add_scenes("home", HOME_SCENES)
    kettle.add_scenes("menu", "@scene\ndef first(app): app.press('ok')")
    return kettle


def rebuild(suite, *options):
    ran = suite.run("preview", "--out", "page.html", *options)
    assert ran.status == 0, ran.err
    return ran.out


def goldens_of(suite, lang):
    folder = suite / "goldens" / lang
    goldens = {}
    for path in folder.rglob("*.png"):
        with Image.open(path) as image:
            goldens[str(path.relative_to(folder).with_suffix(""))] = frame_of(image).data
    return goldens


def forms_in(data):
    return {entry.key: entry.forms for entry in parse_po(data, "x.po").entries}


def msgfmt_objection(data):
    command = ["msgfmt", "--check", "--output-file=-", "-"]
    done = subprocess.run(command, input=data, capture_output=True)
    return done.stderr.decode() if done.returncode else None
