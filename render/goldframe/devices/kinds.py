"""Chooses the kind of device that a config describes. Today there is one."""

from __future__ import annotations

from goldframe.codegen.tables import Tables
from goldframe.config.model import Config
from goldframe.devices.interface import Device
from goldframe.devices.library.build import build_library


def build_device(config: Config, tables: Tables) -> Device:
    return build_library(config, tables)
