"""A built .fap on the user's firmware, as a device."""

from __future__ import annotations

import pickle
import random
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext, suppress
from typing import NamedTuple, NoReturn, Self

from goldframe.config.flipper import KEYS
from goldframe.config.model import Config
from goldframe.devices.flipper.capture import FlipperCapture
from goldframe.devices.flipper.controls import FlipperApp
from goldframe.devices.flipper.flipper import Flipper
from goldframe.devices.flipper.texts import Shapes
from goldframe.devices.interface import Halted, Keypad, Prepare
from goldframe.hooks.watch import Hook
from goldframe.model.findings import Finding

_MENU = "down", "ok"
_WARMING_GAMES, _WARMING_KEYS = 6, 8

_idle: dict[str, list[tuple[Flipper, Shapes]]] = {}  # by version


class FlipperDevice(NamedTuple):
    config: Config
    languages: tuple[str, ...]
    version: str
    packed_parts: bytes  # which only a worker that boots has to unpack
    warnings: tuple[Finding, ...]
    compiler_warnings: str = ""
    hooks: tuple[Hook, ...] = ()
    watches_buffer: bool = True

    @property
    def keypad(self) -> Keypad:
        settings = self.config.device
        assert settings
        press_ms = settings.press_ms + settings.release_ms
        return Keypad(KEYS, press_ms, settings.hold_ms, 1, skips_idle_time=True, menu_keys=_MENU)

    def probe_macros(self) -> frozenset[str]:
        return frozenset({"GF_HOOKED_TEXT", "GF_MISSING"})

    def reporting_crashes(self, past_undefined: bool) -> AbstractContextManager[None]:
        """The app cannot bring the worker down. Its crashes are exceptions."""
        return nullcontext()

    @contextmanager
    def start(
        self, lang: str, prepare: Prepare | None = None
    ) -> Iterator[tuple[FlipperApp, FlipperCapture]]:
        idle = _idle.setdefault(self.version, [])
        flipper, shapes = idle.pop() if idle else self._boot()
        try:
            flipper.restore(flipper.started)
            flipper.require_running()
            yield self._app(flipper, lang), FlipperCapture(flipper, shapes)
        finally:
            idle.append((flipper, shapes))

    def load(self, lang: str) -> FlipperApp:
        """For the caller's own process, where it stays open."""
        return self._app(self._boot()[0], lang)

    def _app(self, flipper: Flipper, lang: str) -> FlipperApp:
        return FlipperApp(flipper, self.config, lang, self.languages.index(lang))

    def _boot(self) -> tuple[Flipper, Shapes]:
        assert self.config.device
        flipper = Flipper(pickle.loads(self.packed_parts), self.config.device)
        return flipper, Shapes(flipper.machine)

    def for_forking(self) -> Self:
        """Code that a copy of the process translates is lost with it, so much is run beforehand."""
        rng = random.Random(1)
        for _ in range(0 if self.version in _idle else _WARMING_GAMES):
            with suppress(Halted), self.start(self.languages[0]) as (app, capture):
                for key in rng.choices(("ok", *KEYS), k=_WARMING_KEYS):
                    app.press(key)
                    capture.take_screen()
        return self

    def explain(self, said: str) -> str:
        return said

    def state_layout(self) -> NoReturn:
        raise NotImplementedError("only an app with [state] has one")

    def open_search(self) -> NoReturn:
        raise NotImplementedError("only an app with [strings] has other phrases")
