"""The `golden_frame` fixture, in a project that has no goldframe.toml."""

import numpy
import pytest
from hypothesis import given
from hypothesis import strategies as st
from PIL import Image

from goldframe.model.mono_frame import MonoFrame
from goldframe.plugin.frames import read_frame

TESTS = """
import pytest
from PIL import Image
from goldframe import GoldenFrame

def picture():
    image = Image.new("1", (20, 9), "white")
    image.putpixel((3, 4), 0)
    return image

def test_two(golden_frame: GoldenFrame):
    golden_frame.check(picture())
    golden_frame.check(bytes(27), "blank", size=(20, 9), layout="xbm")

@pytest.mark.parametrize("word", ["en", "a/b", "a:b"])
def test_each(golden_frame, word):
    golden_frame.check(picture())
"""


@pytest.fixture
def project(kettle):
    (kettle / "goldframe.toml").unlink()
    kettle.write("test_own.py", TESTS)
    return kettle


def test_golden_is_written_only_when_asked_and_then_holds_every_pixel(project):
    assert "4 failed" in project.pytest().out
    assert not (project / "test_own").exists()
    assert project.pytest("--regen-all").status == 0
    names = {path.name for path in (project / "test_own").iterdir()}
    assert {"test_two.png", "test_two.blank.png", "test_each-en.png"} < names
    assert len(names) == 5
    project.edit("test_own.py", "(3, 4)", "(3, 5)")
    ran = project.pytest()
    assert "test_own/test_two.png  2 pixels differ in 3,4..3,5" in ran.out
    assert (project / ".goldframe/tests/test_own/test_two/diff.png").exists()
    assert [project.pytest(*flag).status for flag in (["--force-regen"], [])] == [1, 0]


def test_force_regen_writes_every_frame_of_a_test_before_it_fails(project):
    assert "4 failed" in project.pytest("--force-regen").out
    assert project.pytest().status == 0


def packed(bits, first_is_high):
    return sum(bit << (7 - place if first_is_high else place) for place, bit in enumerate(bits))


@given(st.integers(1, 20), st.integers(1, 20), st.randoms(use_true_random=False))
def test_every_form_of_a_picture_is_the_same_frame(width, height, rng):
    ink = [[rng.getrandbits(1) for _ in range(width)] for _ in range(height)]
    size, array = (width, height), numpy.array(ink)
    eights = [row[x : x + 8] for row in ink for x in range(0, width, 8)]
    buffers = {
        "rows": [packed(bits, True) for bits in eights],
        "xbm": [packed(bits, False) for bits in eights],
        "pages": [
            packed(array[y : y + 8, x], False) for y in range(0, height, 8) for x in range(width)
        ],
        "bytes": [7 * bit for row in ink for bit in row],
    }
    expected = MonoFrame(size, bytes(buffers["rows"]))
    for layout, data in buffers.items():
        assert read_frame(bytes(data), size, layout, False) == expected
        assert read_frame(data, size, layout, False) == expected
        negative = bytes(0 if layout == "bytes" and byte else 255 - byte for byte in data)
        assert read_frame(negative, size, layout, True) == expected
    image = Image.fromarray(array == 0)
    for frame in (
        array,
        array == 1,
        array * 255,
        numpy.asfortranarray(array),
        image,
        image.convert("RGB"),
    ):
        assert read_frame(frame, None, None, False) == expected


@pytest.mark.parametrize(
    ("frame", "size", "layout", "cause"),
    [
        (bytes(8), None, None, "needs size"),
        (bytes(8), (8, 8), "page", "a layout"),
        ("########", (8, 8), "rows", "must be bytes.*not a str"),
        (bytes(7), (8, 8), "rows", "has 7 bytes, but 8x8 in the rows layout takes 8"),
        (Image.new("I;16", (2, 2), 128), None, None, "more than 8 bits"),
        (Image.new("RGBA", (2, 2)), None, None, "transparent pixels"),
        (bytes(7), (2, 2), "rgb565", "has 7 bytes, but 2x2 in the rgb565 layout takes 8"),
        (bytes([0, 1, 15, 15]), (2, 2), "bytes", r"3 different values \(0, 1, 15\), but grey"),
        (bytes([1, 1, 15, 15]), (2, 2), "bytes", "1 and 15, which are both ink.*grey8"),
        (numpy.array([[0, 1, 255]]), None, None, "only 0 and 1"),
        (numpy.zeros((2, 2, 3)), None, None, "shape"),
        (numpy.zeros((0, 2)), None, None, "from 1 to 4096"),
    ],
)
def test_what_is_no_frame_is_refused(frame, size, layout, cause):
    with pytest.raises((TypeError, ValueError), match=cause):
        read_frame(frame, size, layout, False)
