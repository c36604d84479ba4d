"""Starts the device for one scene at a time."""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import contextmanager

from goldframe.devices.interface import Device, FrameCapture, Prepare
from goldframe.scenes.discover import find_helper
from goldframe.scenes.surroundings import surroundings

_SEED = 1


class AppLauncher:
    def __init__(self, device: Device, past_undefined: bool = False) -> None:
        self._past_undefined = past_undefined
        self.device = device
        name = device.config.scenes.driver
        self._driver = find_helper(device.config, "scenes.driver", name) if name else None
        self._surroundings = surroundings()

    @contextmanager
    def open(
        self, lang: str, driver: bool = True, prepare: Prepare | None = None
    ) -> Iterator[tuple[FrameCapture, object]]:
        """Gives what takes the frames, and what a scene takes as its argument."""
        random.seed(_SEED)
        with (
            self.device.reporting_crashes(self._past_undefined),
            self.device.start(lang, prepare) as (app, capture),
        ):
            try:
                yield capture, self.driven(app) if driver else app
            finally:
                self._surroundings.restore()

    def driven(self, app: object) -> object:
        return self._driver(app) if self._driver else app
