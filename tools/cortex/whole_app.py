"""The app from its entry point, under the firmware simulator, on this PC and on the Cortex-M4."""

from collections.abc import Iterator
from itertools import zip_longest
from pathlib import Path
from typing import NamedTuple

from cortex.emulator import Emulator
from cortex.image import Image
from cortex.manifest import read_manifest
from cortex.twin import Diverged
from simulator import host
from simulator.buttons import Key
from simulator.card import Card
from simulator.flipper import SIGNAL_EXIT, Flipper
from simulator.machine import Machine

UP, DOWN, RIGHT, LEFT, OK, BACK = Key


class Memory(NamedTuple):
    heap: int
    app_stack: int
    callback_stack: int


def run_whole_app(image: Image, fap: Path) -> Memory:
    """Both must show the same pictures and write the same files."""
    manifest = read_manifest(fap)
    entry, emulator = manifest["entry_point"], Emulator(image)
    pc = host.Host(host.build(fap / source for source in manifest["sources"]))
    heap = 0
    for here, there in zip_longest(_evening(pc, entry), _evening(emulator, entry)):
        if here.card.files != there.card.files:
            raise Diverged("the app writes other files on the Cortex-M4")
        if here.screen != there.screen:
            raise Diverged("the app shows another picture on the Cortex-M4")
        heap = max(heap, there.kernel.heap.total_bytes)
    callbacks = max(emulator.stack_used("gui"), emulator.stack_used("loader"))
    return Memory(heap, emulator.stack_used("app"), callbacks)


def _evening(machine: Machine, entry: str) -> Iterator[Flipper]:
    """Sets the second language and Hard bots, reads the rules, plays, quits, resumes, is closed."""
    card = Card()
    flipper = Flipper(machine, entry, card)
    yield flipper.tap(OK, UP, UP, OK, RIGHT, DOWN, DOWN, RIGHT, BACK)
    yield flipper.tap(UP, OK, RIGHT, DOWN)
    yield flipper.tap(BACK, UP, UP, OK)
    for _ in range(16):
        yield flipper.tap(RIGHT, OK).wait(700)
    yield flipper.hold(BACK)
    if not (flipper.has_quit and {"pulka.sav", "pulka.cfg"} <= card.files.keys()):
        raise Diverged("the app has not saved and quit")
    flipper = Flipper(machine, entry, card)
    yield flipper.tap(OK, OK)
    if not (flipper.signal(SIGNAL_EXIT) and flipper.wait(25).has_quit):
        raise Diverged("the app has not closed for the loader")
    yield flipper
