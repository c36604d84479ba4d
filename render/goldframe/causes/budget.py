"""The time that finding causes may take."""

from __future__ import annotations

import time


class OutOfTime(Exception):
    pass


class Budget:
    def __init__(self, seconds: float) -> None:
        self._end = time.monotonic() + seconds

    def seconds_left(self) -> float:
        """Raises OutOfTime if there are none."""
        if (left := self._end - time.monotonic()) <= 0:
            raise OutOfTime
        return left
