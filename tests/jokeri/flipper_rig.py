"""Two ways to run Jokeri with a Card, and ways to look at it.

`Jokeri` is the .fap, on goldframe's emulated Flipper with the miniature firmware. `OnPc` is only
the game and the code for its files, and is quick enough to be tried at each byte of a file.
"""

import ctypes
import tempfile
from functools import cache, partial

from PIL import Image

import goldframe
from cortex import FAP, ROOT
from cortex.player import Player
from cortex.twin import draw
from goldframe.build.compiler import find_compiler
from goldframe.devices.flipper.machine import LR, PC
from miniature import INCLUDE
from tests.jokeri.card import FUNCTIONS, OPERATIONS, Card, Storage
from tests.jokeri.looking import name_of
from tests.jokeri.saves_codec import Codec
from tests.jokeri.saves_format import FIXTURES, GAME_FILES, SETTINGS_FILES

UP, DOWN, RIGHT, LEFT, OK, BACK = "up", "down", "right", "left", "ok", "back"
TICK_MS = 25


@cache
def host():
    """goldframe's build of the same C."""
    return goldframe.load(ROOT)


@cache
def codec() -> Codec:
    return Codec(host())


def fixture(name: str) -> bytes:
    return (FIXTURES / "v1" / name).read_bytes()


def card_with(game: bytes | None = None, settings: bytes | None = None, **faults) -> Card:
    files = dict.fromkeys(GAME_FILES, game) | dict.fromkeys(SETTINGS_FILES, settings)
    return Card({name: file for name, file in files.items() if file is not None}, **faults)


@cache
def golden(frame: str) -> bytes:
    with Image.open(ROOT / "goldens" / f"{frame}.png") as image:
        return image.convert("1").tobytes()


def game_in(file: bytes) -> bytes:
    outcome, session, _ = codec().decode_game(file)
    assert outcome == "done"
    return codec().bytes_of(session)


class Looks:
    """For whatever has a `card`, a `screen`, and a `state` that begins with the Play."""

    def restarted(self):
        """With the same files on a card that is sound."""
        return type(self)(Card(dict(self.card.files)))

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


class Jokeri(Looks, Player):
    """A test that makes one asks for the fixture `on_flipper`."""

    shared_rig = None

    def __init__(self, card=None, *, seed=0, now=None):
        super().__init__(self.shared_rig)
        self.card, self._delayed = card or Card(), None
        self._storage = Storage(self.card, self.machine)
        self._heap_used = self._used_of_heap()
        self.machine.state.random = seed
        if now:
            self.machine.write(self.machine.firmware.addresses["ticks"], now.to_bytes(4, "little"))
        for name in FUNCTIONS:
            self.machine.trap(name, partial(self._answer, name))
        self.wait(0)

    def _answer(self, name):
        """On a slow card, the thread first sleeps, and then comes here again."""
        machine, registers = self.machine, (0, 1, 2, 3, LR)
        if self._delayed:
            for register in registers:
                machine.set(register, self._delayed.pop(0))
        elif self.card.delay_ms and name in OPERATIONS:
            self._delayed = [*map(machine.get, registers)]
            machine.set(LR, machine.get(PC) | 1)
            return machine.begin_call("furi_delay_ms", self.card.delay_ms)
        return self._storage.answer(name, [*map(machine.get, range(4))])

    @property
    def lost_keys(self):
        """While the app has not looked at its queue."""
        names = [call.name for call in self.calls if call.name.startswith("furi_message_queue")]
        [(capacity, *_)] = self.arguments_of("furi_message_queue_alloc")
        return names[::-1].index("furi_message_queue_get") - capacity

    def _used_of_heap(self):
        return self.machine.number(self.machine.firmware.addresses["used_bytes"])

    def note_end(self):
        super().note_end()
        assert (self._used_of_heap(), self._storage.files) == (self._heap_used, {}), "it leaks"


class _OwnMemory:
    read = string = staticmethod(ctypes.string_at)

    @staticmethod
    def write(address, data):
        ctypes.memmove(address, data, len(data))


@cache
def _file_code():
    """The macros make each function that it calls elsewhere a pointer, which is then set here."""
    of_game = "app_request", "play_event", "save_decode", "save_encode"
    sources = (str(FAP / "flipper" / name) for name in ("file_requests.c", "store.c", "sd.c"))
    flags = ["-shared", "-fPIC", "-fcommon", f"-I{INCLUDE}", f"-I{FAP}"]
    flags += [f"-D{name}=(*{name}_at)" for name in (*of_game, *FUNCTIONS)]
    with tempfile.TemporaryDirectory() as folder:
        find_compiler(ROOT).run(*flags, *sources, "-o", f"{folder}/files.so")
        library = ctypes.CDLL(f"{folder}/files.so")
    kind = ctypes.CFUNCTYPE(*[ctypes.c_size_t] * 5)
    library.callbacks = {name: kind(partial(OnPc.answer, name)) for name in FUNCTIONS}
    for name, function in library.callbacks.items():
        _point(library, name, ctypes.cast(function, ctypes.c_void_p).value)
    for name in of_game:
        _point(library, name, _address_of(host().ffi.addressof(host().lib, name)))
    return library


def _point(library, name, address):
    ctypes.c_void_p.in_dll(library, f"{name}_at").value = address


def _address_of(pointer):
    return int(host().ffi.cast("uintptr_t", pointer))


class OnPc(Looks):
    """It takes no time. Of holding a key, it knows only what that does to Back."""

    _running = None

    def __init__(self, card=None):
        self.card, self._raised, self._lib = card or Card(), None, host().lib
        self._storage, self._play = Storage(self.card, _OwnMemory), host().ffi.new("Play*")
        self._do(self._lib.play_start_with_files, 0, 1)

    @classmethod
    def answer(cls, name, *words):
        """An exception cannot pass through the C, which goes on without reaching the card."""
        self = cls._running
        try:
            return 0 if self._raised else self._storage.answer(name, words)
        except Exception as error:
            self._raised = error
            return 0

    def _do(self, function, *arguments):
        OnPc._running = self
        function(self._play, *arguments)
        _file_code().file_requests_answer(ctypes.c_void_p(_address_of(self._play)), None)
        if self._raised:
            raise self._raised
        assert not self._storage.files, "it leaks"
        return self

    def tap(self, *keys):
        for key in keys:
            self._do(self._lib.play_key, getattr(self._lib, f"BUTTON_{key.upper()}"))
        return self

    def hold(self, key):
        assert key == BACK
        return self._do(self._lib.play_back_held)

    def wait(self, ms):
        for _ in range(ms // TICK_MS):
            self._do(self._lib.play_tick)
        return self

    @property
    def has_quit(self):
        return self._lib.app_request(self.app) == self._lib.REQUEST_QUIT

    @property
    def state(self):
        return host().ffi.buffer(self._play)[:]

    @property
    def screen(self):
        host().ffi.buffer(host().state)[:] = self.state
        return Image.frombytes("1", (64, 128), draw(host()), "raw", "1;IR")
