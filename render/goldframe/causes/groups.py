"""Sorts a result's changed frames into groups."""

from __future__ import annotations

from collections.abc import Hashable, Iterable

from goldframe.causes.likeness import by_likeness
from goldframe.model.digests import digest_of
from goldframe.run.grouping import Changed, Group
from goldframe.run.result import RunResult

_ID_LENGTH = 12


def group_changes(result: RunResult) -> RunResult:
    changed = [
        Changed(m, m.golden, m.change) for m in result.mismatches.values() if m.golden and m.change
    ]
    groups = [
        Group(_id_of(key), description, _variants(members), culprit)
        for key, members, description, culprit in by_likeness(changed)
    ]
    return result._replace(groups=tuple(sorted(groups, key=lambda group: -len(group.members))))


def _id_of(key: str) -> str:
    return digest_of(key)[:_ID_LENGTH]


def _variants(members: Iterable[Changed]) -> list[list[Changed]]:
    """Of two that are as rare, one that changes a text comes first."""
    variants: dict[Hashable, list[Changed]] = {}
    for member in members:
        variants.setdefault((member.change.difference, member.texts), []).append(member)
    return sorted(variants.values(), key=lambda variant: (len(variant), not variant[0].texts))
