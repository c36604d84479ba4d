"""A goldframe.toml as pytest items: one for each frame, and a few for the other checks.

Only running a scene tells its pages. But as a rule the goldens do too, so they name the tests, and
the workers draw while pytest goes through them. A frame's test passes once its scene has drawn
exactly those goldens, without a fault. Anything else waits for the whole run's results.
"""

from __future__ import annotations

from collections.abc import Iterable
from contextlib import ExitStack
from itertools import count, product, takewhile
from pathlib import Path

import pytest

from goldframe.config.read import read_config
from goldframe.goldens.store import Folder
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import FrameId, Selection, in_variant
from goldframe.plugin import REST, regen_flags
from goldframe.plugin.reports import NOT_CHECKED, begin_reporting
from goldframe.plugin.results import Results
from goldframe.run.moving import move_goldens
from goldframe.run.run import Options, start_run


class Suite(pytest.File):
    def collect(self) -> Iterable[Check]:
        self.add_marker("goldframe")
        self._running = ExitStack()
        self.config.add_cleanup(self._running.close)
        self._passed: set[str] = set()
        self._results: Results | None = None
        self._error: str | None = None
        try:
            self._start()
        except (CannotRun, OSError) as error:
            self._running.close()
            raise self.CollectError(f"goldframe: {error}") from None
        return [Check.from_parent(self, name=name) for name in self._tests]

    def _start(self) -> None:
        config = read_config(self.path.parent.resolve())
        if any(regen_flags(self.config)):
            move_goldens(config)
        store = Folder(config)
        started = start_run(config, Selection(), store, Options(is_caller_busy=True))
        self._run = run = self._running.enter_context(started)
        scenes = run.scenes
        run.clean_frames(scenes[0])  # a fault of the config shows in the first
        self._goldens = {scene: _goldens_of(scene, store.pictures) for scene in scenes}
        waits = self._must_wait(store.pictures)
        frames = {scene: set(goldens) for scene, goldens in self._goldens.items()}
        for frame in run.finish().frames if waits else ():
            frames[frame.scene].add(frame)
        self._tests: dict[str, FrameId | None] = {
            str(frame): scene for scene, own in frames.items() for frame in sorted(own) or [scene]
        }
        for each, lang in product(config.for_variants(), run.languages):
            folder = in_variant(each.variant, lang)
            self._tests |= {f"{folder}/fit": None, f"{folder}/boxes": None}
        self._tests[REST] = None
        if waits:
            self._finish()

    def _must_wait(self, pictures: frozenset[str]) -> bool:
        """Whether to learn what frames there are before naming the tests."""
        counts = list(map(len, self._goldens.values()))
        return (
            not all(counts)
            or sum(counts) != len(pictures)
            or bool(self.config.getoption("keyword"))  # it might ask for a new page
            or any(regen_flags(self.config))
            or self.config.getoption("forked", False)  # processes cannot share the workers
        )

    def _finish(self) -> Results:
        with self._running:
            result = self._run.finish()
        waiting = {name: scene for name, scene in self._tests.items() if name not in self._passed}
        self._results = Results(result, waiting, regen_flags(self.config))
        begin_reporting(self.config)
        self.stash[NOT_CHECKED] = self._results.not_checked
        del self._run  # or each of pytest's searches for cycles would go through it
        return self._results

    def results_for(self, test: str) -> Results | None:
        """None if the test has passed without them."""
        if not self._error:
            try:
                scene = self._tests[test]
                if scene and not self._results and self._is_as_expected(scene):
                    self._passed.add(test)
                    return None
                return self._results or self._finish()
            except (CannotRun, OSError) as error:
                self._error = f"goldframe: {error}"
        pytest.fail(self._error, pytrace=False)

    def _is_as_expected(self, scene: FrameId) -> bool:
        return self._run.clean_frames(scene) == self._goldens[scene]

    def teardown(self) -> None:
        """Whichever tests were selected, the report and the checks not made are the whole run's."""
        if not self._error and self.session.exitstatus != pytest.ExitCode.INTERRUPTED:
            self.results_for(REST)


class Check(pytest.Item):
    parent: Suite

    def runtest(self) -> None:
        if results := self.parent.results_for(self.name):
            results.settle(self)

    def reportinfo(self) -> tuple[Path, int, str]:
        return self.path, 0, self.name


def _goldens_of(scene: FrameId, pictures: frozenset[str]) -> list[FrameId]:
    if scene.png in pictures:
        return [scene]
    pages = (scene._replace(page=page) for page in count(1))
    return list(takewhile(lambda frame: frame.png in pictures, pages))
