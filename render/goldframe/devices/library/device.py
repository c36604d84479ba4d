"""The built library as a device."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from pathlib import Path
from typing import TYPE_CHECKING, Any, Self

from goldframe.build.built import Build
from goldframe.config.model import Config
from goldframe.devices.interface import Keypad, Prepare
from goldframe.devices.library.app import App, BuiltApp, open_search, state_layout, with_reason
from goldframe.devices.library.capture import LibraryCapture
from goldframe.devices.library.crash_report import reporting_crashes
from goldframe.devices.library.instance import Instance
from goldframe.devices.library.memory import map_memory
from goldframe.devices.library.missing_names import explain_missing
from goldframe.hooks.watch import Hook, begin_watching, watch_of
from goldframe.model.digests import digest_of
from goldframe.model.findings import Finding

if TYPE_CHECKING:  # a worker would wait for the whole of the build's code
    from goldframe.build.plan import Plan

_USES = re.compile(rb"gf-uses:(\w+)")  # as gf_probe.h leaves it
_LANGUAGE = "GOLDFRAME_LANGUAGE"

_idle: dict[tuple[Path, str], list[Instance]] = {}  # by library, and any language that it keeps


class LibraryDevice(BuiltApp):
    warnings: tuple[Finding, ...] = ()

    @staticmethod
    def adapt(plan: Plan) -> Plan:
        """Adds what this kind of device needs in its build."""
        return plan

    @classmethod
    def of(cls, config: Config, built: Build, languages: tuple[str, ...]) -> Self:
        return cls(config, built, languages)

    @property
    def version(self) -> str:
        return digest_of(self.build.library.name, repr(self.config.memory))

    @property
    def compiler_warnings(self) -> str:
        return self.build.warnings

    @property
    def hooks(self) -> tuple[Hook, ...]:
        watch = watch_of(self.build.library)
        return watch.hooks if watch else ()

    @property
    def watches_buffer(self) -> bool:
        watch = watch_of(self.build.library)
        return bool(watch and watch.buffer)

    @property
    def keypad(self) -> Keypad:
        state = self.config.state
        if not state:
            return Keypad((), 0, None, None)
        return Keypad(state.keys, 0, None, state.tick_ms if state.tick else None)

    def state_layout(self) -> str:
        assert self.config.state
        return digest_of(repr(state_layout(self.build, self.config.state)))

    def probe_macros(self) -> frozenset[str]:
        return frozenset(name.decode() for name in _USES.findall(self.build.library.read_bytes()))

    def reporting_crashes(self, past_undefined: bool) -> AbstractContextManager[None]:
        return reporting_crashes(self.build.crash_report, past_undefined)

    @contextmanager
    def start(
        self, lang: str, prepare: Prepare | None = None
    ) -> Iterator[tuple[App, LibraryCapture]]:
        map_memory(self.config.memory)
        self._choose_language(lang)
        idle = _idle.setdefault((self.build.library, lang * self.config.has_gettext), [])
        instance = idle.pop() if idle else Instance(self.build)
        try:
            opened = instance.open()
            if watch := watch_of(self.build.library):
                begin_watching(watch, *opened)
            app = App(self, lang, opened)
            app.lib.gf_host_lend(instance.tables)
            capture = LibraryCapture(self.config, app, bool(watch))
            if prepare:
                prepare(capture)
            yield app, capture
        finally:
            instance.close()
            idle.append(instance)

    def load(self, lang: str) -> App:
        """For the caller's own process, where it stays open for as long as the App lives."""
        self._choose_language(lang)
        return App(self, lang)

    def _choose_language(self, lang: str) -> None:
        """For gf_language() and gettext(), which a constructor may call.

        Other apps are spared it, since a changed environment is slow to restore after each scene.
        """
        if self.config.device or self.config.has_gettext:
            os.putenv(_LANGUAGE, str(self.languages.index(lang)))

    def for_forking(self) -> Self:
        return self

    def explain(self, said: str) -> str:
        said = with_reason(said, self.build.declarations)
        return explain_missing(said, self.config, self.build.library)

    def open_search(self) -> tuple[Any, Any]:
        return open_search(self.build)
