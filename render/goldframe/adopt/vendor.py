"""Guesses what a missing header declared, from the way in which the firmware uses each name."""

from __future__ import annotations

import re
from collections.abc import Iterator
from textwrap import indent

from goldframe.adopt.draft import TEMPLATES, render

REGISTERS = 0x50000000  # among a Cortex-M's peripherals, where few chips have any
_SPACING = 0x1000
_KNOWN = [
    line.split("  ", 1) for line in (TEMPLATES / "known.txt").read_text("ascii").splitlines()[2:]
]
_INDEX = r"(?:\s*\[[^\[\]]*\])?"
_STEP = rf"\s*(\.|->)\s*(\w+)({_INDEX})(\s*\()?"
_ASSIGNED = r"\s*(?:[|&^+-]?=(?!=))"
_STATEMENT_ENDS = re.compile(r"[;{}]\s*$")
_ADDRESS_OF = re.compile(r"[(,=]\s*&$")
_ZERO = re.compile(r"(\w+_)?(OK|RESET|SUCCESS|DISABLE|LOW|FALSE)|pdFALSE|osOK")
_ONE = re.compile(r"(\w+_)?(SET|ENABLE|HIGH|TRUE)|pd(TRUE|PASS)")
_FIRST_OTHER = 2

Members = dict[str, "Members"]  # each name is spelt as it is declared: m, m[64], *m or m(...)


def known_line(name: str) -> str | None:
    lines = (line.replace("NAME", name) for names, line in _KNOWN if re.fullmatch(names, name))
    return next(lines, None)


def known_names(text: str) -> set[str]:
    """Those that stand beside a declaration. The compiler cannot say that it lacks one."""
    words = set(re.findall(r"\b(?:_\w+|[A-Z_]{3,})\b", text))
    return {word for word in words if (known_line(word) or "").startswith("#define")}


class VendorHeader:
    def __init__(self) -> None:
        self.has_assembly = False
        self.known: set[str] = set()
        self.names: dict[str, bool] = {}  # and whether the compiler took each for a type
        self.refused: set[str] = set()  # the project declares them after all
        self.texts: dict[str, str] = {}  # of the files that use them

    def __bool__(self) -> bool:
        return bool(self.has_assembly or self.known or self.names)

    def learn(self, unknown: list[str], types: list[str], texts: dict[str, str]) -> None:
        """C++ also calls unknown each variable that is declared with an unknown type."""
        self.texts |= texts
        names = [name for name in dict.fromkeys(unknown) if not known_line(name)]
        either = "|".join(names)
        pairs = (
            re.findall(rf"\b({either})[\s*&]+({either})\b", "\n".join(texts.values()))
            if names
            else []
        )
        variables = {name: kind for kind, name in pairs if not name.isupper()}
        for name in (each for each in names if each not in variables):
            self.names[name] = self.names.get(name) or name in (*types, *variables.values())

    def text(self, has_cxx: bool) -> str:
        code = "\n".join(self.texts.values())
        groups: dict[str, list[str]] = {"types": [], "places": [], "constants": [], "functions": []}
        for number, (name, is_type) in enumerate(self.names.items()):
            if name not in self.refused:
                group, line = _guess(name, is_type, number, code)
                groups[group] += [line] * (has_cxx or group != "functions")
        known = set(filter(None, map(known_line, self.known - self.refused)))
        return render(
            "vendor.h",
            known=sorted(known, key=lambda line: (not line.startswith("#include"), line)),
            has_assembly=self.has_assembly,
            **{group: sorted(lines) for group, lines in groups.items()},
        )


def _guess(name: str, is_type: bool, number: int, code: str) -> tuple[str, str]:
    """`number` gives each name a value of its own, as the cases of a switch need."""
    # A search for the plain name is many times quicker than one that begins with \b.
    found = (each for each in re.finditer(rf"{name}\b", code))
    starts = [each.start() for each in found if not re.match(r"[\w.]", code[each.start() - 1])]

    def uses(after: str) -> list[re.Match[str]]:
        pattern = re.compile(name + after)
        return [use for start in starts if (use := pattern.match(code, start))]

    address = f"{REGISTERS + number * _SPACING:#x}"
    declared = uses(r"(?:[ \t]+|[ \t]*[*&]+[ \t]*)(?:const\s+)?([A-Za-z_]\w*)\s*[;=,\[()]")
    is_declaration = any(
        _STATEMENT_ENDS.search(code, max(0, u.start() - 80), u.start()) for u in declared
    )
    if is_type or is_declaration or uses(r"\s*\*+\s*\)"):
        members = _members({use[1] for use in declared}, code)
        for use in uses(r"\s+\w+\s*=\s*\{([^;]*)\}"):
            members = {each: {} for each in re.findall(r"[\s,]\.(\w+)\s*=", f" {use[1]}")} | members
        if any(spelt.endswith(")") for spelt in members):
            members[f"{name}(...)"] = {}
        return "types", f"typedef {_struct(members, name) if members else 'long'} {name};"
    if uses(r"\s*->"):
        struct = _struct(_members({name}, code), f"{name}_registers")
        return "places", f"{struct};\n#define {name} ((struct {name}_registers*){address})"
    if uses(r"\s*\.\s*[A-Za-z_]"):
        struct = _struct(_members({name}, code), f"{name}_registers")
        return "places", f"{struct};\n#define {name} (*(struct {name}_registers*){address})"
    if uses(_ASSIGNED) or any(_ADDRESS_OF.search(code, max(0, at - 8), at) for at in starts):
        return "places", f"#define {name} (*(volatile unsigned*){address})"
    if name.isupper() and uses(rf"\s*\([^();]*\){_ASSIGNED}"):
        return "places", f"#define {name}(...) (*(volatile unsigned*){address})"
    if uses(r"\s*\("):
        return "functions", name
    if uses(r'[ \t]*"') or any(
        code[max(0, start - 4) : start].rstrip(" \t").endswith('"') for start in starts
    ):
        return "constants", f'#define {name} ""'
    return "constants", f"#define {name} {_value(name, number)}"


def _value(name: str, number: int) -> str:
    if pin := re.fullmatch(r"GPIO(?:_PIN_|_Pin_)?(\d\d?)", name):
        return f"(1u << {pin[1]})"
    if numbered := re.fullmatch(r"(?:GPIO_NUM_|P(?:IN|ORT)?[A-L])(\d\d?)", name):
        return numbered[1]
    return (
        "0"
        if _ZERO.fullmatch(name)
        else "1"
        if _ONE.fullmatch(name)
        else str(_FIRST_OTHER + number)
    )


def _members(variables: set[str], code: str) -> Members:
    top: Members = {}
    chains = (rf"\b{name}{_INDEX}((?:{_STEP})+)" for name in sorted(variables))
    for use in (use for chain in chains for use in re.finditer(chain, code)):
        members, steps = top, re.findall(_STEP, use[1])
        for (_, name, index, call), after in zip(steps, [*steps[1:], ("",)], strict=True):
            spelt = "*" * (after[0] == "->") + name + ("[64]" if index else "(...)" if call else "")
            members = members.setdefault(spelt, {})
    return top


def _struct(members: Members, tag: str = "") -> str:
    fields = indent("\n".join(_fields(members, tag)), "    ")
    return f"struct {tag}".rstrip() + f" {{\n{fields}\n}}"


def _fields(members: Members, tag: str) -> Iterator[str]:
    """Of two spellings of one member, the longer says more."""
    names = {spelt.strip("*").partition("[")[0]: spelt for spelt in sorted(members, key=len)}
    for spelt in sorted(names.values()):
        if spelt == f"{tag}(...)":
            yield f"#ifdef __cplusplus\n{spelt} {{}}\n#endif"
        elif spelt.endswith(")"):
            method, pointer = f"int {spelt} {{ return 0; }}", f"int (*{spelt[:-5]})();"
            yield f"#ifdef __cplusplus\n{method}\n#else\n{pointer}\n#endif"
        else:
            yield f"{_struct(members[spelt]) if members[spelt] else 'long'} {spelt};"
