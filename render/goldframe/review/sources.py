"""Tells whether frames would still be drawn from what they were drawn from."""

from __future__ import annotations

from pathlib import Path

from goldframe.build.library import build_library
from goldframe.config.model import FILE_NAME, Config
from goldframe.config.read import read_config
from goldframe.digests import digest_of
from goldframe.errors import CannotRun
from goldframe.tables.generate import load_tables
from goldframe.tables.inputs import read_inputs


def sources_digest(config: Config) -> str:
    """A library is named by a hash of every C file and header that went into it."""
    build = build_library(config, load_tables(config))
    scenes = config.root / config.scenes.folder
    files = [config.root / FILE_NAME, *sorted(filter(Path.is_file, scenes.rglob("*")))]
    contents = (
        digest_of(str(path), path.read_bytes())
        for path in files
        if not (path.name.startswith(".") or path.name.endswith(("~", ".pyc")))
    )
    return digest_of(build.library.name, read_inputs(config).digest, *contents)


def sources_are(digest: str, root: Path) -> bool:
    try:
        return sources_digest(read_config(root)) == digest
    except (CannotRun, OSError):
        return False
