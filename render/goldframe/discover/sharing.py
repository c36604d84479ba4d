"""Tells in which other variants a new route arrives too, so that one scene serves them all."""

from __future__ import annotations

import mmap
from collections.abc import Iterator
from operator import eq
from typing import NamedTuple

from goldframe.devices.interface import Device
from goldframe.discover.blocks import Blocks
from goldframe.discover.marks import Marks, plain_mark, quoted_in
from goldframe.discover.rig import Tracing, started
from goldframe.run.link import Link
from goldframe.scenes.launcher import AppLauncher
from goldframe.scenes.routes import Route


class NewRoute(NamedTuple):
    route: Route
    marks: Marks  # of its frame, in the variant in which it was found
    docstring: str


class Builds(NamedTuple):
    """Of one variant."""

    device: Device
    traced: Device
    blocks: Blocks


class Arriving(NamedTuple):
    """Sends the places of those routes that arrive at a like frame, and run well."""

    builds: Builds
    routes: list[NewRoute]

    def run(self, link: Link) -> None:
        device = self.builds.device
        arrived = set(self._showing(link))
        for lang in device.languages:
            with started(AppLauncher(device), lang, link) as rig:
                for at in sorted(arrived):
                    sights = rig.visit(self.routes[at].route).results
                    if not sights or sights[0].is_refused:
                        arrived.remove(at)
        link.send(arrived)

    def _showing(self, link: Link) -> Iterator[int]:
        _, traced, blocks = self.builds
        table = mmap.mmap(-1, len(contents := blocks.table()))
        table.write(contents)
        tracing = Tracing(table, blocks.first) if blocks.by_number else None
        with started(AppLauncher(traced), traced.languages[0], link, tracing) as rig:
            for at, (route, marks, docstring) in enumerate(self.routes):
                if all(key in traced.keypad.keys for step in route for key in step.keys):
                    sights = rig.visit(route).results
                    if any(_is_alike(Marks.of(s, blocks), marks, docstring) for s in sights):
                        yield at


def _is_alike(marks: Marks, found: Marks, docstring: str) -> bool:
    """The first text has to agree too, since a menu shows the titles of other screens."""
    titles = ([*map(plain_mark, each.texts[:1])] for each in (marks, found))
    return eq(*titles) and set(map(plain_mark, quoted_in(docstring))) <= marks.plain
