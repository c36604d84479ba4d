import ast
import re
from pathlib import Path

import goldframe

PACKAGE = Path(goldframe.__file__).parent
ROOT = Path(__file__).parents[2]


def parts_in_the_docs():
    page = (ROOT / "docs/architecture.md").read_text(encoding="utf-8")
    table = page.partition("| Part |")[2].partition("\n\n")[0]
    return re.findall(r"`(\w+)(?:/|\.py)`", "".join(re.findall(r"^\|[^|]*", table, re.M)))


def imports_of(path):
    for node in ast.walk(ast.parse(path.read_bytes())):
        if isinstance(node, ast.ImportFrom):
            yield from (f"{node.module}.{alias.name}" for alias in node.names)
        elif isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)


def test_imports_run_down_the_table_of_parts():
    order = parts_in_the_docs()
    upward = set()
    for path in PACKAGE.rglob("*.py"):
        part = path.relative_to(PACKAGE).parts[0].removesuffix(".py")
        used = {name.split(".")[1] for name in imports_of(path) if name.startswith("goldframe.")}
        if not part.startswith("__"):
            upward |= {(part, other) for other in used if other not in order[order.index(part) :]}
    assert upward == set()


def test_public_names_are_those_in_the_docs():
    page = (ROOT / "docs/python.md").read_text(encoding="utf-8")
    table = page.partition("| Name |")[2].partition("\n\n")[0]
    assert sorted(re.findall(r"^\| `(\w+)", table, re.M)) == goldframe.__all__
    assert all(getattr(goldframe, name) for name in goldframe.__all__)


def test_green_check_loads_no_large_library(kettle):
    loaded = kettle.spawn("goldframe", "check", PYTHONPROFILEIMPORTTIME="1").err
    assert "click" in loaded
    assert not re.findall(r"\| +(PIL|jinja2|rich|pytest|pycparser|freetype|watchfiles)\b", loaded)
    assert not re.findall(r"goldframe\.(preview|serve|pages)", loaded)


def test_links_in_the_docs_lead_somewhere():
    broken = []
    for page in (ROOT / "README.md", *ROOT.glob("docs/*.md")):
        for target, anchor in re.findall(
            r"\]\((?!http)([^)#]*)#?([^)]*)\)", page.read_text("utf-8")
        ):
            path = page.parent / target if target else page
            heading = rf"(?im)^#+ {anchor.replace('-', '.')}$"
            text = path.read_text("utf-8").replace("'", "") if anchor and path.exists() else ""
            if not path.exists() or (anchor and not re.search(heading, text)):
                broken.append((page.name, target, anchor))
    assert broken == []
