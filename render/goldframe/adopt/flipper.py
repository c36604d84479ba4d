"""Adopts a Flipper app. ufbt builds it, so there is only its .fap to name."""

from __future__ import annotations

import os
import re
import shlex
from pathlib import PurePath

from goldframe.adopt.draft import Draft, DraftScene
from goldframe.adopt.manifest import APP_ID, app_ids
from goldframe.adopt.options import NONE, Options
from goldframe.adopt.project import SOURCES, Project, folder_of
from goldframe.adopt.trial_runs import Say, Trial, try_scenes
from goldframe.config.flipper import MANIFEST
from goldframe.config.model import FILE_NAME
from goldframe.model.errors import CannotRun

_CHOICE = "APPID"  # as on ufbt's command line
_FOR_C = ("defines", "libraries", "size", "layout", "buffer", "main")
_OF_OTHERS = re.compile(
    r"(^|/)(libs?|libraries|third[-_]?party|vendor|external|deps|examples?)/", re.I
)
_MOST_NAMED = 5
_START = '"""A scene begins as soon as the app shows something."""'
_AS_C = f"--build FILE or --build {NONE}"
_LANGUAGE = (
    "Have each scene choose its language with the app's own keys. It has the code as app.lang."
)


def find_manifest(project: Project, build: str | None) -> str | None:
    """None for a project that is no Flipper app, or that is to be read as other C is."""
    if build:
        return project.name_of(build) if PurePath(build).name == MANIFEST else None
    if project.has(MANIFEST):
        return MANIFEST
    found = [name for name in project.of_types(f"/{MANIFEST}") if project.has(name)]
    if _has_other_code(project, found):  # such as a firmware whose library has a Flipper demo
        found = [name for name in found if not _OF_OTHERS.search(name)]
    if found[1:]:
        names = ", ".join(map(folder_of, found[:_MOST_NAMED])) + ", ..." * bool(found[_MOST_NAMED:])
        cause = f"has {len(found)} Flipper apps, in {names}; adopt the folder of one"
        raise CannotRun(f"{project.root} {cause}")
    return found[0] if found else None


def _has_other_code(project: Project, manifests: list[str]) -> bool:
    folders = tuple(f"{folder_of(name)}/" for name in manifests)
    return any(file.endswith(SOURCES) and not file.startswith(folders) for file in project.files)


def adopt_flipper(
    project: Project, manifest: str, options: Options, say: Say
) -> tuple[Draft, Trial | None]:
    """The files are right even if the app cannot run yet. They then stay, and have no trial."""
    draft, folder = Draft(project, is_flipper=True), folder_of(manifest)
    _refuse_what_does_not_apply(project, manifest, options)
    say(f"reading {manifest}")
    app = _fap_of(folder, _choose_app(draft, manifest, options.settings.get(_CHOICE)))
    if folder != "." and not options.build and _has_other_code(project, [manifest]):
        draft.guessed["build"] = (
            f"that the Flipper app in {folder}/ is what to test. For the C outside it, adopt"
            f" again with {_AS_C}"
        )
    draft.device = {"platform": "flipper", "app": app}
    draft.languages = list(options.languages)
    draft.to_do += [_LANGUAGE] * bool(draft.languages[1:])
    draft.scenes = [DraftScene("start", (_START,))]
    try:
        draft.write()
        if project.has(app):
            say(f"starting {app} on the firmware")
            return draft, _try(draft)
    except BaseException:
        draft.discard()
        raise
    where = os.path.relpath(project.root / folder)
    ufbt = "ufbt" if where == "." else f"(cd {shlex.quote(where)} && ufbt)"
    draft.to_do.append(f"{app} does not exist yet, and goldframe does not build it. Run: {ufbt}")
    return draft, None


def _refuse_what_does_not_apply(project: Project, manifest: str, options: Options) -> None:
    if os.path.lexists(own := project.root / folder_of(manifest) / FILE_NAME):
        raise CannotRun(f"{own} already exists, so nothing was written")
    flags = [f"--{name}".replace("defines", "define") for name in _FOR_C if getattr(options, name)]
    flags += [f"--set {name}" for name in options.settings if name != _CHOICE]
    if flags:
        cause = f"{flags[0]} does not apply to the Flipper app of {manifest}, which ufbt builds"
        raise CannotRun(f"{cause}; to have the project's C compiled for this PC, add {_AS_C}")


def _fap_of(folder: str, appid: str) -> str:
    return os.path.normpath(f"{folder}/dist/{appid}.fap")


def _choose_app(draft: Draft, manifest: str, chosen: str | None) -> str:
    project, folder = draft.project, folder_of(manifest)
    ids = app_ids(project.root, manifest)
    named = [appid for appid in ids if appid]
    if chosen is not None:
        if chosen in named or (None in ids and APP_ID.fullmatch(chosen)):
            return chosen
        there = f"; it has {', '.join(named)}" * bool(named)
        raise CannotRun.at(manifest, None, f"has no app with the appid {chosen!r}{there}")
    if not named:
        return _only_built(draft, manifest)
    appid = next((each for each in named if project.has(_fap_of(folder, each))), named[0])
    if others := [each or "one whose appid is computed" for each in ids if each != appid]:
        draft.guessed["app"] = (
            f"that {appid} is the app to test, and not {' or '.join(others)}. Name another in"
            " device.app"
        )
    return appid


def _only_built(draft: Draft, manifest: str) -> str:
    """ufbt leaves a debug file with each .fap, which one that was downloaded lacks."""
    dist = draft.project.root / folder_of(manifest) / "dist"
    faps = [path.stem for path in dist.glob("*.fap") if APP_ID.fullmatch(path.stem)]
    built = [appid for appid in faps if (dist / "debug" / f"{appid}_d.elf").is_file()] or faps
    if len(built) != 1:
        advice = "build the app with ufbt first, or " * (not built)
        cause = f"computes its appid, and adopt does not run it; {advice}give --set {_CHOICE}=NAME"
        raise CannotRun.at(manifest, None, cause)
    draft.guessed["app"] = f"that the appid, which {manifest} computes, is {built[0]}, from dist/"
    return built[0]


def _try(draft: Draft) -> Trial | None:
    try:
        trial = try_scenes(draft)
        if not (trial.has_drawn or trial.failures):
            draft.scenes.append(DraftScene("later", ("app.wait(3000)",)))
            draft.write()
            trial = try_scenes(draft)
    except CannotRun as error:
        draft.to_do.append(f"The app could not be started: {error}.")
        return None
    if trial.failures:
        draft.to_do.append(
            "The app fails as it starts. If it needs files on the SD card, put them in a folder"
            " and name that in device.card."
        )
    elif not trial.has_drawn:
        where = f"{draft.scenes_folder}/first.py"
        draft.to_do.append(f"The screen stays blank. Have a scene in {where} press a key.")
    return trial
