"""Built files, each named by a hash of all that went into it."""

from __future__ import annotations

import json
import os
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from contextvars import ContextVar
from pathlib import Path
from typing import Any, NamedTuple

from goldframe.build import journal
from goldframe.build.inputs import Inputs, Remembered, Snapshot, merged
from goldframe.model.digests import digest_of
from goldframe.model.files import write_atomically

_KEEP_SECONDS = 3600  # far longer than a run, which may be using an older build
_ATTEMPTS = 3


class Recipe(NamedTuple):
    """One run of a tool. `make` writes the output, and returns what the tool depended on."""

    key: str
    suffix: str
    make: Callable[[Path], Inputs]


class _Entry(NamedTuple):
    output: Path
    inputs: Inputs


# What the builds of one run have made, by the cache's folder and the recipe's key.
_just_made = ContextVar[dict[tuple[Path, str], _Entry]]("just_made")


@contextmanager
def builds_of_one_run() -> Iterator[None]:
    """They also share what is never trusted from an earlier run, as with a wrapper in CC."""
    token = _just_made.set({})
    try:
        yield
    finally:
        _just_made.reset(token)


class Cache:
    """Serves one build. Use it under the build lock."""

    def __init__(self, root: Path, folder: Path) -> None:
        self.root = root
        self.folder = folder
        folder.mkdir(parents=True, exist_ok=True)
        self._remembered: Remembered = self._read("digests") or {}
        self._saved = dict(self._remembered)
        self._snapshot = self.look_again()
        self._entries: dict[str, _Entry] = {}
        self._made: list[Recipe] = []
        self._written: set[str] = set()  # files that a flag names, for a tool to write

    @property
    def knows_all_inputs(self) -> bool:
        return all(entry.inputs.complete for entry in self._entries.values())

    def look_again(self) -> Snapshot:
        return Snapshot(self.root, self._remembered)

    def get(self, recipes: list[Recipe]) -> list[Path]:
        """The recipes' outputs. Those that the cache lacks are made, in parallel."""
        lacking = list({r.key: r for r in recipes if not self._find(r)}.values())
        self._made += lacking
        try:
            if len(lacking) == 1:
                self._make(*lacking)
            elif lacking:
                from concurrent.futures import ThreadPoolExecutor

                with ThreadPoolExecutor(os.cpu_count()) as pool:
                    list(pool.map(self._make, lacking))
        finally:
            found = (self._entries[recipe.key] for recipe in recipes if recipe.key in self._entries)
            journal.note(self._without_written(each.inputs) for each in found)
            self._save_digests()
        _just_made.get({}).update({(self.folder, r.key): self._entries[r.key] for r in lacking})
        return [self._entries[recipe.key].output for recipe in recipes]

    def recall(self, key: str) -> list[Path] | None:
        """What a whole build gave, if none of its inputs has changed. No recipe is needed."""
        record = self._read(key)
        if not record:
            return None
        inputs, outputs = Inputs(*record["inputs"]), [self.folder / n for n in record["outputs"]]
        if self._snapshot.state(inputs) != record["state"]:
            return None
        try:
            for output in outputs:
                os.utime(output)
        except FileNotFoundError:
            return None
        journal.note([inputs])
        self._save_digests()
        return outputs

    def remember(self, key: str, outputs: list[Path]) -> None:
        """Only a build that was made from one state of the files can stand for that state."""
        made = ((recipe, self._entries[recipe.key]) for recipe in self._made)
        if self.knows_all_inputs and all(
            self._output(recipe, self._snapshot.state(entry.inputs)) == entry.output
            for recipe, entry in made
        ):
            inputs = merged(entry.inputs for entry in self._entries.values())
            state, names = self._snapshot.state(inputs), [output.name for output in outputs]
            self._write(key, {"inputs": inputs, "state": state, "outputs": names})

    def prune(self, variant: str = "", variants: Iterable[str] = ()) -> None:
        """Removes what is old, unless this build or the last one of any variant used it."""
        in_use = {"digests.json", *(f"{key}.json" for key in self._entries)}
        in_use.update(entry.output.name for entry in self._entries.values())
        if variant:
            self._write(f"used-by-{variant}", [*in_use, f"used-by-{variant}.json"])
        if not self._made:
            return
        in_use.update(name for each in variants for name in self._read(f"used-by-{each}") or ())
        oldest = time.time() - _KEEP_SECONDS
        for entry in list(os.scandir(self.folder)):
            with suppress(FileNotFoundError):  # a running app's copy of a library
                if entry.name in in_use:
                    os.utime(entry)
                elif entry.stat().st_mtime < oldest:
                    Path(entry).unlink()

    def _find(self, recipe: Recipe) -> bool:
        if recipe.key not in self._entries and (record := self._read(recipe.key)):
            inputs = Inputs(*record)
            output = self._output(recipe, self._snapshot.state(inputs))
            if inputs.complete and output.exists():
                self._entries[recipe.key] = _Entry(output, inputs)
            elif not inputs.complete and (own := _just_made.get({}).get((self.folder, recipe.key))):
                self._entries[recipe.key] = own
        return recipe.key in self._entries

    def _output(self, recipe: Recipe, state: str) -> Path:
        return self.folder / f"{digest_of(recipe.key, state)}{recipe.suffix}"

    def _make(self, recipe: Recipe) -> None:
        draft, clock = (self.folder / f"{recipe.key}.{end}" for end in ("tmp", "clock"))
        for _ in range(_ATTEMPTS):
            started = _time_by(clock)
            inputs = recipe.make(draft)
            after = self.look_again()
            state = after.state(inputs)
            # A file saved while the tool ran may not be the one that it read.
            names, ended = [*inputs.files, *after.shadowing_headers(inputs)], _time_by(clock)
            files = list(filter(after.is_file, names))
            saved = {name for name in files if _saved_between(after.path(name), started, ended)}
            if not saved:
                break
        else:  # the tool itself writes them
            self._written |= saved
            inputs = self._without_written(inputs)._replace(complete=False)
            state = after.state(inputs)
        clock.unlink()
        if not inputs.complete:
            state = digest_of(state, draft.read_bytes())
        self._entries[recipe.key] = _Entry(draft.replace(self._output(recipe, state)), inputs)
        self._write(recipe.key, inputs)

    def _without_written(self, inputs: Inputs) -> Inputs:
        return inputs._replace(files=[name for name in inputs.files if name not in self._written])

    def _save_digests(self) -> None:
        if self._remembered != self._saved:
            self._saved = dict(self._remembered)
            self._write("digests", self._saved)

    def _read(self, name: str) -> Any:
        try:
            with open(f"{self.folder}/{name}.json", "rb", buffering=0) as file:  # noqa: PTH123
                return json.loads(file.read())
        except (OSError, ValueError):
            return None

    def _write(self, name: str, record: object) -> None:
        path = self.folder / f"{name}.json"
        write_atomically(path, json.dumps(record).encode(), follow_link=False)


def _time_by(clock: Path) -> int:
    """The file system's own time, which is coarser than the system's, and may be another's."""
    clock.touch()
    return clock.stat().st_mtime_ns


def _saved_between(path: str, started: int, ended: int) -> bool:
    """A file that was moved into place keeps its mtime, and a repointed link its file's times."""
    try:
        both = os.stat(path), os.lstat(path)  # noqa: PTH116
    except OSError:
        return False
    return any(started <= s.st_mtime_ns <= ended or started < s.st_ctime_ns <= ended for s in both)
