"""A relocatable build, placed in memory as the firmware's loader would place it."""

from pathlib import Path
from typing import NamedTuple

from cortex.toolchain import CPU, imports_of, run

BASE = 0x10000
# These come from newlib, so that their instructions and stack are counted. Any other import
# leaves its number, from 1, in ip and goes to `trap`. A return to `returned` leaves 0.
LIBRARY_PREFIXES = ("mem", "str")
STUB = ".global {name}\n.thumb_func\n{name}: movw ip, #{number}\nb.w trap\n"


class Image(NamedTuple):
    code: bytes  # at BASE
    symbols: dict[str, int]
    traps: list[str]

    def function_at(self, address: int) -> str:
        below = [(start, name) for name, start in self.symbols.items() if start <= address]
        return max(below)[1] if below else "no function"


def place(elf: Path, left_null: tuple[str, ...] = ()) -> Image:
    """`left_null` names weak imports that nothing is to supply."""
    imports = (name for name in imports_of(elf) if name not in left_null)
    traps = ["returned", *(name for name in imports if not name.startswith(LIBRARY_PREFIXES))]
    stubs, placed, binary = (elf.with_suffix(suffix) for suffix in (".s", ".placed", ".bin"))
    lines = [STUB.format(name=name, number=number) for number, name in enumerate(traps)]
    stubs.write_text(f".syntax unified\n{''.join(lines)}.global trap\ntrap: nop\n")
    layout = f"-Wl,-Ttext={BASE:#x},-etrap"
    run("gcc", *CPU, "--specs=nano.specs", "-nostartfiles", layout, elf, stubs, "-o", placed)
    run("objcopy", "-Obinary", placed, binary)
    rows = (row.split() for row in run("nm", "--defined-only", placed).splitlines())
    symbols = {name: int(address, 16) for address, kind, name in rows if kind in "tT"}
    return Image(binary.read_bytes(), symbols, traps)
