"""Traces the texts of a frame to the entries that they were made from."""

from __future__ import annotations

import re
from collections.abc import Iterator, Sequence
from fnmatch import translate
from typing import NamedTuple

from goldframe.catalog.folding import is_boundary, spaced, squeezed, words_in
from goldframe.catalog.index import Filled, Index, bare, is_telling
from goldframe.catalog.model import AppCatalog

_MOST_LINES = 12  # of a format; a plain string may wrap into any number
_MOST_DEPTH = 3  # of formats that fill each other's holes
_TELLING_PIECE = 4
_MOST_OWNERS = 3  # of a piece; with more it could be anybody's
_CUT_BY_THE_PROBE = range(156, 160)  # the bytes that copy_string() keeps of a longer text
_CUT_MARK = re.compile(r"^(\.{2,}|…)|(\.{2,}|[…~\ufffd])+$")


class Use(NamedTuple):
    """An entry's words in one language, found in a text."""

    key: str
    lang: str
    twins: tuple[str, ...] = ()  # other keys that have the same words
    is_value: bool = False  # it fills a hole of another, or stands beside a longer one
    piece: str = ""  # if the text has only a part of the entry: that part, bare


class Trace(NamedTuple):
    uses: tuple[Use, ...] = ()
    strays: tuple[str, ...] = ()  # spaced stretches with words that no entry accounts for
    values: tuple[str, ...] = ()  # likewise, but in an entry's holes, where a name may well stand

    @property
    def is_whole(self) -> bool:
        return bool(self.uses) and not self.strays and not self.uses[0].piece


class Tracer:
    def __init__(self, catalog: AppCatalog) -> None:
        self.catalog = catalog
        self._indexes: dict[str, Index[str]] = {}
        self._traces: dict[tuple[str, str], Trace] = {}
        self._frames: dict[tuple[str, tuple[str, ...]], list[Trace]] = {}
        patterns = (translate(spaced(each).strip()) for each in catalog.allowed)
        self._allowed = re.compile("|".join(patterns) or "(?!)")

    def index(self, lang: str) -> Index[str]:
        if lang not in self._indexes:
            entries = self.catalog.entries.values()
            forms = ((e.key, form) for e in entries for form in e.wordings[lang].forms)
            self._indexes[lang] = Index(forms)
        return self._indexes[lang]

    def trace(self, lang: str, text: str) -> Trace:
        """Of a text by itself."""
        if (lang, text) not in self._traces:
            self._traces[lang, text] = self._trace(lang, text)
        return self._traces[lang, text]

    def trace_lines(self, lang: str, lines: tuple[str, ...]) -> list[Trace]:
        """Of texts in the order in which they are read, where several may make one entry."""
        if (lang, lines) not in self._frames:
            alone = [self.trace(lang, line) for line in lines]
            traces, taken = list(alone), set[int]()
            for run, joined in self._runs(lang, [spaced(line).strip() for line in lines], alone):
                if taken.isdisjoint(run):
                    taken.update(run)
                    is_either = all(alone[at].is_whole for at in run)
                    for at in run:
                        own = alone[at].uses if is_either else ()
                        traces[at] = joined._replace(uses=(*joined.uses, *own))
            self._frames[lang, lines] = traces
        return self._frames[lang, lines]

    def has_words(self, text: str) -> bool:
        """Other than those that the config allows. The text is spaced."""
        if self._allowed.match(text.strip()):
            return False
        return any(
            not self._allowed.match(word)
            for token in text.split()
            if not (self._allowed.match(token) or self._allowed.match(token.lstrip("0123456789.,")))
            for word in words_in(token)
        )

    def _spoken(self, lang: str) -> list[str]:
        """An app falls back on the source language."""
        return list(dict.fromkeys((lang, self.catalog.languages[0])))

    def _trace(self, lang: str, drawn: str) -> Trace:
        text = spaced(drawn).strip()
        if whole := self._whole(lang, text, drawn, 0):
            return whole
        joined = self._joined(lang, text, 0)
        if not (joined.strays and (piece := self._piece(lang, text))):
            return joined
        if drawn.endswith("...") and len(drawn.encode()) in _CUT_BY_THE_PROBE:
            return Trace(tuple(use._replace(piece="") for use in piece.uses))
        return piece

    def _whole(self, lang: str, text: str, drawn: str, depth: int) -> Trace | None:
        for spoken in self._spoken(lang):
            if spoken != lang and not self.has_words(text):
                break
            if keys := self.index(spoken).equal_to(text, drawn):
                return Trace(_uses(keys, spoken))
            if trace := self._formatted(lang, spoken, text, True, depth):
                return trace[0]
        return None

    def _formatted(
        self, lang: str, spoken: str, text: str, whole: bool, depth: int
    ) -> tuple[Trace, Filled[str]] | None:
        found = self.index(spoken).filled_in(text, whole) if depth < _MOST_DEPTH else []
        for filled in found:
            if text in filled.values:
                continue
            inner = [self._value(lang, value.strip(), depth + 1) for value in filled.values]
            unknown = tuple(words for each in inner for words in (*each.strays, *each.values))
            if unknown and not is_telling(filled):
                continue
            keys = [each.owner for each in found if each[1:] == filled[1:]]
            within = (use._replace(is_value=True) for each in inner for use in each.uses)
            return Trace((*_uses(keys, spoken), *within), (), unknown), filled
        return None

    def _value(self, lang: str, text: str, depth: int) -> Trace:
        return self._whole(lang, text, "", depth) or self._joined(lang, text, depth)

    def _joined(self, lang: str, text: str, depth: int) -> Trace:
        """Of entries that the app has put side by side, or beside a mark or a number."""
        for spoken in self._spoken(lang):
            if found := self._formatted(lang, spoken, text, False, depth):
                trace, (_, start, end, *_) = found
                sides = [self._joined(lang, s, depth + 1) for s in (text[:start], text[end:])]
                return Trace(
                    (*trace.uses, *(u._replace(is_value=True) for s in sides for u in s.uses)),
                    tuple(words for side in sides for words in side.strays),
                    tuple(words for each in (trace, *sides) for words in each.values),
                )
        parts, rest, at = list[tuple[int, tuple[Use, ...]]](), [""], 0
        while at < len(text):
            end, uses = self._entry_at(lang, text, at)
            if uses:
                parts.append((end - at, uses))
                rest.append("")
            else:
                rest[-1] += text[at]
            at = max(end, at + 1)
        parts.sort(key=lambda part: -part[0])
        found_uses = (u._replace(is_value=n > 0) for n, (_, own) in enumerate(parts) for u in own)
        strays = [words.strip() for words in rest if self.has_words(words)]
        return Trace(tuple(found_uses), tuple(strays) if self.has_words(text) else ())

    def _entry_at(self, lang: str, text: str, at: int) -> tuple[int, tuple[Use, ...]]:
        best: tuple[int, tuple[Use, ...]] = at, ()
        for spoken in self._spoken(lang) if text[at] != " " and is_boundary(text, at) else ():
            end, keys = self.index(spoken).longest_at(text, at)
            words = text[at:end]
            is_sure = any(map(str.isalpha, words)) if spoken == lang else self.has_words(words)
            if not words_in(words):  # beside other letters or a number, one letter is a unit
                is_sure &= not any(map(str.isalnum, text[:at] + text[end:]))
            if end > best[0] and is_sure:
                best = end, _uses(keys, spoken)
        return best

    def _piece(self, lang: str, text: str) -> Trace | None:
        """Of a text that is cut short, or is one line of several, or scrolls."""
        piece = bare(_CUT_MARK.sub("", text))
        for spoken in self._spoken(lang) if len(piece.encode()) >= _TELLING_PIECE else ():
            if 0 < len(keys := self.index(spoken).containing(piece)) <= _MOST_OWNERS:
                return Trace(tuple(use._replace(piece=piece) for use in _uses(keys, spoken)))
        return None

    def _runs(
        self, lang: str, lines: Sequence[str], alone: Sequence[Trace]
    ) -> Iterator[tuple[range, Trace]]:
        """Plain strings take as many lines as they can, and formats as few."""
        for spoken in self._spoken(lang):
            index = self.index(spoken)
            for first in range(len(lines)):
                found, text = [], lines[first]
                for last in range(first + 1, len(lines)):
                    if not index.begins_one(text := f"{text} {lines[last]}"):
                        break
                    if keys := index.equal_to(text):
                        found.append((range(first, last + 1), Trace(_uses(keys, spoken))))
                yield from reversed(found)
        indexes, tight = map(self.index, self._spoken(lang)), list(map(squeezed, lines))
        outlines = {each for index in indexes for each in index.outlines_in(" ".join(lines))}
        for count in range(2, _MOST_LINES + 1) if outlines else ():
            for run in (range(first, first + count) for first in range(len(lines) - count + 1)):
                if all(alone[at].is_whole for at in run):
                    continue
                text = "".join(tight[run.start : run.stop])
                if not any(_has_outline(text, parts) for parts in outlines):
                    continue
                if trace := self._wrapped_format(lang, lines[run.start : run.stop]):
                    yield run, trace

    def _wrapped_format(self, lang: str, lines: Sequence[str]) -> Trace | None:
        """A line may also end within a word."""
        unbroken = "".join(line[:-1] if line.endswith("-") else f"{line} " for line in lines)
        for text in dict.fromkeys((" ".join(lines), unbroken.strip(), "".join(lines))):
            for spoken in self._spoken(lang):
                found = self._formatted(lang, spoken, text, True, 0)
                if found and found[1].letters and not _swallows(found[1], lines):
                    return found[0]
        return None


def _uses(keys: Sequence[str], lang: str) -> tuple[Use, ...]:
    keys = list(dict.fromkeys(keys))
    return tuple(Use(key, lang, tuple(other for other in keys if other != key)) for key in keys)


def _has_outline(text: str, parts: tuple[str, ...]) -> bool:
    has_ends = text.startswith(parts[0]) and text.endswith(parts[-1])
    return has_ends and all(part in text for part in parts)


def _swallows(filled: Filled[str], lines: Sequence[str]) -> bool:
    """Whether a hole takes a line at either end and more besides, which is then another text."""
    ends = filled.values[:1], filled.values[-1:]
    return any(
        value.strip() != line and holds(value.strip(), line)
        for values, line, holds in zip(
            ends, (lines[0], lines[-1]), (str.startswith, str.endswith), strict=True
        )
        for value in values
    )
