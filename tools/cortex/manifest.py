"""What application.fam tells ufbt."""

from pathlib import Path
from types import SimpleNamespace
from typing import Any


def read_manifest(fap: Path) -> dict[str, Any]:
    """The file is Python, and ufbt too runs it."""
    fields: dict[str, Any] = {}
    names = {"App": fields.update, "FlipperAppType": SimpleNamespace(EXTERNAL="EXTERNAL")}
    exec((fap / "application.fam").read_text(encoding="utf-8"), names)
    return fields
