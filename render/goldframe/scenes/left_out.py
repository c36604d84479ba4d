"""Says why, when a scene trips over a C name that could not be declared."""

from __future__ import annotations

import json
import re
from pathlib import Path

from goldframe.build.built import LEFT_OUT, attachment

_FROM_CFFI = re.compile(r"cffi library|c(?:data|type) '|undefined \w+(?:/\w+)? name|opaque")


def reasons_in(declarations: Path) -> dict[str, str]:
    reasons: dict[str, str] = json.loads(attachment(declarations, LEFT_OUT))
    return reasons


def with_reason(said: str, declarations: Path) -> str:
    """cffi knows only that the name is missing, or that its type is opaque."""
    if not _FROM_CFFI.search(said):
        return said
    reasons = reasons_in(declarations)
    quoted = " ".join(re.findall(r"\B'([^']*)'", said) + said.splitlines()[1:])
    names = re.findall(r"(?:(?:struct|union) )?\w+", quoted)
    return next((reasons[name] for name in names if name in reasons), said)
