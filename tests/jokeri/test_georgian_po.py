"""ka.po as translators and their tools leave it, through Jokeri's own text code."""

import re

import pytest
from click.testing import CliRunner

from goldframe.cli import main
from tests.goldframe.support.projects import copy_jokeri

PO = "fap/locale/ka.po"
LABEL = 'msgstr "მორგება"'
pytestmark = [pytest.mark.slow, pytest.mark.xdist_group("georgian")]


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    return copy_jokeri(tmp_path_factory.mktemp("jokeri")).root


@pytest.fixture
def check(folder, monkeypatch):
    """Returns the lines of a check of the Georgian frames, with the PO file changed."""
    monkeypatch.chdir(folder)
    monkeypatch.delenv("GITHUB_ACTIONS", raising=False)
    clean = (folder / PO).read_text(encoding="utf-8")

    def check(change):
        assert change(clean) != clean
        (folder / PO).write_text(change(clean), encoding="utf-8")
        CliRunner().invoke(main, ["generate"])
        return CliRunner().invoke(main, ["check", "--lang", "ka"]).output.splitlines()

    yield check
    (folder / PO).write_text(clean, encoding="utf-8")


def with_one_plural_form(text):
    text = re.sub(r"nplurals=2; plural=[^;]*;", "nplurals=1; plural=0;", text)
    return re.sub(r"msgstr\[1\] .*\n", "", text)


def test_either_plural_header_gives_the_same_frames(check):
    assert check(with_one_plural_form)[0].startswith("ok")


@pytest.mark.parametrize("label", ["Მორგება", "მორ\u00adგება"], ids=["Mtavruli", "soft hyphen"])
def test_label_is_drawn_as_meant(check, label):
    assert check(lambda text: text.replace(LABEL, f'msgstr "{label}"'))[0].startswith("ok")


def test_no_break_space_is_drawn_as_a_space(check):
    assert check(lambda text: text.replace('"38 კარტი"', '"38\u00a0კარტი"'))[0].startswith("ok")


@pytest.mark.parametrize(
    ("label", "said"),
    [("მორ\u200bგება", "U+200B ZERO WIDTH SPACE"), ("პარამეტრები", "needs 65 px, has 60")],
)
def test_label_that_cannot_be_drawn_is_named_at_its_line(check, label, said):
    lines = check(lambda text: text.replace(LABEL, f'msgstr "{label}"'))
    assert any(line.startswith(f"{PO}:") and said in line for line in lines)
