"""Builds the miniature's firmware.elf, and builds an app into the files that ufbt would write."""

import re
import shlex
import tempfile
from collections.abc import Iterable, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from goldframe.codegen.bdf import parse_bdf
from goldframe.model.digests import digest_of
from goldframe.model.files import locked
from miniature import HERE, INCLUDE
from miniature.fonts import encode_font
from miniature.manifest import API_MAJOR, API_MINOR, fapmeta_of, read_manifest
from miniature.toolchain import CPU, compile_all, require_toolchain, run

# The SDK names no standard, so ufbt compiles as its compiler's default.
SDK_FLAGS = shlex.split("""
    -std=gnu17 -Wall -Wextra -Werror -Wno-error=deprecated-declarations
    -Wno-address-of-packed-member -Wredundant-decls -Wdouble-promotion -Wundef
    -fdata-sections -ffunction-sections
    -fsingle-precision-constant -fno-math-errno -mword-relocations -mlong-calls -fno-common
    -nostdlib -D_GNU_SOURCE -DNDEBUG
""")
CHANNELS = {"release": ["-Os", "-DFURI_NDEBUG"], "dev": ["-Og", "-DFURI_DEBUG"]}
FONTS = {
    "font_text": HERE.parents[1] / "fonts" / "text-5x7.bdf",
    "font_digits": HERE.parents[1] / "fonts" / "small-3x5.bdf",
}
_SOURCES = HERE / "src"
_FIRMWARE_FLAGS = shlex.split(f"""
    -std=gnu17 -Wall -Wextra -Werror -O1 -fno-builtin
    -DAPI_MAJOR={API_MAJOR} -DAPI_MINOR={API_MINOR}
""")
# An app may import these, and all that the headers declare.
_OF_LIBC = shlex.split("""
    malloc free rand snprintf memcpy memmove memset memcmp strlen strcmp strncmp strchr strcpy
""")
_LOADED_SECTIONS = (".text", ".rodata", ".data", ".bss")
_DECLARED = re.compile(rf"^/\* {re.escape(str(INCLUDE))}/.*?(\w+) \(", re.M)


class Fap(NamedTuple):
    file: Path
    debug_file: Path
    objects: dict[str, Path]  # by source


def build_firmware(cache: Path) -> Path:
    """It lies where it would in an SDK."""
    inputs = [*HERE.glob("*.py"), *_SOURCES.iterdir(), *INCLUDE.rglob("*.h"), *FONTS.values()]
    key = digest_of(require_toolchain(), *map(Path.read_bytes, sorted(inputs)))
    firmware = cache / f"sdk-{key}" / "current" / "firmware.elf"
    with locked(firmware.with_name("lock")):
        if not firmware.exists():
            objects = compile_all(_SOURCES, sorted(_SOURCES.glob("*.[cS]")), _FIRMWARE_FLAGS, cache)
            tables, draft = firmware.with_name("tables.s"), firmware.with_suffix(".tmp")
            tables.write_text("\n".join(_tables(firmware.with_name("declared.txt"))) + "\n")
            libc = "--specs=nano.specs", "--specs=nosys.specs", "-nostartfiles"
            run("gcc", *CPU, *libc, "-T", _SOURCES / "firmware.ld", *objects, tables, "-o", draft)
            draft.replace(firmware)
    return firmware


def _tables(scratch: Path) -> Iterable[str]:
    """The fonts and the exports, for the assembler."""
    yield ".section .rodata"
    for name, path in FONTS.items():
        font = encode_font(parse_bdf(path.read_bytes(), path.name))
        yield f".global {name}\n{name}: .byte {','.join(map(str, font))}"
    headers = [f"-include{path}" for path in sorted(INCLUDE.rglob("*.h"))]
    run("gcc", f"-I{INCLUDE}", *headers, "-aux-info", scratch, "-fsyntax-only", "-xc", "/dev/null")
    names = [*_DECLARED.findall(scratch.read_text()), *_OF_LIBC]
    yield from (f'.L{name}: .asciz "{name}"' for name in names)
    yield ".balign 4\n.global exports\nexports:"
    yield from (f".word .L{name}, {name}" for name in names)
    yield ".word 0, 0"


def build_app(app: Path, cache: Path, dist: Path | None = None, channel: str = "release") -> Fap:
    """From its application.fam, into dist/APPID.fap and dist/debug/APPID_d.elf."""
    manifest = read_manifest(app)
    sources = [path for pattern in manifest["sources"] for path in sorted(app.glob(pattern))]
    objects = compile_app(app, sources, cache, channel)
    return link_app(objects, manifest, dist or app / "dist")


def compile_app(
    app: Path, sources: Sequence[Path], cache: Path, channel: str = "release"
) -> dict[str, Path]:
    objects = compile_all(app, sources, [*SDK_FLAGS, *CHANNELS[channel]], cache)
    names = (str(path.relative_to(app) if path.is_relative_to(app) else path) for path in sources)
    return dict(zip(names, objects, strict=True))


def link_app(objects: dict[str, Path], manifest: dict[str, Any], dist: Path) -> Fap:
    """It stays relocatable, with its imports unresolved."""
    fap = Fap(dist / f"{manifest['appid']}.fap", dist / f"debug/{manifest['appid']}_d.elf", objects)
    fap.debug_file.parent.mkdir(parents=True, exist_ok=True)
    how = "-nostartfiles", "-nostdlib", f"-Wl,-Ur,--gc-sections,-e{manifest['entry_point']}"
    inputs = HERE / "fap.ld", *objects.values()
    run("gcc", *CPU, *how, "-T", *inputs, "-lm", "-lgcc", "-o", fap.debug_file)
    with tempfile.NamedTemporaryFile() as fapmeta:
        Path(fapmeta.name).write_bytes(fapmeta_of(manifest))
        added = f"--add-section=.fapmeta={fapmeta.name}", f"--add-gnu-debuglink={fap.debug_file}"
        run("objcopy", "--strip-unneeded", "-R.comment", *added, fap.debug_file, fap.file)
    return fap


def symbols_of(fap: Fap) -> dict[str, int]:
    """Its functions, with their places in its code."""
    rows = map(str.split, run("nm", "--defined-only", fap.debug_file).splitlines())
    return {name: int(address, 16) for address, kind, name in rows if kind in "tT"}


def imports_of(fap: Fap) -> list[str]:
    return sorted(run("nm", "--undefined-only", "--just-symbols", fap.file).split())


def loaded_bytes_of(fap: Fap) -> int:
    rows = map(str.split, run("size", "-A", fap.file).splitlines())
    return sum(int(row[1]) for row in rows if row and row[0] in _LOADED_SECTIONS)
