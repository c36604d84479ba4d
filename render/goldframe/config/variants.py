"""Reads [variants]: each one lays its own keys over those of [screen], [c] and [device]."""

from __future__ import annotations

import re
from collections.abc import Iterable
from typing import Any

from goldframe.config.model import FILE_NAME, Config
from goldframe.config.section import Section
from goldframe.model.errors import CannotRun

VARIANT_NAME = re.compile(r"[A-Za-z0-9][A-Za-z0-9_-]{0,99}")
MAX_VARIANTS = 64
_SECTIONS = ("screen", "c", "device")
_SHARED = "..."  # in a variant's list, it stands for the list that the variant overrides
_NOT_ON_WINDOWS = re.compile(r"con|prn|aux|nul|(com|lpt)\d", re.I)


class Overlay(Section):
    """A table as one variant has it. An error names the line on which its key is written."""

    def __init__(self, shared: Section, own: Section, variant: str, is_top: bool = False) -> None:
        self._shared, self._own, self._variant, self._is_top = shared, own, variant, is_top
        self.values = shared.values | {key: self._spliced(key) for key in own.values}

    def line(self, key: str) -> int | None:
        return self._home_of(key).line(key)

    def error(self, key: str, cause: str) -> CannotRun:
        home = self._home_of(key)
        if home is self._shared and self._own.values:  # the cause may lie in the variant's keys
            cause += f" (in the variant {self._variant}, line {self._own.line(key)})"
        return home.error(key, cause)

    def section(self, key: str) -> Section:
        if self._is_top:
            return Overlay(self._shared.section(key), self._own.section(key), self._variant)
        return self._home_of(key).section(key)

    def _home_of(self, key: str) -> Section:
        return self._shared if key in self._shared.values.keys() - self._own.values else self._own

    def _spliced(self, key: str) -> Any:
        value = self._own.values[key]
        if not (isinstance(value, list) and _SHARED in value):
            return value
        if not isinstance(self._shared.values.get(key, []), list):
            raise self._own.error(key, f'has "{_SHARED}", but the shared setting is not a list')
        shared = self._shared.strings(key)
        return [item for each in value for item in (shared if each == _SHARED else [each])]


def overlays(top: Section) -> dict[str, Section]:
    """The whole file as each variant has it, by name. It is empty if there are none."""
    variants = top.section("variants")
    if "variants" in top.values and not 0 < len(variants.values) <= MAX_VARIANTS:
        cause = f"must have from 1 to {MAX_VARIANTS} tables, each written as [variants.NAME]"
        raise top.error("variants", cause)
    _check_names(variants)
    return {
        name: Overlay(top, variants.section(name).allow(*_SECTIONS), name, is_top=True)
        for name in variants.values
    }


def _check_names(variants: Section) -> None:
    """Each becomes a folder of the goldens."""
    spelt: dict[str, str] = {}
    for name in variants.values:
        if not VARIANT_NAME.fullmatch(name):
            rule = "use up to 100 of A-Z, a-z, 0-9, _ and -, a letter or a digit first"
            raise variants.error(name, f"cannot name a folder of goldens; {rule}")
        if _NOT_ON_WINDOWS.fullmatch(name):
            raise variants.error(name, "cannot name a folder on Windows")
        if (twin := spelt.setdefault(name.lower(), name)) != name:
            cause = f"differs only in case from {twin}, and macOS and Windows take the two for one"
            raise variants.error(name, cause)


def refuse_language_names(config: Config, languages: Iterable[str]) -> None:
    """With [strings], the languages are known only once the PO files have been read."""
    lowered = {lang.lower(): lang for lang in languages}
    for variant in config.variants:
        if lang := lowered.get(variant.name.lower()):
            cause = f"is named as the language {lang}, so a pattern could mean either; rename it"
            raise CannotRun.at(FILE_NAME, variant.line, f"variants.{variant.name} {cause}")
