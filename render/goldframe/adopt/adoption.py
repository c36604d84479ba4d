"""`goldframe adopt`, from top to bottom. Read this first."""

from __future__ import annotations

import platform
from dataclasses import replace
from pathlib import Path

from goldframe.adopt import arrangement, main_loop
from goldframe.adopt.builds.find import read_build
from goldframe.adopt.draft import GLUE, Draft, DraftScene
from goldframe.adopt.drawing import place_of
from goldframe.adopt.firmware import Firmware
from goldframe.adopt.first_scenes import calling_scenes, keep_the_best, mend_first_alone
from goldframe.adopt.flipper import adopt_flipper, find_manifest
from goldframe.adopt.options import NONE, Options
from goldframe.adopt.outline import Definition
from goldframe.adopt.project import SOURCES, Project
from goldframe.adopt.running import run_main
from goldframe.adopt.sketch import Sketch, is_sketch
from goldframe.adopt.text_hook import draft_text_hook
from goldframe.adopt.translations import SUFFIXES, find_translations
from goldframe.adopt.trial_runs import Say, Trial, TrialRuns
from goldframe.model.errors import CannotRun
from goldframe.model.frame import Frame
from goldframe.model.layouts import COLOUR_LAYOUTS

_EMPTY = DraftScene("start", ('"""Have the firmware draw a screen here."""',))
_LANGUAGE = (
    "Tell the firmware which language to show: a scene has it as app.lang_index, and a board file"
    " as gf_language()."
)
_CATALOG = "To have the translations in {} checked, switch on [catalog] in goldframe.toml."
_NO_TEXT = (
    "No function that draws text was found, so only pixels are checked. To have texts measured,"
    " write a hook."
)


def adopt(root: Path, options: Options, say: Say) -> tuple[Draft, Trial | None]:
    """Gives what it wrote, and a last run of it. If it raises, it has left nothing but a cache."""
    project = Project(root)
    if manifest := find_manifest(project, options.build):
        return adopt_flipper(project, manifest, options, say)
    if platform.system() != "Linux":
        raise CannotRun("adopt needs Linux or WSL, as the hooks that it writes do")
    draft = Draft(project)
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
        if is_sketch(draft):
            runs = Sketch(draft, options, say).adopt()
        else:
            runs = _adopt_firmware(Firmware(draft, options, say))
        draft.languages = list(options.languages)
        if draft.languages[1:] and "languages" not in draft.guessed:
            draft.to_do.append(_LANGUAGE)
        draft.translations = find_translations(project.of_types(*SUFFIXES))
        if draft.translations:
            draft.to_do.append(_CATALOG.format(draft.translations.globs[0]))
        return draft, runs.last()
    except BaseException:
        draft.discard()
        raise


def _adopt_firmware(firmware: Firmware) -> TrialRuns:
    draft, steps = firmware.draft, firmware.drawing.steps
    main = _find_main(firmware)
    is_known = firmware.options.layout or (draft.screen and draft.screen.layout in COLOUR_LAYOUTS)
    is_arranged = is_known or not firmware.driver or _arrange_by_dots(firmware)
    running = [main, *main_loop.tick_handlers(firmware.program)] if main else []
    files = (each.file for each in (*running, *sorted(steps, key=steps.__getitem__)))
    firmware.sources.add(file for file in (firmware.driver, *files) if file.endswith(SOURCES))
    if not draft.sources:
        reasons = "".join(f"; {file}: {reason}" for file, reason in draft.left_out.items())
        raise CannotRun(f"no file that draws can be built{reasons}")
    firmware.tie(firmware.senders)
    frames = run_main(firmware, main) if main else []
    if not (frames := frames or ([] if draft.device else _call_screens(firmware, main))):
        draft.scenes, where = [_EMPTY], f"{draft.scenes_folder}/first.py"
        draft.to_do.append(f"No scene that adopt tried drew anything. Write one in {where}.")
    if not is_arranged and draft.screen:
        code = firmware.driver + draft.project.text(firmware.driver)
        draft.screen = screen = arrangement.by_looks(draft.screen, frames, code)
        draft.guessed["layout"] = f"the layout {screen.layout}, from the code and the pictures"
    if not draft.ready_hook:
        _hook_text(firmware)
    firmware.compiling.describe()
    if firmware.compiling.vendor.has_assembly and (names := firmware.drawing.with_assembly):
        draft.to_do.append(
            f"Check that the pictures lack nothing, since assembly is skipped in"
            f" {', '.join(names)}. A hook can do its work in C."
        )
    return firmware.runs


def _find_main(firmware: Firmware) -> Definition | None:
    """Also leaves out the folder's other programs."""
    name = None if firmware.options.main == NONE else firmware.options.main
    if not (main := main_loop.find_main(firmware.program, firmware.drawing, name)):
        if name:
            raise CannotRun(f"--main names {name}, but no source defines that function")
        return None
    for other in firmware.program.named(main.name):
        if other.file != main.file:
            firmware.draft.left_out[other.file] = f"it is another program than {main.file}"
    return None if firmware.options.main == NONE else main


def _start(firmware: Firmware) -> DraftScene:
    lines = filter(None, map(firmware.calls.line, firmware.drawing.start_functions))
    return DraftScene("start", tuple(lines))


def _arrange_by_dots(firmware: Firmware) -> bool:
    """Has the firmware paint two pixels, in either colour, and sees which bits that changes."""
    draft, function = firmware.draft, firmware.drawing.pixel_function
    if not (function and draft.screen and (place := place_of(function))):
        return False
    firmware.sources.add(f for f in (firmware.driver, function.file) if f.endswith(SOURCES))
    scenes = [start := _start(firmware)]
    for ink in (1, 0):
        others = {each.name: ink for each in function.parameters or () if not each.is_pointer}
        dots = (others | dict(zip(place, dot, strict=True)) for dot in arrangement.DOTS)
        if not (lines := list(filter(None, (firmware.calls.line(function, dot) for dot in dots)))):
            return False
        scenes.append(DraftScene(f"ink_{ink}", (*start.lines, *lines)))
    firmware.say(f"painting with {function.name}(), to learn the layout")
    frames = mend_first_alone(draft, firmware.runs, scenes).frames
    if not (blank := frames.pop(start.name, None)):
        return False
    for dotted in frames.values():
        if screen := arrangement.by_dots(draft.screen, dotted, blank):
            draft.screen = replace(screen, inverted=all(blank.unpacked()))
            return True
    return False


def _call_screens(firmware: Firmware, main: Definition | None) -> list[Frame]:
    start = _start(firmware)
    if not (scenes := calling_scenes(firmware.drawing, firmware.calls, start.lines)):
        return []
    # A main function that draws once, and then halts, cannot be a [device].
    if main and (lines := firmware.calls.lines_like(main, firmware.drawing.functions)):
        scenes.insert(0, DraftScene("as_main_does", tuple(lines)))
    firmware.say("calling the functions that seem to draw screens")
    return keep_the_best(firmware.draft, firmware.runs, [start, *scenes])[1]


def _hook_text(firmware: Firmware) -> None:
    draft, program, function = firmware.draft, firmware.program, firmware.drawing.text_function
    if not function or function.file not in (*draft.sources, *program.headers):
        draft.to_do.append(_NO_TEXT)
        return
    hook = draft_text_hook(program, firmware.compiling, function)
    draft.glue[hook.file] = hook.text
    if not hook.unknown and not firmware.runs.builds():
        hook = draft_text_hook(program, firmware.compiling, function, "how to hook it")
        draft.glue[hook.file] = hook.text
    if hook.unknown:
        draft.to_do.append(
            f"Texts are not measured yet. Finish the hook on {function.name}() in"
            f" {GLUE}/{hook.file}: adopt could not tell {hook.unknown}."
        )
    else:
        draft.guessed["text"] = (
            f"in {GLUE}/{hook.file}, that {function.name}() draws the texts, and that one takes"
            f" {hook.measure}"
        )
