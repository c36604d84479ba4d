"""The diversion for each processor, run in an emulator, since CI has only one of them."""

import struct

import pytest

from goldframe.hooks.jumps import PROCESSORS

pytestmark = pytest.mark.slow


@pytest.mark.parametrize("name", PROCESSORS)
@pytest.mark.parametrize(
    ("start", "record", "hook"), [(0x1FF8, 0x93FFC, 0x5000), (0x80040, 0x3004, 0x1000)]
)
def test_diversion_stores_the_number_and_jumps_to_the_hook(name, start, record, hook):
    import unicorn
    from unicorn.arm64_const import UC_ARM64_REG_PC
    from unicorn.x86_const import UC_X86_REG_RIP

    *kind, counter = {
        "x86_64": (unicorn.UC_ARCH_X86, unicorn.UC_MODE_64, UC_X86_REG_RIP),
        "aarch64": (unicorn.UC_ARCH_ARM64, unicorn.UC_MODE_ARM, UC_ARM64_REG_PC),
    }[name]
    code = PROCESSORS[name].diversion(start, record, start - record, hook)
    machine = unicorn.Uc(*kind)
    machine.mem_map(0, 0x100000)
    machine.mem_write(start, code)
    machine.emu_start(start, hook, count=10)
    assert len(code) <= PROCESSORS[name].room
    assert machine.reg_read(counter) == hook
    assert struct.unpack("<i", machine.mem_read(record, 4)) == (start - record,)
