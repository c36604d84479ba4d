"""Chooses the kind of device that a config describes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager

from goldframe.build.built import Build
from goldframe.build.plan import Plan, planned
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.devices.firmware.device import FirmwareDevice
from goldframe.devices.firmware.plan import with_main_loop
from goldframe.devices.library.build import build_library
from goldframe.devices.library.device import LibraryDevice


def build_device(config: Config, tables: Tables) -> LibraryDevice:
    with planned_device(config, tables) as plan:
        built = build_library(plan)
    return device_of(config, built, tables)


@contextmanager
def planned_device(config: Config, tables: Tables) -> Iterator[Plan]:
    with planned(config, tables) as plan:
        yield with_main_loop(plan, config.device) if config.device else plan


def device_of(config: Config, built: Build, tables: Tables) -> LibraryDevice:
    if not config.device:
        return LibraryDevice(config, built, tables.languages)
    device = FirmwareDevice(config, built, tables.languages)
    _ = device.addresses  # a wrong name stops the run here, and workers get the answer
    return device
