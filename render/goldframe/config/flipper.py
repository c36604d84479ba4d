"""Reads the settings of platform = "flipper", and finds the files that they leave out."""

from __future__ import annotations

import os
import re
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path, PurePath

from goldframe.config.model import MAX_STEP_MS, FlipperSettings, Screen
from goldframe.config.paths import existing_path
from goldframe.config.section import Section

KEYS = ("up", "down", "left", "right", "ok", "back")
SETTINGS = ("app", "firmware", "card", "hang_ms")
SCREEN = Screen(128, 64, "pages", inverted=False, turns=True)
TIMEOUT_SECONDS = 60.0  # a worker's first scene boots it, and it tells of a hang by itself
MANIFEST = "application.fam"
CODE = (".c", ".cc", ".cpp", ".h", ".hpp")
_ASSETS = frozenset({"assets", "files", "icons", "images"})
_NO_SOURCES = re.compile(r"\..*|dist|venv|node_modules")
_FOR_OTHER_APPS = ("screen", "c", "strings", "placeholders", "numbers", "fonts", "tables", "memory")


def read_flipper(root: Path, top: Section) -> FlipperSettings:
    device = top.section("device")
    for name in (name for name in _FOR_OTHER_APPS if name in top.values):
        why = "the app is built by ufbt, and draws on the firmware's own screen"
        raise top.error(name, f'cannot go with platform = "flipper": {why}')
    app, card = os.path.normpath(device.get("app", str)), device.optional("card", str)
    if not app.lower().endswith(".fap"):
        raise device.error("app", f'must name a built app, such as "dist/my_app.fap", not {app!r}')
    if card and not (root / existing_path(root, device, "card", card)).is_dir():
        raise device.error("card", f"must name a folder, unlike {card!r}")
    return FlipperSettings(
        app=app,
        app_line=device.line("app"),
        firmware=device.optional("firmware", str),
        firmware_line=device.line("firmware"),
        card=card and os.path.normpath(card),
        hang_ms=device.between("hang_ms", 1, MAX_STEP_MS) if "hang_ms" in device.values else 5000,
    )


def folder_of(root: Path, settings: FlipperSettings) -> Path:
    """The one in which ufbt was run, if the app is where that put it."""
    return (root / settings.app).parent.parent


def firmware_of(root: Path, settings: FlipperSettings) -> Path:
    """ufbt looks for its home in the app's .env, then in the environment, then in the user's."""
    if settings.firmware:
        return root / os.path.expanduser(settings.firmware)  # noqa: PTH111
    folder = folder_of(root, settings)
    home = os.environ.get("UFBT_HOME")
    with suppress(OSError):
        lines = (folder / ".env").read_text(encoding="utf-8-sig", errors="replace").splitlines()
        home = dict(line.strip().partition("=")[::2] for line in lines).get("UFBT_HOME", home)
    return folder / (home or Path.home() / ".ufbt") / "current" / "firmware.elf"


def debug_file_of(settings: FlipperSettings) -> str:
    """As ufbt writes it."""
    app = PurePath(settings.app)
    return str(app.parent / "debug" / f"{app.stem}_d.elf")


def flipper_files(root: Path, settings: FlipperSettings) -> Iterator[str]:
    yield from (settings.app, debug_file_of(settings))
    for path in (firmware_of(root, settings), folder_of(root, settings) / ".env"):
        yield os.path.relpath(path, root)
    for folder, _, names in os.walk(root / settings.card) if settings.card else ():
        yield from (os.path.relpath(Path(folder, name), root) for name in names)


def built_from(root: Path, settings: FlipperSettings) -> Iterator[str]:
    """What ufbt is likely to have read, as far as the names of files tell."""
    top = folder_of(root, settings)
    for folder, children, names in os.walk(top) if (top / MANIFEST).is_file() else ():
        if folder != str(top) and MANIFEST in names:
            children.clear()
            continue
        children[:] = sorted(child for child in children if not _NO_SOURCES.fullmatch(child))
        has_assets = not _ASSETS.isdisjoint(Path(folder).relative_to(top).parts[:1])
        for name in sorted(name for name in names if not name.startswith(".")):
            if has_assets or name.endswith((MANIFEST, *CODE)):
                yield os.path.relpath(Path(folder, name), root)
