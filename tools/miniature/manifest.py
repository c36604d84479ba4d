"""What application.fam tells ufbt, and what ufbt tells the firmware of that."""

import struct
from pathlib import Path
from types import SimpleNamespace
from typing import Any

API_MAJOR, API_MINOR = 87, 1
_MAGIC, _FORMAT, _FLIPPER_ZERO = 0x52474448, 1, 7
_FAPMETA = struct.Struct("<IIHHHHI32s33x")  # the last bytes would be its icon


def read_manifest(app: Path) -> dict[str, Any]:
    """The file is Python, and ufbt too runs it."""
    fields: dict[str, Any] = {"name": "", "stack_size": 2048, "sources": ["*.c"]}
    names = {"App": fields.update, "FlipperAppType": SimpleNamespace(EXTERNAL="EXTERNAL")}
    exec((app / "application.fam").read_text(encoding="utf-8"), names)
    return fields


def fapmeta_of(manifest: dict[str, Any]) -> bytes:
    own = manifest["stack_size"], 0, manifest["name"].encode()
    return _FAPMETA.pack(_MAGIC, _FORMAT, API_MINOR, API_MAJOR, _FLIPPER_ZERO, *own)
