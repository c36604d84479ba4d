"""Built files, each named by a hash of all that went into it."""

from __future__ import annotations

import io
import json
import os
import re
import time
from collections.abc import Callable, Iterable
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

from goldframe.build.namesakes import Namesakes
from goldframe.digests import digest_of
from goldframe.files import write_atomically

_KEEP_SECONDS = 3600  # far longer than a run, which may be using an older build
_MAX_RECIPES = 20_000


class Recipe(NamedTuple):
    """One compiler run. `make` writes its output and a Makefile of the files that it read."""

    key: str
    suffix: str
    make: Callable[[Path, Path], None]


class Cache:
    """Use it under the build lock."""

    def __init__(
        self, root: Path, folder: Path, include: Iterable[str], sources: Iterable[str]
    ) -> None:
        self.folder = folder
        self._root = root
        self._index = folder / "inputs.json"
        self._digests: dict[str, str] = {}
        folder.mkdir(parents=True, exist_ok=True)
        try:
            self._inputs: dict[str, list[str]] = json.loads(self._index.read_bytes())
        except (OSError, ValueError):
            self._inputs = {}
        known = {*sources}.union(*self._inputs.values())
        self._namesakes = Namesakes(root, include, known)

    def get(self, recipes: list[Recipe]) -> list[Path]:
        """The recipes' outputs. Those that the cache lacks are made, in parallel."""
        outputs = [self._find(recipe) for recipe in recipes]
        if all(outputs):
            return [output for output in outputs if output]

        def obtain(recipe: Recipe, output: Path | None) -> Path:
            return output or self._make(recipe)

        try:
            if outputs.count(None) == 1:
                return list(map(obtain, recipes, outputs))
            from concurrent.futures import ThreadPoolExecutor

            with ThreadPoolExecutor(os.cpu_count()) as pool:
                return list(pool.map(obtain, recipes, outputs))
        finally:
            recent = dict(list(self._inputs.items())[-_MAX_RECIPES:])
            write_atomically(self._index, json.dumps(recent).encode())

    def prune(self, in_use: Iterable[Path]) -> None:
        for path in in_use:
            path.touch()
        for path in self.folder.iterdir():
            with suppress(FileNotFoundError):  # a running app's copy of a library
                if path != self._index and path.stat().st_mtime < time.time() - _KEEP_SECONDS:
                    path.unlink()

    def _find(self, recipe: Recipe) -> Path | None:
        inputs = self._inputs.get(recipe.key)
        if inputs is None:
            return None
        for name in inputs:
            if name not in self._digests:
                self._digests[name] = self._digest(name)
        output = self._output(recipe, [self._digests[name] for name in inputs])
        return output if output.exists() else None

    def _output(self, recipe: Recipe, digests: list[str]) -> Path:
        return self.folder / f"{digest_of(recipe.key, ','.join(digests))}{recipe.suffix}"

    def _digest(self, name: str) -> str:
        try:
            with io.FileIO(name if name.startswith("/") else f"{self._root}/{name}") as file:
                text = file.readall()
        except OSError:
            return "absent"
        return digest_of(name, text, *self._namesakes.of(name), *self._namesakes.sought_in(text))

    def _make(self, recipe: Recipe) -> Path:
        draft, makefile = (self.folder / f"{recipe.key}.{end}" for end in ("tmp", "d"))
        while True:
            makefile.write_bytes(b"")  # the file system's own clock
            started = makefile.stat().st_mtime_ns
            recipe.make(draft, makefile)
            read = _prerequisites(os.fsdecode(makefile.read_bytes()))
            digests = [self._digest(name) for name in read]
            makefile.touch()
            # A file saved while the compiler ran may not be the one that it read.
            saved = [(self._root / name).stat().st_mtime_ns for name in read]
            if not any(started <= moment <= makefile.stat().st_mtime_ns for moment in saved):
                break
        makefile.unlink()
        self._inputs[recipe.key] = read
        return draft.replace(self._output(recipe, digests))


def _prerequisites(makefile: str) -> list[str]:
    words = re.findall(r"(?:\\[ #]|\S)+", makefile.replace("\\\n", " ").partition(": ")[2])
    names = [re.sub(r"\\([ #])", r"\1", word).replace("$$", "$") for word in words]
    return list(dict.fromkeys(names))
