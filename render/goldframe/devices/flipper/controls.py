"""What a scene is given: a Flipper whose app runs only during a step."""

from __future__ import annotations

from typing import NoReturn, Self

from goldframe.config.flipper import KEYS
from goldframe.config.model import Config
from goldframe.config.section import did_you_mean
from goldframe.devices.flipper.flipper import Flipper
from goldframe.devices.interface import whole_milliseconds
from goldframe.devices.library.app import App

_CLOCKWISE = ("up", "right", "down", "left")
_TURNS = (0, 2, 1, 3)  # how far the device is turned clockwise, for each orientation of its canvas


class FlipperApp(App):
    """Its C is the device's, so it has no `lib`, `ffi` or `state`."""

    state = None

    def __init__(self, flipper: Flipper, config: Config, lang: str, lang_index: int) -> None:
        assert config.device
        self._flipper, self._settings = flipper, config.device
        self.lang, self.lang_index, self.variant = lang, lang_index, config.variant or None

    @property
    def has_closed(self) -> bool:
        """Whether the app has returned. Keys and waits then do nothing."""
        return self._flipper.has_closed

    def press(self, *keys: str) -> Self:
        """Presses and releases each of these keys in turn."""
        for key in keys:
            self.hold(key, ms=self._settings.press_ms)
        return self

    def hold(self, *keys: str, ms: int | None = None) -> Self:
        """Keeps these keys down together. An arrow is named as it points beside the frame."""
        flipper, buttons = self._flipper, [self._button_of(key) for key in keys]
        down = self._settings.hold_ms if ms is None else whole_milliseconds(ms)
        for is_down, time in ((True, down), (False, self._settings.release_ms)):
            for button in buttons:
                flipper.board.set_key(button, is_down)
            flipper.run(time)
        flipper.settle()
        return self

    def wait(self, ms: int) -> Self:
        self._flipper.run(whole_milliseconds(ms))
        self._flipper.settle()
        return self

    def tick(self, times: int = 1) -> NoReturn:
        raise ValueError("a Flipper has no ticks; let time pass with wait(ms)")

    def _button_of(self, key: str) -> str:
        if key not in KEYS:
            advice = f"; write ms={key}" if isinstance(key, int | float) else ""
            advice = advice or did_you_mean(str(key), KEYS) or f"; they are {', '.join(KEYS)}"
            raise ValueError(f"{key!r} is not among a Flipper's keys{advice}")
        if key not in _CLOCKWISE:
            return key
        turns = _TURNS[self._flipper.machine.state.shown.orientation % 4]
        return _CLOCKWISE[(_CLOCKWISE.index(key) - turns) % 4]
