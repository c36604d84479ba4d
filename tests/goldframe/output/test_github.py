import pytest

from tests.goldframe.support.kettle import PO, SCREENS

AWKWARD = "100%\\n::stop-commands::x ``` ##[y]"


@pytest.fixture
def summary(kettle, monkeypatch, tmp_path):
    monkeypatch.setenv("GITHUB_ACTIONS", "true")
    monkeypatch.setenv("GITHUB_WORKSPACE", str(tmp_path))
    monkeypatch.setenv("GITHUB_STEP_SUMMARY", str(tmp_path / "summary.md"))
    return tmp_path / "summary.md"


def commands(text):
    return [line for line in text.splitlines() if line.lstrip().startswith("::")]


def test_findings_are_annotated_on_their_po_and_c_lines(kettle, summary):
    po_line = kettle.translate("Kochen", "Wasserkochenlassen")
    c_line = kettle.edit(SCREENS, "{30, 27,", "{31, 27,")
    annotations = "\n".join(commands(kettle.run("check").out))
    assert f"::error file=kettle/{PO},line={po_line},title=goldframe overflow::" in annotations
    assert f"::error file=kettle/{SCREENS},line={c_line},title=goldframe changed::" in annotations
    assert summary.read_text(encoding="utf-8").startswith("### goldframe: FAILED")


def test_users_text_is_escaped_in_annotations_and_fenced_in_the_summary(kettle, summary):
    kettle.edit(PO, 'msgid "Boil"', f'msgid "{AWKWARD}"')
    (kettle / "goldens/en/home/cold.png").rename(kettle / "goldens/en/a,b:c%.png")
    printed = kettle.run("check").out
    assert all(line.startswith("::error ") for line in commands(printed))
    assert "##[" not in printed
    assert '"100%25%0A' in printed
    assert "file=kettle/goldens/en/a%2Cb%3Ac%25.png," in printed
    assert "\n````text\n" in summary.read_text(encoding="utf-8")


def test_json_stays_alone_on_standard_output(kettle, summary):
    kettle.flip_pixel("en/home/cold", 1, 1)
    ran = kettle.run("check", "--json")
    assert not ran.json["ok"]
    assert len(commands(ran.err)) == 1


def test_run_that_cannot_be_made_is_annotated_too(kettle, summary):
    line = kettle.edit(PO, '"Kochen"', '"Kochen')
    [annotation] = commands(kettle.refusal())
    assert annotation.startswith(f"::error file=kettle/{PO},line={line},")


@pytest.mark.parametrize("options", [[], ["-p", "xdist.plugin", "-n", "2"]])
@pytest.mark.slow
def test_pytest_annotates_once(kettle, summary, options):
    kettle.flip_pixel("en/home/cold", 1, 1)
    kettle.flip_pixel("de/menu/row_last", 100, 50)
    assert len(commands(kettle.pytest(*options).out)) == 2
    assert summary.read_text(encoding="utf-8").count("###") == 1
