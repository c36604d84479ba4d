"""Each language's list of boxes. Widening a box would silence an overflow and change no pixel."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from typing import NamedTuple

from goldframe.fit.records import Measure
from goldframe.goldens.store import Store
from goldframe.model.findings import Finding, Kind
from goldframe.probe.log import NONE, TO_EDGE
from goldframe.strings.catalog import Catalog

_HEADER = "# The boxes that each string is drawn in, as width x height. Written by goldframe.\n"
_LINE = re.compile(r'("(?:[^"\\]|\\.)*"|[\w.-]+)((?:\s+-?\d+x(?:-?\d+|scroll))+)')

Boxes = dict[str, dict[str, Measure | None]]  # for each string, its sizes and where one was seen


class BoxList(NamedTuple):
    """A list that differs from its file, as the file should be."""

    lang: str
    text: str
    findings: list[Finding]
    differences: list[str]  # each box that it gains or loses

    @property
    def name(self) -> str:
        return _file_name(self.lang)

    @property
    def was_read(self) -> bool:
        """Otherwise the file is missing or unreadable, and `text` has nothing of it."""
        return all(finding.key for finding in self.findings)

    @property
    def gains(self) -> list[str]:
        return [each[1:] for each in self.differences if each.startswith("+")]


class _Unreadable(Exception):
    def __init__(self, cause: str, line: int | None = None) -> None:
        self.cause = cause
        self.line = line


def compare_boxes(
    lang: str, measures: Iterable[Measure], strings: Catalog | None, store: Store, whole: bool
) -> BoxList | None:
    """Unless the `whole` language ran, a listed box that was not seen may still be in use."""
    seen = _seen(measures, strings)
    file = store.name_of(_file_name(lang))
    try:
        listed, lines = _read(store, lang, needed=bool(seen))
    except _Unreadable as error:
        finding = Finding(Kind.BOXES, error.cause, lang=lang, file=file, line=error.line)
        return BoxList(lang, _text(seen), [finding], [error.cause, *_differences({}, seen)])
    if not whole:
        seen = {name: listed.get(name, {}) | seen.get(name, {}) for name in listed | seen}
    findings = [
        _difference(listed.get(name, {}), seen.get(name, {}))._replace(
            lang=lang, key=name, file=file, line=lines.get(name)
        )
        for name in sorted(listed | seen)
        if listed.get(name, {}).keys() != seen.get(name, {}).keys()
    ]
    return BoxList(lang, _text(seen), findings, _differences(listed, seen)) if findings else None


def _differences(listed: Boxes, seen: Boxes) -> list[str]:
    was, now = (
        {f"{name} {size}" for name in each for size in each[name]} for each in (listed, seen)
    )
    return sorted([*(f"+{box}" for box in now - was), *(f"-{box}" for box in was - now)])


def _file_name(lang: str) -> str:
    return f"{lang}/boxes.txt"


def _seen(measures: Iterable[Measure], strings: Catalog | None) -> Boxes:
    boxes: Boxes = {}
    for measure in measures:
        text = measure.text
        if text.kind == TO_EDGE or text.gone:  # nobody can widen the screen
            continue
        if measure.shown and not (measure.specimen and text.key == NONE):
            is_keyed = text.key != NONE and not text.copied
            keyed = strings.messages[text.key].key if strings and is_keyed else None
            name = keyed or json.dumps(measure.string, ensure_ascii=False)
            size = f"{text.w}x{'scroll' if text.scrolls else text.h}"
            boxes.setdefault(name, {}).setdefault(size, measure)
    return boxes


def _read(store: Store, lang: str, needed: bool) -> tuple[Boxes, dict[str, int]]:
    try:
        data = store.read(_file_name(lang))
    except OSError as error:
        raise _Unreadable(f"the list of boxes cannot be read: {error.strerror}") from None
    if data is None and needed:
        raise _Unreadable("the list of boxes is missing")
    boxes: Boxes = {}
    lines = {}
    for number, line in enumerate((data or b"").decode("utf-8-sig", "replace").split("\n"), 1):
        if entry := _LINE.fullmatch(line.strip()):
            boxes.setdefault(entry[1], {}).update(dict.fromkeys(entry[2].split()))
            lines[entry[1]] = number
        elif line.strip() and not line.startswith("#"):
            raise _Unreadable(f"expected a key and sizes such as 60x9, not {line[:30]!r}", number)
    return boxes, lines


def _difference(listed: dict[str, Measure | None], seen: dict[str, Measure | None]) -> Finding:
    now, was = (_sizes(sizes) or "no box" for sizes in (seen, listed))
    finding = Finding(Kind.BOXES, f"is drawn in {now}, but the list has {was}")
    new = next((measure for size, measure in seen.items() if size not in listed), None)
    if new is None:
        return finding
    return finding._replace(frame=new.frame, drawn_at=str(new.callers[0]) if new.callers else None)


def _sizes(sizes: Iterable[str]) -> str:
    return " ".join(sorted(sizes, key=lambda size: [(len(n), n) for n in size.split("x")]))


def _text(boxes: Boxes) -> str:
    return _HEADER + "".join(f"{name} {_sizes(boxes[name])}\n" for name in sorted(boxes))
