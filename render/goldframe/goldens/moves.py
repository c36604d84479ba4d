"""Goldens that lie where the suite had them before its variants were added, renamed or removed.

A variant that has no goldens yet inherits those of its own screen from a folder that the config no
longer has. So does one that has nothing but copies of some of them, as a move that was killed
leaves it. A suite without variants counts as one variant, whose name is empty.
"""

from __future__ import annotations

import re
from collections import Counter
from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from goldframe.config.model import Config
from goldframe.config.read import LANGUAGE_CODE
from goldframe.config.variants import VARIANT_NAME
from goldframe.goldens import png
from goldframe.goldens.store import Store
from goldframe.model.frame import MONO, Size
from goldframe.model.frame_id import in_variant, variant_of
from goldframe.model.layouts import LAYOUTS

_PAGE = r"-(0[1-9]|[1-9]\d\d?)"
_SCENE = r"(?!_)\w{1,100}/\w{1,100}"
_GOLDEN = rf"({VARIANT_NAME.pattern}/)?{LANGUAGE_CODE.pattern}/{_SCENE}({_PAGE})?\.png"


class Move(NamedTuple):
    source: str  # the names of two variants
    target: str
    names: tuple[str, ...]  # of goldens and box lists, without their variant

    @property
    def paths(self) -> dict[str, str]:
        """For each new name under the goldens, the old one."""
        return {in_variant(self.target, n): in_variant(self.source, n) for n in self.names}


def is_named_as_golden(name: str) -> bool:
    return bool(re.fullmatch(_GOLDEN, name, re.A))


def screen_of(golden: bytes) -> tuple[Size, str]:
    """The size and the format that it was written for. Raises NotAGolden."""
    return png.size_of(golden), png.written_format(golden) or MONO


def plan_moves(config: Config, store: Store) -> tuple[Move, ...]:
    if not (former := _former_goldens(config, store)):
        return ()
    variants = config.for_variants()
    files = {source: _with_box_lists(store, source, names) for source, names in former.items()}
    begun = (Move(source, each.variant, files[source]) for each in variants for source in former)
    copies = {move.target: move for move in begun if _has_only_copies(store, move)}
    sources = {target: move.source for target, move in copies.items()}
    heirs = [each for each in variants if not _goldens_of(store, each.variant)]
    screens = {source: _usual_screen(store, names) for source, names in former.items() if heirs}
    for heir in heirs:
        own = {(size, LAYOUTS[heir.screen.layout].format) for size in heir.screen.sizes}
        if alike := [source for source in former if screens[source] in own]:
            sources[heir.variant] = min(alike, key=lambda source: source in sources.values())
    if "" in former and not sources and heirs == variants:  # the screen has changed as well
        sources[heirs[0].variant] = ""
    return tuple(
        Move(source, target, files[source])
        for target, source in sources.items()
        if target not in copies or not _is_copied(store, copies[target])
    )


def _goldens_of(store: Store, variant: str) -> set[str]:
    return {name for name in store.pictures if variant_of(name) == variant and name.count("/") >= 2}


def _has_only_copies(store: Store, move: Move) -> bool:
    paths, own = move.paths, _goldens_of(store, move.target)
    if not (own and own <= paths.keys()):
        return False
    with suppress(OSError):
        return all(store.read(new) in (None, store.read(old)) for new, old in paths.items())
    return False


def _is_copied(store: Store, move: Move) -> bool:
    return all(store.read(new) is not None for new in move.paths)


def _former_goldens(config: Config, store: Store) -> dict[str, list[str]]:
    former: dict[str, list[str]] = {}
    own = config.variant_names or ("",)
    for name in sorted(name for name in store.pictures if variant_of(name) not in own):
        if is_named_as_golden(name):
            former.setdefault(variant_of(name), []).append(name)
    return former


def _usual_screen(store: Store, names: list[str]) -> tuple[Size, str] | None:
    screens = Counter[tuple[Size, str]]()
    for name in names:
        with suppress(OSError, png.NotAGolden):
            screens[screen_of(store.read(name) or b"")] += 1
    return screens.most_common(1)[0][0] if screens else None


def _with_box_lists(store: Store, source: str, pictures: list[str]) -> tuple[str, ...]:
    names = [name.removeprefix(in_variant(source, "")) for name in pictures]
    for lang in dict.fromkeys([name.partition("/")[0] for name in names]):
        with suppress(OSError):
            if store.read(in_variant(source, f"{lang}/boxes.txt")) is not None:
                names.append(f"{lang}/boxes.txt")
    return tuple(names)


class Moved:
    """A store, as it will be after some moves. Messages name each file where it lies today."""

    def __init__(self, store: Store, moves: Sequence[Move]) -> None:
        self._store = store
        self._old = {new: old for move in moves for new, old in move.paths.items()}
        kept = store.pictures.difference(self._old.values())
        self.pictures = kept.union(name for name in self._old if name.endswith(".png"))

    def read(self, name: str) -> bytes | None:
        return self._store.read(self._old.get(name, name))

    def name_of(self, name: str) -> str:
        return self._store.name_of(self._old.get(name, name))
