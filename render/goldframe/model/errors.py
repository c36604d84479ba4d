"""The one exception that users see: a message, exit status 2, and no traceback."""

from __future__ import annotations


class CannotRun(Exception):
    """The suite could not run, so nothing is known about the frames."""

    @classmethod
    def at(cls, file: str, line: int | None, cause: str) -> CannotRun:
        return cls(f"{file}:{line}: {cause}" if line else f"{file}: {cause}")
