"""The report's data, as main.js reads it, and the page round it.

A page has groups, and a group has *ways*, each a list of items that look alike. An item is one
frame, file or finding. Those that can be accepted have an `id`, which is a name under the goldens.
Its pixels are in the page's `pictures`, at the index `picture`, as long as there is room for them.
"""

from __future__ import annotations

import zlib
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import partial
from itertools import chain, zip_longest
from pathlib import Path
from typing import Any

from goldframe.checks.pixels import Mismatch
from goldframe.goldens import png
from goldframe.goldens.git import Commit
from goldframe.goldens.moves import screen_of
from goldframe.model.closed_frame import is_closed
from goldframe.model.findings import Finding, Highlight, Kind
from goldframe.model.frame import MAX_SIDE, MONO, Frame
from goldframe.model.frame_id import FrameId, variant_of
from goldframe.model.layouts import LAYOUTS
from goldframe.output.lines import count, line_of, subject_of
from goldframe.output.summary import by_cause, name_of, tally
from goldframe.probe.log import Picture
from goldframe.run.grouping import Changed, Group
from goldframe.run.rejections import TABLES
from goldframe.run.result import RunResult
from goldframe.web.bundle import JsonStream, Page, inline_page, packed
from goldframe.web.report.faults import ShownFaults
from goldframe.web.report.siblings import key_of, siblings_of

_FOLDER = Path(__file__).parent
_PAGE = Page(
    [_FOLDER / "report.html"], [_FOLDER / "report.css", _FOLDER / "cause.css"], _FOLDER / "main.js"
)

_MOST_PACKED_BYTES = 4 << 20  # of pictures: the page is made in memory
_MOST_PACKED_COLOUR_BYTES = 16 << 20
_MOST_UNPACKED_BYTES = 128 << 20  # a browser has to hold them so
_PIXELS = "pixels"  # until it is written, an item has here what loads its picture
_CROSSED = "A crossed-out frame means that the app has closed."
_AGAINST_A_COMMIT = {Kind.MISSING: "added", Kind.ORPHAN: "removed"}

Item = dict[str, Any]


def report_page(result: RunResult, review: dict[str, object] | None = None) -> str:
    config = result.config
    report = _Report(result)
    groups = list(report.groups())
    stream = JsonStream()
    stream.write('{"pictures":[')
    format = LAYOUTS[config.screen.layout].format
    is_mono = all(LAYOUTS[each.config.screen.layout].format == MONO for each in result.devices)
    most = _MOST_PACKED_BYTES if is_mono else _MOST_PACKED_COLOUR_BYTES
    left_out = _write_pictures(groups, stream, most)
    data = {
        "name": config.root.name,
        "summary": report.tally() or "nothing",
        "against": report.against,
        "frames": len(result.frames),
        "size": config.screen.size,
        "format": format,
        "groups": groups,
        "siblings": siblings_of(result, _shown_frames(result)),
        "left_out": left_out,
        "chains": list(report.chains),
        "review": review,
    }
    stream.write("]")
    for key, value in data.items():
        stream.write(f',"{key}":')
        stream.dump(value)
    stream.write("}")
    title = f"{config.root.name}: goldframe {'review' if review else 'report'}"
    return inline_page(_PAGE, title, stream, served=review is not None)


def _shown_frames(result: RunResult) -> Iterator[FrameId]:
    yield from (each.frame for each in result.findings if each.highlight and each.frame)
    yield from result.mismatches


def _write_pictures(groups: list[Item], stream: JsonStream, most_bytes: int) -> int:
    """Returns how many had no room. Groups take turns, and show each way before any twice."""
    written = left_out = 0
    for item in _in_turns([list(_in_turns(group["ways"])) for group in groups]):
        load: Callable[[], Item] | None = item.pop(_PIXELS, None)
        if load is None:
            continue
        if len(stream.gzipped) < most_bytes and stream.length < _MOST_UNPACKED_BYTES:
            stream.write("," if written else "")
            stream.dump(load())
            item["picture"] = written
            written += 1
        else:
            item["left_out"] = True
            left_out += 1
    return left_out


def _in_turns(lists: list[list[Item]]) -> Iterator[Item]:
    return filter(None, chain.from_iterable(zip_longest(*lists)))


class _Report:
    def __init__(self, result: RunResult) -> None:
        self.chains: dict[tuple[str, ...], int] = {}  # chains of calls, shared by all frames
        self._result, self._goldens = result, result.goldens
        self._faults = ShownFaults(result)
        self.against = result.store.title if isinstance(result.store, Commit) else None

    def tally(self) -> str:
        return tally(self._result.findings, _AGAINST_A_COMMIT if self.against else {})

    def groups(self) -> Iterator[Item]:
        """Faults come first: a frame that shows one should not be accepted unawares."""
        result = self._result
        stale = [f for f in result.findings if f.is_stale_table]
        told = {*stale, *(mismatch.finding for mismatch in result.mismatches.values())}
        faults = [
            f
            for f in result.findings
            if f not in told and f.kind not in (Kind.BOXES, Kind.ORPHAN, Kind.MOVED)
        ]
        yield from map(self._fault_group, _by_subject(faults))
        yield from map(self._changed_group, result.groups)
        yield from self._unmatched_groups()
        if lists := [[_file(b.name, b.findings)] for b in result.box_lists.values()]:
            yield _group("boxes", "Boxes of other sizes", lists)
        if moved := [line_of(each) for each in result.findings if each.kind is Kind.MOVED]:
            title = "Goldens that belong to another variant now"
            yield _group("moved", title, [[{"name": "goldens", "lines": moved}]])
        if stale:
            yield _group("stale", "Generated tables are out of date", [[_file(TABLES, stale)]])

    def _unmatched_groups(self) -> Iterator[Item]:
        """Of frames without a golden, and goldens without a frame."""
        unmatched = [m for m in self._result.mismatches.values() if m.golden is None]
        added = [m for m in unmatched if self.against and m.finding.kind is Kind.MISSING]
        turned = [m for m in unmatched if self._has_turned(m)]
        told = {m.frame for m in (*added, *turned)}
        new = [m for m in unmatched if m.frame not in told]
        gone = ("removed", "Removed") if self.against else ("orphan", "No longer drawn")
        for kind, title, items in (
            ("changed", "Turned on its side", map(self._frame, turned)),
            ("added", "Added", map(self._frame, added)),
            ("new", "No usable golden", map(self._frame, new)),
            (*gone, map(self._orphan, self._result.orphans)),
        ):
            for screen, own in _by_screen(items):
                yield _group(kind, f"{title}: {screen}", [[item] for item in own])

    def _has_turned(self, mismatch: Mismatch) -> bool:
        golden, (width, height) = self._other_golden(mismatch), mismatch.actual.size
        return golden is not None and width != height and golden.size == (height, width)

    def _other_golden(self, mismatch: Mismatch) -> Frame | None:
        """One that is sound, but of another size or format than its frame."""
        if mismatch.finding.kind is Kind.CHANGED and not mismatch.golden:
            with suppress(OSError, png.NotAGolden):
                return self._read_as_written(mismatch.frame.png)
        return None

    def _changed_group(self, group: Group) -> Item:
        ways = [list(map(self._changed_frame, way)) for way in group.ways]
        title = group.title if group.edits else f"Changed {group.title}"
        edits = [
            {
                "effect": edit.effect,
                "hunks": [hunk._asdict() for hunk in edit.hunks],
            }
            for edit in group.edits
        ]
        return _group("changed", title, ways) | {
            "id": group.id,
            "edits": edits,
            "note": group.note,
        }

    def _changed_frame(self, changed: Changed) -> Item:
        load = partial(self._frame_pixels, changed.mismatch, changed.steps)
        return self._frame(changed.mismatch) | {"texts": changed.texts, _PIXELS: load}

    def _frame(self, mismatch: Mismatch) -> Item:
        frame = mismatch.frame
        shown = self._faults.of(mismatch)
        is_added = self.against and mismatch.finding.kind is Kind.MISSING
        said = "This frame was not there before." if is_added else mismatch.finding.message
        is_crossed = self._result.device_of(frame.variant).config.flipper and any(
            map(is_closed, filter(None, (mismatch.actual, mismatch.golden)))
        )
        return {
            "id": frame.png,
            "name": str(frame),
            "key": key_of(frame),
            "lines": [said, *[_CROSSED] * bool(is_crossed)],
            "faults": list(dict.fromkeys(map(line_of, shown))),
            "outlines": [finding.highlight.outline for finding in shown if finding.highlight],
            "bounds": mismatch.change and mismatch.change.bounds,
            _PIXELS: partial(self._frame_pixels, mismatch),
        }

    def _frame_pixels(self, mismatch: Mismatch, steps: Iterable[Iterable[Frame]] = ()) -> Item:
        picture = mismatch.picture()
        actual, other = picture.pixels, self._other_golden(mismatch)
        return self._screen_of(actual) | {
            "other": other and self._golden_pixels(other),
            "golden": _packed_frame(mismatch.golden, actual) if mismatch.golden else None,
            "actual": _packed_frame(actual),
            "steps": [[_packed_frame(frame, actual) for frame in step] for step in steps],
            "owners": packed(zlib.compress(picture.runs, 1)),
            "sites": self._sites(picture),
        }

    def _sites(self, picture: Picture) -> list[int]:
        chains = (tuple(map(str, callers)) for callers in picture.log.every_chain())
        return [self.chains.setdefault(chain, len(self.chains)) for chain in chains]

    def _orphan(self, name: str) -> Item:
        item: Item = {"id": name, "name": name[:-4]}
        try:
            self._read_orphan(name)
        except (OSError, png.NotAGolden) as error:
            return item | {"lines": [f"No scene draws this file, which {error}."]}
        said = "No scene draws this golden. Accepting removes it, if goldframe can have written it."
        if self.against:
            said = "This frame was there before, and no scene draws it now."
        return item | {
            "lines": [said],
            _PIXELS: lambda: self._golden_pixels(self._read_orphan(name)),
        }

    def _read_orphan(self, name: str) -> Frame:
        """It may be of a variant that is gone, whose screen only the file can tell."""
        config = self._result.config
        if variant_of(name) or config.variants or config.screen.turns:
            return self._read_as_written(name)
        format = LAYOUTS[config.screen.layout].format
        return png.decode(self._read(name), config.screen.size, format)

    def _read_as_written(self, name: str) -> Frame:
        size, format = screen_of(data := self._read(name))
        if max(size) > MAX_SIDE:
            raise png.NotAGolden("is larger than any screen")
        return png.decode(data, size, format)

    def _read(self, name: str) -> bytes:
        return (self._goldens and self._goldens.read(name)) or b""

    def _golden_pixels(self, golden: Frame) -> Item:
        return self._screen_of(golden) | {"golden": _packed_frame(golden)}

    def _highlight_pixels(self, highlight: Highlight) -> Item:
        return self._screen_of(highlight.pixels) | {"actual": _packed_frame(highlight.pixels)}

    def _screen_of(self, frame: Frame) -> Item:
        screen = self._result.config.screen
        is_usual = (frame.size, frame.format) == (screen.size, LAYOUTS[screen.layout].format)
        return {} if is_usual else {"screen": {"size": frame.size, "format": frame.format}}

    def _fault_group(self, findings: list[Finding]) -> Item:
        first = findings[0]
        if not first.highlight:
            what = count(len(findings), "string" if first.lang else "scene")
            lines = list(map(line_of, findings))
            title = f"{what} in {first.lang}" if first.lang else what
            return _group(first.kind, title, [[{"name": title, "faults": lines}]])
        items: list[list[Item]] = [
            [
                {
                    "name": name_of(f),
                    "key": key_of(f.frame) if f.frame else "",
                    "faults": [line_of(f)],
                    _PIXELS: partial(self._highlight_pixels, f.highlight),
                    "outlines": [f.highlight.outline],
                }
            ]
            for f in findings
            if f.highlight
        ]
        return _group(first.kind, f"{first.key or subject_of(first)} {first.message}", items)


def _packed_frame(frame: Frame, actual: Frame | None = None) -> str:
    """In colour, what a frame shares with the `actual` one beside it takes next to no room."""
    data = frame.data
    if frame.format == MONO:
        return packed(data)
    if actual:
        data = (int.from_bytes(data) ^ int.from_bytes(actual.data)).to_bytes(len(data))
    return packed(zlib.compress(data, 3 if actual else 6))


def _group(kind: str, title: str, ways: list[list[Item]]) -> Item:
    return {"kind": kind, "title": title, "ways": ways}


def _file(name: str, findings: list[Finding]) -> Item:
    return {"id": name, "name": name, "lines": list(map(line_of, findings))}


def _by_screen(items: Iterable[Item]) -> list[tuple[str, list[Item]]]:
    screens: dict[str, list[Item]] = {}
    for item in items:
        screen = str(item["name"]).rpartition("/")[0].rpartition("/")[2]
        screens.setdefault(screen or "others", []).append(item)
    return list(screens.items())


def _by_subject(faults: list[Finding]) -> list[list[Finding]]:
    """Faults with no picture, such as a language's untranslated strings, go together."""
    plain: dict[tuple[Kind, str | None], list[Finding]] = {}
    for finding in faults:
        if not finding.highlight:
            plain.setdefault((finding.kind, finding.lang), []).append(finding)
    return [*by_cause(finding for finding in faults if finding.highlight), *plain.values()]
