"""A firmware with a hook, JSON files and a generator of its own."""

import os
import sys
from pathlib import Path

import pytest

from goldframe.config.read import read_config
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import FrameId
from goldframe.run.trials import TextTrials
from tests.goldframe.support.catalogs import places
from tests.goldframe.support.groups import screens_by_edits
from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.timer import plain_timer

EN, DE = "i18n/en.json", "i18n/de.json"
LONG = '"Bitte wählen Sie jetzt einen Tee"'


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PATH", str(Path(sys.executable).parent), prepend=os.pathsep)
        app = plain_timer(tmp_path_factory.mktemp("built") / "timer")
        checked_in = app.read("src/texts.c")
        (app / "src/texts.c").unlink()
        report = app.run("check", "--json").json
        assert (report["ok"], report["frames"], report["warnings"]) == (True, 20, [])
        assert [each["check"] for each in report["not_checked"]] == ["offscreen"]
        assert app.read("src/texts.c") == checked_in
        yield app


@pytest.fixture
def timer(tmp_path, built):
    return Kettle(tmp_path / "timer", built.root)


def test_planted_faults_are_at_their_lines_and_can_be_known(timer):
    long, letter = timer.edit(DE, '"Tee wählen"', LONG), timer.edit(DE, "Fertig", "Fértig")
    conversion, empty = timer.edit(DE, '"Ton"', '"Ton %s"'), timer.edit(DE, '"Zurück"', '""')
    literal = timer.edit("src/screens.c", '"%d%%"', '"%d left"')
    english = timer.edit("src/screens.c", "text(TEXT_PRESS_TO_WAKE)", '"Press a button"')
    timer.edit("src/screens.c", "text(TEXT_VERSION)", '""')
    assert places(timer.findings("fit"), "key") == [
        ("glyph", DE, letter, "ready"),
        ("overflow", DE, long, "choose"),
        ("placeholder", DE, conversion, "sound"),
        ("undrawn", EN, timer.line(EN, '"version"'), "version"),
        ("untranslated", DE, empty, "back"),
        ("untranslated", "src/screens.c", literal, None),
        ("untranslated", "src/screens.c", english, "press_to_wake"),
    ]

    assert timer.run("known").out.startswith("wrote known-faults.json: 7 faults, 7 added")
    timer.edit(DE, "{", "{\n")
    checked = timer.run("check", "--json").json
    assert ({f["kind"] for f in checked["findings"]}, len(checked["known"])) == ({"changed"}, 7)

    timer.edit(DE, "Fértig", "Fertig")
    timer.edit(DE, "einen Tee", "einen Tee aus")
    fitted = timer.run("fit", "--json").json
    assert places(fitted["findings"]) == [("overflow", DE, long + 1)]
    assert [(w["kind"], w["key"]) for w in fitted["warnings"]] == [
        ("known", "ready"),
        ("known", "choose"),
    ]
    assert timer.run("fit", "--lang", "en", "--json").json["warnings"] == []


def test_trials_draw_other_words_and_touch_no_file(timer):
    before, config = timer.snapshot(), read_config(timer.root)
    teas = [FrameId("en", "start", "teas")]
    with TextTrials(config) as trials:
        with pytest.raises(CannotRun, match=f"{DE}:1: "):
            trials.run({DE: b"{"}, "de", teas)
        trial = trials.run({DE: timer.read(DE).replace('"Tee wählen"', LONG).encode()}, "de", teas)
    [place], [finding], [frame] = trial.places["choose"], trial.result.findings, trial.frames
    assert (finding.key, finding.file, str(frame.frame)) == ("choose", DE, "de/start/teas")
    text = place.measure.text
    assert (text.x, text.y, text.w, text.h) == (3, 1, 125, 63)
    assert place.measure.spare_width < 0
    assert timer.changes_since(before) == set()


def test_script_with_absolute_paths_cannot_write_from_a_trial(timer):
    timer.edit("tools/make_texts.py", '"src/texts.c"', repr(str(timer / "src/texts.c")))
    with TextTrials(read_config(timer.root)) as trials:
        before = timer.snapshot()
        with pytest.raises(CannotRun, match="Read-only file system"):
            trials.run({DE: b"{ }"}, "de")
    assert timer.changes_since(before) == set()


def test_longer_source_strings_show_the_boxes_that_are_too_small(timer):
    timer.edit("goldframe.toml", "python3", f"cd {timer.root} && python3")
    findings = timer.findings("fit", "--pseudo", "60")
    found = places(findings, "key", "lang")
    assert ("overflow", EN, timer.line(EN, '"charge"'), "charge", "en") in found
    assert {f["kind"] for f in findings} <= {"overflow", "collision"}
    assert "sound" not in {f["key"] for f in findings}


@pytest.mark.slow
def test_changed_frames_are_grouped_by_the_edit_to_the_catalog(timer):
    timer.commit()
    line = timer.edit(DE, "Fertig!", "Bereit!")
    assert screens_by_edits(timer) == {f"{DE}:{line}": {"brew": 1}}
    assert "Bereit!" in timer.read("src/texts.c")
