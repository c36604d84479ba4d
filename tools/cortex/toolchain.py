"""Compiles and links with arm-none-eabi-gcc, as the firmware's SDK does."""

import os
import shlex
import shutil
import subprocess
from collections.abc import Iterable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from typing import NamedTuple

from cortex import ROOT
from cortex.manifest import read_manifest
from goldframe import CannotRun

CPU = shlex.split("-mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16")
# The SDK's, less those for debug information, which change no code. The SDK names no standard, so
# ufbt compiles as its compiler's default, though the firmware itself is gnu2x.
FLAGS = shlex.split("""
    -std=gnu17 -Wall -Wextra -Werror -Wno-error=deprecated-declarations
    -Wno-address-of-packed-member -Wredundant-decls -Wdouble-promotion -Wundef
    -fdata-sections -ffunction-sections
    -fsingle-precision-constant -fno-math-errno -mword-relocations -mlong-calls -fno-common
    -nostdlib -D_GNU_SOURCE -DNDEBUG
""")
CHANNELS = {"release": ["-Os", "-DFURI_NDEBUG"], "dev": ["-Og", "-DFURI_DEBUG"]}
FIRMWARE_HEADERS = ROOT / "tools" / "simulator" / "include"
LOADED_SECTIONS = (".text", ".rodata", ".data", ".bss")

HOW_TO_GET_IT = """To get it:
  Debian, Ubuntu, WSL:  sudo apt install gcc-arm-none-eabi libnewlib-arm-none-eabi
  Fedora:               sudo dnf install arm-none-eabi-gcc-cs arm-none-eabi-newlib
  macOS:                brew install --cask gcc-arm-embedded"""


class Fap(NamedTuple):
    """The app as the firmware would load it: relocatable, with its imports unresolved."""

    elf: Path
    objects: dict[str, Path]  # by source

    @property
    def loaded_bytes(self) -> int:
        rows = (row.split() for row in run("size", "-A", self.elf).splitlines())
        return sum(int(row[1]) for row in rows if row and row[0] in LOADED_SECTIONS)


def require_toolchain() -> None:
    if not shutil.which("arm-none-eabi-gcc"):
        raise CannotRun(f"arm-none-eabi-gcc was not found. {HOW_TO_GET_IT}")
    if not Path(run("gcc", *CPU, "-print-file-name=libc_nano.a").strip()).is_absolute():
        raise CannotRun(f"arm-none-eabi-gcc has no C library. {HOW_TO_GET_IT}")


def run(tool: str, *arguments: str | Path) -> str:
    done = subprocess.run([f"arm-none-eabi-{tool}", *arguments], capture_output=True, text=True)
    if done.returncode:
        raise CannotRun(f"arm-none-eabi-{tool} failed:\n{done.stderr.rstrip()}")
    return done.stdout


def compile_all(sources: Sequence[Path], fap: Path, channel: str, folder: Path) -> list[Path]:
    """Beside each object is its call graph, with the suffix .ci."""
    folder.mkdir(parents=True)
    flags = [*CPU, *FLAGS, *CHANNELS[channel], f"-I{FIRMWARE_HEADERS}", f"-I{fap}"]

    def compile_one(source: Path, number: int) -> Path:
        output = folder / f"{number}-{source.stem}.o"
        run("gcc", *flags, "-fcallgraph-info=su", "-c", source, "-o", output)
        return output

    with ThreadPoolExecutor(os.cpu_count()) as pool:
        return list(pool.map(compile_one, sources, range(len(sources))))


def link(objects: Iterable[Path], entry: str, elf: Path) -> Path:
    relocatable = ["-Wl,-Ur", "-nostartfiles", "-nostdlib", "-Wl,--gc-sections", f"-Wl,-e{entry}"]
    script = Path(__file__).with_name("fap.ld")
    run("gcc", *CPU, *relocatable, "-T", script, *objects, "-lm", "-lgcc", "-o", elf)
    return elf


def build_fap(fap: Path, channel: str, folder: Path) -> Fap:
    manifest = read_manifest(fap)
    sources = manifest["sources"]
    objects = compile_all([fap / source for source in sources], fap, channel, folder)
    elf = link(objects, manifest["entry_point"], folder / "app.elf")
    return Fap(elf, dict(zip(sources, objects, strict=True)))


def imports_of(elf: Path) -> list[str]:
    return sorted(row.split()[-1] for row in run("nm", "--undefined-only", elf).splitlines())
