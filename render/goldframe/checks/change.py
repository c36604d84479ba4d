"""Where two frames differ, and which lines of C painted those pixels."""

from __future__ import annotations

import re
from itertools import compress, product
from typing import NamedTuple

from goldframe.config.model import Screen
from goldframe.findings import Finding, Kind
from goldframe.probe.log import Picture, Place

_BLAMED = 3
_DIGITS = bytes.maketrans(b"01", b"\0\1")
_MOST_SHAPED_PIXELS = 200
Shape = frozenset[tuple[int, int]]


class Change(NamedTuple):
    """`painters` has, for each chain of calls, how many of its pixels differ, and of how many."""

    pixels: int
    shapes: frozenset[Shape] | None  # of its patches, wherever they lie; None if there are many
    bounds: tuple[int, int, int, int]  # left, top, right and bottom, inclusive
    painters: dict[tuple[Place, ...], tuple[int, int]]


def byte_a_pixel(rows: bytes, width: int) -> bytes:
    """1 is ink."""
    bits = f"{int.from_bytes(rows):0{8 * len(rows)}b}".encode().translate(_DIGITS)
    starts = range(0, len(bits), width + -width % 8)
    return b"".join([bits[at : at + width] for at in starts]) if width % 8 else bits


def find_change(golden: bytes, picture: Picture, screen: Screen) -> Change:
    differs = (int.from_bytes(golden) ^ int.from_bytes(picture.rows)).to_bytes(len(golden))
    mask, width = byte_a_pixel(differs, screen.width), screen.width
    start, end = mask.index(1), mask.rindex(1) + 1
    columns = [x for x in range(width) if 1 in mask[x::width]]
    bounds = columns[0], start // width, columns[-1], (end - 1) // width
    return Change(mask.count(1), _shapes(mask, width), bounds, _painters(picture, mask))


def _painters(picture: Picture, mask: bytes) -> dict[tuple[Place, ...], tuple[int, int]]:
    """From the top of the screen down. A site is read as a character, which is quick to count."""
    owners = picture.owners.decode("utf-16")
    differing = "".join(compress(owners, mask))
    chains = {chr(site): callers for site, callers in enumerate(picture.log.every_chain())}
    painters: dict[tuple[Place, ...], tuple[int, int]] = {}
    for site in sorted(chains, key=owners.find):
        if chains[site] and (owned := owners.count(site)):
            before = painters.get(chains[site], (0, 0))
            painters[chains[site]] = before[0] + differing.count(site), before[1] + owned
    return painters


def _shapes(mask: bytes, width: int) -> frozenset[Shape] | None:
    if mask.count(1) > _MOST_SHAPED_PIXELS:
        return None
    left = {divmod(found.start(), width)[::-1] for found in re.finditer(b"\x01", mask)}
    shapes = set()
    while left:
        patch = [left.pop()]
        for x, y in patch:
            near = left.intersection(product(range(x - 1, x + 2), range(y - 1, y + 2)))
            left -= near
            patch += near
        x0, y0 = min(patch)
        shapes.add(frozenset((x - x0, y - y0) for x, y in patch))
    return frozenset(shapes)


def describe_change(change: Change) -> Finding:
    if change.pixels == 1:
        message = "1 pixel differs at {},{}".format(*change.bounds)
    else:
        message = "{} pixels differ in {},{}..{},{}".format(change.pixels, *change.bounds)
    blamed = _blamed(change)
    if not blamed:
        return Finding(Kind.CHANGED, message)
    more = f" and {len(blamed) - _BLAMED} more" if len(blamed) > _BLAMED else ""
    message += f", drawn by {', '.join(map(describe_callers, blamed[:_BLAMED]))}{more}"
    return Finding(Kind.CHANGED, message, file=blamed[0][0].file, line=blamed[0][0].line)


def describe_callers(callers: tuple[Place, ...]) -> str:
    """The screen's line, and then the widget's, if there is one."""
    inner = next((place for place in callers if place.file != callers[0].file), None)
    return f"{callers[0]} (via {inner})" if inner else str(callers[0])


def _blamed(change: Change) -> list[tuple[Place, ...]]:
    """By the share of their pixels that differ, so that a moved label outranks its background."""
    shares = {callers: part / whole for callers, (part, whole) in change.painters.items() if part}
    by_line: dict[Place, tuple[Place, ...]] = {}
    for callers in sorted(shares, key=lambda callers: -shares[callers]):
        by_line.setdefault(callers[0], callers)
    return list(by_line.values())
