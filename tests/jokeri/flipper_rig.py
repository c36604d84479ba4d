"""Jokeri's real entry code, started under the firmware simulator, and ways to look at it."""

from functools import cache

from PIL import Image

import goldframe
from simulator import host
from simulator.card import Card
from simulator.flipper import Flipper
from tests.jokeri.looking import name_of
from tests.jokeri.saves_codec import Codec
from tests.jokeri.saves_format import FIXTURES, GAME_FILES, SETTINGS_FILES


@cache
def library():
    return host.build(sorted(host.FAP.rglob("*.c")))


@cache
def codec() -> Codec:
    """goldframe's build of the same C, for its types and constants."""
    return Codec(goldframe.load(host.ROOT))


def fixture(name: str) -> bytes:
    return (FIXTURES / "v1" / name).read_bytes()


def card_with(game: bytes | None = None, settings: bytes | None = None, **faults) -> Card:
    files = dict.fromkeys(GAME_FILES, game) | dict.fromkeys(SETTINGS_FILES, settings)
    return Card({name: file for name, file in files.items() if file is not None}, **faults)


@cache
def golden(frame: str) -> bytes:
    with Image.open(host.ROOT / "goldens" / f"{frame}.png") as image:
        return image.convert("1").tobytes()


class Jokeri(Flipper):
    def __init__(self, card: Card | None = None, **options) -> None:
        super().__init__(host.Host(library()), "jokeri_app", card or Card(), **options)

    def restarted(self) -> "Jokeri":
        """With the same files on a card that is sound."""
        return Jokeri(Card(dict(self.card.files)))

    def shows(self, frame: str) -> bool:
        return self.screen.tobytes() == golden(frame)

    @property
    def app(self):
        """A copy of the App, which the state begins with."""
        ffi = codec().ffi
        app = ffi.new("App*")
        ffi.memmove(app, self.state, ffi.sizeof("App"))
        self._copy = app  # its fields are views into it
        return app

    @property
    def game(self) -> bytes | None:
        """The bytes of the Session that Continue would give."""
        app = self.app
        return codec().bytes_of(app.session) if app.can_continue else None

    @property
    def settings(self) -> bytes:
        return codec().bytes_of(self.app.settings)

    @property
    def notice(self) -> str | None:
        """Such as "save_game full"."""
        notice = self.app.notice
        if not notice.request:
            return None
        lib = codec().lib
        return (
            f"{name_of(lib, 'REQUEST_', notice.request)} {name_of(lib, 'STORAGE_', notice.outcome)}"
        )


def game_in(file: bytes) -> bytes:
    outcome, session, _ = codec().decode_game(file)
    assert outcome == "done"
    return codec().bytes_of(session)
