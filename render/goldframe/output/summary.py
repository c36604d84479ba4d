"""An outcome's findings as entries to print, with many of one cause folded into one."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable
from typing import NamedTuple

from goldframe.findings import STRING_KINDS, Finding, Kind
from goldframe.outcome import Outcome
from goldframe.output.groups import Changed, Group, group_changes
from goldframe.output.lines import count, detail_of, harmless, subject_of

_UNFOLDED = 4
_NAMED = 3
_DRAWN = 3


class Entry(NamedTuple):
    subject: str
    detail: str
    finding: Finding  # the first that it stands for
    drawn: Changed | None = None


def entries_of(outcome: Outcome) -> list[Entry]:
    groups = group_changes(outcome.mismatches.values())
    grouped = {member.mismatch.finding for group in groups for member in group.members}
    entries = [e for n, group in enumerate(groups) for e in _of_group(group, drawn=n < _DRAWN)]
    return entries + fold(finding for finding in outcome.findings if finding not in grouped)


def fold(findings: Iterable[Finding]) -> list[Entry]:
    entries = []
    for alike in by_cause(findings):
        shown = [Entry(subject_of(f), detail_of(f), f) for f in alike[:_UNFOLDED]]
        if len(alike) > _UNFOLDED:
            first, *_ = shown
            line, *printed = first.detail.split("\n", 1)
            more = f"{line}; likewise {_some(map(name_of, alike[1:]))}"
            shown = [first._replace(detail="\n".join((more, *printed)))]
        entries += shown
    return entries


def by_cause(findings: Iterable[Finding]) -> list[list[Finding]]:
    causes: dict[Hashable, list[Finding]] = {}
    for finding in findings:
        causes.setdefault(_cause(finding), []).append(finding)
    return list(causes.values())


def name_of(finding: Finding) -> str:
    """What tells it from others of its cause."""
    if finding.kind is Kind.BOXES:
        return f"{finding.key} in {finding.lang}"
    return str(finding.frame or finding.file)


def tally(findings: list[Finding]) -> str:
    return ", ".join(f"{n} {kind}" for kind, n in Counter(f.kind for f in findings).items())


def _cause(finding: Finding) -> Hashable:
    if finding.kind in (*STRING_KINDS, Kind.UNCOVERED) or finding.scene:
        return finding  # each needs mending by itself
    if finding.kind is Kind.COLLISION:
        return finding.kind, finding.key, finding.drawn_at, finding.file, finding.line
    return finding.kind, finding.message


def _of_group(group: Group, drawn: bool) -> list[Entry]:
    members = group.members
    findings = [member.mismatch.finding for member in members]
    entries = [Entry(subject_of(f), detail_of(f), f) for f in findings[:_UNFOLDED]]
    if len(members) > _UNFOLDED:
        ways = "alike" if len(group.variants) == 1 else f"in {len(group.variants)} ways"
        named = _some(str(member.frame) for member in members)
        first = findings[0]
        if group.culprit:
            first = first._replace(file=group.culprit.file, line=group.culprit.line)
        detail = harmless(f"differ {ways} {group.title}") + f"\n    {named}"
        entries = [Entry(count(len(members), "frame"), detail, first)]
    return [*entries[:-1], entries[-1]._replace(drawn=members[0] if drawn else None)]


def _some(names: Iterable[str]) -> str:
    names = list(names)
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return harmless(", ".join(names[:_NAMED])) + more
