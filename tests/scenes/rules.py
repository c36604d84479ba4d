from goldframe import scene

from ._words import DOWN, RIGHT


@scene
def page(table):
    top = table.choose("rules").app.rules
    yield from table.pages(RIGHT, lambda: (top.paragraph, top.line))


@scene(each={"one_line": 1, "two_lines": 2, "three_lines": 3})
def scrolled(table, lines):
    """The heading leaves, then the gap under it, then the paragraph's first line."""
    table.choose("rules").press(*[DOWN] * lines)
