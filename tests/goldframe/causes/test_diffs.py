from pathlib import Path
from tempfile import TemporaryDirectory

from hypothesis import given, settings
from hypothesis import strategies as st

from goldframe.causes.base import Versions
from goldframe.causes.diffs import Diff
from goldframe.causes.lines import split_hunk
from goldframe.goldens.repository import Git

LINES = [b"a(1);\n", b"a(2);\n", b"  b();\n", b"{\n", b"}\n", b"\n", b"\xff\rc\n", b"@@ -1 +1 @@\n"]
TEXTS = st.tuples(st.lists(st.sampled_from(LINES), max_size=9), st.sampled_from([b"", b"end"])).map(
    lambda parts: b"".join(parts[0]) + parts[1]
)


@settings(max_examples=60)
@given(st.lists(st.tuples(st.none() | TEXTS, st.none() | TEXTS).filter(lambda p: p[0] != p[1])))
def test_no_piece_gives_the_old_files_and_every_piece_the_new(pairs):
    old, new = (
        {Path(str(n)): pair[side] for n, pair in enumerate(pairs) if pair[side] is not None}
        for side in (0, 1)
    )
    changed = [
        Versions(p if p in old else None, p if p in new else None, old.get(p, b""), new.get(p, b""))
        for p in sorted({*old, *new})
    ]
    with TemporaryDirectory() as scratch:
        diff = Diff(Git.in_folder(Path(scratch)), changed, Path(scratch))
    assert (diff.contents(()), diff.contents(diff.pieces)) == (old, new)


def test_hunk_is_not_cut_inside_a_bracket_or_after_a_new_condition():
    added = [b"if(a)\n", b"  b();\n", b"c(1,\n", b"2);\n", b"draw(x + 1);\n", b"d();\n"]
    parts = split_hunk((b"draw(x);\n",), tuple(added))
    assert [(len(old), len(new)) for old, new in parts] == [(0, 2), (0, 2), (1, 1), (0, 1)]
