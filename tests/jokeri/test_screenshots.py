from pathlib import Path

from goldframe.goldens import png
from goldframe.output.screenshots import read_screenshot, screenshot_of

ROOT = Path(__file__).parents[2]


def test_screenshots_for_the_catalog_are_todays_frames():
    """The suite itself holds the goldens to what the game draws."""
    files = sorted((ROOT / "fap/screenshots").iterdir())
    assert files
    for path in files:
        frame = path.stem.replace("-", "/", 2)
        golden = png.decode((ROOT / f"goldens/{frame}.png").read_bytes(), (64, 128))
        is_current = read_screenshot(path).tobytes() == screenshot_of(golden).tobytes()
        assert is_current, f"run: goldframe screenshots {frame} --out fap/screenshots"
