"""What the fit search is told of an app's strings: the `messages` of GfSearch in gf_host.h."""

from __future__ import annotations

import re
from itertools import pairwise

from goldframe.probe.log import NONE
from goldframe.strings.catalog import Catalog, Message, Translation
from goldframe.strings.placeholders import Placeholder

_HEAD = 6  # integers for each key
_SEPARATE_VALUES, _REGULAR_PLURAL, _NUMBER_ALONE = 1, 2, 4  # the traits of search/shortlist.h
_SMALL_RANGE = 200  # as in search/records.h
_IS_ROUND = re.compile(r"\bn\s*%\s*10{3,}\s*[=!]=\s*0\b")
_ENDING = re.compile(r"\bn\s*%\s*(2|4|5|10|20|25|50|100)\b")


def describe_messages(strings: Catalog, lang: str) -> list[int]:
    heads: list[int] = []
    tail: list[int] = []
    lists: dict[tuple[int, ...], int] = {}

    def place_of(numbers: tuple[int, ...]) -> int:
        if numbers not in lists:
            lists[numbers] = _HEAD * len(strings.messages) + len(tail)
            tail.extend(numbers)
        return lists[numbers]

    for key, message in enumerate(strings.messages):
        family = message.family or (key,)
        placeholders: list[int] = []
        for value in message.values:
            if value.keys:
                placeholders += 0, len(value.keys) - 1, place_of(value.keys)
            else:  # an undeclared one is a finding already
                placeholders += *(value.numbers[:2] if value.numbers else (0, 0)), NONE
        heads += place_of(family), len(family), place_of(tuple(placeholders)), len(message.values)
        heads.append(NONE if message.counted is None else message.counted)
        heads.append(_traits(message, strings.drawn_from(lang, message.key)))
    return heads + tail


def _traits(message: Message, translation: Translation) -> int:
    forms = translation.texts.get(message.key, ())
    neighbours = (pair for form in forms for pair in pairwise(form))
    meet = any(isinstance(a, Placeholder) and isinstance(b, Placeholder) for a, b in neighbours)
    is_regular = message.counted is None or _is_regular(translation.plural.expression)
    return (
        _SEPARATE_VALUES * (not meet) | _REGULAR_PLURAL * is_regular | _NUMBER_ALONE * message.bare
    )


def _is_regular(rule: str) -> bool:
    """It tells apart only small numbers, the last two digits, and round numbers."""
    rest = _ENDING.sub("n", _IS_ROUND.sub("n", rule))
    is_plain = not re.search(r"[-+*/%]", rest)
    return is_plain and all(int(number) <= _SMALL_RANGE for number in re.findall(r"\d+", rest))
