"""Notes in the journal each file that scenes import or open, other than Python's own."""

from __future__ import annotations

import os
import sys
from contextlib import suppress
from importlib.util import source_from_cache
from pathlib import Path
from typing import Any, NamedTuple

from goldframe.build import journal
from goldframe.build.built import JOURNAL
from goldframe.build.inputs import Inputs

_NOT_THE_USERS = (
    *("/dev/", "/proc/", "/sys/"),
    *(f"{folder}/" for folder in (Path(os.__file__).parent, Path(__file__).parents[1])),
)


class NoteReads(NamedTuple):
    """A job for a worker, which holds for the rest of its life."""

    journal: str

    def run(self, link: object) -> None:
        os.environ[JOURNAL] = self.journal
        _note_reads()


def _note_reads() -> None:
    seen: set[str] = set()

    def note(*paths: str) -> None:
        new = [path for path in paths if path not in seen and _is_the_users(path)]
        seen.update(paths)
        if new:
            journal.note([Inputs(new)])

    def on_event(event: str, arguments: tuple[Any, ...]) -> None:
        if event == "open" and not isinstance(arguments[0], int):
            path = _absolute(arguments[0])
            if arguments[2] & (os.O_WRONLY | os.O_RDWR):  # what a scene writes is not its input
                seen.add(path)
            else:
                note(path)
        elif event == "import":  # a module may yet appear in any of these places
            stems = (f"{_absolute(folder)}/{arguments[0].replace('.', '/')}" for folder in sys.path)
            note(*(stem + end for stem in stems for end in (".py", "/__init__.py")))

    sys.addaudithook(on_event)


def _absolute(name: str | bytes | Path) -> str:
    """Bytecode stands for its source."""
    path = os.fsdecode(name)
    with suppress(ValueError):
        path = source_from_cache(path) if path.endswith(".pyc") else path
    return str(Path(path).absolute())


def _is_the_users(path: str) -> bool:
    installed = "/site-packages/" in path or "/dist-packages/" in path
    return not (installed or path.startswith(_NOT_THE_USERS) or "\0" in path)
