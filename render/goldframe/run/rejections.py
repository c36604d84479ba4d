"""The changes that a review has rejected. Nothing writes one unasked while it stays the same."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping

from goldframe.checks.pixels import Mismatch
from goldframe.config.model import Config
from goldframe.model.digests import digest_of, digest_of_frame
from goldframe.model.errors import CannotRun
from goldframe.model.files import locked, write_atomically
from goldframe.model.findings import Finding, Highlight, Kind
from goldframe.model.frame_id import Selection
from goldframe.run.result import RunResult

# A change is known by its file's name under the goldens, or by this name.
TABLES = "tables"

_SAID = (
    "was rejected in a review, so {}; accept it there, or run `goldframe update --include-rejected`"
)

Marks = list[str]  # what tells one change of a file from another


class Rejections:
    """They are read anew each time, since a review and an update may run side by side."""

    def __init__(self, config: Config) -> None:
        self._path = config.work / "rejected.json"
        self._name = config.name_of(self._path)

    def read(self) -> dict[str, Marks]:
        try:
            stored = json.loads(self._path.read_bytes())
            return {name: list(map(str, marks)) for name, marks in stored.items()}
        except FileNotFoundError:
            return {}
        except (ValueError, TypeError, AttributeError):
            cause = "is damaged; delete it, which forgets what reviews have rejected"
            raise CannotRun.at(self._name, None, cause) from None

    def change(self, entries: Mapping[str, Marks]) -> None:
        """An entry without marks is forgotten."""
        with locked(self._path.with_suffix(".lock")):
            before = self.read()
            after = {name: marks for name, marks in {**before, **entries}.items() if marks}
            if after != before:
                write_atomically(self._path, json.dumps(after, indent=1).encode())

    def forget(self, names: Iterable[str]) -> None:
        self.change({name: [] for name in names})

    def among(self, changes: Mapping[str, Marks], selection: Selection) -> list[str]:
        """Those that stand rejected. A run of some frames sees only some of a list's boxes."""
        enough = any if selection.patterns else all
        return [
            name
            for name, marks in self.read().items()
            if name in changes and enough(mark in changes[name] for mark in marks)
        ]


def changes_of(result: RunResult) -> dict[str, Marks]:
    """All that could be accepted."""
    changes = {
        frame.png: [digest_of_frame(mismatch.actual).hex()]
        for frame, mismatch in result.mismatches.items()
    }
    changes |= {name: ["removal"] for name in result.orphans}
    changes |= {each.name: each.differences for each in result.box_lists.values()}
    if any(finding.is_stale_table for finding in result.findings):
        changes[TABLES] = [digest_of(*result.tables.device.values())]
    return changes


def rejected_changes(result: RunResult) -> dict[str, Finding]:
    config, rejections = result.config, Rejections(result.config)
    frames = {frame.png: mismatch for frame, mismatch in result.mismatches.items()}

    def finding(name: str) -> Finding:
        file = f"{config.goldens}/{name}"
        if name in frames:
            return _of_frame(frames[name])
        if name in result.box_lists:
            said = f"the new list {_SAID.format('it was not written')}"
            return result.box_lists[name].blank_finding._replace(message=said, file=file)
        if name == TABLES:
            said = f"their update {_SAID.format('the tables were not written')}"
            return Finding(Kind.STALE, said, file=config.tables)
        return Finding(Kind.ORPHAN, f"its removal {_SAID.format('it was left')}", file=file)

    names = rejections.among(changes_of(result), result.selection) if rejections.read() else []
    return {name: finding(name) for name in names}


def _of_frame(mismatch: Mismatch) -> Finding:
    width, height = mismatch.actual.size
    left, top, right, bottom = mismatch.change.bounds if mismatch.change else (0, 0, width, height)
    highlight = Highlight(mismatch.actual, (left, top, right - left + 1, bottom - top + 1))
    said = _SAID.format("it was not made golden")
    return Finding(mismatch.finding.kind, said, mismatch.frame, highlight=highlight)
