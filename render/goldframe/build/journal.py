"""Tells a caller what the builds and the scenes of a run depended on, even of a run that failed.

Workers are other processes, and may be killed at any moment. So the journal is a file that the
environment names, and each line is written at once. An ordinary check keeps none.
"""

from __future__ import annotations

import json
import os
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from goldframe.build.built import JOURNAL
from goldframe.build.inputs import Inputs, merged


def is_kept() -> bool:
    return JOURNAL in os.environ


def note(parts: Iterable[Inputs]) -> None:
    if is_kept():
        line = f"\n{json.dumps(merged(parts))}".encode()
        with suppress(FileNotFoundError):  # the user has removed .goldframe
            file = os.open(os.environ[JOURNAL], os.O_WRONLY | os.O_APPEND)
            try:
                os.write(file, line)
            finally:
                os.close(file)


@contextmanager
def keep(folder: Path, noted: list[Inputs]) -> Iterator[None]:
    """When the block ends, however it ends, `noted` has what was noted within it."""
    path = folder / f"journal-{os.urandom(8).hex()}"
    with path.open("x+b") as file:
        os.environ[JOURNAL] = str(path)
        try:
            yield
        finally:
            os.environ.pop(JOURNAL, None)
            path.unlink(missing_ok=True)
            for line in file:
                with suppress(ValueError):  # its writer was killed
                    noted.append(Inputs(*json.loads(line)))
