"""Runs many short scenes of one app at once, and sorts what was said by the scene."""

from collections import defaultdict
from textwrap import indent
from typing import NamedTuple

from PIL import Image

_CALLS = """
class Calls(dict):
    def __init__(self, app):
        self.lib = app.lib

    def __missing__(self, name):
        found = getattr(self.lib, name)
        if not callable(found):
            return found
        return lambda *given: found(*(a.encode() if isinstance(a, str) else a for a in given))
"""


class Said(NamedTuple):
    where: str  # findings, warnings or not_checked
    kind: str
    message: str
    place: tuple


class Scripted:
    """A script is Python in which the app's functions need no `lib.`, and take a str for bytes."""

    def __init__(self, app, scripts):
        self.app, self._said = app, defaultdict(list)
        source = _CALLS
        for name, script in scripts.items():
            body = f"exec({script!r}, {{}}, names := Calls(app))\nreturn names.get('shown')\n"
            source += f"@scene\ndef {name}(app):\n{indent(body, '    ')}"
        app.add_scenes("case", source)
        app.run("update")
        ran = app.run("check", "--json")
        assert ran.status < 2, ran.err
        for where in ("findings", "warnings", "not_checked"):
            for entry in ran.json[where]:
                kind, message = entry.get("kind") or entry["check"], entry.get("message")
                place = entry.get("file"), entry.get("line")
                for frame in (entry.get("frame"), *entry.get("also_in", ())):
                    self._said[frame].append(Said(where, kind, message or entry["reason"], place))

    def said(self, name):
        return self._said[f"en/case/{name}"]

    def picture(self, name, mode="1"):
        with Image.open(self.app / f"goldens/en/case/{name}.png") as image:
            return image.convert(mode)

    def has_golden(self, name):
        return (self.app / f"goldens/en/case/{name}.png").exists()

    def expect(self, name, expected, words, source):
        """`expected` is the one thing said: its kind, after its list unless that is `findings`,
        and then the app's function on whose first line it is."""
        *where, kind, function = expected.split()
        [said] = self.said(name)
        assert (said.where, said.kind) == (where[0] if where else "findings", kind), said
        assert words in said.message and "earlier" not in said.message, said
        assert said.place == (source, self.app.line(source, f" {function}("))
