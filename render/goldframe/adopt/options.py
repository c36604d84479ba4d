"""What the user can tell `goldframe adopt`, where it cannot tell by itself."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from goldframe.model.frame import Size

NONE = "none"


class Options(NamedTuple):
    build: str | None = None
    settings: Mapping[str, str] = {}  # a Makefile's variables, or PlatformIO's `env`
    defines: tuple[str, ...] = ()
    libraries: tuple[Path, ...] = ()
    size: Size | None = None
    layout: str | None = None
    buffer: str | None = None
    main: str | None = None
    languages: Sequence[str] = ()
