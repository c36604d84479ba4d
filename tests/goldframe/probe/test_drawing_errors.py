"""Errors that the kettle's own drawing code cannot make, each reported by a few lines of C."""

import pytest

from tests.goldframe.support.kettle import SCREENS, Kettle

BEGIN = 'GF_TEXT_BEGIN("H", 1, 10, 10, 9, 7, GF_BOX_FIXED);'
END = "GF_TEXT_END(3, 5, 1);"


def text_with_ink(x, y):
    return f"{BEGIN} ink({x}, {y}); {END}"


# The C, and the kind and message of its one finding.
ERRORS = {
    "ink_left": (text_with_ink(9, 10), "overflow", "has ink 1 px left of its box"),
    "ink_right": (text_with_ink(19, 10), "overflow", "has ink 1 px right of its box"),
    "ink_above": (text_with_ink(10, 9), "overflow", "has ink 1 px above its box"),
    "ink_below": (text_with_ink(10, 17), "overflow", "has ink 1 px below its box"),
    "ink_clipped": (
        f"{BEGIN} ink(10, 10); GF_CLIPPED(12, 12); {END}",
        "overflow",
        "has ink that its box cuts off",
    ),
    "pixel_off_screen": ("GF_PIXEL(128, 5);", "offscreen", "paints the pixel at 128,5, off screen"),
    "text_without_end": (f"{BEGIN} ink(10, 10);", "crash", "GF_TEXT_BEGIN without GF_TEXT_END"),
    "too_many_texts": (
        f"for(int i = 0; i < 9999; i++) {{ {BEGIN} {END} }}",
        "crash",
        "drew more than the probe can record",
    ),
}
IN_THE_CORNERS = f"{BEGIN} ink(10, 10); ink(18, 16); {END}"
INK = "#define ink(x, y) (GF_PIXEL(x, y), oled_buffer[(y) / 8 * 128 + (x)] |= 1 << (y) % 8)\n"


@pytest.fixture(scope="module")
def findings(tmp_path_factory, built_kettle):
    """By the name of the case, and without those of the goldens."""
    kettle = Kettle(tmp_path_factory.mktemp("errors") / "kettle", built_kettle.root)
    cases = {name: code for name, (code, *_) in ERRORS.items()} | {"corners": IN_THE_CORNERS}
    kettle.append(SCREENS, INK)
    for name, code in cases.items():
        kettle.add_c(f"void {name}(void)", f"oled_fill((Box){{0, 0, 128, 64}}, 0); {code}")
    scene = "def of(app, name):\n    getattr(app.lib, name)()\n    return app.lib.oled_buffer"
    kettle.add_scenes("case", f"@scene(each={list(cases)})\n{scene}")
    # Each is checked alone, since a run lists a text's fault once for all the frames that have it.
    return {
        name: [
            (finding["kind"], finding["message"])
            for finding in kettle.findings("check", f"en/case/of_{name}")
            if finding["kind"] not in ("missing", "boxes")
        ]
        for name in cases
    }


@pytest.mark.parametrize("name", ERRORS)
def test_error_is_the_one_finding_of_its_frame(findings, name):
    _, kind, message = ERRORS[name]
    assert [(found, message in said) for found, said in findings[name]] == [(kind, True)], findings


def test_ink_in_the_corners_of_its_box_is_no_error(findings):
    assert findings["corners"] == []
