"""How a caller may vary a run."""

from __future__ import annotations

from collections.abc import Callable
from typing import NamedTuple

from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.devices.interface import Device, RenderedFrame
from goldframe.devices.kinds import build_device
from goldframe.model.frame_id import FrameId
from goldframe.run.fork_server import ForkServer
from goldframe.run.link import Job
from goldframe.run.pool import Progress
from goldframe.strings.inputs import PoOverride


class Options(NamedTuple):
    override: PoOverride | None = None
    progress: Progress | None = None
    on_frame: Callable[[RenderedFrame], None] | None = None  # is given every frame, in order
    build: Callable[[Config, Tables], Device] = build_device
    worst_cases: bool = True
    server: ForkServer | None = None  # one that the caller has started already
    is_caller_busy: bool = False  # if so, it is left a processor of its own
    only: tuple[FrameId, ...] | None = None  # these scenes, in place of the selection's
    prelude: Job | None = None  # for each worker, before it imports the scenes
