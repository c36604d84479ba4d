"""A finding as a line of text: where, what, by how much."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Sequence

from goldframe.config.model import FILE_NAME
from goldframe.model.findings import Finding, Kind, NotChecked

_QUOTED_LENGTH = 60
_NAMED = 3
_UNCHECKED_LINES = 20
_CONTROLS = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\u2028\u2029\u202a-\u202e\u2066-\u2069]")


def harmless(text: str, indent: str = "    | ") -> str:
    """Users' text must not drive the terminal, nor read as a command to a CI runner."""
    text = _CONTROLS.sub(lambda found: found[0].encode("unicode_escape").decode(), text)
    text = re.sub(r"^\s*:(?=:)|##(?=\[)", r"\g<0>\\", text, flags=re.M)
    return text.replace("\n", f"\n{indent}")


def quoted(text: str) -> str:
    text = text.replace("\u00ad", "").replace("\n", "\\n").replace("\t", "\\t")
    return f'"{text[: _QUOTED_LENGTH - 1]}…"' if len(text) > _QUOTED_LENGTH else f'"{text}"'


def count(number: int, noun: str) -> str:
    return f"{number} {noun}{'s' * (number != 1)}"


def some(names: Iterable[str]) -> str:
    names = list(names)
    more = f" and {len(names) - _NAMED} more" if len(names) > _NAMED else ""
    return ", ".join(names[:_NAMED]) + more


def subject_of(finding: Finding) -> str:
    """A string is known by its line, and anything else by its frame."""
    if finding.frame and not (finding.lang and finding.file):
        return harmless(str(finding.frame))
    return harmless(_place(finding) or finding.lang or "")


def detail_of(finding: Finding) -> str:
    said = finding.message if finding.text is None else f"{quoted(finding.text)} {finding.message}"
    if finding.lang and finding.file:
        context = [str(finding.frame or ""), finding.drawn_at]
    else:
        place = _place(finding)
        context = [place if finding.frame and place not in said else None]
    where = ", ".join(filter(None, (*context, _which_variants(finding))))
    first, *rest = said.split("\n", 1) if finding.text is None and not finding.key else [said]
    line = "  ".join(filter(None, (_key(finding.key or ""), first, where and f"({where})")))
    if finding.file == FILE_NAME and not finding.frame:  # any more lines are to be pasted there
        return harmless("\n".join((line, *rest)), indent="    ")
    return harmless("\n".join((line, *rest)))


def _which_variants(finding: Finding) -> str:
    """A frame's id tells its own."""
    if finding.frame:
        return f"also in {some(finding.variants[1:])}" if finding.variants[1:] else ""
    return f"in {some(finding.variants)}" if finding.variants else ""


def line_of(finding: Finding) -> str:
    return f"{subject_of(finding)}  {detail_of(finding)}"


def lines_of_not_checked(not_checked: Sequence[NotChecked]) -> Iterator[str]:
    """One for each string, and one for all the checks that the app's probe rules out."""
    subjects = [entry.subject for entry in not_checked if entry.subject]
    yield from map(line_of, subjects[:_UNCHECKED_LINES])
    if len(subjects) > _UNCHECKED_LINES:
        yield f"{len(subjects) - _UNCHECKED_LINES} more, which --json lists"
    by_reason: dict[str, list[Kind]] = {}
    for check, reason, subject in not_checked:
        if not subject:
            by_reason.setdefault(reason, []).append(check)
    if by_reason:
        yield "; ".join(f"{', '.join(checks)} ({reason})" for reason, checks in by_reason.items())


def _key(key: str) -> str:
    """A msgid is a key too, and may be a whole paragraph. A list of boxes has its own quotes."""
    words = key[1:-1] if key[:1] == key[-1:] == '"' else key
    return quoted(words) if re.search(r"\s", words) else key


def _place(finding: Finding) -> str:
    return f"{finding.file}:{finding.line}" if finding.line else finding.file or ""
