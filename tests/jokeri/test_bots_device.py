"""Hard keeps to its budget on an emulated Cortex-M4, and thinks there exactly as it does here."""

import json
import os
import shlex
import shutil
import subprocess
from pathlib import Path

import pytest

from tests.jokeri.rules_model import RULE_SETS
from tests.jokeri.rules_programs import FAP, SOURCES, compile_program

pytestmark = pytest.mark.slow

# A whole pulka takes minutes, so by default it is a short deal and a long one.
DEALS = range(1, 27) if os.environ.get("ALL_DEALS") else (2, 9)

# The flags of the Flipper's SDK that decide the code, and the small C library of its firmware.
DEVICE_FLAGS = shlex.split(
    "-std=gnu2x -mcpu=cortex-m4 -mthumb -mfloat-abi=hard -mfpu=fpv4-sp-d16 -Os -Wall -Wextra "
    "-Werror -mword-relocations -mlong-calls -ffunction-sections --specs=nano.specs"
)


def binutil(name: str, *arguments) -> str:
    return subprocess.check_output([f"arm-none-eabi-{name}", *arguments], text=True)


@pytest.fixture(scope="module")
def emulate(tmp_path_factory) -> list:
    """The command that runs bots_emulated.c, but for the rules and the deals."""
    unicorn = Path(pytest.importorskip("unicorn").__file__).parent
    if not shutil.which("arm-none-eabi-gcc"):
        pytest.skip("needs gcc-arm-none-eabi and libnewlib-arm-none-eabi")
    folder = tmp_path_factory.mktemp("device")
    elf, image = folder / "bots.elf", folder / "bots.bin"
    link = ["-nostartfiles", "-Wl,-Ttext=0x8000,-e,bot_think"]
    binutil("gcc", *DEVICE_FLAGS, *link, f"-I{FAP}", *SOURCES, "-o", elf)
    binutil("objcopy", "-Obinary", elf, image)
    symbols = {row.split()[-1]: row.split()[0] for row in binutil("nm", "-td", elf).splitlines()}
    [library] = unicorn.glob("lib/libunicorn.*2*")
    flags = [f"-I{unicorn}/include", library, f"-Wl,-rpath,{library.parent}"]
    program = compile_program("bots_emulated.c", folder, *flags)
    return [program, image, symbols["bot_start"], symbols["bot_think"]]


@pytest.mark.parametrize("rules", RULE_SETS)
def test_hard_keeps_to_its_budget(emulate, rules):
    command = [*emulate, *map(str, [RULE_SETS.index(rules), *DEALS])]
    cost = json.loads(subprocess.check_output(command))
    print(rules, cost)
    assert cost["decisions"] >= 40
    assert cost["decision"] < 20_000_000
    assert cost["tick"] < 1_500_000
    assert cost["stack"] < 700
