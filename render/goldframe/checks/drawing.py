"""Sorts what the probe and the fit search reported into one finding for each thing to mend."""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Iterator

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.checks.exemptions import exemptions_of
from goldframe.checks.literals import at_their_literals
from goldframe.checks.on_demand import catalog_checks
from goldframe.checks.wording import explain
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.fit.records import OF_GLYPHS, DrawError
from goldframe.model.findings import Finding, NotChecked
from goldframe.model.frame_id import FrameId
from goldframe.probe.log import NONE, ErrorKind
from goldframe.strings.catalog import Catalog

_WARNINGS = frozenset({ErrorKind.NOT_UTF8, ErrorKind.MAYBE_OVERLAPPED})
_NOT_CHECKED = frozenset({ErrorKind.VEILED, *range(ErrorKind.COPY_CHANGED, ErrorKind.WRONG_SCREEN)})
_OF_GOLDENS = (
    frozenset({*range(ErrorKind.OFFSCREEN, ErrorKind.VEILED), ErrorKind.WRONG_SCREEN}) - _WARNINGS
)
_SHOWN_BY_SPECIMENS = (ErrorKind.OVERFLOW, ErrorKind.UNDECLARED, ErrorKind.MALFORMED, *OF_GLYPHS)


def check_drawing(evidence: Evidence) -> CheckResult:
    return check_errors(evidence.errors, evidence.config, evidence.tables)


def check_errors(errors: Iterable[DrawError], config: Config, tables: Tables) -> CheckResult:
    """An app's own strings are to be mended where they are written."""
    unexcused = (each for each in errors if not exemptions_of(each, config))
    found = explain_errors(unexcused, tables, config)
    if tables.strings:
        return found
    return found._replace(findings=at_their_literals([*found.findings], config))


def finding_of(error: DrawError, config: Config, tables: Tables) -> Finding:
    """Of one error, at the line where it is to be mended."""
    [found, *_] = _placed([(explain(error, tables), error)], tables, config)
    return found if tables.strings else at_their_literals([found], config)[0]


def explain_errors(
    errors: Iterable[DrawError], tables: Tables, config: Config | None = None
) -> CheckResult:
    """Of the errors with one cause, the worst is kept, and of equals one that a golden shows."""
    worst: dict[Hashable, DrawError] = {}
    frames: dict[Hashable, dict[FrameId, None]] = {}
    for error in _with_blame((f for f in errors if not _is_excused(f, tables)), tables.strings):
        cause = _cause(error)
        worst[cause] = max(worst.get(cause, error), error, key=_severity)
        frames.setdefault(cause, {})[error.frame] = None
    shown: dict[Hashable, Hashable] = {}
    for cause, error in worst.items():
        if error.measure and error.measure.shown:
            shown.setdefault(error.cause, cause)
    told = {(error.cause, error.frame) for error in worst.values() if _is_shown(error)}
    for cause, error in list(worst.items()):
        if not _is_shown(error) and error.cause in shown:
            del worst[cause]
            others = (frame for frame in frames[cause] if (error.cause, frame) not in told)
            frames[shown[error.cause]] |= dict.fromkeys(others)

    findings, warnings, doubts = (list[tuple[Finding, DrawError]]() for _ in range(3))
    for cause, error in worst.items():
        also_in = tuple(frame for frame in frames[cause] if frame != error.frame)
        finding = explain(error, tables)._replace(also_in=also_in)
        if error.probe_error.kind in _NOT_CHECKED:
            doubts.append((finding, error))
        else:
            (findings if is_finding(error) else warnings).append((finding, error))
    return CheckResult(
        _placed(findings, tables, config),
        _placed(warnings, tables, config),
        [*map(NotChecked.of, _placed(doubts, tables, config))],
    )


def _placed(
    explained: list[tuple[Finding, DrawError]], tables: Tables, config: Config | None
) -> list[Finding]:
    if not (tables.catalog and explained):
        return [finding for finding, _ in explained]
    return catalog_checks(tables, config).named(explained)


def is_finding(error: DrawError) -> bool:
    return error.probe_error.kind not in _WARNINGS and error.probe_error.kind not in _NOT_CHECKED


def _is_shown(error: DrawError) -> bool:
    return not error.measure or error.measure.shown


def _is_excused(error: DrawError, tables: Tables) -> bool:
    probe_error, measure = error.probe_error, error.measure
    if (
        error.is_of_a_draft
        and tables.strings
        and tables.strings.translation(error.frame.lang).draft
    ):
        return True
    has_key = measure and measure.text.key != NONE
    if probe_error.kind == ErrorKind.DROPPED and measure and not has_key:
        is_kept_elsewhere = probe_error.detail in map(ord, tables.characters or ())
        return error.specimen or not is_kept_elsewhere  # check_letters() tells of the rest
    return probe_error.kind in _SHOWN_BY_SPECIMENS and error.specimen and not has_key


def _with_blame(errors: Iterable[DrawError], strings: Catalog | None) -> Iterator[DrawError]:
    """A glyph is the fault of each entry that has it: the string's own, or a word's in it."""
    for error in errors:
        text = error.measure and error.measure.text
        if not (strings and text and text.key != NONE and error.probe_error.kind in OF_GLYPHS):
            yield error
            continue
        values = zip(strings.messages[text.key].values, text.values, strict=False)
        keys = [text.key, *(given for value, given in values if given in value.keys)]
        guilty = [key for key in keys if _has_character(strings, error, key)]
        yield from (error._replace(blamed=key) for key in guilty or [text.key])


def _has_character(strings: Catalog, error: DrawError, key: int) -> bool:
    name = strings.messages[key].key
    forms = strings.drawn_from(error.frame.lang, name).texts.get(name, ())
    letters = (
        letter for form in forms for part in form if isinstance(part, str) for letter in part
    )
    return error.probe_error.detail in map(ord, letters)


def _cause(error: DrawError) -> Hashable:
    """What is wrong with a golden is said for each frame; what is wrong with a string, once."""
    kind = error.probe_error.kind
    if kind == ErrorKind.LANGUAGE:
        return kind, error.frame
    is_of_golden = kind in _OF_GOLDENS and _is_shown(error)
    return error.cause, error.frame if is_of_golden else None


def _severity(error: DrawError) -> tuple[int, int, bool]:
    if error.measure is None:
        return 0, 0, True
    text, shown = error.measure.text, error.measure.shown
    if error.probe_error.kind == ErrorKind.TRUNCATED:
        return error.probe_error.detail, 0, shown
    if error.probe_error.kind != ErrorKind.OVERFLOW:
        return 0, error.blamed == text.key, shown
    too_high = 0 if text.scrolls else max(0, text.need_h - text.h)
    return max(0, text.need_w - text.w), too_high, shown and not text.gone
