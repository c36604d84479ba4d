"""The places in a string that the app fills: printf's conversions, and named placeholders."""

from __future__ import annotations

import re
from collections import Counter
from typing import NamedTuple

from goldframe.strings.directives import FORMATS

_CONVERSION = (
    r"%(?:\d+\$)?[-+#0'{space}]*(?:\*(?:\d+\$)?|\d*)(?:\.(?:\*(?:\d+\$)?|\d*))?"
    r"(?:<PRI[diouxX]\w+>|(?:hh|ll|[hlLjzt])?[csdiouxXeEfFgGpn])"
)
_NAMED = (
    r"\{\{\s*\w[\w.]*\s*\}\}|\$?\{(?:\w[\w.]*)?(?::[^{}]*)?\}"
    r"|%\(\w+\)[-+#0]*\d*(?:\.\d+)?[sdifx]"
)
# Without the flag that is a space, and not after a digit: "50% done" and "100%-os" are prose.
# The year in "20%02d" is not.
_HOLE = re.compile(rf"%%|(?:(?<!\d)|(?=%[0.]\d)){_CONVERSION.format(space='')}|{_NAMED}")
_ANY_CONVERSION = re.compile(rf"%%|{_CONVERSION.format(space=' ')}|%")
_NAME = re.compile(r"[\w.]+")


class Hole(NamedTuple):
    written: str

    @property
    def is_conversion(self) -> bool:
        return self.written[0] == "%" and self.written[1] != "("

    @property
    def is_number(self) -> bool:
        return self.written[0] == "%" and self.written[-1] not in "sc"

    @property
    def name(self) -> str:
        """Without its style: `{n:>3}` stands for the same value as `{n}`."""
        return re.sub(r":[^{}]*|\s|(?<=\)).*", "", self.written)


def parts_of(text: str) -> list[str | Hole]:
    """Plain text and holes in turn, beginning and ending with text. `%%` becomes `%`."""
    parts: list[str | Hole] = []
    plain, at = "", 0
    for found in _HOLE.finditer(text):
        plain, at = plain + text[at : found.start()], found.end()
        if found[0] == "%%":
            plain += "%"
        else:
            parts += plain, Hole(found[0])
            plain = ""
    return [*parts, plain + text[at:]]


def plain_of(text: str) -> str:
    """With a space in place of each hole."""
    return " ".join(part for part in parts_of(text) if isinstance(part, str))


def has_holes(text: str) -> bool:
    return bool(_holes(text))


def spans_of_holes(text: str) -> list[tuple[int, int]]:
    return [found.span() for found in _HOLE.finditer(text)]


def mismatch(source: str, text: str, *, is_printf: bool | None, may_omit: bool) -> str | None:
    """How a translation's holes differ from its source's. `is_printf` is None if nobody says."""
    theirs, own = _holes(source), _holes(text)
    if is_printf is None:
        is_printf = "%%" in source or any(hole.is_conversion for hole in (*theirs, *own))
    faults = [
        _of_conversions(source, text, bool(is_printf), may_omit),
        *_of_names(theirs, own, may_omit),
    ]
    return ", and ".join(filter(None, faults)) or None


def _holes(text: str) -> list[Hole]:
    return [part for part in parts_of(text) if isinstance(part, Hole)]


def _of_conversions(source: str, text: str, is_printf: bool, may_omit: bool) -> str | None:
    if not is_printf:
        return None
    expected, used = FORMATS["c"](source), FORMATS["c"](text)
    written = [_ANY_CONVERSION.findall(each) for each in (source, text)]
    if expected is None:  # a lone % in it shows that printf never sees it
        written = [[h.written for h in _holes(s) if h.is_conversion] for s in (source, text)]
        expected, used = (FORMATS["c"]("".join(each)) for each in written)
    elif "%" in written[1]:
        return "has a % that begins no conversion; write it as %%"
    if used == expected or (may_omit and used is not None and used.items() <= _items(expected)):
        return None
    theirs, own = (" ".join(each for each in some if each != "%%") for some in written)
    if not own:
        return f"lacks {theirs}"
    return f"has {own}, where the source has {theirs or 'no conversion'}"


def _items(arguments: dict[str | int, str] | None) -> set[tuple[str | int, str]]:
    return set((arguments or {}).items())


def _of_names(theirs: list[Hole], own: list[Hole], may_omit: bool) -> list[str]:
    """A name may be repeated, but each `{}` takes a value of its own."""
    expected, used = (
        Counter(hole.name for hole in holes if not hole.is_conversion) for holes in (theirs, own)
    )
    for names in (expected, used):
        for name in filter(_NAME.search, names):
            names[name] = 1
    faults = [f"has {name}, which the source has not" for name in used - expected]
    return faults + [f"lacks {name}" for name in expected - used if not may_omit]
