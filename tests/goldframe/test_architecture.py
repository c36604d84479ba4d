import ast
import re
from pathlib import Path

import goldframe
from tests.goldframe.support.kettle import FRAMES

PACKAGE = Path(goldframe.__file__).parent
ROOT = Path(__file__).parents[2]


def imports_inside_functions(path):
    functions = (
        n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.FunctionDef)
    )
    inner = {node for function in functions for node in ast.walk(function)}
    return [node for node in inner if isinstance(node, ast.Import | ast.ImportFrom)]


def test_few_imports_hide_inside_functions_and_few_modules_lie_loose():
    assert 0 < sum(len(imports_inside_functions(path)) for path in PACKAGE.rglob("*.py")) <= 20
    assert len(list(PACKAGE.glob("*.py"))) <= 5


def test_public_names_are_those_in_the_docs():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    table = page.partition("| Name |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"^\| `(\w+)", table, re.M)) == goldframe.__all__
    assert all(getattr(goldframe, name) for name in goldframe.__all__)


def test_green_check_loads_no_large_library(kettle):
    ran = kettle.spawn("goldframe", "check", PYTHONPROFILEIMPORTTIME="1")
    assert (ran.status, ran.out) == (0, f"ok  {FRAMES} frames in en, de\n")
    loaded = ran.err
    assert "click" in loaded
    assert not re.findall(
        r"\| +(PIL|jinja2|rich|pytest|pycparser|freetype|watchfiles|numpy)\b", loaded
    )
    assert not re.findall(r"goldframe\.web\.(preview|server|bundle)", loaded)


def test_links_in_the_docs_lead_somewhere():
    broken = []
    for page in (ROOT / "README.md", *ROOT.glob("docs/**/*.md")):
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            path = page.parent / target if target else page
            heading = rf"(?im)^#+ {anchor.replace('-', '.')}$"
            text = (
                path.read_text("utf-8").replace("'", "").replace('"', "")
                if anchor and path.exists()
                else ""
            )
            if not path.exists() or (anchor and not re.search(heading, text)):
                broken.append((page.name, target, anchor))
    assert broken == []
