"""Paths that differ only in case are one file on macOS and Windows."""

import pytest

from goldframe.model.files import CaseTwin, Spellings
from tests.goldframe.support.kettle import PO
from tests.goldframe.support.reviewing import reviewing

OWN_TESTS = """
import pytest

@pytest.mark.parametrize("word", ["ok", "OK"])
def test_word(golden_frame, word):
    golden_frame.check(bytes(8), size=(8, 8), layout="rows")

def test_named(golden_frame):
    for name in "aA":
        golden_frame.check(bytes(8), name, size=(8, 8), layout="rows")
"""


@pytest.fixture(autouse=True)
def names_that_keep_their_case(tmp_path):
    (tmp_path / "a").touch()
    if (tmp_path / "A").exists():
        pytest.skip("file names ignore case here")


def assert_refused(kettle, *names):
    before = kettle.snapshot()
    said = kettle.refusal("update")
    assert [name for name in ("differs only in case", *names) if name not in said] == []
    assert kettle.changes_since(before) == set()


@pytest.mark.parametrize("files", [("pt_BR.po", "pt_br.po"), ("de.PO",), ("EN.po",)])
def test_languages_are_refused(kettle, files):
    for file in files:
        kettle.write(f"locale/{file}", kettle.read(PO).replace("Language: de", "Language: "))
    assert_refused(kettle, *files)


@pytest.mark.parametrize("folder", ["Generated", "GENERATED/frames", ".Goldframe"])
def test_folders_of_the_config_are_refused(kettle, folder):
    kettle.append("goldframe.toml", f'\n[goldens]\nfolder = "{folder}"\n')
    assert_refused(kettle, "goldframe.toml")


def test_golden_is_not_written_beside_a_twin_that_stays(kettle):
    (kettle / "goldens/de").rename(kettle / "goldens/DE")
    assert_refused(kettle, "goldens/de", "goldens/DE")


def test_table_is_not_written_beside_a_twin(kettle):
    (kettle / "generated/gf_strings.h").rename(kettle / "generated/GF_strings.h")
    assert_refused(kettle, "GF_strings.h")


def test_screen_may_be_renamed_to_another_case(kettle):
    for lang in ("en", "de"):
        (kettle / f"goldens/{lang}/menu").rename(kettle / f"goldens/{lang}/Menu")
    assert "differs only in case" in kettle.pytest("--regen-all").out  # it removes no orphans
    assert kettle.run("update").status == 0
    assert not (kettle / "goldens/en/Menu").exists()
    assert kettle.findings() == []


@pytest.mark.slow
def test_review_accepts_a_renamed_golden_only_with_the_old_ones_removal(kettle):
    (kettle / "goldens/en/home/cold.png").rename(kettle / "goldens/en/home/Cold.png")
    with reviewing(kettle) as review:
        review.load()
        assert review.post("accept", ["en/home/cold.png"])[0] == 409
        assert review.post("accept", ["en/home/cold.png", "en/home/Cold.png"])[0] == 200
    assert kettle.findings() == []


def test_fixture_refuses_the_second_of_two_twins(kettle):
    kettle.write("test_own.py", OWN_TESTS)
    ran = kettle.pytest("test_own.py", "--regen-all")
    assert "2 failed, 1 passed" in ran.out
    assert "test_own/test_word-OK.png differs only in case from test_own/test_word-ok" in ran.out
    names = {path.name for path in (kettle / "test_own").iterdir()}
    assert names == {"test_word-ok.png", "test_named.a.png"}
    assert kettle.pytest("test_own.py::test_word[OK]", "--regen-all").status == 1


def test_init_writes_nothing_beside_a_twin(kettle):
    kettle.write("new/SRC/mine.c", "")
    assert "differs only in case" in kettle.refusal("init", "new")
    assert [path.name for path in (kettle / "new").iterdir()] == ["SRC"]


@pytest.mark.parametrize("names", [("a/x", "A/y"), ("Ä", "ä"), ("\xe4", "a\u0308")])
def test_folders_and_letters_beyond_ascii_count(names):
    with pytest.raises(CaseTwin):
        Spellings().claim(*names)
