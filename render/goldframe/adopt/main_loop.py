"""Finds a firmware's main function, and ties its delays and clocks to virtual time."""

from __future__ import annotations

import re

from goldframe.adopt.board import BoardFunction
from goldframe.adopt.drawing import Drawing
from goldframe.adopt.outline import Definition
from goldframe.adopt.program import Program
from goldframe.model.symbols import readable, short_name

MAIN_NAMES = ("main", "Main", "app_main")
STARTER = "start_firmware"  # a main function of the board file's own
_SCHEDULER = re.compile(r"osKernelStart|vTaskStartScheduler")
_TICK_HANDLER = re.compile(r"sys_?tick_?handler", re.I)
_GIVES_THE_LANGUAGE = re.compile(r"(?i)\w*(get|read|load|saved|stored|eeprom)_?lang(uage)?")
_PREFIX = r"(?i)_*(\w+?_)?"
_MS, _US = [("uint32_t", "ms")], [("uint32_t", "us")]
_SLEEPS = "Virtual time passes here."
_TICKS = "Virtual time passes here. A tick is taken to be 1 ms."
_TIME = {
    rf"{_PREFIX}((delay|sleep|wait)_?(ms|milli\w*)|ms?_?(delay|sleep)|HAL_Delay|delay)": (
        BoardFunction("", _SLEEPS, ["gf_sleep(ms);"], "void", _MS)
    ),
    rf"{_PREFIX}((delay|sleep|wait)_?(us|micro\w*)|us?_?delay)": (
        BoardFunction("", _SLEEPS, ["gf_sleep_us(us);"], "void", _US)
    ),
    r"osDelay|vTaskDelay": BoardFunction("", _TICKS, ["gf_sleep(ms);", "return 0;"], "int", _MS),
    r"[vx]TaskDelayUntil": BoardFunction(
        "",
        _TICKS,
        [
            "int32_t left = (*(uint32_t*)last += ms) - gf_millis();",
            "gf_sleep(left > 0 ? left : 0);",
        ],
        "void",
        [("void*", "last"), *_MS],
    ),
    r"__WF[IE]|__wf[ie]|sleep_(mode|cpu)|tight_loop_contents": (
        BoardFunction("", "Sleeps until the next interrupt.", ["gf_idle();"])
    ),
    rf"{_PREFIX}(millis|get_?(ticks?|ms|millis)|(up)?timer?_ms|\w+TickCount|osKernelSysTick)": (
        BoardFunction("", "The virtual clock.", ["return gf_millis();"], "uint32_t")
    ),
    rf"{_PREFIX}(micros|time_us_(32|64)|esp_timer_get_time)": (
        BoardFunction("", "The virtual clock.", ["return gf_micros();"], "uint64_t")
    ),
}


def find_main(program: Program, drawing: Drawing, name: str | None) -> Definition | None:
    """Of several programs in one folder, the one that is least likely to be an example."""
    names = [name] if name else MAIN_NAMES
    found = [each for n in names for each in program.named(n) if each.parameters is not None]
    aside = re.compile(r"test|demo|example|boot|sim|emul|tool", re.I)
    drawers = [each for each in found if name or each in drawing.steps]
    return min(drawers, key=lambda e: (bool(aside.search(e.file)), e.file.count("/")), default=None)


def time_function(program: Program, symbol: str) -> BoardFunction | None:
    name = short_name(symbol)
    found = next((each for names, each in _TIME.items() if re.fullmatch(names, name)), None)
    own = [parameter.name for each in program.named(name) for parameter in each.parameters or ()]
    # A firmware's own delay() may count turns of a loop.
    is_in_turns = name.lower().endswith("delay") and own and not re.search("ms|mil", own[0], re.I)
    return found._replace(symbol=symbol) if found and not is_in_turns else None


def language_function(program: Program, symbols: set[str]) -> BoardFunction | None:
    named = (each for each in sorted(symbols) if _GIVES_THE_LANGUAGE.fullmatch(short_name(each)))
    plain = (s for s in named if not any(f.parameters for f in program.named(short_name(s))))
    comment = "The scene's language, as its place in the config's list."
    found = (BoardFunction(symbol, comment, ["return gf_language();"], "int") for symbol in plain)
    return next(found, None)


def sending_function(drawing: Drawing) -> BoardFunction | None:
    """With several, the firmware may send parts of the screen, and none shows it whole."""
    if len(names := {each.name for each in drawing.senders}) != 1:
        return None
    comment = "Scenes see the frames that the firmware sends, and none that is half drawn."
    return BoardFunction(name := names.pop(), comment, ["gf_show();", f"GF_REAL({name})();"])


def tick_handlers(program: Program) -> list[Definition]:
    return [each for each in program.functions if _TICK_HANDLER.fullmatch(each.name)]


def task_runner(
    drawing: Drawing, main: Definition, defined: set[str], undefined: set[str]
) -> BoardFunction | None:
    """Under an RTOS, the task that draws most is run alone."""
    looping = (each for each in drawing.functions if each.loops_for_ever)
    tasks = (
        (each.name, symbol)
        for each in sorted(looping, key=drawing.share_of, reverse=True)
        if [parameter.is_pointer for parameter in each.parameters or ()] == [True]
        for symbol in defined
        if each.short_name in symbol and short_name(symbol) == each.name
    )
    start = min(filter(_SCHEDULER.fullmatch, undefined), default=None)
    # ESP-IDF has started its scheduler already, and app_main() returns.
    if not (start or (main.name == "app_main" and not main.loops_for_ever)):
        return None
    if not (task := next(tasks, None)):
        return None
    name, symbol = task
    needs = f"void {name}(void*);" if symbol == name else f"void {readable(symbol)};"
    linkage = 'extern "C" ' * (symbol != name)
    return BoardFunction(
        start or STARTER,
        f"In place of the scheduler, this runs {name}(), which draws. No other task runs.",
        [*["app_main();"] * (not start), f"{name}(0);"],
        needs=needs if start else f"{linkage}void app_main(void);\n{needs}",
        needs_cxx=symbol != name,
    )
