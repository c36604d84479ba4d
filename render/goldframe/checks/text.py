"""The strings: their entries, their letters, and those that no frame shows."""

from __future__ import annotations

from collections.abc import Iterable, Iterator

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.checks.not_checked import Probing
from goldframe.checks.on_demand import catalog_checks
from goldframe.checks.wording import about, name_character
from goldframe.codegen.tables import Tables
from goldframe.config.model import FILE_NAME
from goldframe.fit.records import Measure
from goldframe.model.findings import Finding, Kind, NotChecked, Place
from goldframe.probe.log import NONE, Text
from goldframe.strings.catalog import Catalog
from goldframe.strings.scripts import cannot_judge


def check_catalog(evidence: Evidence) -> CheckResult:
    """What is wrong with the entries themselves. A fault of the template is every language's."""
    if not (strings := evidence.tables.strings):
        return CheckResult()

    def is_selected(finding: Finding) -> bool:
        is_of_source = finding.lang == evidence.tables.languages[0]
        return is_of_source or evidence.selection.has_lang(finding.lang or "")

    findings, warnings = strings.findings, strings.warnings
    return CheckResult([*filter(is_selected, findings)], [*filter(is_selected, warnings)])


def check_own_catalog(evidence: Evidence) -> CheckResult:
    if not evidence.tables.catalog:
        return CheckResult()
    return catalog_checks(evidence.tables, evidence.config).check(evidence)


def check_letters(evidence: Evidence) -> CheckResult:
    """Of the texts that have no key."""
    tables, folds = evidence.tables, any(font.fold for font in evidence.config.fonts)
    dropped = _dropped_glyphs(evidence.every_measure(), tables)
    unjudged = _unjudged_scripts(evidence.every_measure(), tables, folds)
    return CheckResult([*dropped], [*tables.font_warnings, *unjudged])


def check_undrawn(evidence: Evidence) -> CheckResult:
    strings = evidence.tables.strings
    if not (strings and Probing(evidence.probe_macros).tells_what_is_shown):
        return CheckResult()
    undrawn: dict[tuple[str | None, str], Finding] = {}
    for lang in filter(evidence.saw_whole, evidence.languages):
        for finding in _undrawn(lang, evidence.measures.get(lang, ()), strings):
            undrawn.setdefault((finding.key, finding.message), finding)
    return CheckResult([*undrawn.values()])


def check_untraced(evidence: Evidence) -> CheckResult:
    """In an app with string tables, words without a key may be a literal or a changed string."""
    untraced: dict[tuple[Place, ...] | str, Measure] = {}
    for measure in evidence.every_measure() if evidence.tables.strings else ():
        is_keyless = measure.text.key == NONE and measure.shown and not measure.specimen
        if is_keyless and any(map(str.isalpha, measure.string)):
            untraced.setdefault(measure.callers or measure.string, measure)
    cause = "cannot be traced to a key, so only this text was measured; draw it from gf_format()"
    subjects = (about(each, evidence.tables, Kind.OVERFLOW, cause) for each in untraced.values())
    return CheckResult(not_checked=[*map(NotChecked.of, subjects)])


def check_twin_languages(evidence: Evidence) -> CheckResult:
    """The probe cannot tell which language an app's own string table gave."""
    firsts: dict[frozenset[int], str] = {}
    question = "do the scenes pass app.lang_index on to the C?"
    if evidence.config.device:
        question = "does the firmware get its language from gf_language()?"
    if evidence.config.flipper:
        question = "do the scenes choose app.lang with the app's keys?"
    warnings = []
    for lang in () if evidence.tables.strings else filter(evidence.saw_whole, evidence.pictures):
        if (first := firsts.setdefault(evidence.pictures[lang], lang)) != lang:
            cause = f"every frame is as in {first}; {question}"
            warnings.append(Finding(Kind.LANGUAGE, cause, lang=lang))
    return CheckResult(warnings=warnings)


def _undrawn(lang: str, measures: Iterable[Measure], strings: Catalog) -> Iterator[Finding]:
    """A string counts only if its ink reaches a frame: every line's, if it scrolls."""
    inked: dict[int, list[Text]] = {}
    named: set[int] = set()
    for measure in measures:
        text = measure.text
        if measure.shown and text.ink and text.key != NONE:
            inked.setdefault(text.key, []).append(text)
            values = zip(strings.messages[text.key].values, text.values, strict=False)
            named.add(text.second_key)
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


def _dropped_glyphs(measures: Iterable[Measure], tables: Tables) -> Iterator[Finding]:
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


def _unjudged_scripts(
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
