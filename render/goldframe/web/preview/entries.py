"""What the page is told of the entries of a [catalog], so that it can find and write each."""

from __future__ import annotations

from collections.abc import Callable
from functools import cache
from pathlib import Path

from goldframe.catalog.json_file import parse_json
from goldframe.catalog.model import AppCatalog, Entry, State
from goldframe.config.model import Config
from goldframe.model.files import read_input
from goldframe.model.findings import Kind
from goldframe.web.preview.strings import Json

JsonPath = tuple[str | int, ...]

_COUNT = {"name": "", "range": None, "plus": False, "keys": ()}


def describe_entries(config: Config, catalog: AppCatalog) -> list[Json]:
    stale = {finding.key for finding in catalog.findings if finding.kind is Kind.STALE}
    path_of = _path_finder(config)
    return [
        {
            "key": entry.key,
            "source": entry.source.forms or entry.msgid or ("",),
            "notes": entry.notes,
            "values": [_COUNT] if entry.msgid[1:] else [],
            "counted": 0 if entry.msgid[1:] else None,
            "family": (),
            "bare": False,
            "entry": {
                "label": _label_of(entry),
                "path": () if entry.msgid else path_of(entry),
                "msgid": entry.msgid,
                "context": entry.context,
                "flags": [flag for flag in entry.flags if flag.endswith("-format")],
                "isInSource": entry.source.state is not State.ABSENT,
                "isStale": entry.key in stale,
            },
        }
        for entry in catalog.entries.values()
    ]


def _label_of(entry: Entry) -> str:
    """A msgid is on the row already."""
    if not entry.msgid:
        return entry.key
    return entry.context or Path(entry.source.place).name


def _path_finder(config: Config) -> Callable[[Entry], JsonPath]:
    """A key does not tell its path, since a name in it may have dots, or be all digits."""

    @cache
    def paths_in(name: str) -> dict[str, JsonPath]:
        leaves = parse_json(read_input(config.root / name, name), name).leaves
        return {key: leaf.path for key, leaf in leaves.items()}

    def path_of(entry: Entry) -> JsonPath:
        paths = paths_in(next(own.file for own in entry.wordings.values() if own.line))
        return paths.get(entry.key) or paths.get(entry.key.partition(":")[2]) or (entry.key,)

    return path_of
