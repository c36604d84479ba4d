"""`goldframe adopt`, from top to bottom. Read this first."""

from __future__ import annotations

import platform
from pathlib import Path

from goldframe.adopt.builds.find import read_build
from goldframe.adopt.draft import Draft
from goldframe.adopt.firmware import FirmwareAdoption
from goldframe.adopt.options import Options
from goldframe.adopt.project import SOURCES, Project
from goldframe.adopt.sketch import SketchAdoption, is_sketch
from goldframe.adopt.trial_runs import Say, Trial
from goldframe.model.errors import CannotRun

_LANGUAGE = (
    "Tell the firmware which language to show: a scene has it as app.lang_index, and a board file"
    " as gf_language()."
)


def adopt(root: Path, options: Options, say: Say) -> tuple[Draft, Trial]:
    """Gives what it wrote, and a last run of it. If it raises, it has left nothing but a cache."""
    if platform.system() != "Linux":
        raise CannotRun("adopt needs Linux or WSL, as the hooks that it writes do")
    draft = Draft(project := Project(root))
    draft.build = build = read_build(project, options.build, options.settings)
    if not (build.sources or any(file.endswith(SOURCES) for file in project.files)):
        raise CannotRun(f"{root} has no C or C++ file; name the folder of a firmware")
    say(f"reading {build.origin}" if build.origin else "reading the sources, with no build file")
    for define in options.defines:
        build.defines.pop(define.partition("=")[0], None)
        build.add_define(define)
    if build.choice:
        draft.guessed["build"] = build.choice
    try:
        kind = SketchAdoption if is_sketch(draft) else FirmwareAdoption
        runs = kind(draft, options, say).finish()
        draft.languages = list(options.languages)
        if draft.languages[1:] and "languages" not in draft.guessed:
            draft.to_do.append(_LANGUAGE)
        return draft, runs.last()
    except BaseException:
        draft.discard()
        raise
