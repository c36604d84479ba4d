"""What cannot be done with an app that comes built is refused before any firmware is needed."""

import pytest

from goldframe.config.read import read_config
from goldframe.run.trials import why_not_redrawn
from goldframe.run.watch import Tracker
from tests.goldframe.support.kettle import Kettle


@pytest.fixture
def unbuilt(tmp_path):
    (tmp_path / "empty/scenes").mkdir(parents=True)
    suite = Kettle(tmp_path / "app", tmp_path / "empty")
    suite.write("card/en.json", '{"a": "A"}')
    suite.write("goldframe.toml", '[device]\nplatform = "flipper"\napp = "dist/a.fap"\n')
    return suite


@pytest.mark.parametrize(
    ("command", "said"),
    [
        ("coverage", "has to compile the app so that it counts"),
        ("generate", "so it has no tables"),
        ("preview --play-only", "`goldframe record` plays the app"),
        ("fit --pseudo 30", "--pseudo needs a [catalog] section"),
    ],
)
def test_command_says_why_it_cannot_run(unbuilt, command, said):
    assert said in unbuilt.refusal(*command.split())


@pytest.mark.parametrize(
    ("device", "catalog", "can"),
    [("", "", False), ('card = "card"', "", True), ("", 'command = "ufbt"', True)],
)
def test_other_texts_are_drawn_only_from_the_card_or_after_a_command(unbuilt, device, catalog, can):
    unbuilt.append("goldframe.toml", f'{device}\n[catalog]\nfiles = "card/*.json"\n{catalog}\n')
    assert (why_not_redrawn(read_config(unbuilt.root)) is None) == can


def test_watching_follows_the_built_app_its_card_its_scenes_and_its_sources(unbuilt):
    unbuilt.append("goldframe.toml", 'card = "card"\n')
    unbuilt.write("application.fam", "")
    tracker = Tracker(unbuilt.root)
    followed = ("dist/a.fap", "dist/debug/a_d.elf", "card/new/save", "scenes/a.py", "views/a.c")
    for name in (*followed, "README.md", ".vscode/a.c"):
        before = tracker.stamps()
        unbuilt.write(name, "x")
        assert (tracker.stamps() != before) == (name in followed), name
