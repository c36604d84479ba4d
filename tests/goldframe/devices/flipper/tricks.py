"""The app in support/flipper_apps/tricks, which does whichever trick is chosen with its keys."""

import re
from contextlib import contextmanager

from goldframe.config.read import read_config
from goldframe.devices.flipper.build import build_flipper
from tests.flipper_sdk import APPS
from tests.goldframe.support.kettle import Kettle

NAMES = re.findall(r"\bX\((\w+)\)", (APPS / "tricks/tricks.h").read_text(encoding="utf-8"))


def keys_for(trick):
    eights, ones = divmod(NAMES.index(trick), 8)
    return (*["right"] * eights, *["down"] * ones, "ok")


def place_of(comment):
    """Of the one line of the app whose comment has these words."""
    [place] = [
        f"{path.name}:{number}"
        for path in (APPS / "tricks").glob("*.c")
        for number, line in enumerate(path.read_text(encoding="utf-8").splitlines(), 1)
        if re.search(rf"\S.*; +// (.* )?{comment}( |$)", line)
    ]
    return place


class Tricks(Kettle):
    def device(self):
        return build_flipper(read_config(self.root, needs_scenes=False), ("en",))

    def add_tricks(self, names, steps="", screen="trick"):
        """A scene for each, which chooses it and then takes these steps."""
        scenes = (f"@scene\ndef {name}(app): app.press{keys_for(name)}{steps}" for name in names)
        self.add_scenes(screen, "\n".join(scenes))


class Playing:
    def __init__(self, app, capture):
        self.app, self._capture = app, capture
        self.state = app._flipper.machine.state

    def picture(self):
        self._capture.take_screen()
        return self._capture.picture()

    @property
    def said(self):
        log = self.picture().log
        return [log.string(text.chars) for text in log.texts()]


@contextmanager
def playing(device, trick=None):
    with device.start("en") as (app, capture):
        app.press(*(keys_for(trick) if trick else ()))
        yield Playing(app, capture)


def said_by(device, trick):
    with playing(device, trick) as play:
        return play.said
