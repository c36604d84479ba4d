"""What goldframe needs of a device: it starts, takes keys, lets time pass, and shows a frame."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import AbstractContextManager
from mmap import mmap
from typing import Any, NamedTuple, Protocol, Self

from goldframe.config.model import MAX_STEP_MS, Config
from goldframe.hooks.watch import Hook
from goldframe.model.findings import Finding, Kind, Place
from goldframe.model.frame_id import FrameId
from goldframe.probe.log import Picture

WENT_ON_STATUS = 214  # a worker's exit status, after a scene that went on past an undefined name


class Misuse(Exception):
    """A scene or a render function broke the contract. The message says how."""


class Halted(Misuse):
    """An emulated device has crashed or hung, which its worker has survived."""

    def __init__(self, kind: Kind, message: str, place: Place | None) -> None:
        super().__init__(kind, message, place)
        self.kind, self.message, self.place = kind, message, place  # the place is in the app

    def __str__(self) -> str:
        return self.message


class RenderedFrame(NamedTuple):
    frame: FrameId
    picture: Picture
    state: bytes | None  # what was rendered, unless the scene drew for itself


class Substitutions(NamedTuple):
    """Other phrases in place of the app's own: the arguments of gf_host_set_swaps()."""

    array: Any
    length: int
    judged: int


class Keypad(NamedTuple):
    """The steps that are worth trying on a device."""

    keys: tuple[str, ...]
    press_ms: int  # the time that passes in a press, from the key going down to the step's end
    hold_ms: int | None  # a long press; None if the device cannot tell one from a press and a wait
    tick_ms: int | None  # the shortest wait that can change anything; None if none can
    skips_idle_time: bool = False  # so that a long wait need not cost more than a short one
    menu_keys: tuple[str, str] | None = None  # for the next row and for choosing it, if known


class Controls(Protocol):
    """What every device gives its scenes. A kind of device may give them more."""

    def press(self, *keys: str) -> Self: ...

    def hold(self, *keys: str, ms: int | None = None) -> Self:
        """Several keys are down together. Without `ms`, it lasts for the keypad's `hold_ms`."""

    def wait(self, ms: int) -> Self: ...


def whole_milliseconds(ms: object) -> int:
    if not isinstance(ms, int | float) or not 0 <= ms <= MAX_STEP_MS or ms % 1:
        raise ValueError(f"{ms!r} is no whole number of milliseconds from 0 to {MAX_STEP_MS}")
    return int(ms)


class FrameCapture(Protocol):
    """Takes the frames of a device that has started. Its methods may raise Misuse."""

    log: Any  # the GfLog of what was drawn last, which lasts until the app draws again

    @property
    def sheer_fill(self) -> int:
        """As in a GfLog."""

    @property
    def cycles(self) -> int:
        """That its processor has run. It is 0 unless that is emulated."""

    def draw_state(self) -> None:
        """Has the app draw what it shows now."""

    def judge(self, framebuffer: object) -> None:
        """Takes a framebuffer that the scene has had drawn. None is the device's screen."""

    def take_screen(self) -> None:
        """Takes what the device shows now, in whichever of those two ways suits it."""

    def hooks_reached(self) -> frozenset[int]:
        """The addresses of those that have been called since the start."""

    def branches(self, blocks: mmap, first: int) -> bytes:
        """What gf_host_branches() writes. Only a traced build is asked."""

    def picture(self) -> Picture:
        """A copy of what was drawn last, without its `runs`."""

    def with_owners(self, picture: Picture) -> Picture:
        """That picture with those `runs`, which tell what painted each pixel."""

    def state_bytes(self) -> bytes:
        """What draw_state() draws from."""

    def see_through(self, fills: list[int]) -> None:
        """In the next frame that the scene draws, these whole-screen fills do not clear it."""

    def substitute(self, substitutions: Substitutions) -> None:
        """In the frames that the scene draws from now on."""

    def redrawing(self) -> AbstractContextManager[tuple[Any, Any]]:
        """For the fit search: a C function that draws the state again, and its first argument."""


Prepare = Callable[[FrameCapture], None]  # it is called before the device draws its first frame


class Device(Protocol):
    """It is built once, and is then pickled and sent to each worker."""

    @property
    def config(self) -> Config: ...

    @property
    def languages(self) -> tuple[str, ...]: ...

    @property
    def version(self) -> str:
        """Changes with every input of its build."""

    @property
    def compiler_warnings(self) -> str: ...

    @property
    def warnings(self) -> tuple[Finding, ...]:
        """Of its files, whatever the scenes do."""

    @property
    def hooks(self) -> tuple[Hook, ...]: ...

    @property
    def watches_buffer(self) -> bool: ...

    @property
    def keypad(self) -> Keypad: ...

    def state_layout(self) -> str:
        """Changes when a member of the state moves. Only an app with [state] is asked."""

    def probe_macros(self) -> frozenset[str]:
        """Those of gf_probe.h that the app's code has, which tell what can be checked."""

    def reporting_crashes(self, past_undefined: bool) -> AbstractContextManager[None]:
        """Round start(), in a worker: has the process print where the app was, if it dies.

        With `past_undefined`, the use of an undefined name ends it only when this is left.
        """

    def start(
        self, lang: str, prepare: Prepare | None = None
    ) -> AbstractContextManager[tuple[Controls, FrameCapture]]:
        """Afresh, with nothing left of an earlier start."""

    def for_forking(self) -> Self:
        """In a worker, before it makes many short-lived copies of itself. It may take a while."""

    def explain(self, said: str) -> str:
        """What a scene's exception said, or better words for it if the device has some."""

    def open_search(self) -> tuple[Any, Any]:
        """cffi's `ffi` and `lib` for probe/search.c. Only an app with [strings] is asked."""
