"""Threads are preempted with all of their registers. See flipper_apps/tricks/registers.c."""

import pickle
import shutil
from enum import IntFlag

import pytest

from goldframe.devices.flipper import build
from goldframe.devices.interface import Halted
from tests.goldframe.devices.flipper.tricks import said_by

pytestmark = pytest.mark.slow

Lost = IntFlag("Lost", "CORE S0_TO_S15 S16_TO_S31 FPSCR APSR ROUNDING STORES FIRST_ROUNDING")


def juggled(device):
    """How often a thread found that another had run, and what the threads lost."""
    turns, lost = (int(line.split()[1]) for line in said_by(device, "juggles_registers"))
    return turns, Lost(lost)


def test_threads_that_never_yield_keep_every_register(device):
    turns, lost = juggled(device)
    assert lost == Lost(0)
    assert turns > 600


@pytest.fixture
def device_without(tricks, monkeypatch):
    """Its emulator is built from sources that lack something."""

    def make(file, taken_out):
        monkeypatch.setattr(build, "C_FOLDER", shutil.copytree(build.C_FOLDER, tricks / "c"))
        tricks.edit(f"c/{file}", taken_out, "")
        for library in (tricks / ".goldframe/build/flipper").glob("*.so"):
            library.unlink()
        tricks.append("goldframe.toml", "hang_ms = 2000\n")
        device = tricks.device()
        return device._replace(version=str(pickle.loads(device.packed_parts).library))

    return make


@pytest.mark.parametrize(
    ("file", "taken_out", "lost"),
    [
        (
            "exceptions.h",
            "frame[CORE_WORDS + at] = get(machine, UC_ARM_REG_S0 + at)",
            Lost.S0_TO_S15,
        ),
        (
            "exceptions.h",
            "put(machine, UC_ARM_REG_FPSCR, frame[CORE_WORDS + STACKED_FLOATS])",
            Lost.FPSCR | Lost.ROUNDING,
        ),
        ("bus.h", "put(machine, UC_ARM_REG_EPSR, XPSR_THUMB)", Lost.CORE),
    ],
    ids=["s0-s15", "FPSCR", "the state of an IT block"],
)
def test_that_fails_once_a_line_of_the_emulator_is_taken_out(device_without, file, taken_out, lost):
    assert juggled(device_without(file, taken_out))[1] == lost


@pytest.mark.wide
def test_that_fails_if_a_misaligned_stack_is_not_put_back(device_without):
    with pytest.raises(Halted):
        juggled(device_without("exceptions.h", " + (frame[STACKED_XPSR] & XPSR_REALIGNED ? 4 : 0)"))
