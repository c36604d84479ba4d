"""Recordings of one build are equal, and a build that behaves otherwise shows."""

import shlex
import sys
from pathlib import Path

import pytest
from click.testing import CliRunner

from pin_outputs import main

ROOT = Path(__file__).parents[2]
GOLDFRAME = Path(sys.executable).with_name("goldframe")

pytestmark = [pytest.mark.slow, pytest.mark.wide, pytest.mark.xdist_group("pin")]


def pin(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


def record(goldframe, folder):
    # This case prints a random folder's name and pytest's time, and writes a page.
    result = pin("record", goldframe, folder, "minimal-unreadable", "--projects", ROOT)
    assert (result.exit_code, result.output) == (0, "minimal-unreadable\n")
    return folder


@pytest.fixture(scope="module")
def before(tmp_path_factory):
    return record(GOLDFRAME, tmp_path_factory.mktemp("before"))


def test_two_recordings_of_one_build_are_equal(before, tmp_path):
    result = pin("compare", before, record(GOLDFRAME, tmp_path))
    assert (result.exit_code, result.output) == (0, "cases: 1, differences: 0\n")


def test_another_status_text_or_written_file_is_a_difference(before, tmp_path):
    (tmp_path / "pytest").symlink_to(GOLDFRAME.with_name("pytest"))
    other = tmp_path / "goldframe"
    real = shlex.quote(str(GOLDFRAME))
    other.write_text(f'#!/bin/sh\n{real} "$@"\necho out\necho err >&2\necho >> stray\nexit 3\n')
    other.chmod(0o755)
    result = pin("compare", before, record(other, tmp_path / "after"))
    assert result.exit_code == 1
    for line in ("+exit 3", "+out", "+err", "+wrote stray"):
        assert f"\n{line}" in result.output


def test_a_case_that_one_recording_lacks_is_a_difference(before, tmp_path):
    result = pin("compare", before, tmp_path)
    assert result.exit_code == 1
    assert "minimal-unreadable is not recorded" in result.output
