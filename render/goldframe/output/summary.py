"""What a command has to say: one value, for the terminal, for JSON and for CI."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from goldframe.config.model import Config
from goldframe.devices.interface import Device
from goldframe.goldens.store import Folder
from goldframe.model.findings import STRING_KINDS, Finding, Kind, NotChecked
from goldframe.model.frame_id import in_variant
from goldframe.output.hints import command_hint, path_hint
from goldframe.output.lines import count, detail_of, harmless, line_of, some, subject_of
from goldframe.run.result import RunResult

if TYPE_CHECKING:
    from goldframe.run.grouping import Changed, Group

_UNFOLDED = 4
_DRAWN = 3


class Entry(NamedTuple):
    subject: str
    detail: str
    finding: Finding  # the first that it stands for
    drawn: Changed | None = None


class Summary(NamedTuple):
    config: Config
    scope: str  # what was checked, as in "412 frames in en, ka"
    frames: int
    findings: Sequence[Finding]
    warnings: Sequence[Finding]
    entries: list[Entry]
    steps: str = ""
    not_checked: Sequence[NotChecked] | None = None  # for the commands that make the checks
    compiler_warnings: str = ""
    known: Sequence[Finding] = ()  # what known-faults.json excuses

    @classmethod
    def of_findings(
        cls,
        config: Config,
        scope: str,
        frames: int,
        findings: Sequence[Finding],
        warnings: Sequence[Finding],
    ) -> Summary:
        return cls(config, scope, frames, findings, warnings, fold(findings))

    @classmethod
    def of_result(cls, result: RunResult, report: Path | None = None) -> Summary:
        frames = len(result.frames)
        scope = f"{count(frames, 'frame')} in {', '.join(result.measures) or 'no language'}"
        scope += for_variants(frame.variant for frame in (*result.frames, *result.failed))
        found = _with_group_ids(result), result.warnings, entries_of(result)
        steps = next_steps(result, report)
        asides = result.not_checked, compiler_warnings(result.devices), result.known
        return cls(result.config, scope, frames, *found, steps, *asides)


def compiler_warnings(devices: Iterable[Device]) -> str:
    return "\n".join(filter(None, dict.fromkeys(each.compiler_warnings for each in devices)))


def for_variants(names: Iterable[str]) -> str:
    """The end of a scope. It is empty in a suite that has no variants."""
    listed = ", ".join(filter(None, dict.fromkeys(names)))
    return listed and f" for {listed}"


def _with_group_ids(result: RunResult) -> list[Finding]:
    """Frames whose goldens have another size go by their screens, as they do in the report."""
    ids = {member.frame: group.id for group in result.groups for member in group.members}
    return [
        f._replace(group=ids.get(f.frame, f"size-{f.frame.screen}"))
        if f.kind is Kind.CHANGED and f.frame
        else f
        for f in result.findings
    ]


def next_steps(result: RunResult, report: Path | None) -> str:
    steps = [f"Look: {path_hint(report)}"] if report else []
    stale = any(finding.is_stale_table for finding in result.findings)
    mendable = stale or result.mismatches or result.box_lists or result.orphans or result.moves
    if isinstance(result.store, Folder) and mendable:
        for step, command in (("Decide", "review"), ("Accept all", "update")):
            steps.append(f"{step}: {command_hint(result.config.root, command, result.selection)}")
    return "    ".join(steps)


def entries_of(result: RunResult) -> list[Entry]:
    groups = result.groups
    grouped = {member.mismatch.finding for group in groups for member in group.members}
    entries = [e for n, group in enumerate(groups) for e in _of_group(group, drawn=n < _DRAWN)]
    return entries + fold(finding for finding in result.findings if finding not in grouped)


def fold(findings: Iterable[Finding]) -> list[Entry]:
    entries = []
    for alike in by_cause(findings):
        shown = [Entry(subject_of(f), detail_of(f), f) for f in alike[:_UNFOLDED]]
        if len(alike) > _UNFOLDED:
            first, *_ = shown
            line, *printed = first.detail.split("\n", 1)
            others = dict.fromkeys(map(name_of, alike[1:]))  # a frame may have several
            more = f"{line}; likewise {harmless(some(others))}"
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
        return f"{finding.key} in {in_variant(finding.variant or '', finding.lang or '')}"
    return str(finding.frame or finding.file)


def tally(findings: Sequence[Finding], words: Mapping[Kind, str] | None = None) -> str:
    counts = Counter(finding.kind for finding in findings)
    return ", ".join(f"{n} {(words or {}).get(kind, kind)}" for kind, n in counts.items())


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
    if len(members) > _UNFOLDED or group.edits:
        first = findings[0]
        if group.place:
            first = first._replace(file=group.place.file, line=group.place.line or None)
        entries = [Entry(count(len(members), "frame"), "\n    ".join(_lines_of(group)), first)]
    return [*entries[:-1], entries[-1]._replace(drawn=members[0] if drawn else None)]


def _lines_of(group: Group) -> Iterator[str]:
    members = group.members
    ways = "alike" if len(group.ways) == 1 else f"in {len(group.ways)} ways"
    yield harmless(f"changed by {group.title}" if group.edits else f"differ {ways} {group.title}")
    if len(members) > _UNFOLDED:
        yield harmless(some(str(member.frame) for member in members))
    else:
        yield from (line_of(member.mismatch.finding) for member in members)
    if group.edits and (texts := [text for member in members for text in member.texts]):
        yield harmless(some(dict.fromkeys(texts)))
