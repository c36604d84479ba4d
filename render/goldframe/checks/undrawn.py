"""The entries of a [catalog] that no frame shows, and those of which that cannot be known."""

from __future__ import annotations

import re
from collections.abc import Iterator
from itertools import chain

from goldframe.catalog.folding import spaced, squeezed, words_in
from goldframe.catalog.formats import plain_of
from goldframe.catalog.index import bare, takes_any_text
from goldframe.catalog.model import AppCatalog, Entry, State
from goldframe.catalog.tracing import Trace, Tracer
from goldframe.checks.evidence import CheckResult
from goldframe.model.findings import Finding, Kind, NotChecked

_ILLEGIBLE = re.compile("[\x00-\x08\x0b\x0e-\x1f\ufffd]")
_TELLING_WORD = 4


def is_illegible(string: str) -> bool:
    """As glyph numbers are. One odd character among others is more likely an icon."""
    return 2 * len(_ILLEGIBLE.findall(string)) >= len(string) > 1 or (
        "\ufffd" in string and bool(words_in(string))
    )


class Shown:
    """What one language's frames show."""

    def __init__(self, lang: str, tracer: Tracer) -> None:
        self.lang, self._tracer = lang, tracer
        self.surely: set[str] = set()
        self.twins: dict[str, tuple[str, ...]] = {}  # shown, unless it is one of these that is
        self.pieces: dict[str, set[str]] = {}
        self._illegible = ""
        self._suspects: dict[str, str] = {}  # for a key, an untraced text that may be it
        self._lengths: dict[int, str] = {}
        self._untraced: dict[str, str] = {}  # each text, by its squeezed form
        self._texts: dict[str, list[str]] = {}  # for a key, the squeezed texts that show it

    def add(self, trace: Trace, string: str = "") -> None:
        for use in trace.uses:
            self._texts.setdefault(use.key, []).append(squeezed(spaced(string)))
            if use.piece:
                self.pieces.setdefault(use.key, set()).add(use.piece)
            elif use.twins:
                self.twins[use.key] = use.twins
            else:
                self.surely.add(use.key)

    def add_untraced(self, string: str) -> None:
        text, index = spaced(string), self._tracer.index(self.lang)
        if is_illegible(string):
            self._illegible = string
        self._lengths.setdefault(len(squeezed(text)), string)
        self._untraced.setdefault(squeezed(text), string)
        for piece in (text, *(word for word in words_in(text) if len(word) >= _TELLING_WORD)):
            self._suspects |= dict.fromkeys(index.containing(piece), string)

    def has(self, entry: Entry) -> bool:
        return entry.key in self.surely or self.has_every_piece(entry)

    def has_every_piece(self, entry: Entry) -> bool:
        """As when scenes scroll through it."""
        pieces = self.pieces.get(entry.key, ())
        for form in entry.wordings[self.lang].forms if pieces else ():
            whole = _bare_of(form)
            starts = ((m.start(), p) for p in pieces for m in re.finditer(re.escape(p), whole))
            if len({at + n for at, piece in starts for n in range(len(piece))}) == len(whole):
                return True
        return False

    def is_cut(self, entry: Entry) -> bool:
        """Whether a frame shows its beginning, and none goes on to its end."""
        pieces = self.pieces.get(entry.key, ())
        return any(
            any(map(whole.startswith, pieces)) and not any(map(whole.endswith, pieces))
            for whole in map(_bare_of, entry.wordings[self.lang].forms if pieces else ())
        )

    def unseen_forms(self, entry: Entry) -> list[int]:
        """The plural forms with words that no frame has. One that is a part of another is none."""
        forms, catalog = entry.wordings[self.lang].forms, self._tracer.catalog
        if len(forms) < 2:
            return []
        drawn, rule = "".join(self._texts.get(entry.key, ())), catalog.plurals.get(self.lang)
        return [
            number
            for number, form in enumerate(forms)
            if not all(word in drawn for word in words_in(spaced(plain_of(form))))
            and (rule is None or (number < rule.forms and rule.is_used(number, 0)))
        ]

    def may_be(self, entry: Entry) -> str:
        """An untraced text that could be the entry, in some other encoding or order."""
        forms = entry.wordings[self.lang].forms or entry.source.forms
        alike = (self._lengths.get(len(squeezed(spaced(form)))) for form in forms)
        wholes = [whole for whole in map(_bare_of, forms) if len(whole) >= _TELLING_WORD]
        longer = (text for tight, text in self._untraced.items() for w in wholes if w in tight)
        found = chain([self._suspects.get(entry.key)], alike, longer)
        return next(filter(None, found), self._illegible)

    def lacks(self, entry: Entry) -> bool:
        is_there = entry.key in self.twins or entry.key in self.pieces
        has_text = entry.wordings[self.lang].state is State.TRANSLATED
        return has_text and not (is_there or self.has(entry) or self.may_be(entry))


def undrawn_entries(catalog: AppCatalog, shown: list[Shown]) -> CheckResult:
    """Entries that have the same words in one language may be told apart in another."""
    findings, doubts = list[Finding](), list[Finding]()
    for entry in catalog.entries.values():
        if entry.source.state is not State.TRANSLATED:
            continue
        if any(each.has(entry) for each in shown):
            doubts += _unmeasured(entry, shown)
        elif cause := _why_unknown(entry, shown):
            doubts.append(_at(entry, catalog.languages[0], shown[0].lang, Kind.UNDRAWN, cause))
        else:
            cause = "no scene draws it; add one, or delete the string"
            findings.append(_at(entry, catalog.languages[0], shown[0].lang, Kind.UNDRAWN, cause))
    return CheckResult(findings, not_checked=[*map(NotChecked.of, doubts)])


def _why_unknown(entry: Entry, shown: list[Shown]) -> str | None:
    if takes_any_text(entry.source.text):
        return "has too few letters of its own to be told from other texts"
    if any(entry.key in each.pieces for each in shown):
        if not any(each.lacks(entry) for each in shown):
            return "no frame shows more than a part of it"
    elif any(each.lacks(entry) for each in shown):
        return None
    for each in shown:
        if twins := each.twins.get(entry.key):
            return f"has the same words as {twins[0]}, so it may be only that which is drawn"
        if text := each.may_be(entry):
            return f"is not found in any frame, but the untraced text {text[:40]!r} may be it"
    return None


def _unmeasured(entry: Entry, shown: list[Shown]) -> Iterator[Finding]:
    """Of an entry that some language shows."""
    without = []
    for each in shown:
        has_text = entry.wordings[each.lang].state is State.TRANSLATED
        if not has_text:
            continue
        if each.has(entry) or entry.key in each.twins:
            causes = _gaps_in(entry, each)
            yield from (_at(entry, each.lang, each.lang, Kind.OVERFLOW, c) for c in causes)
        elif entry.key in each.pieces:
            cause = "no frame shows more than a part of it; is it cut short?"
            yield _at(entry, each.lang, each.lang, Kind.OVERFLOW, cause)
        else:
            without.append(each.lang)
    if without:
        cause = f"is drawn in other languages, but is not found in {', '.join(without)}"
        yield _at(entry, without[0], without[0], Kind.OVERFLOW, cause)


def _gaps_in(entry: Entry, shown: Shown) -> Iterator[str]:
    """Of an entry that some frame of the language shows whole."""
    if shown.is_cut(entry):
        yield "a frame shows only its beginning; is it cut short?"
    forms = entry.wordings[shown.lang].forms
    for number in shown.unseen_forms(entry):
        yield f'no scene draws its plural form "{forms[number]}", so that was not measured'


def _bare_of(form: str) -> str:
    return bare(spaced(plain_of(form)))


def _at(entry: Entry, written_in: str, lang: str, kind: Kind, cause: str) -> Finding:
    own = entry.wordings[written_in]
    return Finding(kind, cause, None, lang, entry.key, own.file, own.line)
