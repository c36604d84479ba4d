"""What the search never reached."""

from __future__ import annotations

from collections.abc import Iterator
from itertools import groupby

from goldframe.discover.blocks import Blocks
from goldframe.model.findings import Finding, Kind, Place
from goldframe.strings.catalog import Catalog


def lines_reached(blocks: Blocks, reached: frozenset[int]) -> set[Place]:
    """A line counts as reached if any of its code ran."""
    return {line for number in reached for line in blocks.by_number[number].lines}


def unreached_code(blocks: Blocks, ran: set[Place]) -> Iterator[Finding]:
    functions: dict[Place, str] = {}
    for block in blocks.by_number.values():
        functions |= dict.fromkeys(block.lines, block.function)
    called = {(line.file, functions[line]) for line in ran if line in functions}
    stretches = groupby(sorted(functions), lambda line: (line.file, functions[line], line in ran))
    for (file, function, has_run), places in stretches:
        first, *rest = (place.line for place in places)
        which = f"lines {first} to {rest[-1]}" if rest else "this line"
        what = f"{which}, in {function}()" if (file, function) in called else f"{function}()"
        if not has_run:
            yield Finding(Kind.UNCOVERED, f"no route reaches {what}", file=file, line=first)


def unshown_strings(strings: Catalog, lang: str, shown: frozenset[int | str]) -> Iterator[Finding]:
    for key, message in enumerate(strings.messages):
        if key not in shown:
            place = message.file, message.line
            yield Finding(Kind.UNDRAWN, "no route shows it", None, lang, message.key, *place)
