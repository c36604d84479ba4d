"""Tries a recorded scene in an ordinary run, and writes it with the frames of that run."""

from __future__ import annotations

import os
from collections.abc import Callable

from goldframe.config.model import Config
from goldframe.goldens.store import Folder
from goldframe.model.digests import digest_of, digest_of_frame
from goldframe.model.errors import CannotRun
from goldframe.model.files import write_atomically
from goldframe.model.findings import Finding
from goldframe.model.frame import Frame
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.rejections import rejected_changes
from goldframe.run.run import Options, run
from goldframe.run.update import blocked_writes, refuse_case_twins, refused_frames, writers_of
from goldframe.scenes.discover import UnsavedModule
from goldframe.scenes.modules import with_scene
from goldframe.scenes.routes import Route, scene_source, variants_with_keys, with_waits_joined
from goldframe.web.record.names import SceneName
from goldframe.web.review.contents import read_contents, restore


class UnsavedScene:
    """A scene that has run in every language, from the very bytes that its module would have.

    Only the variant that was played gets goldens, since the page shows no other's frames.
    """

    def __init__(
        self, config: Config, languages: tuple[str, ...], name: SceneName, route: Route
    ) -> None:
        self.name, self._config = name, config
        self.frames = list(map(self.frame_in, languages))
        variants = variants_with_keys(config, route)
        self.other_variants = [each for each in variants if each != config.variant]
        self.source = scene_source(config, name.function, with_waits_joined(route), "", variants)
        self._before = name.read_module(config)
        self._after = with_scene(self._before, self.source)
        module = UnsavedModule(config, name.module, self._after)
        selection = Selection(
            tuple(map(str, self.frames)), (), (config.variant,) if config.variant else ()
        )
        self.result = run(config, selection, Folder(config), Options(prelude=module))
        self.refusals = self._find_refusals(module)
        self._writers = self._find_writers()
        refuse_case_twins(self.result, self._writers, ())

    def frame_in(self, lang: str) -> FrameId:
        return FrameId(lang, *self.name, 0, self._config.variant)

    def pixels(self, frame: FrameId) -> Frame | None:
        """None if the scene failed in that language."""
        mismatch = self.result.mismatches.get(frame)
        return mismatch.actual.read() if mismatch else None

    def is_golden(self, frame: FrameId) -> bool:
        return frame.png in self._writers

    @property
    def files(self) -> dict[str, list[str]]:
        """Those that would be written. A list of boxes comes with what it gains."""
        config = self._config
        gains = {each.name: each.gains for each in self.result.box_lists.values()}
        goldens = {f"{config.goldens}/{name}": gains.get(name, []) for name in self._writers}
        return {config.name_of(self.name.path(config)): [], **goldens}

    @property
    def digest(self) -> str:
        """Of all that a person is shown before it is written."""
        pictures = (digest_of_frame(each.actual) for each in self.result.mismatches.values())
        faults = (f"{each.kind} {each.frame} {each.key}" for each in self.result.findings)
        return digest_of(self.source, repr(self.files), *pictures, *faults)

    def write(self) -> None:
        """All of the files or none."""
        config, spool = self._config, self.result.spool
        module = self.name.path(config)
        if self.name.read_module(config) != self._before:
            raise CannotRun.at(config.name_of(module), None, "has just changed; save again")
        goldens = (config.root / config.goldens / name for name in self._writers)
        before = read_contents(goldens, spool)
        try:
            for write in self._writers.values():
                write()
            write_atomically(module, self._after)
        except BaseException:
            restore(before, spool)
            raise

    def _find_refusals(self, module: UnsavedModule) -> dict[str, Finding]:
        """For each file that `update` would not write either, by its name under the goldens."""
        result = self.result
        found = {frame.png: finding for frame, finding in refused_frames(result, module).items()}
        return found | blocked_writes(result) | rejected_changes(result)

    def _find_writers(self) -> dict[str, Callable[[], str]]:
        """What is there stays, but for the boxes that a readable list gains."""
        goldens = self._config.root / self._config.goldens
        readable = {each.name for each in self.result.box_lists.values() if each.was_read}
        return {
            name: write
            for name, write in writers_of(self.result, blocked=self.refusals).items()
            if name in readable or not os.path.lexists(goldens / name)
        }
