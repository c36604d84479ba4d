"""The built firmware as a device."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import Self

from goldframe.build.built import Build
from goldframe.build.plan import Plan
from goldframe.config.model import Config
from goldframe.devices.firmware.capture import FirmwareCapture
from goldframe.devices.firmware.controls import FirmwareApp
from goldframe.devices.firmware.plan import with_main_loop
from goldframe.devices.firmware.symbols import Addresses, find_addresses
from goldframe.devices.interface import Keypad, Prepare
from goldframe.devices.library.app import open_fresh
from goldframe.devices.library.device import LibraryDevice
from goldframe.devices.library.memory import map_memory
from goldframe.hooks.watch import begin_watching, watch_of
from goldframe.model.digests import digest_of


class FirmwareDevice(LibraryDevice):
    addresses: Addresses

    @staticmethod
    def adapt(plan: Plan) -> Plan:
        assert plan.config.device
        return with_main_loop(plan, plan.config.device)

    @classmethod
    def of(cls, config: Config, built: Build, languages: tuple[str, ...]) -> Self:
        assert config.device
        device = cls(config, built, languages)
        device.addresses = find_addresses(config.device, built.library)
        return device

    @property
    def version(self) -> str:
        return digest_of(super().version, repr(self.config.device))

    @property
    def keypad(self) -> Keypad:
        firmware = self.config.device
        assert firmware
        keys = tuple(key.name for key in firmware.keys)
        return Keypad(keys, firmware.press_ms + firmware.release_ms, firmware.hold_ms, 1)

    @contextmanager
    def start(
        self, lang: str, prepare: Prepare | None = None
    ) -> Iterator[tuple[FirmwareApp, FirmwareCapture]]:
        app = self._open(lang)
        try:
            capture = FirmwareCapture(self.config, app)
            if prepare:
                prepare(capture)
            yield app.switch_on(), capture
        finally:
            app.ffi.dlclose(app.lib)

    def load(self, lang: str) -> FirmwareApp:
        return self._open(lang).switch_on()

    def _open(self, lang: str) -> FirmwareApp:
        map_memory(self.config.memory)
        self._choose_language(lang)
        opened, watch = open_fresh(self.build), watch_of(self.build.library)
        assert watch
        begin_watching(watch, *opened)
        return FirmwareApp(self, self.addresses, lang, opened)
