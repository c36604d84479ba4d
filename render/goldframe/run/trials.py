"""Runs scenes with other bytes in some of the suite's files, in a scratch copy that stays warm."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from contextlib import ExitStack
from pathlib import Path
from typing import NamedTuple, Self

from goldframe.build import journal
from goldframe.build.inputs import Inputs
from goldframe.checks.places import EntryPlace, places_of
from goldframe.config.inputs import project_top
from goldframe.config.model import FILE_NAME, CatalogFile, Config
from goldframe.config.read import read_config
from goldframe.devices.interface import RenderedFrame
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import FrameId, Selection
from goldframe.run.fork_server import ForkServer
from goldframe.run.pool import Progress
from goldframe.run.result import RunResult
from goldframe.run.run import Options, run, start_run
from goldframe.run.scratch import ScratchCopy, scratch_folder
from goldframe.run.suite_inputs import suite_inputs


class Trial(NamedTuple):
    result: RunResult  # its config is the copy's, and it has no goldens
    frames: list[RenderedFrame]

    @property
    def places(self) -> dict[str, list[EntryPlace]]:
        """Where each entry of a [catalog] is drawn, by key."""
        [lang] = self.result.selection.langs
        return places_of(self.result.measures.get(lang, ()), self.result.tables.catalog)


class TextTrials:
    """One trial at a time. It follows edits to the files that the suite had when it was entered."""

    def __init__(self, config: Config, inputs: Inputs | None = None) -> None:
        """`inputs` are those of a whole run, as a Tracker has them. Otherwise it makes one."""
        self._config, self._noted = config, [inputs] if inputs else []

    def __enter__(self) -> Self:
        config = self._config
        with ExitStack() as opened:
            self._server = opened.enter_context(ForkServer(config))
            folder = opened.enter_context(scratch_folder(config))
            if not self._noted:
                self._learn_inputs(folder)
            inputs = suite_inputs(config, self._noted, project_top(config))
            self._copy = ScratchCopy(config, inputs, folder / "copy")
            self._files = inputs.files
            self._opened = opened.pop_all()
        return self

    def __exit__(self, *_: object) -> None:
        self._opened.close()

    def run(
        self,
        files: Mapping[str, bytes],
        lang: str,
        scenes: Iterable[FrameId] | None = None,
        progress: Progress | None = None,
        variants: tuple[str, ...] = (),
    ) -> Trial:
        """`files` are named as in findings. Raises CannotRun if they do not read or build.

        Each of `scenes` runs in its own variant. Without them, all run in `variants`, or in all.
        """
        if why := why_not_redrawn(self._config):
            raise CannotRun.at(FILE_NAME, None, why)
        if not self._copy.root.exists():  # .goldframe was removed, or the copy lay idle for hours
            self.__exit__()
            self.__enter__()
        given = {(self._config.root / name).resolve(): data for name, data in files.items()}
        own: dict[Path, bytes | Path] = {path: path for path in self._files if path.is_file()}
        self._copy.hold(own | given)
        only = None
        if scenes is not None:
            only = tuple(dict.fromkeys(each.scene._replace(lang=lang) for each in scenes))
        frames: list[RenderedFrame] = []
        options = Options(progress=progress, on_frame=frames.append, server=self._server, only=only)
        config = _with_files(read_config(self._copy.root), files, lang)
        return Trial(run(config, Selection((), (lang,), variants), None, options), frames)

    def _learn_inputs(self, folder: Path) -> None:
        options = Options(worst_cases=False, server=self._server)
        selection = Selection(langs=self._config.languages[:1])
        with (
            journal.keep(folder, self._noted),
            start_run(self._config, selection, None, options) as running,
        ):
            for _ in running.unchecked_results():
                pass


def why_not_redrawn(config: Config) -> str | None:
    """A built app would draw its old texts, whatever the files in the copy say."""
    catalog, flippers = config.catalog, [each.flipper for each in config.for_variants()]
    if not catalog or catalog.command or not all(flippers):
        return None
    cards = [config.root / each.card for each in flippers if each and each.card]
    if any((config.root / f.name).is_relative_to(card) for f in catalog.files for card in cards):
        return None
    return (
        "a Flipper app comes built, so it draws other texts only if catalog.command builds it, or"
        " if it reads them from device.card"
    )


def _with_files(config: Config, names: Iterable[str], lang: str) -> Config:
    """A PO file that the config's globs do not find is one of the language's all the same."""
    if not (config.catalog and config.has_gettext):
        return config
    own = config.catalog.files
    new = {name for name in names if name.endswith(".po")} - {file.name for file in own}
    files = (*own, *(CatalogFile(name, lang, "") for name in sorted(new)))
    return config._replace(catalog=config.catalog._replace(files=files))
