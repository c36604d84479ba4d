"""Joins JavaScript modules into one script, since a page from file:// can import nothing.

It knows two forms, each at the start of a line: `import { a, b } from "./other.js";`, and `export`
before a function, a class or a const.
"""

from __future__ import annotations

import re
from pathlib import Path

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";', re.M)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.M)


def link_modules(entry: Path) -> str:
    """Each module keeps a scope of its own, and runs after those that it imports."""
    names: dict[Path, str] = {}
    linked: list[str] = []

    def link(path: Path, importers: tuple[Path, ...]) -> str:
        if path in importers:
            raise ValueError(f"{path.name} imports itself, through {importers[-1].name}")

        def bind(found: re.Match[str]) -> str:
            other = link((path.parent / found[2]).resolve(), (*importers, path))
            return f"const {found[1]} = {other};"

        if path not in names:
            source = _IMPORT.sub(bind, path.read_text(encoding="utf-8"))
            names[path] = f"module{len(names)}"
            linked.append(_scoped(path, names[path], source))
        return names[path]

    link(entry.resolve(), ())
    return "\n".join(linked)


def _scoped(path: Path, name: str, source: str) -> str:
    exported = ", ".join(found[2] for found in _EXPORT.finditer(source))
    body = _EXPORT.sub(r"\1", source)
    return f"// {path.name}\nconst {name} = (() => {{\n{body}return {{ {exported} }};\n}})();\n"
