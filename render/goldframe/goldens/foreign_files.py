"""Tells the files that goldframe could have written from others in the goldens' folder."""

from __future__ import annotations

import shutil
from collections.abc import Sequence
from contextlib import suppress
from functools import cached_property
from pathlib import Path
from tempfile import mkdtemp

from goldframe.config.model import Config
from goldframe.goldens import png
from goldframe.goldens.moves import is_named_as_golden
from goldframe.goldens.store import Folder
from goldframe.model.colour_frame import ColourFrame
from goldframe.model.files import read_limited
from goldframe.model.frame import MAX_SIDE, MONO, Frame, Size
from goldframe.model.frame_id import variant_of


class ForeignFiles:
    """Names are relative to the goldens' folder. Each answer follows the word "it"."""

    def __init__(self, config: Config, orphans: Sequence[str], had_variants: bool = False) -> None:
        self._has_variants = had_variants or bool(config.variants)
        self._store = Folder(config)
        self._folder = self._store.path
        self._sizes = {size for each in config.for_variants() for size in each.screen.sizes}
        self._orphans = orphans

    def why_not_remove(self, name: str) -> str | None:
        path = self._folder / name
        if path.is_symlink():
            return "is a link"
        if not path.is_file():
            return "is not a plain file"
        try:
            data = read_limited(path)
            if not png.written_format(data):
                return "is neither a 1-bit PNG nor one with goldframe's mark"
            frame = _decode(data)
        except OSError as error:
            return f"cannot be read ({error.strerror})"
        except png.NotAGolden as error:
            return str(error)
        if not is_named_as_golden(name) or (variant_of(name) and not self._has_variants):
            return f"is not named {'<variant>/' * self._has_variants}<lang>/<screen>/<state>.png"
        # An icon is black and white too, so another size needs a sign that the screen once had it.
        size = frame.size
        if size not in self._sizes and data != png.encode(frame) and size not in self._sizes_in_use:
            return f"is {size[0]}x{size[1]}, unlike the goldens"
        if path.resolve() in self._linked_to:
            return "is what another golden links to"
        return None

    def why_not_write(self, name: str) -> str | None:
        path, top = self._folder / name, self._folder.resolve()
        for folder in path.parents[: name.count("/")]:
            if (folder.exists() or folder.is_symlink()) and not folder.is_dir():
                return f"needs a folder where the file {folder.name} is"
            if folder.is_symlink() and folder.resolve().is_relative_to(top):
                return f"is behind {folder.name}, a link to other goldens"
        if path.exists() and not path.is_symlink() and not path.is_file():
            return "is not a plain file"
        return None

    @cached_property
    def _in_use(self) -> list[Path]:
        return [self._folder / name for name in self._store.pictures.difference(self._orphans)]

    @cached_property
    def _sizes_in_use(self) -> set[Size]:
        sizes = set()
        for path in filter(Path.is_file, self._in_use):
            with suppress(OSError, png.NotAGolden):
                sizes.add(png.size_of(read_limited(path)))
        return sizes

    @cached_property
    def _linked_to(self) -> set[Path]:
        return {path.resolve() for path in self._in_use if path.is_symlink() and path.exists()}


def holds_no_frame(path: Path) -> bool:
    """Whether replacing it would lose something other than a golden."""
    if path.is_symlink() or not path.is_file():
        return False
    try:
        data = read_limited(path)
    except OSError:
        return True
    return bool(data) and not _is_frame(data)


def set_aside(path: Path, work: Path) -> Path:
    """Nobody can tell a damaged golden from somebody's work, so it is kept. Returns where."""
    folder = work / "replaced"
    folder.mkdir(parents=True, exist_ok=True)
    return Path(shutil.move(path, Path(mkdtemp(prefix="", dir=folder), path.name)))


def _is_frame(data: bytes) -> bool:
    try:
        _decode(data)
    except png.NotAGolden:
        return False
    return True


def _decode(data: bytes) -> Frame:
    """As what it was written, which need not be what the screen is now."""
    size = png.size_of(data)
    if not all(0 < side <= MAX_SIDE for side in size):
        raise png.NotAGolden(f"is {size[0]}x{size[1]}, which no screen is")
    frame = png.decode(data, size, png.written_format(data) or MONO)
    if isinstance(frame, ColourFrame) and not frame.fits_format():
        raise png.NotAGolden(f"has values that {frame.format} cannot hold")
    return frame
