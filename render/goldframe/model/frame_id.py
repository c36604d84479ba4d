"""A frame's identity, from which its id and its paths derive, and ways to select frames."""

from __future__ import annotations

import re
from fnmatch import fnmatchcase
from typing import NamedTuple


class FrameId(NamedTuple):
    """With `page` 0 it also names a whole scene in one language and one variant."""

    lang: str
    screen: str
    state: str
    page: int = 0
    variant: str = ""  # empty in a suite that has none

    def __str__(self) -> str:
        # A scene's name holds no hyphen, so a page's id is never that of another scene.
        suffix = f"-{self.page:02}" if self.page else ""
        name = f"{self.lang}/{self.screen}/{self.state}{suffix}"
        return f"{self.variant}/{name}" if self.variant else name

    @property
    def png(self) -> str:
        return f"{self}.png"

    @property
    def scene(self) -> FrameId:
        return self.at_page(0)

    def at_page(self, page: int) -> FrameId:
        return FrameId(self.lang, self.screen, self.state, page, self.variant)


def in_variant(variant: str, name: str) -> str:
    """The id or the path that `name` has in a variant."""
    return f"{variant}/{name}" if variant else name


def variant_of(name: str) -> str:
    """That of a frame's id or of a golden's path."""
    return name.partition("/")[0] if name.count("/") == 3 else ""


def without_page(frame: str) -> str:
    """The scene that an id belongs to, for ids that users type and files that nothing draws."""
    return re.sub(r"-[\d*?\[\]-]+$", "", frame)


def matches(pattern: str, frame: str) -> bool:
    """A pattern is a glob for some of an id's parts in a row: `ka`, `menu`, `*/menu/f*`."""
    pattern = pattern.strip("/")
    return any(fnmatchcase(f"/{name}/", f"*/{pattern}/*") for name in {frame, without_page(frame)})


class Selection(NamedTuple):
    """Which frames a run is about. Empty means all."""

    patterns: tuple[str, ...] = ()
    langs: tuple[str, ...] = ()
    variants: tuple[str, ...] = ()

    def has_lang(self, lang: str) -> bool:
        return not self.langs or lang in self.langs

    def has_scene(self, scene: FrameId) -> bool:
        """Whether it might take one of the scene's pages, which are not known until it runs."""
        if not self.patterns:
            return self.has_lang(scene.lang) and (
                not self.variants or scene.variant in self.variants
            )
        patterns = (*self.patterns, *map(without_page, self.patterns))
        return Selection(patterns, self.langs, self.variants).has(str(scene))

    def has(self, frame: str) -> bool:
        if self.variants and variant_of(frame) not in self.variants:
            return False
        # No variant is named as a language is.
        if self.langs and not any(
            map(self.has_lang, frame.split("/")[: 1 + bool(variant_of(frame))])
        ):
            return False
        return not self.patterns or any(matches(pattern, frame) for pattern in self.patterns)
