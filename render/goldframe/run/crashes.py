"""Says in words why a worker died, from its status and from what it printed."""

from __future__ import annotations

import re
import signal
from collections.abc import Sequence
from typing import NamedTuple

from goldframe.config.model import LOWEST_ADDRESS, Config
from goldframe.model.symbols import readable
from goldframe.run.backtrace import app_calls

_UNCAUGHT = re.compile(
    r"terminate called after throwing an instance of '(.*)'(?:\n  what\(\):  ((?s:.*)))?"  # GNU's
    r"|libc\+\+abi: terminating (?:due to|with) uncaught exception of type (.*?)(?:$|: ((?s:.*)))",
    re.M,
)
_SAID_LINES = 12
_LINE_LENGTH = 300
_NAMED = 3
_NEAR_STACK = range(-4096, 65536)  # of the stack pointer
_SEGV_MAPERR = 1
_CORTEX_M = "; a Cortex-M gives 0 for that unless told to trap, so it may go unseen on the device"
_NOTHING_CHANGES = "; stubs always return 0, and only the app changes [[memory]]"
_MAY_BE_SLOW = "; if it is only slow, raise scenes.timeout"


class Crash(NamedTuple):
    message: str
    undefined: tuple[str, ...] = ()
    unmapped: int | None = None


class _Fault(NamedTuple):
    signal: int
    code: int
    address: int
    pc: int
    sp: int

    @property
    def is_of_memory(self) -> bool:
        return self.signal in (signal.SIGSEGV, signal.SIGBUS)

    @property
    def may_be_hardware(self) -> bool:
        is_data = self.signal == signal.SIGSEGV and self.address != self.pc
        return is_data and self.code == _SEGV_MAPERR and LOWEST_ADDRESS <= self.address < 1 << 32


def describe(
    config: Config, ending: str, notes: Sequence[tuple[str, str]], printed: str, went_on: bool
) -> Crash:
    """`ending` is how the process ended. If it `went_on`, it got to the end of a failed scene."""
    noted: dict[str, list[str]] = {}
    for kind, text in notes:
        noted.setdefault(kind, []).append(text)
    undefined = tuple(dict.fromkeys(noted.get("undefined symbol", ())))
    if not undefined:
        return _describe_ending(config, ending, noted, printed)
    mending = "its file, or a stub" if len(undefined) == 1 else "their files, or stubs"
    message = f"used {_some(undefined)}, which no file in c.sources defines; add {mending}"
    if awaited := noted.get("waited for"):
        message += f". It seems to wait for {_some(awaited)} to return other than 0"
        message += ", which takes a stub written in C"
    if went_on or "stopped at" in noted:
        return Crash(message, undefined)
    crash = _describe_ending(config, ending, noted, printed)
    return Crash(f"{message}. Going on with zeroes, it {crash.message}", undefined, crash.unmapped)


def _describe_ending(
    config: Config, ending: str, noted: dict[str, list[str]], printed: str
) -> Crash:
    where = _where(config, noted.get("frame", []))
    if uncaught := _UNCAUGHT.search(printed):
        what = (uncaught[2] or uncaught[4] or "".join(noted.get("thrown", ()))).strip()
        said = f": {what[:_LINE_LENGTH]}" if what else ""
        message = f"threw an uncaught {uncaught[1] or uncaught[3]}{where}{said}"
        return Crash(message + _last_words(printed[: uncaught.start()]))
    if "fault" not in noted:
        if (
            where
            and ending.startswith(("did not finish", "is stuck"))
            and (config.c.stubs or config.memory)
        ):
            where += _NOTHING_CHANGES
        if config.device and ending.startswith("did not finish"):
            where += _MAY_BE_SLOW
        return Crash(ending + where + _last_words(printed))
    number, code, *addresses = noted["fault"][0].split()
    fault = _Fault(int(number), int(code), *(int(each, 16) for each in addresses))
    message = ending + where + _why(fault) + _last_words(printed)
    return Crash(message, unmapped=fault.address if fault.may_be_hardware else None)


def _where(config: Config, frames: list[str]) -> str:
    calls = list(app_calls(config, frames))
    if not calls:
        return ""
    callers = [each for each in dict.fromkeys(calls) if each != calls[0]][:2]
    return f" in {calls[0]}" + "".join(f", called from {each}" for each in callers)


def _why(fault: _Fault) -> str:
    if fault.signal == signal.SIGFPE:
        return f": it divided an integer by zero, or the lowest one by -1{_CORTEX_M}"
    if not fault.is_of_memory:
        return ""
    if fault.code > 127:  # x86 does not tell an address that no memory could have
        return ": it used a wild pointer"
    if fault.address == fault.pc:
        return (
            f": it called the address {fault.address:#010x}"
            if fault.pc
            else ": it called a null pointer"
        )
    if fault.address - fault.sp in _NEAR_STACK:
        return ": the stack overflowed"
    hint = ", as through a null pointer" if fault.address < LOWEST_ADDRESS else ""
    if fault.signal == signal.SIGSEGV and fault.code != _SEGV_MAPERR:
        hint = ", which is read-only or guarded"
    return f": it used the address {fault.address:#010x}{hint}"


def _some(symbols: Sequence[str]) -> str:
    more = f" and {len(symbols) - _NAMED} more" if len(symbols) > _NAMED else ""
    return ", ".join(map(readable, symbols[:_NAMED])) + more


def _last_words(printed: str) -> str:
    """A failed assert says why at the end of the output; a sanitizer at the top of its report."""
    lines = [line[:_LINE_LENGTH] for line in printed.splitlines() if line.strip()]
    reports = [
        i for i, line in enumerate(lines) if re.search(r"ERROR: \w+San|runtime error:", line)
    ]
    kept = lines[reports[-1] :][:_SAID_LINES] if reports else lines[-_SAID_LINES:]
    return "; it printed:\n" + "\n".join(kept) if kept else ""
