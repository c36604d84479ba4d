"""What a firmware's build has besides a library's."""

from __future__ import annotations

from goldframe.build.compiler import seems_clang
from goldframe.build.languages import Language
from goldframe.build.plan import Plan
from goldframe.config.model import Firmware
from goldframe.devices.arduino.plan import with_arduino

_FLAGS = ("-DGOLDFRAME_DEVICE", "-fsanitize-coverage=trace-pc")  # see probe/device/spinning.h


def with_main_loop(plan: Plan, firmware: Firmware) -> Plan:
    if firmware.sketch:
        plan = with_arduino(plan, firmware, firmware.sketch)
    return plan._replace(
        language_flags={
            language: own if language is Language.ASSEMBLY else [*own, *_flags(plan, language)]
            for language, own in plan.language_flags.items()
        },
        probe_flags=[*plan.probe_flags, "-DGOLDFRAME_DEVICE"],
    )


def _flags(plan: Plan, language: Language) -> list[str]:
    """clang would leave the call out of a loop that has only one block."""
    compiler = plan.cxx if language is Language.CXX and plan.cxx else plan.compiler
    return [*_FLAGS, *["-fsanitize-coverage=no-prune"] * seems_clang(compiler.command)]
