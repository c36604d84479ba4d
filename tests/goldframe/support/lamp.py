"""The lamp of foreign/: a menu, a counter, a setting that shows elsewhere, and a timeout."""

import ast

MODULE = "scenes/discovered.py"
STEPS = "6000"


def discover(app, steps=STEPS):
    return app.run("discover", "--json", "--steps", steps).json


def routes_of(app, module=MODULE):
    """Each scene's code, without its docstring."""
    functions = (n for n in ast.parse(app.read(module)).body if isinstance(n, ast.FunctionDef))
    return {f.name: ast.unparse(f.body[bool(ast.get_docstring(f)) :]) for f in functions}
