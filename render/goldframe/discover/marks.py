"""The words by which a frame is known. They name its scene, and its docstring quotes them."""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from goldframe.discover.blocks import Blocks
from goldframe.discover.sights import Sight, without_numbers
from goldframe.model.closed_frame import is_closed

_CLOSED = "App closed"
_LONGEST = 24  # characters of a text
_NAMING_WORDS = 3
_MOST_QUOTED = 3
_DOCSTRING = re.compile(r'Shows ("[^"]+"(?:, "[^"]+")*)|Drawn by (\S+\(\))')
_DRAWING_WORDS = {"draw", "render", "paint", "display", "show", "screen"}
_PLAIN_WORDS = {*_DRAWING_WORDS, "ui", "gui"}


class Marks(NamedTuple):
    texts: tuple[str, ...]  # those with letters, in reading order
    functions: tuple[str, ...]
    writers: frozenset[str]  # those of them that led to its texts, if none of those can be read

    @classmethod
    def of(cls, sight: Sight, blocks: Blocks) -> Marks:
        if is_closed(sight.picture.pixels):
            return cls((_CLOSED,), (), frozenset())
        texts = dict.fromkeys(_quotable(text) for text in sight.words if _is_legible(text))
        functions = {f"{blocks.by_number[entry].function}()" for entry in sight.entries}
        writers = frozenset(() if texts else _writers_of(sight, blocks))
        return cls(tuple(texts), tuple(sorted(functions | writers)), writers)

    @property
    def plain(self) -> set[str]:
        return {*map(plain_mark, self.texts), *self.functions}


class Label(NamedTuple):
    title: str  # of its screen
    words: str  # to name it by
    docstring: str


def labels_of(marks: Sequence[Marks], screens: Iterable[Sequence[int]]) -> dict[int, Label]:
    """A screen goes by its first text that few others have. Its later frames add what is new."""
    screens = list(screens)
    uses = Counter(m for own in screens for m in set[str]().union(*(marks[n].plain for n in own)))
    writers = set[str]().union(*(each.writers for each in marks))
    labels = {}

    def rarity(mark: str) -> int:
        return uses[plain_mark(mark)]

    def oddity(function: str) -> tuple[int, int]:
        """The least for a rare function that draws texts, or whose name says that it draws."""
        draws = any(word in function.lower() for word in _DRAWING_WORDS)
        return rarity(function) * (1 if function in writers else 4 if draws else 16), len(function)

    titles: set[str] = set()
    for own in screens:
        first = marks[own[0]]
        free = [text for text in first.texts if without_numbers(text) not in titles]
        choices = free or sorted(first.functions, key=oddity)
        title = choices[0] if choices else ""
        titles.add(without_numbers(title))
        seen = first.plain
        for index in own:
            texts, functions, _ = marks[index]
            new = [text for text in texts if without_numbers(text) not in seen]
            news = sorted(new, key=rarity) or sorted(
                (f for f in functions if f not in seen), key=oddity
            )
            words = " ".join(map(_words_of, [title, *news[:1]]))
            quoted = [*[title] * (title in texts), *new[:1], *sorted(texts, key=rarity)]
            drawing = sorted(functions, key=lambda f: (f != title, oddity(f)))
            labels[index] = Label(title, words, _docstring(quoted, drawing))
            seen |= marks[index].plain
    return labels


def quoted_in(docstring: str) -> list[str]:
    """The texts, or else the function, that _docstring() named."""
    found = _DOCSTRING.match(docstring)
    if not found:
        return []
    return re.findall(r'"([^"]+)"', found[1]) if found[1] else [found[2]]


def plain_mark(mark: str) -> str:
    return mark if mark.endswith("()") else without_numbers(mark)


def _writers_of(sight: Sight, blocks: Blocks) -> set[str]:
    """A function with a loop of its own is among them, though it began before this frame."""
    lines = {line for text in sight.texts for line in sight.picture.log.callers(text.site)}
    every = blocks.by_number.values() if lines else ()
    return {f"{block.function}()" for block in every if not lines.isdisjoint(block.lines)}


def _docstring(texts: list[str], functions: list[str]) -> str:
    if quoted := [f'"{text}"' for text in dict.fromkeys(texts)][:_MOST_QUOTED]:
        return f"Shows {', '.join(quoted)}."
    return f"Drawn by {functions[0]}." if functions else ""


def _is_legible(text: str) -> bool:
    """An app's own encoding, such as its glyphs' numbers, is not."""
    is_clean = all(letter.isprintable() or letter in "\n\t\xad\xa0" for letter in text)
    letters = [letter for letter in text if letter.isalpha()]
    digits = sum(letter.isdigit() for letter in text)
    signs = sum(not (letter.isalnum() or letter.isspace()) for letter in text)
    is_wordy = len("".join(letters).encode()) > 2 and len(letters) >= max(2 * signs, digits)
    return is_clean and is_wordy and "\ufffd" not in text


def _quotable(text: str) -> str:
    text = " ".join(text.replace('"', "'").replace("\xad", "").split())
    return text if len(text) <= _LONGEST else f"{text[:_LONGEST].rstrip()}…"


def _words_of(mark: str) -> str:
    if mark.endswith("()"):
        words = re.findall(r"[A-Z]?[a-z]+|[A-Z]+(?![a-z])", mark.rpartition("::")[2])
        words = [word for word in words if word.lower() not in _PLAIN_WORDS] or words
    else:
        words = [w for w in re.sub(r"\S*…$", "", mark).split() if any(map(str.isalpha, w))] or [
            mark
        ]
    return " ".join(words[:_NAMING_WORDS])
