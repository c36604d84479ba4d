"""Reads a Flipper app's application.fam. It is Python, which ufbt runs and adopt only parses."""

from __future__ import annotations

import ast
import re
import warnings
from collections import Counter
from pathlib import Path

from goldframe.model.errors import CannotRun
from goldframe.model.files import read_input

APP_ID = re.compile(r"[a-z0-9_]+")
_BUILT_AS_FAP = ("EXTERNAL", "MENUEXTERNAL")  # ufbt also builds plugins, which cannot be started
_MOST_BYTES = 1 << 20


def app_ids(root: Path, name: str) -> list[str | None]:
    """Those of the apps that can be started, in order. None stands for one that is computed."""
    tree = _parse(root, name)
    constants = _constants(tree)
    ids: list[str | None] = []
    for call in sorted(filter(None, map(_app_call, ast.walk(tree))), key=lambda each: each.lineno):
        given: dict[str | None, ast.expr] = dict(zip(("appid", "apptype"), call.args, strict=False))
        given |= {each.arg: each.value for each in call.keywords}
        appid, kind = (_resolved(given.get(key), constants) for key in ("appid", "apptype"))
        if isinstance(kind, ast.Attribute) and kind.attr not in _BUILT_AS_FAP:
            continue
        if not isinstance(appid, ast.Constant):
            ids.append(None)
        elif isinstance(appid.value, str) and APP_ID.fullmatch(appid.value):
            ids.append(appid.value)
        else:
            cause = f"ufbt refuses the appid {appid.value!r:.60}; it may have only a-z, 0-9 and _"
            raise CannotRun.at(name, appid.lineno, cause)
    if not ids:
        cause = "has no App() with apptype=FlipperAppType.EXTERNAL, so ufbt makes no .fap of it"
        raise CannotRun.at(name, None, cause)
    return list(dict.fromkeys(ids))


def _parse(root: Path, name: str) -> ast.Module:
    data = read_input(root / name, name)
    if len(data) > _MOST_BYTES:
        raise CannotRun.at(name, None, f"is larger than the limit of {_MOST_BYTES >> 20} MB")
    if b"\0" in data:
        raise CannotRun.at(name, None, "has NUL bytes; save the file as UTF-8")
    try:
        with warnings.catch_warnings(action="ignore"):
            return ast.parse(data.decode("utf-8-sig", "replace"))  # only ASCII matters here
    except SyntaxError as error:
        raise CannotRun.at(name, error.lineno, error.msg) from None
    except (RecursionError, MemoryError):
        raise CannotRun.at(name, None, "is nested too deeply") from None


def _app_call(node: ast.AST) -> ast.Call | None:
    match node:
        case ast.Call(func=ast.Name(id="App")):
            return node
    return None


def _constants(tree: ast.Module) -> dict[str, ast.expr]:
    """The names that are set once, at the top level."""
    names = (each for each in ast.walk(tree) if isinstance(each, ast.Name))
    times_set = Counter(each.id for each in names if isinstance(each.ctx, ast.Store))
    constants = {}
    for statement in tree.body:
        match statement:
            case ast.Assign(targets=[ast.Name(id=name)], value=value) if times_set[name] == 1:
                constants[name] = value
    return constants


def _resolved(node: ast.expr | None, constants: dict[str, ast.expr]) -> ast.expr | None:
    return constants.get(node.id) if isinstance(node, ast.Name) else node
