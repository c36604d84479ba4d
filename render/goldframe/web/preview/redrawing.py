"""Draws a served page's typed text with this PC's build of the app, in a scratch copy."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from contextlib import ExitStack
from http import HTTPStatus

from goldframe.build.inputs import Inputs
from goldframe.catalog.json_file import parse_json
from goldframe.config.model import Config
from goldframe.model.errors import CannotRun
from goldframe.model.files import read_input
from goldframe.run.trials import TextTrials
from goldframe.web.preview.catalog_recording import CatalogRecording
from goldframe.web.preview.files import source_files, translation_files
from goldframe.web.preview.keyed_recording import KeyedRecording
from goldframe.web.preview.recording import Recording, name_of
from goldframe.web.preview.saving import keyed_file_name, require_target
from goldframe.web.preview.strings import Json
from goldframe.web.server import Refused

_WITHOUT_A_PLACE = "trial.po"  # which gettext() then answers from, in the source language


class _Abandoned(Exception):
    pass


class Redrawing:
    """It serves one build of the page. The scratch copy is made when it is first needed."""

    def __init__(self, built: Recording, inputs: Inputs) -> None:
        self._built, self._config, self._inputs = built, built.result.config, inputs
        self._opened = ExitStack()
        self._trials: TextTrials | None = None

    def open(self) -> TextTrials:
        if self._trials is None:
            self._trials = self._opened.enter_context(TextTrials(self._config, self._inputs))
        return self._trials

    def close(self) -> None:
        self._trials = None
        self._opened.close()

    def draw(
        self,
        lang: str,
        part: str,
        data: bytes,
        scenes: Sequence[object] | None,
        is_abandoned: Callable[[], bool],
    ) -> Json:
        """Text that breaks the app's build is no fault of the request's, so it gets an answer."""

        def go_on(*_: int) -> None:
            if is_abandoned():
                raise _Abandoned

        result = self._built.result
        known = {name_of(each.scene): each.scene for each in (*result.frames, *result.failed)}
        only = None if scenes is None else [known[name] for name in known if name in scenes]
        try:
            go_on()
            name, drawn_as, data = self._place(lang, part, data)
            trial = self.open().run({name: data}, drawn_as, only, go_on)
        except CannotRun as error:
            return {"failure": str(error)}
        except _Abandoned:
            return {"failure": "the page has stopped waiting"}
        recording: Recording
        if isinstance(self._built, CatalogRecording):
            recording = CatalogRecording(trial.result, self._built)
        else:
            recording = KeyedRecording(trial.result)
        require_same_strings(list(recording.keys) == list(self._built.keys))
        return recording.language(drawn_as, trial.frames)

    def _place(self, lang: str, part: str, data: bytes) -> tuple[str, str, bytes]:
        """The file to replace, the language to run, and the bytes.

        An app with a [catalog] has no place for a new language, which is drawn in another's.
        """
        config = self._config
        if config.strings:
            return keyed_file_name(config, lang), lang, data
        others = [file for file in translation_files(config) if file.part == part]
        if own := [file for file in others if file.lang == lang]:
            return own[0].name, lang, data
        require_target(lang, config.languages[0])
        if config.has_gettext and others:
            return others[0].name, others[0].lang, data
        if config.has_gettext:
            return _WITHOUT_A_PLACE, config.languages[0], data
        for source in source_files(config):
            if source.part == part:
                return source.name, source.lang, self._merged(config, source.name, data, lang)
        raise Refused(HTTPStatus.BAD_REQUEST, "the project has no such file of strings")

    def _merged(self, config: Config, name: str, data: bytes, lang: str) -> bytes:
        """The source's file, with the translations. What is no entry, such as its code, stays."""
        names = {name.partition(":")[2] for name in self._built.keys} | self._built.keys.keys()
        leaves = parse_json(data, f"{lang}.json").leaves.items()
        texts = {key: leaf.text for key, leaf in leaves if key in names and leaf.text.strip()}
        return parse_json(read_input(config.root / name, name), name).with_texts(texts)


def require_same_strings(are_same: bool) -> None:
    """The answer numbers the strings as the server's page does."""
    if not are_same:
        raise Refused(HTTPStatus.CONFLICT, "the project's strings have changed since the page came")
