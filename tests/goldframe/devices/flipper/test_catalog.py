"""A Flipper app with translation files, from which its own command builds the .fap."""

import json
import shlex
import sys
from pathlib import Path

import pytest

import miniature

pytestmark = pytest.mark.slow

LONG = "Ein sehr langes Wort, das auf keinen Bildschirm passt"
BUILD = """import json, sys
from pathlib import Path
sys.path.append({tools!r})
from miniature.build import build_app
en, de = (json.loads(Path(f"{{lang}}.json").read_bytes())["title"] for lang in ("en", "de"))
Path("texts.h").write_text(f'#define TITLE (is_tall ? "{{de}}" : "{{en}}")\\n')
build_app(Path.cwd(), Path("objects").absolute())
"""


@pytest.fixture
def app(flipper_sdk, tmp_path):
    app = flipper_sdk.project("turning", tmp_path, '[catalog]\nfiles = "*.json"\n')
    app.write("en.json", json.dumps({"title": "Wide"}))
    app.write("de.json", json.dumps({"title": "Tall"}))
    app.write("../de.json", json.dumps({"title": LONG}, indent=1))
    app.add_scenes("side", '@scene\ndef any(app): app.press(*["ok"] * (app.lang == "de"))')
    return app


def test_sent_file_is_built_in_a_copy_and_measured(app):
    app.write("build.py", BUILD.format(tools=str(Path(miniature.__file__).parents[1])))
    app.edit("turning.c", "#include", '#include "texts.h"\n#include')
    line = app.edit("turning.c", 'is_tall ? "Tall" : "Wide"', "TITLE")
    app.append("goldframe.toml", f'command = "{shlex.quote(sys.executable)} build.py"\n')
    assert app.findings("fit") == []
    before = app.snapshot()
    finding = app.only("overflow", "fit", "--po", "../de.json")
    assert (finding["file"], finding["line"], finding["text"]) == ("../de.json", 2, LONG)
    assert f"turning.c:{line}" in str(finding)
    assert app.changes_since(before) == set()


def test_sent_file_is_refused_where_nothing_would_build_it_in(app):
    assert "only if catalog.command builds it" in app.refusal("fit", "--po", "../de.json")
