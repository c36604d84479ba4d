"""Strings and languages that no frame shows, and literal text that the device cannot draw."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from goldframe.checks.flaw_wording import about, name_character
from goldframe.checks.not_checked import NotChecked
from goldframe.config.model import FILE_NAME
from goldframe.findings import Finding, Kind
from goldframe.fit.records import Measure
from goldframe.probe.log import NONE, Place, Text
from goldframe.tables.generate import Tables
from goldframe.tables.model import StringSet
from goldframe.tables.scripts import cannot_judge


def find_undrawn(lang: str, measures: Iterable[Measure], strings: StringSet) -> Iterator[Finding]:
    """A string counts only if its ink reaches a frame: every line's, if it scrolls."""
    inked: dict[int, list[Text]] = {}
    named: set[int] = set()
    for measure in measures:
        text = measure.text
        if measure.shown and text.ink and text.key != NONE:
            inked.setdefault(text.key, []).append(text)
            values = zip(strings.messages[text.key].values, text.values, strict=False)
            named.update(given for value, given in values if value.keys)
    for key, message in enumerate(strings.messages):
        if key in inked:
            cause = _unseen_lines(inked[key])
        else:
            cause = None if key in named else "no scene draws it; add one, or delete the string"
        if cause:
            yield Finding(Kind.UNDRAWN, cause, None, lang, message.key, message.file, message.line)


def _unseen_lines(texts: list[Text]) -> str | None:
    if not all(text.scrolls for text in texts):
        return None
    unseen: dict[tuple[int, int, bytes], set[int]] = {}
    for text in texts:
        lines = unseen.setdefault((text.face, text.w, text.packed_values), set(range(text.lines)))
        lines.difference_update(range(text.first_shown, text.last_shown + 1))
    fewest = min(unseen.values(), key=len)
    return f"no frame shows its line {min(fewest) + 1}; scroll to it in a scene" if fewest else None


def find_dropped_glyphs(measures: Iterable[Measure], tables: Tables) -> Iterator[Finding]:
    """goldframe draws with whole fonts, so it would show a glyph that the device has not."""
    told = set(tables.characters or ()) | {"\n", "\u00ad"}
    for measure in measures:
        if tables.characters and measure.text.key == NONE and not measure.specimen:
            for character in sorted(set(measure.string) - told):
                told.add(character)
                cause = (
                    f"has {name_character(ord(character))}, which is in no string, so the device's"
                    f" font lacks it; add it to the font's `keep` in {FILE_NAME}"
                )
                yield about(measure, tables, Kind.GLYPH, cause)


def find_untraced(measures: Iterable[Measure], tables: Tables) -> Iterator[NotChecked]:
    """In an app with string tables, words without a key may be a literal or a changed string."""
    told: set[tuple[Place, ...] | str] = set()
    for measure in measures if tables.strings else ():
        if measure.text.key != NONE or measure.specimen or not measure.shown:
            continue
        place = measure.callers or measure.string
        if place not in told and any(map(str.isalpha, measure.string)):
            told.add(place)
            cause = "cannot be traced to a key, so other strings for its box are not known"
            yield NotChecked.of(about(measure, tables, Kind.OVERFLOW, cause))


def find_unjudged_scripts(
    measures: Iterable[Measure], tables: Tables, folds: bool
) -> Iterator[Finding]:
    """Once for each language and cause. The strings of PO files are told of at their entries."""
    told: set[tuple[str, str]] = set()
    for measure in measures:
        lang = measure.frame.lang
        if measure.text.key != NONE or measure.specimen:
            continue
        cause = cannot_judge(lang, measure.string, folds=folds)
        if cause and (lang, cause) not in told:
            told.add((lang, cause))
            yield about(measure, tables, Kind.GLYPH, cause)


def find_twin_languages(pictures: dict[str, set[int]]) -> Iterator[Finding]:
    """The probe cannot tell which language an app's own string table gave."""
    for lang, own in pictures.items():
        first = next(other for other in pictures if pictures[other] == own)
        if first != lang:
            cause = f"every frame is as in {first}; do the scenes pass app.lang_index on to the C?"
            yield Finding(Kind.LANGUAGE, cause, lang=lang)
