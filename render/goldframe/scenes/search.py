"""Runs the fit search, which is probe/search.c, and records the drawings that it hands back.

The search has a library of its own, which stays open while the app's is loaded anew for each scene.
"""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from itertools import count
from types import TracebackType
from typing import Any

from goldframe.fit.messages import describe_messages
from goldframe.fit.recorder import Recorder
from goldframe.fit.records import Reading
from goldframe.probe.log import FaultKind
from goldframe.scenes.app import Target, open_search
from goldframe.scenes.camera import Camera, Swaps, picture_of
from goldframe.tables.model import StringSet
from goldframe.worker.link import Link

TIMEOUTS_OF_PATIENCE = 12  # how long one scene's search may take, in units of scenes.timeout
_FIRST_GRANT = 8  # drawings, before their speed is known
_GRANT_SECONDS = 0.05

# Draws each page of a scene with the swaps, and passes on its log for as long as that is wanted.
Replay = Callable[[Swaps, Callable[[Any], bool]], None]


class FitSearch:
    def __init__(self, target: Target, strings: StringSet, link: Link, recorder: Recorder) -> None:
        self._target, self._strings, self._link, self._recorder = target, strings, link, recorder
        self._ffi, self._lib = ffi, _ = open_search(target.build)
        self._search = ffi.new("GfSearch *")
        self._search.width, self._search.height = target.config.screen[:2]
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
        self._pages: Sequence[Reading] = ()
        self._replay: Replay | None = None
        self._began = 0.0
        self._error: BaseException | None = None

    def use_language(self, lang: str) -> None:
        if lang not in self._messages:
            numbers = describe_messages(self._strings, lang)
            self._messages[lang] = self._ffi.new("int32_t[]", numbers)
        self._search.messages = self._messages[lang]
        self._search.language = self._target.languages.index(lang)

    def is_needed(self, camera: Camera) -> bool:
        """For the picture that the camera took last."""
        return bool(self._lib.gf_search_is_needed(self._search, camera.log))

    def search_state(self, shown: Reading, camera: Camera) -> None:
        """The camera has just rendered the picture."""
        self._search.render, self._search.renderer = camera.renderer()
        with camera.guarding():
            self._run([shown], camera.log)

    def search_scene(self, shown: Sequence[Reading], replay: Replay) -> None:
        self._search.render, self._replay = self._ffi.NULL, replay
        self._run(shown, self._ffi.NULL)

    def _run(self, pages: Sequence[Reading], log: Any) -> None:
        self._pages, self._began, self._error = pages, time.monotonic(), None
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
            Swaps(swaps, swap_count, judged),
            lambda log: self._lib.gf_search_page(log) and next(pages, None) is not None,
        )
        return 1

    def _on_found(self, page: int, log: Any, _: Any, __: int, is_measure: int) -> None:
        picture = picture_of(self._ffi, log, None if is_measure else self._target.config.screen)
        reading = self._pages[page]._replace(picture=picture, shown=False)
        self._recorder.note_measures(reading)
        if not is_measure:
            self._recorder.note_flaws(reading)

    def _on_doubt(self, page: int, text: int, kind: int, phrases: int) -> None:
        self._recorder.flaws.append(self._pages[page].doubt(text, FaultKind(kind), phrases))

    def _on_patience(self, made: int, in_sight: int) -> int:
        self._link.alive()
        if made < _FIRST_GRANT:
            return _FIRST_GRANT
        each = (time.monotonic() - self._began) / made
        if each * (made + in_sight) > TIMEOUTS_OF_PATIENCE * self._target.config.scenes.timeout:
            return 0
        return max(1, min(256, int(_GRANT_SECONDS / each)))
