"""Gives a firmware its [device] and its board file, and keeps them if it then draws."""

from __future__ import annotations

from goldframe.adopt import main_loop
from goldframe.adopt.draft import GLUE
from goldframe.adopt.firmware import Firmware
from goldframe.adopt.first_scenes import NO_KEYS, device_scenes, keep_the_best
from goldframe.adopt.keys import find_keys
from goldframe.adopt.outline import Definition
from goldframe.model.frame import Frame

_ADD_KEYS = f"Name them in device.keys, and read them with gf_key_down() in {GLUE}/board.c."


def run_main(firmware: Firmware, main: Definition) -> list[Frame]:
    draft, board = firmware.draft, firmware.board
    if main.file not in draft.sources:
        draft.to_do.append(f"{main.file} is left out, so scenes cannot run its main loop.")
        return []
    firmware.say(f"running {main.name}() of {main.file}")
    before = board.names, dict(draft.guessed), dict(draft.left_out)
    draft.device, draft.scenes = {"main": main.name}, device_scenes(())
    _draft_board(firmware, main)
    trial, frames = keep_the_best(draft, firmware.runs, device_scenes(draft.keys))
    if frames or firmware.options.main:
        draft.to_do += [f"{NO_KEYS} {_ADD_KEYS}"] * (not draft.keys)
        return frames
    why = next((f.message.partition(";")[0] for f in trial.failures.values()), "it drew nothing")
    draft.to_do.append(
        f"Scenes call the drawing functions, since a run of {main.name}() failed: {why}."
        f" To get its [device] all the same, adopt again with --main {main.name}."
    )
    draft.device, (names, draft.guessed, draft.left_out) = {}, before
    board.remove(board.names - names)
    return []


def _draft_board(firmware: Firmware, main: Definition) -> None:
    draft, program, compiling = firmware.draft, firmware.program, firmware.compiling
    files = [file for file in draft.sources if file in compiling.compiled]
    defined = {symbol for file in files for symbol in compiling.compiled[file].defined}
    undefined = firmware.sources.undefined
    symbols = defined | undefined

    keys = find_keys(program, files, symbols, compiling.values)
    task = main_loop.task_runner(firmware.drawing, main, defined, undefined)
    sending = main_loop.sending_function(firmware.drawing) if firmware.driver else None
    language = main_loop.language_function(program, symbols) if firmware.options.languages else None
    timing = (main_loop.time_function(program, symbol) for symbol in sorted(symbols))
    functions = [*timing, *(keys.functions if keys else ()), language, sending, task]
    firmware.tie(list(filter(None, functions)))

    tied = firmware.board.names
    if task:
        draft.device["main"] = task.name if task.name == main_loop.STARTER else main.name
        draft.guessed["main"] = "that of the RTOS's tasks, only the one that draws has to run"
    if keys and all(each.name in tied for each in keys.functions):
        draft.device["keys"] = keys.names
        draft.guessed["keys"] = f"the keys {', '.join(keys.names)}, from {keys.source}"
    if language and language.name in tied:
        draft.guessed["languages"] = f"that {language.name}() gives a language's place in the list"
    if ticking := [each.name for each in main_loop.tick_handlers(program) if each.name in defined]:
        draft.device["timers"] = {ticking[0]: 1}
        draft.guessed["timers"] = f"that {ticking[0]}() is called every millisecond"
