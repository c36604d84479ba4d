"""Each language's list of boxes. Widening a box would silence an overflow and change no pixel."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable
from pathlib import Path
from typing import Any, NamedTuple

from goldframe.fit.records import Measure
from goldframe.goldens.store import Store
from goldframe.model.findings import Finding, Kind
from goldframe.model.frame_id import in_variant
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
    variant: str = ""

    @property
    def name(self) -> str:
        return _file_name(self.variant, self.lang)

    @property
    def blank_finding(self) -> Finding:
        """One that is about this list, and lacks its message and its file."""
        return Finding(Kind.BOXES, "", lang=self.lang, only_in=self.findings[0].only_in)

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
    lang: str,
    measures: Iterable[Measure],
    strings: Catalog | None,
    store: Store,
    whole: bool,
    variant: str = "",
) -> BoxList | None:
    """Unless the `whole` language ran, a listed box that was not seen may still be in use."""
    seen = _seen(measures, strings)
    file = store.name_of(_file_name(variant, lang))
    where: dict[str, Any] = {"lang": lang, "file": file, "only_in": (variant,) if variant else ()}
    try:
        listed, lines = _read(store, _file_name(variant, lang), needed=bool(seen))
    except _Unreadable as error:
        finding = Finding(Kind.BOXES, error.cause, line=error.line, **where)
        return BoxList(
            lang, _text(seen), [finding], [error.cause, *_differences({}, seen)], variant
        )
    if not whole:
        seen = {name: listed.get(name, {}) | seen.get(name, {}) for name in listed | seen}
    findings = [
        _difference(listed.get(name, {}), seen.get(name, {}))._replace(
            key=name, line=lines.get(name), **where
        )
        for name in sorted(listed | seen)
        if listed.get(name, {}).keys() != seen.get(name, {}).keys()
    ]
    return (
        BoxList(lang, _text(seen), findings, _differences(listed, seen), variant)
        if findings
        else None
    )


def is_box_list(path: Path) -> bool:
    """Whether goldframe wrote it."""
    is_plain = path.is_file() and not path.is_symlink()
    return is_plain and _HEADER.strip().encode() in path.read_bytes()


def _differences(listed: Boxes, seen: Boxes) -> list[str]:
    was, now = (
        {f"{name} {size}" for name in each for size in each[name]} for each in (listed, seen)
    )
    return sorted([*(f"+{box}" for box in now - was), *(f"-{box}" for box in was - now)])


def _file_name(variant: str, lang: str) -> str:
    return in_variant(variant, f"{lang}/boxes.txt")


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


def _read(store: Store, name: str, needed: bool) -> tuple[Boxes, dict[str, int]]:
    try:
        data = store.read(name)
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
