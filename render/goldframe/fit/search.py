"""Runs the fit search, which is probe/search.c, and records the drawings that it hands back.

The search has a library of its own, which stays open while the app's is loaded anew for each scene.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from itertools import count
from types import TracebackType
from typing import Any

from goldframe.devices.interface import Device, FrameCapture, Substitutions
from goldframe.fit.messages import describe_messages
from goldframe.fit.records import MeasuredFrame, Recorder
from goldframe.probe.log import ErrorKind, copy_picture
from goldframe.strings.catalog import Catalog

TIMEOUTS_OF_PATIENCE = 12  # how long one scene's search may take, in units of scenes.timeout
_FIRST_GRANT = 8  # drawings, before their speed is known
_GRANT_SECONDS = 0.05

# Draws each page of a scene with the swaps, and passes on its log for as long as that is wanted.
Replay = Callable[[Substitutions, Callable[[Any], bool]], None]


class FitSearch:
    def __init__(
        self, device: Device, strings: Catalog, alive: Callable[[], None], recorder: Recorder
    ) -> None:
        self._device, self._strings, self._alive, self._recorder = device, strings, alive, recorder
        self._ffi, self._lib = ffi, _ = device.open_search()
        self._search = ffi.new("GfSearch *")
        self._search.width, self._search.height = device.config.screen[:2]
        self._callbacks = {
            name: ffi.callback(ffi.typeof(getattr(self._search, name)), call, onerror=self._fail)
            for name, call in (
                ("replay", self._on_replay),
                ("found", self._on_found),
                ("doubt", self._on_doubt),
                ("patience", self._on_patience),
            )
        }
        for name, callback in self._callbacks.items():
            setattr(self._search, name, callback)
        self._messages: dict[str, Any] = {}
        self._subjects = count()
        self._pages: Sequence[MeasuredFrame] = ()
        self._replay: Replay | None = None
        self._began = 0.0, 0.0
        self._error: BaseException | None = None

    def use_language(self, lang: str) -> None:
        if lang not in self._messages:
            numbers = describe_messages(self._strings, lang)
            self._messages[lang] = self._ffi.new("int32_t[]", numbers)
        self._search.messages = self._messages[lang]
        self._search.language = self._device.languages.index(lang)

    def is_needed(self, capture: FrameCapture) -> bool:
        """For the picture that was taken last."""
        return bool(self._lib.gf_search_is_needed(self._search, capture.log))

    def search_state(self, shown: MeasuredFrame, capture: FrameCapture) -> None:
        """The picture is the one that was rendered last."""
        with capture.redrawing() as (self._search.render, self._search.renderer):
            self._run([shown], capture.log)

    def search_scene(self, shown: Sequence[MeasuredFrame], replay: Replay) -> None:
        self._search.render, self._replay = self._ffi.NULL, replay
        self._run(shown, self._ffi.NULL)

    def _run(self, pages: Sequence[MeasuredFrame], log: Any) -> None:
        self._pages, self._began, self._error = pages, (time.monotonic(), time.process_time()), None
        self._search.subject = next(self._subjects)
        self._lib.gf_search(self._search, log)
        if self._error:
            raise self._error

    def _fail(self, _: type, error: BaseException, __: TracebackType | None) -> None:
        """An exception cannot pass through C. The callback returns 0, which ends the search."""
        self._error = self._error or error

    def _on_replay(self, swaps: Any, swap_count: int, judged: int) -> int:
        assert self._replay
        pages = iter(self._pages[1:])
        self._replay(
            Substitutions(swaps, swap_count, judged),
            lambda log: self._lib.gf_search_page(log) and next(pages, None) is not None,
        )
        return 1

    def _on_found(self, page: int, log: Any, _: Any, __: int, is_measure: int) -> None:
        size = (0, 0) if is_measure else self._device.config.screen.size
        picture = copy_picture(self._ffi, log, size)
        measured = self._pages[page]._replace(picture=picture, shown=False)
        self._recorder.note_measures(measured)
        if not is_measure:
            self._recorder.note_errors(measured)

    def _on_doubt(self, page: int, text: int, kind: int, phrases: int) -> None:
        self._recorder.errors.append(self._pages[page].doubt(text, ErrorKind(kind), phrases))

    def _on_patience(self, made: int, in_sight: int) -> int:
        self._alive()
        if made < _FIRST_GRANT:
            return _FIRST_GRANT
        # The processor's time, so that a busy machine gives the same verdict.
        needed = (time.process_time() - self._began[1]) / made * (made + in_sight)
        if needed > TIMEOUTS_OF_PATIENCE * self._device.config.scenes.timeout:
            return 0
        each = (time.monotonic() - self._began[0]) / made
        return max(1, min(256, int(_GRANT_SECONDS / each)))
