"""What the search never reached, and the routes that no longer arrive."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from itertools import groupby

from goldframe.discover.blocks import Blocks
from goldframe.discover.job import Found
from goldframe.discover.marks import Marks, plain_mark, quoted_in
from goldframe.discover.written import Written
from goldframe.model.findings import Finding, Kind, Place
from goldframe.strings.catalog import Catalog


def unreached_code(blocks: Blocks, reached: frozenset[int]) -> Iterator[Finding]:
    """A line counts as reached if any of its code ran."""
    functions: dict[Place, str] = {}
    for block in blocks.by_number.values():
        functions |= dict.fromkeys(block.lines, block.function)
    ran = {line for number in reached for line in blocks.by_number[number].lines}
    called = {(line.file, functions[line]) for line in ran}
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


def lost_routes(
    found: Found, blocks: Blocks, named: Mapping[str, Marks]
) -> Iterator[tuple[Written, str]]:
    """Each with the reason. `named` has the frames of the map that are a scene's.

    A text that is now on no screen may only have been reworded, so the others decide.
    """
    anywhere = set[str]().union(*(marks.plain for marks in named.values()))
    for scene in found.written:
        quoted = quoted_in(scene.docstring)
        if scene.death and (quoted or scene.route is not None):
            yield scene, scene.death.raised or f"it ends in a {scene.death.kind}"
        if scene.death or not (quoted and scene.sights):
            continue
        now = Marks.of(scene.sights[-1], blocks)
        lacking = [mark for mark in quoted if plain_mark(mark) not in now.plain]
        if len(lacking) < len(quoted) and anywhere.isdisjoint(map(plain_mark, lacking)):
            continue
        if quoted[0].endswith("()") and not blocks.by_number:
            continue
        wanted = set(map(plain_mark, quoted)) & anywhere
        others = [name for name, marks in named.items() if wanted and wanted <= marks.plain]
        lacks = lacking[0] if lacking[0].endswith("()") else f'"{lacking[0]}"'
        advice = f"{others[0]} has it now" if others else "no route was found that has"
        yield scene, f"its frame lacks {lacks}, and {advice}"
