"""The report's data, as main.js reads it, and the page round it.

A page has groups, and a group has variants, each a list of items that look alike. An item is one
frame, file or finding. Those that can be accepted have an `id`, which is a name under the goldens.
"""

from __future__ import annotations

import zlib
from collections.abc import Iterator
from pathlib import Path

from goldframe.checks import png
from goldframe.checks.frames import Mismatch
from goldframe.findings import Finding, Kind
from goldframe.identity import FrameId
from goldframe.outcome import Outcome
from goldframe.output.groups import group_changes
from goldframe.output.lines import count, line_of, subject_of
from goldframe.output.summary import by_cause, name_of, tally
from goldframe.pages.inline import Page, inline_page, packed
from goldframe.probe.log import Picture

TABLES = "tables"  # the id of the generated tables

_FOLDER = Path(__file__).parent
_PAGE = Page([_FOLDER / "report.html"], [_FOLDER / "report.css"], _FOLDER / "main.js")

Item = dict[str, object]


def report_page(outcome: Outcome, review: dict[str, object] | None = None) -> str:
    config = outcome.config
    report = _Report(outcome)
    data = {
        "name": config.root.name,
        "summary": tally(outcome.findings) or "nothing",
        "frames": len(outcome.frames),
        "size": config.screen.size,
        "groups": list(report.groups()),
        "chains": list(report.chains),
        "review": review,
    }
    title = f"{config.root.name}: goldframe {'review' if review else 'report'}"
    return inline_page(_PAGE, title, data, served=review is not None)


class _Report:
    def __init__(self, outcome: Outcome) -> None:
        self.chains: dict[tuple[str, ...], int] = {}  # chains of calls, shared by all frames
        self._outcome = outcome
        self._on_frame: dict[FrameId | None, list[Finding]] = {}
        for finding in outcome.findings:
            if finding.exhibit:
                self._on_frame.setdefault(finding.frame, []).append(finding)

    def groups(self) -> Iterator[Item]:
        """Faults come first: a frame that shows one should not be accepted unawares."""
        outcome = self._outcome
        stale = [f for f in outcome.findings if f.is_stale_table]
        told = {*stale, *(mismatch.finding for mismatch in outcome.mismatches.values())}
        faults = [
            f for f in outcome.findings if f not in told and f.kind not in (Kind.BOXES, Kind.ORPHAN)
        ]
        yield from map(_fault_group, _by_subject(faults))
        for group in group_changes(outcome.mismatches.values()):
            variants = [[self._frame(m.mismatch) for m in variant] for variant in group.variants]
            yield _group("changed", f"Changed {group.title}", variants)
        unmatched = [m for m in outcome.mismatches.values() if m.golden is None]
        for screen, items in _by_screen([self._frame(mismatch) for mismatch in unmatched]):
            yield _group("new", f"No usable golden: {screen}", [[item] for item in items])
        for screen, items in _by_screen(list(map(self._orphan, outcome.orphans))):
            yield _group("orphan", f"No longer drawn: {screen}", [[item] for item in items])
        if lists := [[_file(b.name, b.findings)] for b in outcome.box_lists.values()]:
            yield _group("boxes", "Boxes of other sizes", lists)
        if stale:
            yield _group("stale", "Generated tables are out of date", [[_file(TABLES, stale)]])

    def _frame(self, mismatch: Mismatch) -> Item:
        frame, picture = mismatch.shot.frame, mismatch.shot.picture
        shown = [
            f for f in self._on_frame.get(frame, []) if f.exhibit and f.exhibit.rows == picture.rows
        ]
        return {
            "id": frame.png,
            "name": str(frame),
            "lines": [mismatch.finding.message],
            "faults": list(map(line_of, shown)),
            "outlines": [finding.exhibit.outline for finding in shown if finding.exhibit],
            "golden": _text(mismatch.golden),
            "actual": _text(picture.rows),
            "bounds": mismatch.change and mismatch.change.bounds,
            "owners": _text(zlib.compress(picture.owners, 1)),
            "sites": self._sites(picture),
        }

    def _sites(self, picture: Picture) -> list[int]:
        chains = (tuple(map(str, callers)) for callers in picture.log.every_chain())
        return [self.chains.setdefault(chain, len(self.chains)) for chain in chains]

    def _orphan(self, name: str) -> Item:
        store, rows = self._outcome.store, None
        try:
            rows = png.decode((store and store.read(name)) or b"", self._outcome.config.screen.size)
            said = "No scene draws this golden. Accepting removes it."
        except (OSError, png.NotAGolden) as error:
            said = f"No scene draws this file, which {error}."
        return {"id": name, "name": name[:-4], "lines": [said], "golden": _text(rows)}


def _text(data: bytes | None) -> str | None:
    return None if data is None else packed(data)


def _group(kind: str, title: str, variants: list[list[Item]]) -> Item:
    return {"kind": kind, "title": title, "variants": variants}


def _file(name: str, findings: list[Finding]) -> Item:
    return {"id": name, "name": name, "lines": list(map(line_of, findings))}


def _by_screen(items: list[Item]) -> list[tuple[str, list[Item]]]:
    screens: dict[str, list[Item]] = {}
    for item in items:
        screen = str(item["name"]).rpartition("/")[0].rpartition("/")[2]
        screens.setdefault(screen or "others", []).append(item)
    return list(screens.items())


def _by_subject(faults: list[Finding]) -> list[list[Finding]]:
    """Faults with no picture, such as a language's untranslated strings, go together."""
    plain: dict[tuple[Kind, str | None], list[Finding]] = {}
    for finding in faults:
        if not finding.exhibit:
            plain.setdefault((finding.kind, finding.lang), []).append(finding)
    return [*by_cause(finding for finding in faults if finding.exhibit), *plain.values()]


def _fault_group(findings: list[Finding]) -> Item:
    first = findings[0]
    if not first.exhibit:
        what = count(len(findings), "string" if first.lang else "scene")
        lines = list(map(line_of, findings))
        title = f"{what} in {first.lang}" if first.lang else what
        return _group(first.kind, title, [[{"name": title, "faults": lines}]])
    items: list[list[Item]] = [
        [
            {
                "name": name_of(f),
                "faults": [line_of(f)],
                "actual": _text(f.exhibit.rows),
                "outlines": [f.exhibit.outline],
            }
        ]
        for f in findings
        if f.exhibit
    ]
    return _group(first.kind, f"{first.key or subject_of(first)} {first.message}", items)
