"""The tables that today's PO and BDF files give: one set for the device, one for goldframe."""

from __future__ import annotations

from collections.abc import Iterable
from typing import TYPE_CHECKING, NamedTuple

from goldframe.model.errors import CannotRun
from goldframe.model.findings import Finding
from goldframe.strings.catalog import Catalog

if TYPE_CHECKING:
    from goldframe.catalog.model import AppCatalog


class Tables(NamedTuple):
    strings: Catalog | None
    device: dict[str, str]  # by file name; without drafts, and only the glyphs in use
    host: dict[str, str]
    characters: frozenset[str] | None  # those that the device's fonts keep, if they are cut down
    languages: tuple[str, ...]
    font_warnings: tuple[Finding, ...] = ()
    catalog: AppCatalog | None = None
    gettext: str | None = None  # the C that answers gettext(), for a catalog of PO files

    def require_languages(self, langs: Iterable[str]) -> None:
        """Those that the user asked for, which are best refused before the build."""
        for lang in langs:
            if lang not in self.languages:
                raise CannotRun(f"no language {lang!r}; there are {', '.join(self.languages)}")
