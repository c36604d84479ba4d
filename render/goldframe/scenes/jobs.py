"""What a run asks of its workers. The code that does it is loaded by them alone."""

from __future__ import annotations

from typing import TYPE_CHECKING, NamedTuple

if TYPE_CHECKING:
    from goldframe.config.model import Config
    from goldframe.identity import FrameId, Selection
    from goldframe.scenes.app import Target
    from goldframe.tables.model import StringSet
    from goldframe.worker.link import Link


class Importing(NamedTuple):
    """To do while the app is built."""

    config: Config

    def run(self, link: Link) -> None:
        from goldframe.scenes.shoot import prepare

        prepare(self.config)


class Shooting(NamedTuple):
    """Sends the list of what is planned, then a take for each from `start` on."""

    target: Target
    strings: StringSet | None  # to try their other values; None draws the goldens alone
    selection: Selection
    only: tuple[FrameId, ...] | None = None  # these scenes, in this order
    start: int = 0

    def run(self, link: Link) -> None:
        from goldframe.scenes.shoot import shoot

        shoot(self, link)
