"""Markup, styles, scripts and data as one HTML file that can load nothing else."""

from __future__ import annotations

import html
import json
import re
import zlib
from base64 import b64encode
from collections.abc import Sequence
from hashlib import sha256
from pathlib import Path
from string import Template
from typing import NamedTuple

from goldframe.web import FOLDER

_GZIP = 16 + zlib.MAX_WBITS

_IMPORT = re.compile(r'^import (\{[^}]*\}) from "([^"]+)";', re.M)
_EXPORT = re.compile(r"^export ((?:async )?(?:function\*?|class|const) (\w+))", re.M)


class Page(NamedTuple):
    """Files of goldframe's own. Users' text goes in the title and the data, and nowhere else."""

    body: Sequence[Path]
    styles: Sequence[Path]  # after base.css
    script: Path  # a module, which gets the data from pageData() in data.js


class JsonStream:
    """A page's data, compressed as it is written, for data that is too large to hold whole."""

    def __init__(self) -> None:
        self.length = 0
        self.gzipped = bytearray()
        self._compressor = zlib.compressobj(6, wbits=_GZIP)

    def write(self, text: str) -> None:
        self.length += len(text)
        self.gzipped += self._compressor.compress(text.encode())

    def dump(self, value: object) -> None:
        self.write(json.dumps(value, separators=(",", ":")))

    def finish(self) -> bytes:
        return bytes(self.gzipped) + self._compressor.flush()


def inline_page(page: Page, title: str, data: object, *, served: bool = False) -> str:
    """Only a `served` page may make requests, and only to its own server."""
    title = title.encode(errors="surrogateescape").decode(errors="replace")  # a folder's name
    style = _joined([FOLDER / "base.css", *page.styles])
    script = link_modules(page.script)
    policy = [
        "default-src 'none'",
        f"script-src {_allowed(script)} 'wasm-unsafe-eval'",
        f"style-src {_allowed(style)}",
        "img-src data:",
        "base-uri 'none'",
        "form-action 'none'",
        *["connect-src 'self'"] * served,
    ]
    return Template(_joined([FOLDER / "shell.html"])).substitute(
        policy="; ".join(policy),
        title=html.escape(title),
        style=style,
        body=_joined(page.body),
        data=packed(_gzipped(data)),
        script=script,
    )


def failure_page(cause: str) -> str:
    """In place of a served page that cannot be made."""
    cause = cause.encode(errors="replace").decode()  # a file's name may not be UTF-8
    template = Template(_joined([FOLDER / "failure.html"]))
    return template.substitute(style=_joined([FOLDER / "base.css"]), cause=html.escape(cause))


def packed(data: bytes) -> str:
    """For fromBase64 in data.js. Base64 has no character that HTML gives a meaning to."""
    return b64encode(data).decode()


def _joined(paths: Sequence[Path]) -> str:
    return "\n".join(path.read_text(encoding="utf-8") for path in paths)


def _allowed(source: str) -> str:
    return f"'sha256-{packed(sha256(source.encode()).digest())}'"


def _gzipped(data: object) -> bytes:
    if isinstance(data, JsonStream):
        return data.finish()
    stream = JsonStream()
    stream.dump(data)
    return stream.finish()


def link_modules(entry: Path) -> str:
    """Joins JavaScript modules into one script, since a page from file:// can import nothing.

    Each keeps a scope of its own, and runs after those that it imports. Two forms are known, each
    at the start of a line: `import { a, b } from "./other.js";`, and `export` before a function, a
    class or a const.
    """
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
