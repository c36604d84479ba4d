"""Says why a scene cannot reach a function or variable that it asked for."""

from __future__ import annotations

import os
import re
from pathlib import Path

from goldframe.build.elf import sections_of, symbols_in
from goldframe.config.model import Config
from goldframe.model.symbols import short_name

_NOT_DECLARED = r"AttributeError: cffi library .* has no .* named '(\w+)'"
_NOT_FOUND = r"\S*error: symbol '(\w+)' not found in library .*"
_OF_UNKNOWN_SIZE = r"\S*error: constant '(\w+)' is of type '.*', whose size is not known"


def explain_missing(said: str, config: Config, library: Path) -> str:
    if found := re.search(_NOT_DECLARED, said):
        lack = f"no header in c.headers declares {found[1]}"
    elif found := re.search(_NOT_FOUND, said):
        lack = f"a header declares {found[1]}, but no file in c.sources defines it"
    elif found := re.search(_OF_UNKNOWN_SIZE, said):
        pointer = f'app.ffi.addressof(app.lib, "{found[1]}")'
        return f"the headers do not give the size of {found[1]}; take its address with {pointer}"
    else:
        return said
    return said.replace(found[0], _why_hidden(found[1], config, library) or lack)


def _why_hidden(name: str, config: Config, library: Path) -> str | None:
    """The optimiser may have left nothing of a static, so the sources are searched as well."""
    symbols = symbols_in(sections_of(library.read_bytes()), b".symtab")
    named = [s for s in symbols if s.defined and short_name(os.fsdecode(s.name)) == name]
    if exported := [symbol for symbol in named if symbol.binding]:
        if any(symbol.name == name.encode() for symbol in exported):
            return None
        return f'{name} is C++, and scenes can call only C; declare it extern "C" in c.headers'
    place, is_function = _static_in_sources(name, config) or ("", any(s.is_function for s in named))
    if not (place or named):
        return None
    cause = f"{name} is static{place}, so no header can give it to scenes"
    wrapper = (
        "a file of your own that #includes its source, and takes that one's place in c.sources"
    )
    if is_function:
        return f"{cause}; call a function that calls it, or add one in {wrapper}"
    return (
        f'{cause}; if it is the framebuffer, set buffer = "{name}" under [screen], and return'
        f" nothing from the scene. Otherwise add a function that reaches it, in {wrapper}"
    )


def _static_in_sources(name: str, config: Config) -> tuple[str, bool] | None:
    """Where it is, and whether it is a function."""
    definition = re.compile(
        rb"(?:^|[;{}])[ \t]*static\b[^;={}()\[]*?\b%b\s*([\[(=;,])" % name.encode(), re.M
    )
    for file in config.c.files:
        text = (config.root / file).read_bytes()
        if found := definition.search(text):
            line = text.count(b"\n", 0, found.start()) + 1
            return f" ({file}:{line})", found[1] == b"("
    return None
