import tomllib

import pytest

from goldframe.codegen.cache import load_tables
from goldframe.config.key_lines import key_lines
from goldframe.config.read import read_config
from goldframe.model.errors import CannotRun
from goldframe.model.frame_id import FrameId, Selection

SHARED = """[screen]
height = 8
layout = "pages"
buffer = "pixels"
[c]
sources = ["a.c"]
defines = ["A"]
"""


@pytest.fixture
def read(tmp_path):
    def read(variants):
        (tmp_path / "a.c").touch()
        (tmp_path / "goldframe.toml").write_text(variants + SHARED)
        return read_config(tmp_path, needs_scenes=False)

    return read


def test_variant_replaces_keys_and_dots_stand_for_the_shared_list(read):
    config = read("""
[variants.small]
screen = { width = 16 }
c = { defines = ["B"] }
[variants.big-2.screen]
width = 32
[variants.big-2.c]
defines = ["C", "..."]
[variants.big-2.device]
main = "loop"
""")
    small, big = config.for_variants()
    assert (small.variant, small.screen.size, small.c.defines) == ("small", (16, 8), ("B",))
    assert (big.variant, big.screen.size, big.c.defines) == ("big-2", (32, 8), ("C", "A"))
    assert (small.device, big.device.main, big.device.line) == (None, "loop", 10)
    assert (config, big.screen.buffer.line) == (small, 14)


ONE = "[variants.one]\nscreen.width = 8\n"


@pytest.mark.parametrize(
    ("more", "said"),
    [
        ("[variants.b]\n", ":3: variants.b.screen.width is missing"),
        ("[variants.b]\nscreen = { width = 0 }\n", ":4: variants.b.screen.width must be from 1"),
        ("[variants.b.screen]\nwidth = 8\nhight = 8\n", ":5: variants.b.screen.hight is not a"),
        ("c.sources = ['b.c']\n", ":3: variants.one.c.sources has 'b.c', which matches no file"),
        ("screen.height = ['...']\n", ':3: variants.one.screen.height has "...", but the shared'),
        ("c = 3\n", ":3: variants.one.c must be a table"),
        ("languages = ['de']\n", ":3: variants.one.languages is not a setting"),
        ("device = { main = 'm', timers = { t = 0 } }\n", ":3: variants.one.device.timers.t must"),
        ("[variants.One]\n", ":3: variants.One differs only in case from one"),
        ("[variants.'../up']\n", ":3: variants.../up cannot name a folder"),
        ("[variants.aux]\n", ":3: variants.aux cannot name a folder on Windows"),
        ("[variants.EN]\nscreen.width = 8\n", ":3: variants.EN is named as the language en"),
    ],
)
def test_error_names_the_variants_own_line(read, more, said):
    with pytest.raises(CannotRun) as raised:
        load_tables(read(ONE + more))
    assert f"goldframe.toml{said}" in str(raised.value)


def test_each_key_has_its_line_whatever_stands_in_strings_and_arrays():
    source = """a = '''
[b]
c = 1'''
list = [ # d = [
  { at = "}" },
  { at = 1.5 },
]
[[t]]
at = 1
[[t]]
"x.y" . z = { w = [1], at = 2 }
[b]
c = 2
"""
    assert tomllib.loads(source)
    paths = [("list", 1, "at"), ("t", 0, "at"), ("t", 1, "x.y", "z", "at"), ("b",), ("b", "c")]
    assert [key_lines(source)[path] for path in paths] == [6, 9, 11, 12, 13]


@pytest.mark.parametrize("pattern", ["ts-100", "ts-100/de/menu", "menu", "de", "*/de/*/top-02"])
def test_patterns_take_in_the_variant(pattern):
    frame, selection = FrameId("de", "menu", "top", 2, "ts-100"), Selection((pattern,), ("de",))
    assert frame.png == "ts-100/de/menu/top-02.png"
    assert selection.has(str(frame))
    assert selection.has_scene(frame.scene)
    assert not selection._replace(variants=("other",)).has(str(frame))
    assert not selection._replace(langs=("en",)).has(str(frame))
