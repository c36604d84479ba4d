"""The checks of a [catalog], which the runs of other apps need not wait to import."""

from __future__ import annotations

from typing import TYPE_CHECKING

from goldframe.codegen.tables import Tables
from goldframe.config.model import Config

if TYPE_CHECKING:
    from goldframe.checks.entries import CatalogChecks


def catalog_checks(tables: Tables, config: Config | None) -> CatalogChecks:
    from goldframe.checks.entries import CatalogChecks

    return CatalogChecks(tables, config)
