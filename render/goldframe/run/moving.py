"""Moves goldens to the variants that inherit them. No byte of any changes."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from contextlib import suppress
from pathlib import Path

from goldframe.config.model import Config
from goldframe.goldens.box_lists import is_box_list
from goldframe.goldens.moves import Move, plan_moves
from goldframe.goldens.store import Folder
from goldframe.model.files import SpellingsOnDisk, locked, write_atomically
from goldframe.model.frame_id import variant_of
from goldframe.run.rejections import Rejections


def move_goldens(config: Config) -> list[str]:
    """Whatever writes a golden does this first: a variant that has one inherits no others."""
    with locked(config.work / "update.lock"):
        return make_moves(config, plan_moves(config, Folder(config)))


def make_moves(config: Config, moves: Sequence[Move]) -> list[str]:
    """No file is removed until all have been copied. Returns what was done, in words."""
    if not moves:
        return []
    top = config.root / config.goldens
    planned = {new: old for move in moves for new, old in move.paths.items()}
    paths = {new: old for new, old in planned.items() if not (top / new).exists()}
    copied = {new: old for new, old in planned.items() if _is_copy(top / new, top / old)}
    SpellingsOnDisk(config.root).claim(*(f"{config.goldens}/{name}" for name in paths))
    rejections = Rejections(config)
    rejected = rejections.read()
    try:
        for new, old in paths.items():
            write_atomically(top / new, (top / old).read_bytes(), follow_link=False)
    except BaseException:
        for new in paths:
            with suppress(OSError):
                remove_golden(config, new)
        raise
    paths |= copied
    rejections.change({new: rejected.get(old, []) for new, old in paths.items()})
    for old in set(paths.values()):
        remove_golden(config, old)
    said = "moved {} files from {} to {}"
    return [
        said.format(len(names), Path(config.goldens, source), Path(config.goldens, target))
        for source, target, names in moves
    ]


def _is_copy(new: Path, old: Path) -> bool:
    """A move that was killed leaves such files. A link would lose its bytes with the old file."""
    return new.is_file() and new.resolve() != old.resolve() and new.read_bytes() == old.read_bytes()


def remove_golden(config: Config, name: str) -> None:
    """With the folders that it leaves empty."""
    path = config.root / config.goldens / name
    path.unlink(missing_ok=True)
    with suppress(OSError):
        for folder in path.parents[: name.count("/")]:
            folder.rmdir()


def left_box_lists(config: Config, removed: Iterable[str]) -> list[str]:
    """Those that are all that is left of a variant which is gone, now that its goldens are."""
    own = config.variant_names or ("",)
    folders = {name.rsplit("/", 2)[0] for name in removed if variant_of(name) not in own}
    lists = {
        f"{each}/boxes.txt": config.root / config.goldens / each / "boxes.txt"
        for each in sorted(folders)
    }
    return [
        name
        for name, path in lists.items()
        if is_box_list(path) and [*path.parent.iterdir()] == [path]
    ]
