"""A scene is added to a module however that was saved."""

import pytest

from goldframe.scenes.modules import global_names, with_scene

SCENE = '@scene\ndef new(app):\n    app.press("é→")\n'
NEW = SCENE.encode()
IMPORT = b"from goldframe import scene\n"
BOM = b"\xef\xbb\xbf"
LATIN = b"# coding: latin-1\n" + IMPORT + b"X = '\xe9'\n"


def crlf(source):
    return source.replace(b"\n", b"\r\n")


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (b"", IMPORT + b"\n\n" + NEW),
        (IMPORT + b"X = 1  # last", IMPORT + b"X = 1  # last\n\n\n" + NEW),
        (IMPORT + b"\n\n\n", IMPORT + b"\n\n\n" + NEW),
        (crlf(IMPORT + b"X = 1\n"), crlf(IMPORT + b"X = 1\n\n\n" + NEW)),
        (BOM + b"X = 1\n", BOM + b"X = 1\n" + IMPORT + b"\n\n" + NEW),
        (LATIN, LATIN + b'\n\n@scene\ndef new(app):\n    app.press("\xe9\\u2192")\n'),
        (
            b'"""Doc."""\nfrom os import (\n  sep,\n)\nX = 1\n',
            b'"""Doc."""\nfrom os import (\n  sep,\n)\n' + IMPORT + b"X = 1\n\n\n" + NEW,
        ),
        (b"import os; X = (\n1)\n", b"import os; X = (\n1)\n" + IMPORT + b"\n\n" + NEW),
        (
            b"from goldframe import scene as s\n",
            b"from goldframe import scene as s\n" + IMPORT + b"\n\n" + NEW,
        ),
    ],
    ids=["new", "unended", "blank", "crlf", "bom", "latin", "imports", "semicolon", "renamed"],
)
def test_scene_and_its_import_are_added_and_no_other_byte_changes(before, after):
    assert with_scene(before, SCENE) == after
    compile(after, "module", "exec")


def test_names_in_use_include_builtins_but_no_locals():
    source = b"import os\nOK = 1\ndef helper(app):\n    rows = [len(row) for row in app]\n"
    assert global_names(source) == {"os", "OK", "helper", "len"}
