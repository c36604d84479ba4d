"""What Unicode's locale data (CLDR) says of languages, read through Babel."""

from __future__ import annotations

from functools import cache

from babel.core import get_global
from babel.localedata import locale_identifiers
from babel.messages.plurals import PLURALS

# Babel's table of gettext expressions lags behind its own CLDR data for these languages, so each
# takes the rule of another. The data itself takes over a second to load. A test compares the two.
_COUNTS_LIKE = {"gl": "ca", "tg": "hi", "vi": "hi"}


@cache
def plural_rules() -> dict[str, str]:
    """Plural-Forms, for each language that has a rule, and each region that departs from it."""
    parents = get_global("parent_exceptions")
    regions = {code: parent for code, parent in parents.items() if parent in PLURALS}
    return {
        code: "nplurals={}; plural={};".format(*PLURALS[model])
        for code, model in ({code: code for code in PLURALS} | regions | _COUNTS_LIKE).items()
    }


@cache
def home_regions() -> dict[str, str | None]:
    """Every language, with the region that its bare code stands for: DE for de."""
    likely = get_global("likely_subtags")
    languages = sorted(code for code in locale_identifiers() if len(code) <= 3)
    regions = {code: likely[code].rpartition("_")[2] for code in languages if code in likely}
    # CLDR takes pt to be Brazil's, and gettext takes it to be Portugal's.
    return {**regions, "pt": None}


@cache
def script_codes() -> list[str]:
    parts = {part for code in locale_identifiers() for part in code.split("_")}
    return sorted(part for part in parts if len(part) == 4 and part.istitle())
