"""Opens the app for one scene at a time, with nothing left of the scene before."""

from __future__ import annotations

import random
from collections.abc import Iterator
from contextlib import contextmanager

from goldframe.scenes.app import SEED, App, Target
from goldframe.scenes.camera import Camera
from goldframe.scenes.discover import find_helper
from goldframe.scenes.surroundings import surroundings
from goldframe.worker.link import Link


class Stage:
    def __init__(self, target: Target, link: Link) -> None:
        self.target = target
        self.link = link
        self._spare_tables: list[object] = []
        name = target.config.scenes.driver
        self._driver = find_helper(target.config, "scenes.driver", name) if name else None
        self._surroundings = surroundings()

    @contextmanager
    def open(self, lang: str) -> Iterator[tuple[Camera, object]]:
        """Gives a camera, and what a scene takes as its argument."""
        random.seed(SEED)
        app = App(self.target, lang)
        spare = self._spare_tables
        tables = spare.pop() if spare else app.ffi.new("char[]", app.lib.gf_host_table_bytes())
        try:
            app.lib.gf_host_lend(tables)
            yield Camera(self.target.config, app), self._driver(app) if self._driver else app
        finally:
            self._surroundings.restore()
            app.ffi.dlclose(app.lib)
            spare.append(tables)
