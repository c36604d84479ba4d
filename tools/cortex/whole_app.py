"""The app from its entry point, by keys, with the firmware's own file system."""

from typing import Any, NamedTuple

from PIL import Image

import goldframe
from cortex import ROOT
from cortex.player import SIGNAL_EXIT, Player
from cortex.rig import Rig
from cortex.twin import Diverged, draw
from goldframe.devices.flipper.files import CardFile
from goldframe.devices.flipper.flipper import Parts

FOLDERS = ("apps_data", "apps_data/jokeri")
FILES = {"pulka.sav": "session", "pulka.cfg": "settings"}
_READ = _OPEN_EXISTING = 1


class Memory(NamedTuple):
    heap: int
    stack: int


def run_whole_app(parts: Parts) -> Memory:
    """Sets the second language and Hard bots, reads the rules, plays and quits. Then resumes on
    another Flipper, and is closed by the loader. All pictures and files must be this PC's."""
    pc, first = goldframe.load(ROOT), Player(Rig(parts))
    _play(pc, first, "", "ok up up ok right down down right back", "up ok right down")
    _play(pc, first, "back up up ok", *["right ok"] * 16)
    first.hold("back").wait_until(lambda: first.has_quit)
    card = _saved_files(pc, first)

    second = Player(Rig(parts._replace(card=card)))
    _play(pc, second, "")
    if _saves_of(pc, second) != _saves_of(pc, first):
        raise Diverged("the app does not resume the game that it saved")
    _play(pc, second, "ok ok", "right ok")
    if not second.signal(SIGNAL_EXIT):
        raise Diverged("the app refuses the loader's signal")
    if _saved_files(pc, second.wait_until(lambda: second.has_quit)) == card:
        raise Diverged("the game has not moved on since it was resumed")
    return Memory(_allocated(first), max(first.stack_used, second.stack_used))


def _play(pc: Any, player: Player, *steps: str) -> None:
    state = player.machine.state
    for step in steps:
        player.tap(*step.split()).wait(700).wait_until(lambda: state.thread == state.idle_thread)
        pc.ffi.memmove(pc.state, player.state, pc.ffi.sizeof("Play"))
        if player.screen != Image.frombytes("1", player.screen.size, draw(pc), "raw", "1;IR"):
            raise Diverged("the app shows another picture on the Cortex-M4")


def _saves_of(pc: Any, player: Player, counter: int = 0) -> dict[str, bytes]:
    """What this PC would write for its state."""
    pc.ffi.memmove(pc.state, player.state, pc.ffi.sizeof("Play"))
    buffer, saves = pc.ffi.new("uint8_t[]", pc.lib.SAVE_CAPACITY), {}
    for name, member in FILES.items():
        kind, value = getattr(pc.lib, f"SAVE_{member.upper()}"), getattr(pc.state.app, member)
        size = pc.lib.save_encode(kind, pc.ffi.addressof(value), counter, buffer)
        saves[name] = bytes(buffer)[:size]
    return saves


def _saved_files(pc: Any, player: Player) -> tuple[CardFile, ...]:
    """A file has a count of the saves before it, which is not known here."""
    files = {name: _read(player, f"/ext/{FOLDERS[-1]}/{name}") for name in FILES}
    for name, data in files.items():
        if all(data != _saves_of(pc, player, counter)[name] for counter in range(20)):
            raise Diverged(f"the app has not written the {name} that it would on this PC")
    folders = (CardFile(folder, None) for folder in FOLDERS)
    return *folders, *(CardFile(f"{FOLDERS[-1]}/{name}", data) for name, data in files.items())


def _read(player: Player, path: str, most: int = 2048) -> bytes:
    file = player.call("storage_file_alloc", player.call("furi_record_open", b"storage"))
    player.call("storage_file_open", file, path.encode(), _READ, _OPEN_EXISTING)
    buffer = player.call("malloc", most)
    data = player.machine.read(buffer, player.call("storage_file_read", file, buffer, most))
    player.call("storage_file_free", file)
    return data


def _allocated(player: Player) -> int:
    blocks, queues = map(player.arguments_of, ("malloc", "furi_message_queue_alloc"))
    return sum(size for size, *_ in blocks) + sum(count * size for count, size, *_ in queues)
