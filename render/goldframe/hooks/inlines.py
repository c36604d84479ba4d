"""Lets C build without optimisation although it relies on a function being inlined.

In C99 a function that is only `inline` has no definition to call. The older rule gives it one, in
every file that sees it. The first link has shown by then that nothing else is defined twice.
"""

from __future__ import annotations

import re
from pathlib import Path

from goldframe.build.languages import Language, language_of
from goldframe.build.plan import Plan
from goldframe.config.inputs import header_folders
from goldframe.debuginfo.elf_file import ElfFile

_INLINE = re.compile(rb"\binline\b[^;{}]*?\b(?!__attribute__)([A-Za-z_]\w*)\s*\((?!\()")
_OLDER_RULE = "-fgnu89-inline"


def defining_inlines(plan: Plan, elf: ElfFile) -> Plan | None:
    """None unless the library lacks such a function."""
    lacking = {
        symbol.name.encode()
        for symbol in elf.symbols
        if symbol.address and not (symbol.scope or symbol.name.startswith(("gf_", "_")))
        if not elf.unit_at(symbol.address) and not (symbol.size and not symbol.is_function)
    }
    if _OLDER_RULE in plan.app_flags or not lacking:
        return None
    if not any(lacking.intersection(_INLINE.findall(path.read_bytes())) for path in _c_files(plan)):
        return None
    return plan._replace(
        language_flags={**plan.language_flags, Language.C: [*plan.app_flags, _OLDER_RULE]},
        link_flags=[*plan.link_flags, "-Wl,--allow-multiple-definition"],
    )


def _c_files(plan: Plan) -> list[Path]:
    config = plan.config
    sources = (name for name in config.c.files if language_of(name) is Language.C)
    headers = (path for folder in header_folders(config) for path in folder.glob("*.h"))
    return [*(config.root / name for name in sources), *filter(Path.is_file, headers)]
