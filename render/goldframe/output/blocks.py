"""A diff in block characters, two pixels to a character, cropped to the change."""

from __future__ import annotations

from operator import ne

from goldframe.model.frame import Bounds, Frame

_MARGIN = 4
_MOST_ROWS = 28
_GAP = "  "
_BLOCKS = " ▀▄█│"
_ASCII = ' ",#|'


def draw_diff(
    title: str,
    golden: Frame,
    actual: Frame,
    bounds: Bounds,
    columns: int,
    encoding: str = "utf-8",
) -> list[str]:
    """Golden, actual and differing pixels: side by side if they fit, or else one below another."""
    width, height = actual.size
    left, top, right, bottom = bounds
    xs = range(max(0, left - _MARGIN), min(width, right + 1 + _MARGIN))[: max(8, columns - 2)]
    ys = range(max(0, top - _MARGIN), min(height, bottom + 1 + _MARGIN))[:_MOST_ROWS]
    marks = _BLOCKS if _BLOCKS.encode(encoding, "ignore").decode(encoding) == _BLOCKS else _ASCII

    def cropped(frame: Frame) -> list[bytes]:
        """With a blank row to spare, since a character shows two."""
        pixels = frame.unpacked()
        return [*(pixels[y * width + xs.start : y * width + xs.stop] for y in ys), bytes(len(xs))]

    def panel(title: str, rows: list[bytes]) -> list[str]:
        pairs = (zip(rows[y], rows[y + 1], strict=True) for y in range(0, len(ys), 2))
        cells = ("".join(marks[upper + 2 * lower] for upper, lower in line) for line in pairs)
        lines = [title, *(f"{marks[-1]}{line}{marks[-1]}" for line in cells)]
        return [line.ljust(len(xs) + 2) for line in lines]

    was, now = cropped(golden), cropped(actual)
    differing = [bytes(map(ne, *rows)) for rows in zip(was, now, strict=True)]
    panels = [panel("golden", was), panel("actual", now), panel("differ", differing)]
    abreast = max(1, (columns + len(_GAP)) // (len(xs) + 2 + len(_GAP)))
    rows = (zip(*panels[at : at + abreast], strict=True) for at in range(0, 3, abreast))
    cut = "; the change goes on" if right > xs[-1] or bottom > ys[-1] else ""
    heading = f"{title} at {xs[0]},{ys[0]}..{xs[-1]},{ys[-1]}{cut}"
    return [heading, *(_GAP.join(parts).rstrip() for row in rows for parts in row)]
