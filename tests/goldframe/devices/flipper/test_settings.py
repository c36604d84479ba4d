"""A Flipper's config, its card's folder and where its SDK is. None of these needs a build."""

import os

import pytest

from goldframe import CannotRun
from goldframe.config.flipper import firmware_of
from goldframe.config.read import read_config
from goldframe.devices.flipper.inputs import load_card, load_firmware

APP = 'app = "dist/a.fap"\n'


def config_in(root, settings=APP):
    (root / "goldframe.toml").write_text(f'[device]\nplatform = "flipper"\n{settings}\n')
    return read_config(root, needs_scenes=False)


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ("", "device.app is missing"),
        ('app = "a.c"', ":3: device.app must name a built app"),
        (f'{APP}card = "sd"', ":4: device.card names 'sd', which does not exist"),
        (f'{APP}card = "goldframe.toml"', ":4: device.card must name a folder"),
        (f"{APP}hang_ms = 0", ":4: device.hang_ms must be"),
        (f"{APP}firmware = 1", ":4: device.firmware must be"),
        (f'{APP}keys = ["ok"]', ":4: .*keys"),
        (f"{APP}[screen]\nwidth = 64", ':4: .*screen.* cannot go with platform = "flipper"'),
        (f'{APP}[c]\nsources = ["a.c"]', ':4: .*c.* cannot go with platform = "flipper"'),
    ],
)
def test_a_bad_config_is_refused_at_its_line(tmp_path, settings, error):
    with pytest.raises(CannotRun, match=rf"^goldframe\.toml.*{error}"):
        config_in(tmp_path, settings)


def test_the_sdk_is_looked_for_as_ufbt_does_unless_the_firmware_is_named(tmp_path, monkeypatch):
    def found(settings=""):
        flipper = config_in(tmp_path, f'app = "app/dist/a.fap"\n{settings}').flipper
        return os.path.relpath(firmware_of(tmp_path, flipper), tmp_path)

    monkeypatch.setenv("HOME", str(tmp_path / "home"))
    monkeypatch.delenv("UFBT_HOME", raising=False)
    assert found() == "home/.ufbt/current/firmware.elf"
    monkeypatch.setenv("UFBT_HOME", str(tmp_path / "shared"))
    assert found() == "shared/current/firmware.elf"
    (tmp_path / "app").mkdir()
    (tmp_path / "app/.env").write_bytes(b"\xef\xbb\xbfUFBT_HOME=.own\r\n# UFBT_HOME=old\r\n")
    assert found() == "app/.own/current/firmware.elf"
    assert found('firmware = "sdk/f.elf"') == "sdk/f.elf"
    assert found('firmware = "~/f.elf"') == "home/f.elf"


@pytest.mark.parametrize(
    ("settings", "error"),
    [
        ("", "no Flipper firmware at .*/none/current/firmware.elf; `ufbt update` installs one"),
        (
            'firmware = "f.elf"',
            "goldframe.toml:4: device.firmware names 'f.elf', which is not a file",
        ),
        ('firmware = "f.bin"', "f.bin: is not a Flipper's firmware, since it is no ELF file; use"),
        ('firmware = "huge.elf"', "huge.elf: is larger than the limit of 128 MB"),
    ],
)
def test_a_firmware_that_is_none_is_refused(tmp_path, monkeypatch, settings, error):
    monkeypatch.setenv("UFBT_HOME", str(tmp_path / "none"))
    for name, size in (("f.bin", 1000), ("huge.elf", 129 << 20)):
        (tmp_path / name).touch()
        os.truncate(tmp_path / name, size)
    config = config_in(tmp_path, APP + settings)
    with pytest.raises(CannotRun, match=error):
        load_firmware(config, config.flipper)


def card_of(root, *names):
    for name in names:
        (root / "card" / name).parent.mkdir(parents=True, exist_ok=True)
        (root / "card" / name).touch()
    config = config_in(root, f'{APP}card = "card"')
    return load_card(config, config.flipper)


def test_the_card_has_each_folder_before_its_files_and_nothing_of_the_systems(tmp_path):
    card = card_of(tmp_path, "b/z", "b/.gitkeep", "a", ".DS_Store", ".git/HEAD", ".hidden")
    assert card == ((".hidden", b""), ("a", b""), ("b", None), ("b/z", b""))


@pytest.mark.parametrize(
    ("names", "error"),
    [
        (["é.txt"], "card/é.txt: cannot be on a Flipper's card"),
        (["a/what?"], r"card/a/what\?: cannot be on"),
        (["dot."], r"card/dot\.: cannot be on"),
        (["a" * 200 + "/" + "b" * 50], "at most 240 ASCII characters"),
        (["Save", "save"], "card/save: differs only in case from Save"),
        ([str(n) for n in range(2001)], "card: has more than the limit of 32 MB in 2000 files"),
    ],
    ids=["accent", "mark", "dot", "long", "twins", "many"],
)
def test_what_cannot_be_on_a_card_is_refused(tmp_path, names, error):
    with pytest.raises(CannotRun, match=error):
        card_of(tmp_path, *names)


@pytest.mark.parametrize(
    ("make", "error"),
    [
        (lambda path: path.symlink_to("gone"), "card/odd: is neither a file nor a folder"),
        (os.mkfifo, "card/odd: is neither a file nor a folder"),
        (lambda path: path.symlink_to("."), "card/odd/odd/"),
        (lambda path: (path.touch(), os.truncate(path, 33 << 20)), "more than the limit of 32 MB"),
    ],
    ids=["dead link", "pipe", "loop", "large"],
)
def test_what_cannot_be_read_is_refused(tmp_path, make, error):
    card_of(tmp_path, "a")
    make(tmp_path / "card/odd")
    with pytest.raises(CannotRun, match=error):
        card_of(tmp_path)
