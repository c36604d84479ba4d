"""An SDK's api_symbols.csv: what the firmware lets an app import."""

import csv
from pathlib import Path

from goldframe import CannotRun


def read_exports(table: Path) -> set[str]:
    try:
        with table.open(encoding="utf-8-sig", newline="") as file:
            rows = list(csv.DictReader(file))
        exports = {
            row["name"]
            for row in rows
            if row["status"] == "+" and row["entry"] in ("Function", "Variable")
        }
    except OSError as error:
        raise CannotRun(f"{table}: {error.strerror}") from None
    except (KeyError, UnicodeError, csv.Error):
        exports = set()
    if not exports:
        raise CannotRun(f"{table} exports nothing; an SDK's table is targets/f7/api_symbols.csv")
    return exports


def unexported(imports: list[str], exports: set[str]) -> list[str]:
    """The SDK's linker turns a call of snprintf, say, into one of __wrap_snprintf."""
    return [name for name in imports if not {name, f"__wrap_{name}"} & exports]
