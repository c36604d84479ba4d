"""Finds where a firmware reads its keys."""

from __future__ import annotations

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import NamedTuple

from goldframe.adopt.board import BoardFunction
from goldframe.adopt.outline import calls_in
from goldframe.adopt.program import Program
from goldframe.model.symbols import short_name

_KEY = r"(?:button|btn|key(?:board|pad)?|switch|sw)"
_IS_KEY = re.compile(rf"{_KEY}|up|down|left|right|ok|enter|select|back|menu|yes|next|prev", re.I)
_IS_NO_KEY = re.compile(r"busy|miso|sda|scl|irq|ready|rdy|dout|charg|chrg|det|vbus", re.I)
_READS_A_PIN = re.compile(
    r"(?i)\w*(gpio|pin)_?(read_?(pin|inputdatabit)?|get(_level)?|pin_read|input_bit_get)"
    r"|LL_GPIO_IsInputPinSet"
)
_READS_ONE_KEY = re.compile(
    rf"(?i)(?:get|read|is)_?{_KEY}_?(?!state|code|s$)([a-z0-9]+?)(?:_?(?:pressed|down))?"
    rf"|{_KEY}_([a-z0-9]+)_(?:is_)?(?:pressed|down)"
)
_IS_ASKED_FOR_A_KEY = re.compile(rf"(?i)(\w+_)?(is_?)?{_KEY}_?(is_?)?(down|pressed|held)")
_READS_A_CODE = re.compile(rf"(?i){_KEY}s?_?(poll|scan|read|get)|(poll|scan|read|get)_?{_KEY}s?")
_NO_CODE = re.compile(r"NONE|INVALID|NULL|IDLE|NO_?(KEY|BUTTON)")
_NOISE = re.compile(rf"{_KEY}|pin|gpio|port|num|in|io|k")
_MOST_UNNAMED = 6
_U8G2_KEYS = ("select", "next", "prev", "up", "down", "home")  # as begin() takes their pins

Evaluate = Callable[[str, Sequence[str]], Sequence[int | None]]  # a file's expressions


class Pin(NamedTuple):
    file: str
    arguments: tuple[str, ...]


class Keys(NamedTuple):
    names: list[str]
    functions: list[BoardFunction]
    source: str  # in words


def find_keys(
    program: Program, files: Sequence[str], symbols: set[str], evaluate: Evaluate
) -> Keys | None:
    """`symbols` are all that the `files` use or define."""
    ordered = sorted(symbols)
    return (
        _by_pins(program, files, ordered, evaluate)
        or _by_functions(program, ordered)
        or _by_numbers(program, files, ordered, evaluate)
        or _by_codes(program, ordered, evaluate)
    )


def pins_read_by(
    program: Program, files: Iterable[str], function: str, mode: str = ""
) -> dict[str, Pin]:
    """By the names of their keys. A `mode` must be the last argument, which is then dropped."""
    found = {
        tuple(arguments[: -1 if mode else None]): file
        for file in files
        for arguments, _, _ in calls_in(program.project.text(file), function)
        if arguments[bool(mode) :] and mode in ("", arguments[-1])
        if not any(re.search(r"\w \*?\w|\[", each) for each in arguments)
    }
    pins = [Pin(file, each) for each, file in found.items() if not _IS_NO_KEY.search(each[-1])]
    named = [pin for pin in pins if _IS_KEY.search(pin.arguments[-1])]
    chosen = named or pins[:_MOST_UNNAMED]
    return dict(zip(_key_names(pin.arguments[-1] for pin in chosen), chosen, strict=True))


def u8g2_menu_pins(code: str) -> dict[str, str]:
    """Only the display's begin() counts. Those of MUI, SPI and Serial take as many arguments."""
    return {
        name: pin
        for display in re.findall(r"\bU8G2\w*[\s*&]+(\w+)", code)
        for pins, _, _ in calls_in(code, rf"{display}\s*(?:\.|->)\s*begin")
        for name, pin in zip(_U8G2_KEYS, pins, strict=False)
    }


def is_pressed_high(program: Program, files: Iterable[str], pin: Pin, function: str) -> bool:
    """Keys mostly pull their pins low, so it takes a sign of the opposite."""
    code = "\n".join(map(program.project.text, files))
    if re.search(r"PULL_?UP|pull_up", code):
        return False
    read = rf"{function}\s*\([^()]*{re.escape(pin.arguments[-1])}\s*\)\s*"
    is_asked_low = re.search(rf"!\s*{read}|{read}==\s*(0|LOW|\w*RESET)", code)
    signs = rf"PULL_?DOWN|pull_down|{read}==\s*(1|HIGH|GPIO_PIN_SET)|if\s*\(\s*{read}\)"
    return not is_asked_low and bool(re.search(signs, code))


def _by_pins(
    program: Program, files: Sequence[str], symbols: list[str], evaluate: Evaluate
) -> Keys | None:
    for reader in filter(_READS_A_PIN.fullmatch, symbols):
        names, body, parameters = list[str](), list[str](), ["pin"]
        for name, pin in pins_read_by(program, files, reader).items():
            values = evaluate(pin.file, pin.arguments)
            if None not in values and len(values) <= 2:
                parameters = ["port", "pin"][-len(values) :]
                tests = (
                    f"(uint32_t)(long){p} == {v:#x}"
                    for p, v in zip(parameters, values, strict=True)
                )
                sign = "" if is_pressed_high(program, files, pin, reader) else "!"
                body += [
                    f"/* {name}: {', '.join(pin.arguments)} */",
                    f"if({' && '.join(tests)}) return {sign}gf_key_down({len(names)});",
                ]
                names.append(name)
        if names:
            comment = "The keys' pins. One with a ! reads 0 while its key is down."
            typed = [("uint32_t", name) for name in parameters]
            function = BoardFunction(reader, comment, [*body, "return 0;"], "int", typed)
            return Keys(names, [function], f"the calls of {reader}()")
    return None


def _by_functions(program: Program, symbols: list[str]) -> Keys | None:
    found = {
        symbol: named[1] or named[2]
        for symbol in symbols
        if (named := _READS_ONE_KEY.fullmatch(short_name(symbol)))
        and not any(each.parameters for each in program.named(short_name(symbol)))
    }
    names = _key_names(found.values())
    functions = [
        BoardFunction(symbol, f"Is {name} down?", [f"return gf_key_down({at});"], "int")
        for at, (symbol, name) in enumerate(zip(found, names, strict=True))
    ]
    source = " and ".join(f"{short_name(symbol)}()" for symbol in found)
    return Keys(names, functions, source) if len(found) > 1 else None


def _by_numbers(
    program: Program, files: Sequence[str], symbols: list[str], evaluate: Evaluate
) -> Keys | None:
    """A function that is asked whether BUTTON_UP is down, say."""
    for reader in (each for each in symbols if _IS_ASKED_FOR_A_KEY.fullmatch(short_name(each))):
        text, name = program.project.text, short_name(reader)
        asking = (file for file in files if any(calls_in(text(file), name)))
        code = "\n".join(map(text, (*program.headers, *files)))
        listed = dict.fromkeys(re.findall(rf"\b{_KEY.upper()}_[A-Z\d]+\b", code))
        codes = [each for each in listed if not re.search(r"COUNT|MAX|NUM|NONE|MS$|PORT", each)]
        for file in asking:
            values = zip(codes, evaluate(file, codes), strict=True)
            if known := {value: code for code, value in values if value is not None}:
                body = [
                    f"if(key == {value}) return gf_key_down({at}); /* {code} */"
                    for at, (value, code) in enumerate(known.items())
                ]
                function = BoardFunction(
                    reader, "Is this key down?", [*body, "return 0;"], "int", [("int", "key")]
                )
                return Keys(_key_names(known.values()), [function], f"the calls of {name}()")
    return None


def _by_codes(program: Program, symbols: list[str], evaluate: Evaluate) -> Keys | None:
    """A function that gives the code of the key that is down, as one that scans a matrix does."""
    named = (each for s in symbols if _READS_A_CODE.fullmatch(s) for each in program.named(s))
    for function in (each for each in named if each.parameters == ()):
        given = re.findall(r"(?:return|[^=!<>]=|[?:])\s*([A-Z][A-Z\d]*_\w+)\s*[;:]", function.body)
        codes = list(dict.fromkeys(given))
        values = dict(zip(codes, evaluate(function.file, codes), strict=True))
        codes = [code for code in codes if values[code] is not None]
        idle = next((values[code] for code in codes if _NO_CODE.search(code)), 0)
        if len(codes := [code for code in codes if not _NO_CODE.search(code)]) > 1:
            body = [
                f"if(gf_key_down({at})) return {values[code]}; /* {code} */"
                for at, code in enumerate(codes)
            ]
            comment = "The code of the key that is down."
            board = BoardFunction(function.name, comment, [*body, f"return {idle};"], "int")
            return Keys(_key_names(codes), [board], f"the codes that {function.name}() gives")
    return None


def _key_names(spellings: Iterable[str]) -> list[str]:
    names: list[str] = []
    for spelling in spellings:
        name = "_".join(word for word in _words(spelling) if not _NOISE.fullmatch(word)) or "button"
        name = f"pin{name}" if name.isdigit() and not re.search(_KEY, spelling, re.I) else name
        names.append(f"{name}{len(names) + 1}" if name in names else name)
    return names


def _words(spelling: str) -> Iterator[str]:
    return map(str.lower, re.findall(r"[A-Z]+\d*(?![a-z])|[A-Z]?[a-z]+|\d+", spelling))
