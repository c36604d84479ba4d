"""The table that `goldframe fit` prints."""

from __future__ import annotations

from rich.console import Console
from rich.table import Table
from rich.text import Text

from goldframe.fit.tightest import Tightest
from goldframe.output.lines import harmless, quoted
from goldframe.output.terminal import echo

_PIPED_WIDTH = 200


def print_fit_table(rows: list[Tightest]) -> None:
    """The tightest come last, where they stay in view."""
    console = Console(highlight=False)
    if not console.is_terminal:
        console.width = _PIPED_WIDTH
    has_variants = any(row.measure.frame.variant for row in rows)
    table = Table(*["variant"] * has_variants, "lang", box=None, pad_edge=False)
    table.add_column("key", overflow="fold")
    for heading in ("box", "lines", "spare w", "spare h"):
        table.add_column(heading, justify="right", no_wrap=True)
    table.add_column("worst case", overflow="fold")
    for row in reversed(rows):
        text = row.measure.text
        cells = (
            *[row.measure.frame.variant] * has_variants,
            row.measure.frame.lang,
            row.key or "",
            f"{text.w}x{'scroll' if text.scrolls else text.h}",
            str(text.lines),
            str(row.measure.spare_width),
            "" if row.measure.spare_height is None else str(row.measure.spare_height),
            harmless(quoted(row.measure.string)),
        )
        table.add_row(*map(Text, cells), style="red" if row.tightness[0] < 0 else None)
    with console.capture() as printed:
        console.print(table)
    for line in printed.get().splitlines():
        echo(line.rstrip())
