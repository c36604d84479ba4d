"""fap/ holds what ufbt and the Apps Catalog need, and application.fam says what the tree says."""

import re

import pytest
from PIL import Image

from cortex import FAP
from miniature.manifest import read_manifest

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


def test_the_changelog_begins_with_this_version_and_goes_back_from_it():
    changelog = (FAP / "changelog.md").read_text()
    assert changelog.startswith(f"v{MANIFEST['fap_version']}:\n")
    found = re.findall(r"^v(\d+)\.(\d+):\n.", changelog, re.MULTILINE)
    versions = [(int(major), int(minor)) for major, minor in found]
    assert versions == sorted(set(versions), reverse=True) != []


@pytest.mark.parametrize("name", ["description.md", "changelog.md"])
def test_the_catalogs_texts_are_plain_words_headings_lists_and_bold(name):
    lines = (FAP / name).read_text(encoding="ascii").splitlines()
    allowed = re.compile(r"(##? |- )?(\*\*)?\w[\w ,.:;!?'\"()/*-]*|")
    assert lines
    assert [line for line in lines if not allowed.fullmatch(line)] == []


def test_the_folder_holds_the_repositorys_style_whole_since_the_catalog_lints_it_alone():
    style = FAP / ".clang-format"
    assert not style.is_symlink()
    assert "InheritParentConfig" not in style.read_text()
    assert style.samefile(FAP.parent / ".clang-format")


def test_the_icon_is_10_by_10_in_one_bit():
    with Image.open(FAP / MANIFEST["fap_icon"]) as icon:
        assert (icon.format, icon.size, icon.mode) == ("PNG", (10, 10), "1")
        assert "transparency" not in icon.info


def test_no_folder_has_a_name_that_the_sdk_takes():
    assert not {"core", "gui", "input", "storage", "lib"} & set(in_tree("*"))


def test_only_the_flippers_own_files_include_the_firmware():
    users = (name for name in in_tree("*.[ch]") if FIRMWARE_HEADER.search((FAP / name).read_text()))
    assert {name.split("/")[0] for name in users} == {"flipper", "jokeri_app.c"}
