"""Finds the project's own translation files, to suggest a [catalog]."""

from __future__ import annotations

import glob
import re
from collections.abc import Iterable
from itertools import groupby
from typing import NamedTuple

from goldframe.config.catalog_files import is_template, languages_in

SUFFIXES = (".po", ".pot", ".json")
_CODE = re.compile(
    r"(?<![a-z0-9])(?!po|ui|lc)[a-z]{2}(?:[_-](?-i:[A-Z]{2}|[A-Z][a-z]{3}))?(?![a-z0-9])", re.I
)
_TELLING_NAME = re.compile(r"i18n|l10n|lang|locale|translat|strings|texts", re.I)


class Translations(NamedTuple):
    globs: list[str]
    languages: list[str]


def find_translations(names: Iterable[str]) -> Translations | None:
    """The largest set of files whose names differ only in a language's code."""
    names = sorted(names)
    pairs = sorted((pattern, name) for name in names for pattern in _patterns(name))
    sets = {glob_: [name for _, name in own] for glob_, own in groupby(pairs, lambda p: p[0])}
    likely = [pattern for pattern, files in sets.items() if _are_translations(files)]
    if not likely:
        templates = list(filter(is_template, names))
        return Translations([glob.escape(templates[0])], ["en"]) if templates else None
    best = max(likely, key=lambda pattern: (len(sets[pattern]), pattern.find("*")))
    folder = best.partition("*")[0].rpartition("/")[0]
    near = (name for name in names if is_template(name) and name.rpartition("/")[0] == folder)
    templates = list(map(glob.escape, near)) if best.endswith(".po") else []
    return Translations([best, *templates], languages_in(sets[best]))


def _patterns(name: str) -> list[str]:
    """The name with a star for each thing in it that could be a code."""
    codes = () if is_template(name) else _CODE.finditer(name.rpartition(".")[0])
    return [f"{glob.escape(name[: c.start()])}*{glob.escape(name[c.end() :])}" for c in codes]


def _are_translations(files: list[str]) -> bool:
    """Much else is kept in JSON, so that has to have English and a further sign."""
    if files[0].endswith(".po"):
        return True
    has_english = any(code[:2].lower() == "en" for f in files for code in _CODE.findall(f))
    return has_english and bool(files[1:] or _TELLING_NAME.search(files[0]))
