"""What a sketch's build has besides a firmware's: the core, and the tabs as one C++ file."""

from __future__ import annotations

from pathlib import Path

from goldframe.build.languages import Language
from goldframe.build.plan import Plan, write_input
from goldframe.config.arduino import board_named
from goldframe.config.model import Firmware, Sketch
from goldframe.devices.arduino.tabs import joined_tabs
from goldframe.model.digests import digest_of
from goldframe.model.files import WORK_FOLDER

CORE = Path(__file__).with_name("core")
_FOLDER = f"{WORK_FOLDER}/build/generated/.arduino"
_LEVELS = {"low": "KEY_LOW", "high": "KEY_HIGH"}
# As lenient as the Arduino IDE. The config's own flags come later, and so win.
_FLAGS = ("-w", "-DARDUINO=10819")
_CXX_FLAGS = ("-std=gnu++17", "-fpermissive", "-Wno-narrowing", "-Wno-register")


def with_arduino(plan: Plan, firmware: Firmware, sketch: Sketch) -> Plan:
    root = plan.config.root
    tabs = _in_order(root, [source for source in plan.sources if source.endswith(".ino")])
    board = _board_header(firmware, sketch)
    # Variants with other pins or tabs would otherwise rewrite each other's files.
    folder = _FOLDER + f"-{digest_of(board)}" * bool(plan.config.variant)
    joined = f"{folder}/sketch{f'-{digest_of(*tabs)}' * bool(plan.config.variant)}.cpp"
    for path in filter(Path.is_file, CORE.rglob("*")):
        write_input(root / folder / path.relative_to(CORE), path.read_text(encoding="utf-8"))
    write_input(root / folder / "gf_board.h", board)
    write_input(root / folder / "binary.h", _binary_header())
    flags = {
        language: [*_FLAGS, f"-idirafter{folder}", *own]
        for language, own in plan.language_flags.items()
    }
    flags[Language.CXX][:0] = _CXX_FLAGS
    sources = [source for source in plan.sources if source not in tabs]
    if tabs:
        write_input(root / joined, joined_tabs(root, tabs))
        # Or its lines would count as goldframe's, like all else in that folder.
        flags[Language.CXX].append(f"-fdebug-prefix-map={joined}={tabs[0].replace('=', '_')}")
        sources.append(joined)
    return plan._replace(sources=[*sources, f"{folder}/core.cpp"], language_flags=flags)


def _in_order(root: Path, tabs: list[str]) -> list[str]:
    """The tab that is named for its folder comes first, and then the others by name."""

    def rank(tab: str) -> tuple[bool, str]:
        path = (root / tab).resolve()
        return path.stem != path.parent.name, path.name

    by_name = sorted(tabs, key=rank)
    is_named_for_folder = bool(tabs) and not rank(by_name[0])[0]
    return by_name if is_named_for_folder else list(dict.fromkeys([*tabs[:1], *by_name]))


def _board_header(firmware: Firmware, sketch: Sketch) -> str:
    board, pins = board_named(sketch.board), [key.pin for key in firmware.keys if key.pin]
    macros = {
        "GF_BOARD": f"GF_BOARD_{(sketch.board or 'plain').upper()}",
        "GF_FIRST_ANALOG": board.first_analog,
        "GF_PIN_PORTS": f'"{board.ports.replace(" ", "")}"',
        "GF_SPI_PINS": ", ".join(map(str, sketch.spi_pins)),
        "GF_KEYS": "".join(
            f"{{{pin.number}, {_LEVELS.get(str(pin.level), pin.level)}}}," for pin in pins
        ),
    }
    return "".join(f"#define {name} {value}\n" for name, value in macros.items())


def _binary_header() -> str:
    """B0 to B11111111."""
    return "".join(
        f"#define B{value:0{digits}b} {value}\n"
        for digits in range(1, 9)
        for value in range(1 << digits)
    )
