"""Joins what the variants drew, and what was found in each, so that a fault is told once."""

from __future__ import annotations

from collections import Counter
from collections.abc import Hashable, Iterable, Mapping, Sequence
from itertools import chain
from typing import TypeVar

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.checks.not_checked import Probing
from goldframe.model.findings import (
    GOLDEN_KINDS,
    REFUSED_KINDS,
    STRING_KINDS,
    Finding,
    Kind,
    NotChecked,
)

T = TypeVar("T")


def joined_evidence(parts: Sequence[Evidence]) -> Evidence:
    """For the checks of what is never drawn, reached or excused, which ask all variants at once."""
    first, config = parts[0], parts[0].config
    if not config.variants:
        return first
    drawing = [each for each in parts if each.frames] or parts
    # A variant that does not report its texts may draw any of them.
    blindest = min(drawing, key=lambda each: Probing(each.probe_macros).tells_what_is_shown)
    has_gaps = bool(config.catalog) and len({any(each.measures.values()) for each in drawing}) > 1
    # The same hook has another address in each build.
    hooks = {hook._replace(address=0): None for each in parts for hook in each.hooks}
    numbers = {hook: number for number, hook in enumerate(hooks)}
    languages = [lang for lang in first.languages if any(lang in each.measures for each in parts)]
    return first._replace(
        config=config._replace(c=config.all_sources),
        probe_macros=blindest.probe_macros,
        frames=chained(each.frames for each in parts),
        failures={scene: f for each in parts for scene, f in each.failures.items()},
        pictures={
            lang: frozenset(chained(each.pictures.get(lang, ()) for each in parts))
            for lang in languages
        },
        measures={
            lang: chained(each.measures.get(lang, ()) for each in parts) for lang in languages
        },
        errors=chained(each.errors for each in parts),
        mismatches={frame: m for each in parts for frame, m in each.mismatches.items()},
        hooks=tuple(hook._replace(address=number) for hook, number in numbers.items()),
        hooks_reached=frozenset(
            numbers[hook._replace(address=0)]
            for each in parts
            for hook in each.hooks
            if hook.address in each.hooks_reached
        ),
        is_partial=first.is_partial or has_gaps or len(parts) < len(config.variants),
    )


def check_variants(evidence: Evidence) -> CheckResult:
    """What a run cannot know because of the variants that drew nothing in it."""
    config, selection = evidence.config, evidence.selection
    left_out = [
        n for n in config.variant_names if selection.variants and n not in selection.variants
    ]
    not_checked = []
    if left_out and (config.strings or config.catalog):
        not_checked.append(NotChecked(Kind.UNDRAWN, f"--variant leaves out {', '.join(left_out)}"))
    ran = {frame.variant for frame in (*evidence.frames, *evidence.failures)}
    for name in () if selection.patterns else config.variant_names:
        if name not in ran and name not in left_out:
            not_checked.append(NotChecked(Kind.CHANGED, f"no scene ran in the variant {name}"))
    return CheckResult(not_checked=not_checked)


def joined_results(results: Mapping[str, CheckResult]) -> CheckResult:
    """Those of one check, by variant."""
    if "" in results:
        return results[""]
    subjects = {v: [n.subject for n in r.not_checked if n.subject] for v, r in results.items()}
    general: dict[NotChecked, list[str]] = {}
    for variant, result in results.items():
        for entry in result.not_checked:
            if not entry.subject:
                general.setdefault(entry, []).append(variant)
    return CheckResult(
        told_once({variant: each.findings for variant, each in results.items()}),
        told_once({variant: each.warnings for variant, each in results.items()}),
        [
            *map(NotChecked.of, told_once(subjects)),
            *(
                entry if len(own) == len(results) else _only_in(entry, own)
                for entry, own in general.items()
            ),
        ],
        chained(each.orphans for each in results.values()),
        chained(each.box_lists for each in results.values()),
    )


def told_once(found: Mapping[str, Iterable[Finding]]) -> list[Finding]:
    """By variant. A fault that several have is told for the first, with the others' frames."""
    alike: dict[Hashable, dict[str, Finding]] = {}
    for variant, findings in found.items():
        repeats = Counter[Hashable]()
        for finding in findings:
            repeats[cause := _cause(finding)] += 1
            alike.setdefault((cause, repeats[cause]), {})[variant] = finding
    return [_as_one(each, len(found)) for each in alike.values()]


def _cause(finding: Finding) -> Hashable:
    """A frame that cannot become a golden has to be told by itself."""
    frame = finding.frame
    if frame and finding.kind not in GOLDEN_KINDS | REFUSED_KINDS:
        is_of_frame = finding.kind not in STRING_KINDS and not finding.scene
        frame = frame._replace(variant="") if is_of_frame else None
    return finding._replace(frame=frame, also_in=(), highlight=None, scene=None)


def _as_one(findings: dict[str, Finding], variants: int) -> Finding:
    first, *others = findings.values()
    if not first.frame:
        return first if len(findings) == variants else first._replace(only_in=tuple(findings))
    frames = (frame for each in others for frame in (each.frame, *each.also_in) if frame)
    return first._replace(also_in=(*first.also_in, *frames))


def _only_in(entry: NotChecked, variants: list[str]) -> NotChecked:
    return entry._replace(reason=f"{entry.reason}, in {' and '.join(variants)}")


def chained(parts: Iterable[Iterable[T]]) -> tuple[T, ...]:
    return tuple(chain.from_iterable(parts))
