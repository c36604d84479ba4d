"""What a frame shows that another may not: its strings, its branches, or else its picture."""

from __future__ import annotations

import re
from collections import defaultdict
from collections.abc import Hashable, Iterator
from itertools import islice
from typing import NamedTuple

from goldframe.discover.outlines import area_of, outline_of
from goldframe.model.findings import Place
from goldframe.probe.log import NONE, ErrorKind, Picture, Text
from goldframe.strings.catalog import Catalog

Feature = Hashable  # a branch is an int, and any other is a tuple that begins with its kind

STRING, LINE, _PICTURE, _SITE = range(4)
_NUMBER = re.compile(r" *[-+]?\d+(?:[.,:]\d+)*")
_MOST_STRINGS = 96  # from one call
_MOST_VARIANTS = 3  # of other strings of one call, such as a name that is being typed, or a marquee
_MOST_PICTURES = 16  # by the same functions
_MOST_AMONG_TEXTS = 6  # in an app that has strings, where they are mostly of animations
_UNLIKE = 0.4  # the share of two pictures' outlines that has to differ
_LEAST_UNLIKE = 1 / 40  # and of the screen


class Sight(NamedTuple):
    picture: Picture
    packed_branches: bytes

    @property
    def pixels(self) -> int:
        return hash(self.picture.pixels.data)

    @property
    def branches(self) -> memoryview:
        return memoryview(self.packed_branches).cast("Q")

    @property
    def entries(self) -> frozenset[int]:
        """The first block of each function that ran."""
        return frozenset(branch for branch in self.branches if not branch >> 32)

    @property
    def texts(self) -> list[Text]:
        return [text for text in self.picture.log.texts() if not text.gone]

    @property
    def words(self) -> list[str]:
        """The texts in reading order."""
        texts = sorted(self.texts, key=lambda text: (text.y, text.x))
        return [self.picture.log.string(text.chars) for text in texts]

    @property
    def scrolls(self) -> bool:
        return any(text.scrolls for text in self.texts)

    @property
    def code(self) -> int:
        """Equal for frames that the same code drew, whatever their strings and cursors."""
        sites = (self.picture.log.callers(text.site) for text in self.texts)
        return hash(self.entries or frozenset(sites))

    @property
    def is_refused(self) -> bool:
        """It could not become a golden, as when its route changes the app's language."""
        errors = self.picture.log.errors()
        return any(each.kind in (ErrorKind.LANGUAGE, ErrorKind.GREY) for each in errors)


def without_numbers(text: str) -> str:
    return _NUMBER.sub("#", text).strip()


class _Call:
    """The strings of one call. Once some have been variants of others, it seems to draw a value."""

    def __init__(self) -> None:
        self._met: dict[str, bool] = {}
        self._counted: list[str] = []
        self._variants = 0

    def counts(self, string: str) -> bool:
        if string not in self._met:
            if len(self._counted) == _MOST_STRINGS:
                return False
            recent = [*self._counted, *islice(reversed(self._met), _MOST_STRINGS)]
            is_value = self._variants >= _MOST_VARIANTS
            is_variant = any(_is_variant(string, other, is_value) for other in recent)
            self._variants += is_variant
            self._met[string] = not (is_value and is_variant)
            self._counted += [string] * self._met[string]
        return self._met[string]


class Features:
    """Remembers the strings and pictures that it has met, so as to pass over their variants."""

    def __init__(self, strings: Catalog | None) -> None:
        messages = strings.messages if strings else ()
        self._words = [[n for n, value in enumerate(m.values) if value.keys] for m in messages]
        self._calls = defaultdict[tuple[Place, ...], _Call](_Call)
        self._outlines: dict[int, list[int]] = {}

    def of(self, sight: Sight) -> set[Feature]:
        features: set[Feature] = set(sight.branches)
        has_words = False
        for text in sight.texts:
            own = [*self._of_text(sight, text)]
            has_words = has_words or bool(own)
            features.update(own)
            if not sight.packed_branches:
                features.add((_SITE, sight.picture.log.callers(text.site)))
        if not has_words:
            features.add(self._of_picture(sight))
        return features

    def title_of(self, sight: Sight) -> Feature:
        """The first string that counts and does not scroll, or else 0."""
        for text in sorted(sight.texts, key=lambda text: (text.y, text.x)):
            for string in () if text.scrolls else self._of_text(sight, text):
                return string
        return 0

    def look_of(self, sight: Sight) -> int:
        """A quick guess at which screen it is of."""
        return hash((sight.code, self.title_of(sight)))

    def _of_text(self, sight: Sight, text: Text) -> Iterator[Feature]:
        return self._of_literal(sight, text) if text.key == NONE else self._of_key(text)

    def _of_key(self, text: Text) -> Iterator[Feature]:
        if not text.ink:
            return
        yield STRING, text.key
        if text.second_key != NONE:
            yield STRING, text.second_key
        for place in self._words[text.key]:
            yield STRING, text.values[place]
        if text.scrolls:
            lines = range(text.first_shown, text.last_shown + 1)
            yield from ((LINE, text.key, line) for line in lines)

    def _of_literal(self, sight: Sight, text: Text) -> Iterator[Feature]:
        log = sight.picture.log
        string = without_numbers(log.string(text.chars))
        if len(string.replace("#", "")) < 2:  # a value, a cursor, or one key of a keyboard
            return
        if self._calls[log.callers(text.site)].counts(string):
            yield STRING, string
            if text.scrolls:
                lines = range(text.first_shown, text.last_shown + 1)
                yield from ((LINE, string, line) for line in lines)

    def _of_picture(self, sight: Sight) -> Feature:
        """Outlines are compared, since a cursor that inverts a row changes few of those."""
        frame, code = sight.picture.pixels, sight.code
        outline, met = outline_of(frame), self._outlines.setdefault(code, [])
        least = _LEAST_UNLIKE * area_of(frame)
        for number, other in enumerate(met):
            differing, all_ = (outline ^ other).bit_count(), (outline | other).bit_count()
            if differing < max(least, _UNLIKE * all_):
                return _PICTURE, code, number
        if len(met) < (_MOST_AMONG_TEXTS if self._calls or self._words else _MOST_PICTURES):
            met.append(outline)
        return _PICTURE, code, len(met) - 1


def is_of_kind(feature: Feature, kind: int) -> bool:
    return isinstance(feature, tuple) and feature[0] == kind


def _is_variant(one: str, other: str, is_value: bool) -> bool:
    """One letter is another or is added, or all have moved along by a place or two.

    Of a value, which may be a number in the app's own encoding, three letters may differ.
    """
    short, long = sorted((one, other), key=len)
    differing = sum(a != b for a, b in zip(one, other, strict=False))
    if len(short) == len(long) and differing <= (3 if is_value else 1):
        return True
    if len(long) - len(short) <= 1 and short[:-1] == long[: len(short) - 1] and len(short) > 2:
        return True
    middle = short[2:-2]
    return len(middle) > 3 and len(long) - len(short) < 5 and middle in long and one[0] != other[0]
