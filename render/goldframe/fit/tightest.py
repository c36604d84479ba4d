"""Each string's tightest box, with its worst value."""

from __future__ import annotations

from collections.abc import Iterable
from typing import NamedTuple

from goldframe.fit.records import Measure
from goldframe.probe.log import NONE
from goldframe.strings.catalog import Catalog


class Tightest(NamedTuple):
    key: str | None
    measure: Measure

    @property
    def tightness(self) -> tuple[int, int, int]:
        """Least for the worst overflow, then for the least width to spare."""
        width, height = self.measure.spare_width, self.measure.spare_height or 0
        return min(width, height, 0), width, height

    def as_json(self) -> dict[str, str | int | None]:
        text, variant = self.measure.text, self.measure.frame.variant
        return {
            **({"variant": variant} if variant else {}),
            "lang": self.measure.frame.lang,
            "key": self.key,
            "text": self.measure.string,
            "frame": str(self.measure.frame),
            "box_width": text.w,
            "box_height": text.room[1],
            "lines": text.lines,
            "spare_width": self.measure.spare_width,
            "spare_height": self.measure.spare_height,
        }


def find_tightest(measures: Iterable[Measure], strings: Catalog | None) -> list[Tightest]:
    """For one language, the tightest first."""
    in_box: dict[tuple[int | str, int, tuple[int, int | None]], list[Tightest]] = {}
    for measure in measures:
        text = measure.text
        if text.key == NONE and not measure.specimen:
            in_box.setdefault((measure.string, text.face, text.room), []).append(
                Tightest(None, measure)
            )
        elif strings and text.key != NONE:
            entry = Tightest(strings.messages[text.key].key, measure)
            in_box.setdefault((text.key, text.face, text.room), []).append(entry)
    # In one box, a value that takes another line is worse than one that fills its line.
    worst = [
        min(entries, key=lambda e: (e.tightness[0], -e.measure.text.need_h, e.measure.spare_width))
        for entries in in_box.values()
    ]
    tightest: dict[tuple[str | None, str], Tightest] = {}
    for entry in sorted(worst, key=lambda entry: entry.tightness):
        tightest.setdefault((entry.key, "" if entry.key else entry.measure.string), entry)
    return list(tightest.values())
