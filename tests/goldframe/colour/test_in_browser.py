import pytest
from PIL import Image

from tests.goldframe.colour.test_goldens import GOLDEN
from tests.goldframe.support.reviewing import reviewing
from tests.goldframe.web.conftest import page
from tests.goldframe.web.report.test_in_browser import panel
from tests.goldframe.web.review.test_in_browser import await_left

__all__ = ["page"]
pytestmark = pytest.mark.slow

COLOUR_AT = """(canvas, [x, y]) => {
    const scale = canvas.width / 128;
    return [...canvas.getContext("2d").getImageData(x * scale, y * scale, 1, 1).data].slice(0, 3);
}"""


def test_review_shows_one_step_gives_both_values_and_accepts_it(page, kiosk):
    line = kiosk.edit("src/kiosk.c", "w, h, colour)", "w, h, colour ^ 32)")
    with reviewing(kiosk) as review:
        page.goto(review.url)
        shown = [panel(page, name).evaluate(COLOUR_AT, [105, 35]) for name in ("Golden", "Actual")]
        assert shown == [[255, 0, 0], [255, 4, 0]]
        diff = panel(page, "Diff")
        assert diff.evaluate(COLOUR_AT, [105, 35]) == [224, 0, 122]
        assert len(set(diff.evaluate(COLOUR_AT, [60, 5]))) == 1
        panel(page, "Diff, enlarged").hover(position={"x": 170, "y": 36})
        values = "golden #ff0000 (0xF800), actual #ff0400 (0xF820)"
        page.get_by_text(f"{values}; drawn by src/kiosk.c:{line}").wait_for()
        page.click("#group-accept")
        await_left(page, 0)
    with Image.open(kiosk / GOLDEN) as golden:
        assert golden.getpixel((105, 35)) == (255, 4, 0)
