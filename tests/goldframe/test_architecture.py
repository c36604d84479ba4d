import ast
import re
from pathlib import Path

import goldframe
from tests.goldframe.support.kettle import FRAMES

PACKAGE = Path(goldframe.__file__).parent
ROOT = Path(__file__).parents[2]
NOT_FOR_A_GREEN_CHECK = {
    *("PIL", "freetype", "jinja2", "numpy", "pycparser", "pytest", "rich", "watchfiles"),
    *("babel", "goldframe.web.bundle", "goldframe.web.preview", "goldframe.web.server"),
    "goldframe.causes",
    "goldframe.devices.firmware",
}


def imports_inside_functions(path):
    functions = (
        n for n in ast.walk(ast.parse(path.read_bytes())) if isinstance(n, ast.FunctionDef)
    )
    inner = {node for function in functions for node in ast.walk(function)}
    return [node for node in inner if isinstance(node, ast.Import | ast.ImportFrom)]


def test_few_imports_hide_inside_functions_and_few_modules_lie_loose():
    assert 0 < sum(len(imports_inside_functions(path)) for path in PACKAGE.rglob("*.py")) <= 25
    assert len(list(PACKAGE.glob("*.py"))) <= 5


def test_green_check_loads_no_large_library(kettle):
    note = "import pathlib, sys; pathlib.Path('modules').write_text(' '.join(sys.modules))"
    kettle.append("scenes/help.py", f"        {note}\n")
    ran = kettle.spawn("goldframe", "check", PYTHONPROFILEIMPORTTIME="1")
    assert (ran.status, ran.out) == (0, f"ok  {FRAMES} frames in en, de\n")
    in_parent = set(re.findall(r"(?m)^import time:.*\| +(\S+)$", ran.err))
    in_worker = set(kettle.read("modules").split())
    assert {"click", "goldframe.run.run"} <= in_parent
    assert "goldframe.scenes.define" in in_worker
    assert "goldframe.build.plan" not in in_worker
    assert (in_parent | in_worker) & NOT_FOR_A_GREEN_CHECK == set()


def test_tools_do_not_import_the_tests():
    tools = {path.name: path.read_text("utf-8") for path in ROOT.glob("tools/**/*.py")}
    assert "device.py" in tools
    importing = re.compile(r"(?m)^\s*(from|import) tests\b")
    assert [name for name, source in tools.items() if importing.search(source)] == []
