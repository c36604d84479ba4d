"""The checked-in files against what was drawn: tables, pixels, orphans and the lists of boxes."""

from __future__ import annotations

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.codegen.checked_in import refuse_stale_copies, stale_tables
from goldframe.goldens.box_lists import compare_boxes
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import variant_of, without_page


def check_tables(evidence: Evidence) -> CheckResult:
    if not evidence.store:
        return CheckResult()
    refuse_stale_copies(evidence.config, evidence.tables)
    return CheckResult([*stale_tables(evidence.config, evidence.tables)])


def check_pixels(evidence: Evidence) -> CheckResult:
    """Each frame was compared as it came, so that a run need not keep them all."""
    return CheckResult([mismatch.finding for mismatch in evidence.mismatches.values()])


def check_orphans(evidence: Evidence) -> CheckResult:
    """Nobody knows how many pages a failed scene has, so all of them are spared."""
    if not (store := evidence.store):
        return CheckResult()
    spared = set(map(str, evidence.failures))
    unclaimed = store.pictures.difference(frame.png for frame in evidence.frames)
    orphans = sorted(
        name
        for name in unclaimed
        if evidence.selection.has(name[:-4]) and without_page(name[:-4]) not in spared
    )
    cause = "no scene draws this golden"
    names = evidence.config.variant_names
    findings = [
        Finding(
            Kind.ORPHAN,
            cause,
            file=store.name_of(name),
            only_in=tuple({variant_of(name)}.intersection(names)),
        )
        for name in orphans
    ]
    return CheckResult(findings, orphans=orphans)


def check_moves(evidence: Evidence) -> CheckResult:
    """The frames have been compared with these goldens where they lie."""
    goldens, findings = evidence.config.goldens, []
    for source, target, names in evidence.moves:
        old, new = (f"{goldens}/{name}".rstrip("/") for name in (source, target))
        whose = f"the variant {source}, which is gone" if source else "before there were variants"
        message = f"has {len(names)} files from {whose}; `goldframe update` moves them to {new}"
        findings.append(Finding(Kind.MOVED, message, file=old, only_in=(target,) if target else ()))
    return CheckResult(findings)


def check_boxes(evidence: Evidence) -> CheckResult:
    if not (store := evidence.store):
        return CheckResult()
    strings, variant = evidence.tables.strings, evidence.config.variant
    compared = (
        compare_boxes(lang, measures, strings, store, evidence.saw_whole(lang), variant)
        for lang, measures in evidence.measures.items()
    )
    box_lists = list(filter(None, compared))
    return CheckResult([f for each in box_lists for f in each.findings], box_lists=box_lists)
