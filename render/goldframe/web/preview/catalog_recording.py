"""The recording of an app with a [catalog], whose texts are traced to their entries.

Only what the scenes draw is measured, so a verdict also tells what of its entry they leave out.
"""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Iterator
from functools import cached_property

from goldframe.catalog.folding import spaced
from goldframe.catalog.formats import parts_of
from goldframe.catalog.model import Entry, State
from goldframe.catalog.tracing import Tracer
from goldframe.checks.places import Traced, trace_measures
from goldframe.checks.undrawn import Shown
from goldframe.devices.interface import RenderedFrame
from goldframe.fit.records import Measure
from goldframe.model.findings import Finding
from goldframe.model.frame_id import FrameId
from goldframe.run.result import RunResult
from goldframe.web.preview.entries import describe_entries
from goldframe.web.preview.recording import (
    PackedText,
    Recording,
    name_of,
    packed_measure,
    packed_text,
    tightest_of,
)
from goldframe.web.preview.strings import Json

_SCENES_NAMED = 3


class _Sightings:
    """Where one language's own words are drawn, in one variant."""

    def __init__(self, lang: str, variant: str, result: RunResult, tracer: Tracer) -> None:
        self.lang = lang
        frames = (each for each in result.frames if (each.lang, each.variant) == (lang, variant))
        self.scenes = {name_of(frame.scene) for frame in frames}
        measures = (each for each in result.measures[lang] if each.frame.variant == variant)
        self.anywhere = Shown(lang, tracer)
        self.by_scene = defaultdict[str, Shown](lambda: Shown(lang, tracer))
        self.by_frame = defaultdict[FrameId, list[Traced]](list)
        self.by_key = defaultdict[str, list[Traced]](list)
        for traced in trace_measures(measures, tracer):
            frame = traced.measure.frame
            own = traced.trace._replace(uses=tuple(u for u in traced.trace.uses if u.lang == lang))
            self.anywhere.add(own)
            self.by_scene[name_of(frame.scene)].add(own)
            self.by_frame[frame].append(traced)
            for key in {use.key for use in own.uses}:
                self.by_key[key].append(traced)

    def scenes_of(self, entry: Entry) -> set[str]:
        return {name_of(each.measure.frame.scene) for each in self.by_key.get(entry.key, ())}


class CatalogRecording(Recording):
    def __init__(self, result: RunResult, built: CatalogRecording | None = None) -> None:
        """A trial's has the keys of the `built` one, and is held against what that showed."""
        assert result.tables.catalog
        self._catalog, self._built = result.tables.catalog, built or self
        super().__init__(result, built.keys if built else self._catalog.entries)
        tracer = Tracer(self._catalog)
        self._seen = {
            lang: {
                variant: _Sightings(lang, variant, result, tracer)
                for variant in (device.config.variant for device in result.devices)
            }
            for lang in result.measures
        }

    def messages(self) -> list[Json]:
        return describe_entries(self.result.config, self._catalog)

    def _texts_of(self, rendered: RenderedFrame) -> list[PackedText]:
        """A text is there once for each entry that it shows."""
        return [
            packed_text(measure.text, self.keys[name], measure.string)
            for measure, _, trace in self._traced(rendered.frame)
            for name in dict.fromkeys(use.key for use in reversed(trace.uses))
            if name in self.keys
        ]

    def _measures(self, lang: str) -> dict[int, Json]:
        entries = self._catalog.entries
        verdicts = (
            (key, self._verdict(entries[name], key, self._seen.get(lang, {})))
            for name, key in self.keys.items()
            if name in entries and entries[name].wordings[lang].state is State.TRANSLATED
        )
        return {key: verdict for key, verdict in verdicts if verdict}

    def _verdict(self, entry: Entry, key: int, variants: dict[str, _Sightings]) -> Json:
        """The worst over the variants."""
        every = variants.values()
        measures = [traced.measure for seen in every for traced in seen.by_key.get(entry.key, ())]
        twins = {twin for seen in every for twin in seen.anywhere.twins.get(entry.key, ())}
        doubts = defaultdict[str, list[str]](list)
        for variant, seen in variants.items():
            for doubt in self._doubts(entry, seen):
                doubts[doubt].append(variant)
        verdict: Json = {
            "tightest": measures and packed_measure(tightest_of(measures), key),
            "twins": sorted(self.keys[twin] for twin in twins if twin in self.keys),
            "doubts": [
                doubt if len(own) == len(variants) else f"In {' and '.join(own)}: {doubt}"
                for doubt, own in doubts.items()
            ],
        }
        return {name: value for name, value in verdict.items() if value}

    def _name_in(self, finding: Finding) -> str | None:
        return finding.key

    def _keys_in(self, measure: Measure) -> Iterator[int]:
        for traced in self._traced(measure.frame):
            if traced.measure.text == measure.text:
                yield from (self.keys[use.key] for use in traced.trace.uses if use.key in self.keys)

    def _values_in(self, measure: Measure) -> Iterator[int]:
        for traced in self._traced(measure.frame):
            names = (use.key for use in traced.trace.uses if use.is_value)
            if traced.measure.string == measure.string:
                yield from (self.keys[name] for name in names if name in self.keys)

    def _traced(self, frame: FrameId) -> list[Traced]:
        seen = self._seen.get(frame.lang)
        return seen[frame.variant].by_frame.get(frame, []) if seen else []

    def _doubts(self, entry: Entry, seen: _Sightings) -> Iterator[str]:
        is_whole = _shows(seen.anywhere, entry)
        if not is_whole and entry.key in seen.anywhere.pieces:
            yield "No screen shows all of it, so it may be cut short."
        elif lost := self._scenes_without(entry, seen):
            scenes = ", ".join(lost[:_SCENES_NAMED]) + " and more" * bool(lost[_SCENES_NAMED:])
            source = self._catalog.languages[0]
            yield f"Not found whole on {scenes}, where {source} shows it. It may be cut or changed."
        if not is_whole:
            return
        if not (seen.anywhere.has(entry) or entry.key in self._built._told_apart):
            yield "It may be on no screen: only another entry with the same words may be drawn."
        if unseen := _unseen_forms(entry.wordings[seen.lang].forms, seen.by_key[entry.key]):
            forms = ", ".join(str(form + 1) for form in unseen)
            yield f"Not measured, since no screen shows it: plural form {forms}."

    def _scenes_without(self, entry: Entry, seen: _Sightings) -> list[str]:
        """Those that have run, and show all of it in the source language and not in this one."""
        expected = self._built._source_scenes.get(entry.key, ())
        return [s for s in expected if s in seen.scenes and not _shows(seen.by_scene[s], entry)]

    @cached_property
    def _source_scenes(self) -> dict[str, list[str]]:
        """By key, those that show all of it."""
        variants = self._seen.get(self._catalog.languages[0], {}).values()
        return {
            key: [
                s for seen in variants for s in sorted(seen.scenes_of(e)) if seen.by_scene[s].has(e)
            ]
            for key, e in self._catalog.entries.items()
        }

    @cached_property
    def _told_apart(self) -> set[str]:
        """The entries that some language shows in words of their own."""
        return {
            key for each in self._seen.values() for s in each.values() for key in s.anywhere.surely
        }


def _shows(shown: Shown, entry: Entry) -> bool:
    return entry.key in shown.twins or shown.has(entry)


def _unseen_forms(forms: tuple[str, ...], places: list[Traced]) -> list[int]:
    if len(forms) < 2:
        return []
    lines = defaultdict[FrameId, list[str]](list)
    for traced in places:
        lines[traced.measure.frame].append(traced.string)
    drawn = "\n".join(spaced(" ".join(dict.fromkeys(each))) for each in lines.values())
    return [at for at, form in enumerate(forms) if form.strip() and not _occurs(form, drawn)]


def _occurs(form: str, drawn: str) -> bool:
    plain = (spaced(part).strip() for part in parts_of(form) if isinstance(part, str))
    pattern = ".+?".join(map(re.escape, plain))
    return bool(re.search(rf"(?<![^\W\d]){pattern}(?![^\W\d])", drawn))
