"""The phrases that have to fit wherever one key is drawn."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from itertools import product

from goldframe.fit.numbers import Digits, worst_numbers
from goldframe.probe.trial import Phrase
from goldframe.tables.model import Message, StringSet


def varies(message: Message) -> bool:
    return bool(message.values) or len(message.family) > 1


def phrases_for(
    strings: StringSet, lang: str, key: int, digits: Callable[[], Digits]
) -> list[Phrase]:
    """Every key of the family, with every combination of values that could be the worst."""
    return [
        Phrase.of(member, values)
        for member in strings.messages[key].family
        for values in product(*_choices(strings, lang, strings.messages[member], digits))
    ]


def _choices(
    strings: StringSet, lang: str, message: Message, digits: Callable[[], Digits]
) -> list[Sequence[int]]:
    rule = strings.drawn_from(lang, message.key).plural
    return [
        worst_numbers(*value.numbers[:2], digits(), rule if place == message.counted else None)
        if value.numbers
        else value.keys or (0,)  # undeclared, which is a finding already
        for place, value in enumerate(message.values)
    ]
