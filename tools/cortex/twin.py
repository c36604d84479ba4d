"""One Play, moved and drawn twice: by goldframe's build on this PC, and on the Cortex-M4."""

from dataclasses import dataclass, field
from typing import Any

import goldframe
from cortex import ROOT
from cortex.calls import Calls


@dataclass
class Costs:
    """In instructions."""

    frames: list[int] = field(default_factory=list)
    steps: list[int] = field(default_factory=list)


class Diverged(Exception):
    pass


def draw(host: Any) -> bytes:
    """Its state, on this PC."""
    pixels = host.ffi.new("uint8_t[]", host.lib.FRAME_BYTES)
    host.lib.gf_host_begin()
    host.lib.play_render(host.state, pixels)
    return bytes(pixels)


class Twin:
    def __init__(self, device: Calls) -> None:
        self.device = device
        self.host = goldframe.load(ROOT)
        self.lib, self.ffi, self.play = self.host.lib, self.host.ffi, self.host.state
        self.costs = Costs()
        self._state = self.ffi.buffer(self.play)
        self._play_at = device.reserve(len(self._state))
        self._pixels_at = device.reserve(self.lib.FRAME_BYTES)

    def set_state(self, state: bytes | None = None) -> None:
        """Both become `state`, or the device's becomes what the host's is."""
        if state:
            self._state[:] = state
        self.device.write(self._play_at, self._state[:])

    def step(self, function: str, *arguments: int) -> int:
        """Calls play_key or play_tick on both, and returns whether the picture may have changed."""
        changed = getattr(self.lib, function)(self.play, *arguments)
        there = self.device.call(function, self._play_at, *arguments)
        self.costs.steps.append(there.instructions)
        state = self.device.read(self._play_at, len(self._state))
        if state != self._state[:] or there.value != changed:
            raise Diverged(f"{function} gives another state on the Cortex-M4")
        return there.value

    def render(self) -> bytes:
        """On the device, over pixels that no screen would leave."""
        self.device.write(self._pixels_at, b"\x5a" * self.lib.FRAME_BYTES)
        cost = self.device.call("play_render", self._play_at, self._pixels_at).instructions
        self.costs.frames.append(cost)
        return self.device.read(self._pixels_at, self.lib.FRAME_BYTES)

    def compare_pictures(self) -> None:
        if self.render() != draw(self.host):
            raise Diverged("play_render gives another picture on the Cortex-M4")
