"""`goldframe adopt` on a Flipper app."""

import tomllib

import pytest
from click.testing import CliRunner

from goldframe.adopt.manifest import app_ids
from goldframe.cli import main
from goldframe.config.flipper import MANIFEST
from goldframe.model.errors import CannotRun


def app(appid, kind="EXTERNAL"):
    return f'App(\n    appid="{appid}",\n    apptype=FlipperAppType.{kind},\n)\n'


def write(root, files):
    for name, text in files.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_bytes(text if isinstance(text, bytes) else text.encode())


@pytest.fixture
def adopt(tmp_path, monkeypatch):
    """Gives the status, the output as one line, and the config's [device]."""
    monkeypatch.chdir(tmp_path)

    def run(files, *arguments):
        write(tmp_path, files)
        ran, config = CliRunner().invoke(main, ["adopt", *arguments]), tmp_path / "goldframe.toml"
        device = tomllib.loads(config.read_text()).get("device") if config.exists() else None
        return ran.exit_code, " ".join(ran.output.split()), device

    return run


@pytest.mark.parametrize(
    ("text", "ids"),
    [
        (app("cli", "PLUGIN") + app("dice") + app("menu", "MENUEXTERNAL"), ["dice", "menu"]),
        (b"\xef\xbb\xbf" + app("dice").replace("\n", "\r\n").encode(), ["dice"]),
        (b'# caf\xe9\nname = "\\d"\n' + app("dice").encode(), ["dice"]),
        ('ID = "dice"\nKIND = FlipperAppType.EXTERNAL\nApp(ID, KIND)', ["dice"]),
        ('ID = "dice"\nID += "2"\nApp(appid=ID)', [None]),
        ('for n in "ab":\n    App(appid=f"dice_{n}", **more)', [None]),
        ('open("ran", "w")\n' + app("dice"), ["dice"]),
    ],
)
def test_manifest_gives_its_apps_without_being_run(tmp_path, monkeypatch, text, ids):
    monkeypatch.chdir(tmp_path)
    write(tmp_path, {MANIFEST: text})
    assert app_ids(tmp_path, MANIFEST) == ids
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ('\nApp(appid="dice"', ":2: '\\(' was never closed"),
        (app("../Dice"), ":2: ufbt refuses the appid '../Dice'"),
        (app("cli", "PLUGIN"), ": has no App"),
        ("", ": has no App"),
        (app("dice").encode("utf-16"), ": has NUL bytes; save the file as UTF-8"),
        pytest.param("-" * 100_000 + "1", ": is nested too deeply", id="deep"),
    ],
)
def test_bad_manifest_is_refused_at_its_line(tmp_path, text, error):
    write(tmp_path, {MANIFEST: text})
    with pytest.raises(CannotRun, match=f"^application.fam{error}"):
        app_ids(tmp_path, MANIFEST)


def test_app_that_is_not_built_keeps_its_files_and_is_told_to_run_ufbt(adopt, tmp_path):
    files = {MANIFEST: app("dice"), "dist/other.fap": "", "scenes/menu.c": "", "Makefile": ""}
    status, said, device = adopt(files)
    assert (status, device) == (1, {"platform": "flipper", "app": "dist/dice.fap"})
    assert "dist/dice.fap does not exist yet, and goldframe does not build it. Run: ufbt" in said
    assert (tmp_path / "goldframe_scenes/first.py").exists()
    status, said, _ = adopt({})
    assert (status, "goldframe.toml already exists" in said) == (2, True)


def test_manifest_in_a_subfolder_is_taken_before_other_c_and_a_librarys_demo(adopt):
    files = {f"fap/{MANIFEST}": app("dice"), f"lib/ui/demo/{MANIFEST}": app("demo"), "pc.c": ""}
    _, said, device = adopt(files)
    assert device["app"] == "fap/dist/dice.fap"
    assert "Run: (cd fap && ufbt)" in said
    assert "For the C outside it, adopt again with --build" in said


def test_one_of_several_apps_is_chosen_by_flags(adopt):
    files = {f"a/{MANIFEST}": app("one"), f"b/{MANIFEST}": app("two") + app("three")}
    assert "has 2 Flipper apps, in a, b; adopt the folder of one" in adopt(files)[1]
    build = "--build", f"b/{MANIFEST}"
    assert "no app with the appid 'x'; it has two, three" in adopt({}, *build, "--set=APPID=x")[1]
    status, said, device = adopt({}, *build, "--size=8x8")
    assert (status, device, "--size does not apply to the Flipper app" in said) == (2, None, True)
    assert adopt({}, *build, "--set=APPID=three")[2]["app"] == "b/dist/three.fap"


def test_computed_appid_is_that_of_the_fap_which_ufbt_built(adopt):
    status, said, device = adopt({MANIFEST: "App(appid=name())"})
    assert (status, device, "build the app with ufbt first" in said) == (2, None, True)
    status, said, device = adopt({"dist/a.fap": "", "dist/b.fap": "", "dist/debug/b_d.elf": ""})
    assert (status, device["app"]) == (1, "dist/b.fap")
    assert "The app could not be started: dist/b.fap" in said


@pytest.mark.slow
@pytest.mark.parametrize(
    ("opening", "status", "words"),
    [
        ("", 0, "Next: "),
        ('furi_crash("no tape");', 1, 'crashed: "no tape"'),
    ],
)
def test_built_app_is_started_on_the_sdks_firmware(
    flipper_sdk, tmp_path, monkeypatch, opening, status, words
):
    monkeypatch.setenv("UFBT_HOME", str(flipper_sdk.home))
    turning = flipper_sdk.app("turning", tmp_path)
    turning.edit("turning.c", "UNUSED(argument);", f"UNUSED(argument);{opening}")
    flipper_sdk.build(turning)
    before, ran = turning.snapshot(), turning.run("adopt")
    assert (ran.status, words in " ".join(ran.out.split())) == (status, True), ran.out
    assert turning.changes_since(before) == {"goldframe.toml", "scenes/first.py"}
