"""The faults that the config excuses. Each run names them, and any entry that excuses nothing."""

from __future__ import annotations

from fnmatch import fnmatchcase

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.config.model import FILE_NAME, Config, Exemption
from goldframe.fit.records import COLLISIONS, OF_GLYPHS, DrawError
from goldframe.model.findings import Finding, Kind, NotChecked
from goldframe.probe.log import ErrorKind

_CHECKS: dict[int, Kind] = {
    **dict.fromkeys((ErrorKind.OVERFLOW, ErrorKind.MARQUEE, ErrorKind.PART_LINE), Kind.OVERFLOW),
    **dict.fromkeys((*COLLISIONS, ErrorKind.NO_INK, ErrorKind.ELSEWHERE), Kind.COLLISION),
    **dict.fromkeys((*OF_GLYPHS, ErrorKind.MALFORMED, ErrorKind.NOT_UTF8), Kind.GLYPH),
    **dict.fromkeys((ErrorKind.INVISIBLE, ErrorKind.BLANK_PLACE), Kind.INVISIBLE),
    ErrorKind.OFFSCREEN: Kind.OFFSCREEN,
}


def exemptions_of(error: DrawError, config: Config) -> list[Exemption]:
    """A collision is excused by the call of either of its two sides."""
    if not config.exemptions:
        return []
    sides = [(error.callers, error.name)]
    if error.measure:
        sides.append((error.measure.callers, error.measure.string))
    return [
        entry
        for entry in config.exemptions
        if _CHECKS.get(error.probe_error.kind) in entry.checks
        and any(
            any(entry.covers(*place) for place in callers) and fnmatchcase(text, entry.text or "*")
            for callers, text in sides
        )
    ]


def check_exemptions(evidence: Evidence) -> CheckResult:
    config = evidence.config
    used = {
        (entry, _CHECKS[error.probe_error.kind]): None
        for error in evidence.errors
        for entry in exemptions_of(error, config)
    }
    excused = (
        Finding(kind, f"{entry.at} is exempt: {entry.reason}", file=FILE_NAME, line=entry.line)
        for entry, kind in used
    )
    saw_all = (
        all(map(evidence.saw_whole, evidence.tables.languages)) and not evidence.selection.langs
    )
    idle = (
        Finding(
            Kind.EXEMPT,
            f"{entry.at} has no fault to exempt; correct its line, or remove the entry",
            file=FILE_NAME,
            line=entry.line,
        )
        for entry in config.exemptions
        if saw_all and not any(each == entry for each, _ in used)
    )
    return CheckResult(warnings=[*idle], not_checked=[*map(NotChecked.of, excused)])
