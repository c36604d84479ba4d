"""application.fam and the icon are what ufbt needs, and say what the tree says."""

import re

from PIL import Image

from cortex import FAP
from cortex.manifest import read_manifest

MANIFEST = read_manifest(FAP)
FIRMWARE_HEADER = re.compile(r"#include <(furi|gui/|input/|storage/)")


def in_tree(pattern):
    """Less what ufbt leaves there."""
    paths = (path.relative_to(FAP) for path in FAP.rglob(pattern))
    return sorted(path.as_posix() for path in paths if not re.match(r"\.|dist$", path.parts[0]))


def test_the_sources_are_exactly_the_c_files_of_the_tree():
    assert sorted(MANIFEST["sources"]) == in_tree("*.c")


def test_the_fields_are_within_the_sdks_limits():
    assert re.fullmatch(r"[a-z0-9_]+", MANIFEST["appid"])
    assert re.fullmatch(r"[ -~]{1,31}", MANIFEST["name"])
    assert MANIFEST["stack_size"] in range(4, 32768, 4)


def test_the_version_is_the_one_on_the_about_screen():
    numbers = re.findall(r"JOKERI_VERSION_M\w+ (\d+)", (FAP / "ui/version.h").read_text())
    assert MANIFEST["fap_version"] == ".".join(numbers)


def test_the_icon_is_10_by_10_in_one_bit():
    with Image.open(FAP / MANIFEST["fap_icon"]) as icon:
        assert (icon.format, icon.size, icon.mode) == ("PNG", (10, 10), "1")
        assert "transparency" not in icon.info


def test_no_folder_has_a_name_that_the_sdk_takes():
    assert not {"core", "gui", "input", "storage", "lib"} & set(in_tree("*"))


def test_only_the_flippers_own_files_include_the_firmware():
    users = (name for name in in_tree("*.[ch]") if FIRMWARE_HEADER.search((FAP / name).read_text()))
    assert {name.split("/")[0] for name in users} == {"flipper", "jokeri_app.c"}
