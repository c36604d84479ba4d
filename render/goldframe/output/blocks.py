"""A diff in block characters, two pixels to a character, cropped to the change."""

from __future__ import annotations

from goldframe.config.model import Screen

_MARGIN = 4
_MOST_ROWS = 28
_GAP = "  "
_BLOCKS = " ▀▄█│"
_ASCII = ' ",#|'


def draw_diff(
    title: str,
    golden: bytes,
    actual: bytes,
    bounds: tuple[int, int, int, int],
    screen: Screen,
    columns: int,
    encoding: str = "utf-8",
) -> list[str]:
    """Golden, actual and differing pixels: side by side if they fit, or else one below another."""
    left, top, right, bottom = bounds
    xs = range(max(0, left - _MARGIN), min(screen.width, right + 1 + _MARGIN))[
        : max(8, columns - 2)
    ]
    ys = range(max(0, top - _MARGIN), min(screen.height, bottom + 1 + _MARGIN))[:_MOST_ROWS]
    marks = _BLOCKS if _BLOCKS.encode(encoding, "ignore").decode(encoding) == _BLOCKS else _ASCII
    differing = bytes(was ^ now for was, now in zip(golden, actual, strict=True))

    def ink(rows: bytes, x: int, y: int) -> int:
        return y in ys and rows[y * screen.stride + x // 8] >> 7 - x % 8 & 1

    def panel(title: str, rows: bytes) -> list[str]:
        cells = ([marks[ink(rows, x, y) + 2 * ink(rows, x, y + 1)] for x in xs] for y in ys[::2])
        lines = [title, *(f"{marks[-1]}{''.join(line)}{marks[-1]}" for line in cells)]
        return [line.ljust(len(xs) + 2) for line in lines]

    panels = [panel("golden", golden), panel("actual", actual), panel("differ", differing)]
    abreast = max(1, (columns + len(_GAP)) // (len(xs) + 2 + len(_GAP)))
    rows = (zip(*panels[at : at + abreast], strict=True) for at in range(0, 3, abreast))
    cut = "; the change goes on" if right > xs[-1] or bottom > ys[-1] else ""
    heading = f"{title} at {xs[0]},{ys[0]}..{xs[-1]},{ys[-1]}{cut}"
    return [heading, *(_GAP.join(parts).rstrip() for row in rows for parts in row)]
