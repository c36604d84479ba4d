"""Tries scenes, and keeps a few that run and draw something."""

from __future__ import annotations

import keyword
import re
from collections.abc import Sequence

from goldframe.adopt.arrangement import is_blank
from goldframe.adopt.calls import Calls
from goldframe.adopt.draft import Draft, DraftScene
from goldframe.adopt.drawing import Drawing
from goldframe.adopt.trial_runs import Trial, TrialRuns
from goldframe.model.frame import Frame

NO_KEYS = "No keys were found, so scenes can only wait."
_MOST_TRIED = 8
_MOST_KEPT = 4
_MOST_KEYS = 4
_START = '"""A scene begins as soon as the firmware shows something."""'


def device_scenes(keys: Sequence[str]) -> list[DraftScene]:
    pressing = (
        DraftScene(scene_name(f"after_{key}"), ("app.wait(3000)", f'app.press("{key}")'))
        for key in keys[:_MOST_KEYS]
    )
    return [DraftScene("start", (_START,)), DraftScene("later", ("app.wait(3000)",)), *pressing]


def calling_scenes(drawing: Drawing, calls: Calls, start: Sequence[str]) -> list[DraftScene]:
    scenes: dict[str, DraftScene] = {}
    for function in drawing.screens:
        if len(scenes) < _MOST_TRIED and (line := calls.line(function)):
            name = scene_name(function.short_name)
            scenes.setdefault(name, DraftScene(name, (*start, line)))
    return list(scenes.values())


def scene_name(name: str) -> str:
    words = re.findall(r"[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+\d*|\d+", name)
    name = "_".join(words).lower()
    return f"show_{name}" if keyword.iskeyword(name) or name in ("scene", "") else name


def mend_first_alone(draft: Draft, runs: TrialRuns, scenes: list[DraftScene]) -> Trial:
    """The others begin as the first does, and each would wait as long for what it waits for."""
    draft.scenes = scenes[:1]
    if (trial := runs.until_mended()).failures:
        return trial
    draft.scenes = scenes
    return runs.until_mended()


def keep_the_best(
    draft: Draft, runs: TrialRuns, scenes: list[DraftScene]
) -> tuple[Trial, list[Frame]]:
    """Leaves them in the draft, and gives their frames."""
    trial = mend_first_alone(draft, runs, scenes)
    pictures: dict[Frame, DraftScene] = {}
    for scene in draft.scenes:
        if (frame := trial.frames.get(scene.name)) and not is_blank(frame):
            pictures.setdefault(frame, scene)
    draft.scenes = list(pictures.values())[:_MOST_KEPT]
    return trial, list(pictures)
