"""A firmware or an app that cannot be run is refused, with what to do about it."""

import shutil
import struct
import sys

import pytest

from goldframe import CannotRun
from goldframe.devices.flipper import build
from miniature.toolchain import run
from tests.goldframe.devices.flipper.tricks import Tricks, said_by

pytestmark = pytest.mark.slow

FAP, DEBUG, FIRMWARE = "dist/notes.fap", "dist/debug/notes_d.elf", "firmware.elf"
API_AT, TARGET_AT = 8, 12  # in the manifest


@pytest.fixture(scope="module")
def built(flipper_sdk, tmp_path_factory):
    notes = flipper_sdk.project("notes", tmp_path_factory.mktemp("refused"))
    shutil.copy(flipper_sdk.firmware, notes / FIRMWARE)
    notes.edit("goldframe.toml", str(flipper_sdk.firmware), FIRMWARE)
    notes.add_scenes("menu", "@scene\ndef first(app): pass")
    return notes


@pytest.fixture
def notes(built, tmp_path):
    return Tricks(tmp_path / "notes", built.root)


def refusal_of(notes):
    with pytest.raises(CannotRun) as refused:
        said_by(notes.device(), None)
    return str(refused.value)


def objcopy(*options):
    return lambda path: run("objcopy", *options, path)


def rewrite(change):
    return lambda path: path.write_bytes(change(path.read_bytes()))


def replace(old, new):
    assert len(old) == len(new)
    return rewrite(lambda data: data.replace(old, new))


def in_manifest(at, *numbers):
    def change(data):
        start = data.index(b"HDGR") + at
        return (
            data[:start]
            + struct.pack(f"<{len(numbers)}H", *numbers)
            + data[start + 2 * len(numbers) :]
        )

    return rewrite(change)


FOR_X86 = rewrite(lambda data: data[:18] + b"\x03" + data[19:])
HALVED = rewrite(lambda data: data[: len(data) // 2])
BAD_FIRMWARES = {
    "stripped": (objcopy("--strip-all"), "is stripped of its symbols; use the firmware.elf of a"),
    "no debug information": (objcopy("--strip-debug"), "is stripped of its debug information"),
    "cut short": (HALVED, "is damaged or cut short"),
    "for a PC": (FOR_X86, "is not a Flipper's firmware, since it is not for ARM"),
    "another chip's": (
        objcopy("--change-section-lma=*+0x8000000"),
        "does not fit a Flipper's flash",
    ),
    "a symbol": (objcopy("-Nloader_start"), "lacks loader_start, which goldframe needs to run it"),
    "many symbols": (objcopy("-wN*furi*"), " more, which goldframe needs to run it"),
    "a type": (replace(b"GpioPin\0", b"GpioPon\0"), "lacks the type GpioPin in its debug"),
    "a member": (
        replace(b"tile_buf_ptr", b"tile_buf_pxr"),
        "lacks the member Canvas.fb.tile_buf_ptr",
    ),
    "other hardware": (
        objcopy("--redefine-sym=furi_hal_clock_init=other_clock_init"),
        'did not get as far as starting the app in the emulator: crashed: "furi_hal_clock_init"',
    ),
}
BAD_APPS = {
    "empty": (rewrite(lambda _: b""), "is not a Flipper app, since it is no ELF file"),
    "cut short": (HALVED, "is damaged or cut short"),
    "for a PC": (FOR_X86, "is not a Flipper app, since it is not for ARM"),
    "no manifest": (objcopy("-R.fapmeta"), "is not a Flipper app, having no manifest"),
    "older API": (
        in_manifest(API_AT, 3, 86),
        "was built for API 86.3, but firmware.elf has API 87.1",
    ),
    "newer API": (
        in_manifest(API_AT, 0, 88),
        "was built for API 88.0, but firmware.elf has API 87.1",
    ),
    "imports": (
        replace(b"\0submenu_free\0", b"\0submenu_flee\0"),
        "imports submenu_flee, which the firmware does not export; build it with the SDK",
    ),
    "other hardware": (
        in_manifest(TARGET_AT, 18),
        "was refused by the firmware's loader: Built for other hardware",
    ),
}


@pytest.mark.parametrize(
    ("file", "spoil", "words"),
    [
        *(pytest.param(FIRMWARE, *case, id=f"firmware: {n}") for n, case in BAD_FIRMWARES.items()),
        *(pytest.param(FAP, *case, id=f"app: {name}") for name, case in BAD_APPS.items()),
    ],
)
def test_a_bad_file_is_named_with_its_cause(notes, file, spoil, words):
    spoil(notes / file)
    refusal = refusal_of(notes)
    assert refusal.startswith(f"{file}: ")
    assert words in refusal


def test_a_refusal_in_a_worker_ends_the_command_with_2(notes):
    BAD_APPS["imports"][0](notes / FAP)
    assert "imports submenu_flee" in notes.refusal("update")
    assert not (notes / "goldens").exists()


def test_an_app_that_has_not_been_built(notes):
    shutil.rmtree(notes / "dist")
    assert f"goldframe.toml:3: device.app names '{FAP}', which does not exist" in notes.refusal()


def test_another_minor_version_of_the_api_is_no_mismatch(notes):
    in_manifest(API_AT, 9)(notes / FAP)
    assert "Plants" in said_by(notes.device(), None)


def test_a_file_that_the_card_will_not_take(notes):
    """The miniature's files end at 4 MB."""
    notes.append("goldframe.toml", 'card = "card"\n')
    notes.write("card/large", "x" * (4 << 20))
    assert refusal_of(notes).startswith("large: could not be put on the SD card")


def test_the_debug_file_of_another_build_gives_no_lines(notes):
    replace(b"Walnuts", b"Almonds")(notes / DEBUG)
    [warning] = notes.device().warnings
    assert f"{DEBUG} is missing or of another build" in warning.message


def test_without_unicorn_it_says_how_to_get_it(notes, monkeypatch):
    monkeypatch.setattr(build, "find_spec", lambda _: None)
    assert f"{sys.executable} -m pip install 'unicorn" in refusal_of(notes)
