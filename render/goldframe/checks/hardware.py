"""What the failed scenes lacked of the device, as lines to paste into the config."""

from __future__ import annotations

import json
from collections.abc import Iterable, Iterator

from goldframe.checks.evidence import CheckResult, Evidence
from goldframe.config.model import FILE_NAME
from goldframe.model.findings import Finding, Kind
from goldframe.model.symbols import short_name

# Where Cortex-M chips have them: start, size, and what erased or reset memory holds.
_USUAL_REGIONS = (
    (0x08000000, 0x200000, 0xFF),  # the flash of STM32 and its kin
    (0x40000000, 0x20000000, 0),  # peripherals
    (0xE0000000, 0x100000, 0),  # the core's own registers
)
_OTHER_SIZE = 0x10000


def check_hardware(evidence: Evidence) -> CheckResult:
    failures = evidence.failures.values()
    names = {short_name(symbol) for each in failures for symbol in each.undefined}
    addresses = {each.unmapped for each in failures if each.unmapped}
    advice = [*_stubs(names, evidence.config.c.stubs), *_memory(addresses)]
    lacks = (Finding(Kind.CRASH, each, file=FILE_NAME) for each in advice)
    return CheckResult(warnings=[*evidence.warnings, *lacks])


def _stubs(names: set[str], present: tuple[str, ...]) -> Iterator[str]:
    if names:
        where = "in place of the one under [c]" if present else "under [c]"
        line = f"stubs = {json.dumps([*present, *sorted(names)], ensure_ascii=False)}"
        yield f"to stub all the undefined names that scenes used, put this line {where}:\n{line}"


def _memory(addresses: Iterable[int]) -> Iterator[str]:
    tables = [
        f"\n[[memory]]\nstart = {start:#010x}\nsize = {size:#x}"
        + f"\nfill = {fill:#x}" * bool(fill)
        for start, size, fill in sorted(set(map(region_round, addresses)))
    ]
    if tables:
        yield f"if what scenes crashed on is registers or flash, add at the end:{''.join(tables)}"


def region_round(address: int) -> tuple[int, int, int]:
    usual = (each for each in _USUAL_REGIONS if 0 <= address - each[0] < each[1])
    return next(usual, (address - address % _OTHER_SIZE, _OTHER_SIZE, 0))
