import pytest

from tests.goldframe.support.projects import copy_jokeri
from tests.goldframe.support.repositories import commit

pytestmark = pytest.mark.slow
COLOURS = """(canvas) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    const starts = [...Array(data.length / 4).keys()].map((pixel) => 4 * pixel);
    return [...new Set(starts.map((at) => `rgb(${data.slice(at, at + 3).join(", ")})`))];
}"""


def test_wrong_deal_under_a_moved_title_is_shown_by_itself(browser, tmp_path):
    jokeri = copy_jokeri(tmp_path)
    commit(tmp_path)
    chrome, result = "fap/ui/widgets/chrome.c", "fap/ui/screens/result.c"
    moved = jokeri.edit(chrome, "box_inset(bar, 1, 1)", "box_moved(box_inset(bar, 1, 1), 0, 1)")
    broken = jokeri.edit(result, "title(game->finished)", "title(game->deal_count /*<b>*/)")
    assert jokeri.run("check", "--lang", "en").status == 1
    with browser.new_page() as page:
        page.goto((jokeri / ".goldframe/report.html").as_uri())
        page.wait_for_selector("#viewer h3")
        assert page.locator("#cause .place").all_inner_texts() == [f"{chrome}:{moved}"]
        assert page.locator("#whose").count() == 0
        assert "became" not in page.inner_text("main")
        page.locator("nav button", has_text=f"{result}:{broken}").click()
        assert "deal_count /*<b>*/" in page.inner_text("#cause")
        assert page.locator("b").count() == 0
        assert '"DEAL 1" became "DEAL 24"' in page.inner_text("#viewer")
        assert '"DEAL 4" became "DEAL 5"' in page.inner_text("#ways")
        marks = page.locator("#cause .edit-mark").all()
        colours = {mark.evaluate("mark => mark.style.backgroundColor") for mark in marks}
        assert len(colours) == 2
        assert colours <= {*page.locator("#whose canvas").first.evaluate(COLOURS)}
