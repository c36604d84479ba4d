"""Notices that a route has changed the language of an app whose strings are its own.

Such a route would only find every screen again, and put them among another language's goldens.
"""

from __future__ import annotations

from collections.abc import Iterator
from functools import partial

from goldframe.discover.rig import Rig
from goldframe.discover.sights import Sight, without_numbers
from goldframe.scenes.routes import Route

_MOST_READINGS, _LEAST_ROUTES = 160, 10


class OtherLanguages:
    def __init__(self, rig: Rig) -> None:
        self._rig = rig
        languages = () if rig.device.config.strings else rig.device.languages
        self._others = [lang for lang in languages if lang != rig.lang]
        self._own: set[str] = set()
        self._foreign: set[str] = set()
        self._firsts: dict[int, Route] = {}  # to the first frame that each code drew
        self._read_routes: set[Route] = set()

    def has(self, sight: Sight) -> bool:
        """Whether most of its texts are known only from other languages, of those that differ."""
        if not self._foreign:
            return False
        texts = _texts_of(sight)
        return 2 * len((texts - self._own) & self._foreign) > len(
            texts - (self._own & self._foreign)
        )

    def admits(self, route: Route, sight: Sight) -> bool:
        """If known code draws new words, the frames before are read in each language."""
        texts = _texts_of(sight) if self._others else set()
        if sight.code in self._firsts and 2 * len(texts - self._own) >= len(texts) > 0:
            self._learn(self._firsts[sight.code])
            self._learn(route[:-1])
        if self.has(sight):
            return False
        self._firsts.setdefault(sight.code, route)
        self._own |= texts
        return True

    def _learn(self, route: Route) -> None:
        most = max(_LEAST_ROUTES, _MOST_READINGS / len(self._others))
        if route not in self._read_routes and len(self._read_routes) < most:
            self._read_routes.add(route)
            tries = [partial(self._read, lang, route) for lang in self._others]
            for outcome in self._rig.branch((), tries):
                self._foreign.update(*outcome.results)

    def _read(self, lang: str, route: Route) -> Iterator[set[str]]:
        with self._rig.launcher.open(lang, driver=False) as (capture, controls):
            for step in route:
                step.take(controls)
            capture.take_screen()
            yield _texts_of(Sight(capture.picture(), b""))


def _texts_of(sight: Sight) -> set[str]:
    return {text for text in map(without_numbers, sight.words) if len(text.replace("#", "")) > 1}
