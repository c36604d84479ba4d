"""Chooses the kind of device that a config describes."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from typing import TYPE_CHECKING

from goldframe.build.built import Build
from goldframe.build.plan import Plan, planned
from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.devices.library.build import build_library
from goldframe.devices.library.device import LibraryDevice
from goldframe.model.errors import CannotRun

if TYPE_CHECKING:
    from goldframe.devices.flipper.device import FlipperDevice


def build_device(config: Config, tables: Tables) -> LibraryDevice | FlipperDevice:
    if config.flipper:
        from goldframe.devices.flipper.build import build_flipper  # with pyelftools and cffi

        return build_flipper(config, tables.languages)
    return build_on_pc(config, tables)


def build_on_pc(config: Config, tables: Tables) -> LibraryDevice:
    with planned_device(config, tables) as plan:
        built = build_library(plan)
    return device_of(plan.config, built, tables)


@contextmanager
def naming_variant(config: Config) -> Iterator[None]:
    """The compiler's words do not tell which variant it was building."""
    try:
        yield
    except CannotRun as error:
        if not config.variant:
            raise
        raise CannotRun(f"{error}\nThis is in the variant {config.variant}.") from None


@contextmanager
def planned_device(config: Config, tables: Tables) -> Iterator[Plan]:
    with planned(config, tables) as plan:
        yield _kind_of(config).adapt(plan)


def device_of(config: Config, built: Build, tables: Tables) -> LibraryDevice:
    return _kind_of(config).of(config, built, tables.languages)


def _kind_of(config: Config) -> type[LibraryDevice]:
    if not config.device:
        return LibraryDevice
    from goldframe.devices.firmware.device import FirmwareDevice  # other apps' checks need not wait

    return FirmwareDevice
