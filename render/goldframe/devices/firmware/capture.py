"""Takes the last whole frame that a firmware showed."""

from __future__ import annotations

from typing import Any

from goldframe.config.model import Config
from goldframe.devices.interface import Misuse, Substitutions
from goldframe.devices.library.app import App
from goldframe.devices.library.capture import LibraryCapture

_WIPED = (
    "the firmware clears its buffer as soon as it has drawn it, so what the display shows is not"
    " known; call gf_show() where it sends a frame"
)


class FirmwareCapture(LibraryCapture):
    def __init__(self, config: Config, app: App) -> None:
        super().__init__(config, app, is_watched=True)
        self._is_kept = False

    def substitute(self, substitutions: Substitutions) -> None:
        """Whole frames are known by their pixels, which a mere measuring would not look at."""
        super().substitute(substitutions._replace(judged=1))

    def see_through(self, fills: list[int]) -> None:
        self._app.lib.gf_device_see_through(fills, len(fills))

    def judge(self, framebuffer: object) -> None:
        self._is_kept = framebuffer is None
        if not self._is_kept:
            super().judge(framebuffer)
            return
        self._own_screen()
        self.log = self._app.lib.gf_device_frame()
        if not self.log:
            raise Misuse(_WIPED)

    def _write_owners(self, runs: Any) -> Any:
        return (
            self._app.lib.gf_device_owners(runs) if self._is_kept else super()._write_owners(runs)
        )
