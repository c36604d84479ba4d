"""Colour on a plain state with string tables, and on a firmware with its own main loop."""

import io
import random
from base64 import b64decode

import pytest
from PIL import Image

from goldframe.discover.outlines import outline_of
from goldframe.model.colour_frame import ColourFrame
from tests.goldframe.support.kettle import SCREENS
from tests.goldframe.support.lamp import discover
from tests.goldframe.web.record.test_record import recording

MAIN = """#include "gf_device.h"
void run(void) {
    for(int is_playing = 0, number = 0;; number++) {
        is_playing = gf_key_down(0) || (is_playing && !gf_key_down(1));
        is_playing ? picture(number) : gradient();
        if(!is_playing) label(2, 2, "Menu");
        gf_sleep(100);
    }
}
"""


def test_outline_has_the_edges_of_shapes_and_not_of_gradients_or_noise():
    def edges(data):
        return outline_of(ColourFrame((256, 40), "grey8", data)).bit_count()

    assert edges(bytes(range(256)) * 40) == 0
    assert edges(random.Random(1).randbytes(256 * 40)) < 5
    assert edges((bytes(100) + b"\x60" + b"\xff" * 20 + bytes(135)) * 40) == 3 * 40


def test_fit_search_and_explore_find_what_only_other_values_run_into(kettle, monkeypatch):
    monkeypatch.setenv("CFLAGS", "-O0")
    kettle.edit("goldframe.toml", '"pages"', '"grey8"')
    for name in ("src/oled.c", "src/oled.h"):
        kettle.edit(name, "OLED_HEIGHT / 8]", "OLED_HEIGHT]")
    kettle.edit("src/oled.c", "y / 8 * OLED_WIDTH", "y * OLED_WIDTH")
    kettle.edit("src/oled.c", "(oled_buffer[at] & ~(1 << bit)) | ink << bit", "ink ? 230 : x / 4")
    kettle.make_playable()
    bar = "if(kettle.drink == TEA) oled_fill((Box){60, 47, 28, 9}, 1);"
    kettle.edit(SCREENS, "    GfPhrase brewing", f"{bar} GfPhrase brewing")
    found = kettle.findings("fit", "--lang", "en")
    assert {(each["key"], "coffee" in each["text"]) for each in found} == {("home.brewing", True)}
    kettle.edit(SCREENS, "1, !chosen)", "1, 1)")
    assert "invisible" in kettle.kinds("explore", "--lang", "en", "--games", "1")


@pytest.mark.slow
@pytest.mark.wide
def test_video_gives_discover_one_frame_and_record_shows_the_golden(kiosk):
    kiosk.append("src/kiosk.c", MAIN)
    kiosk.append("goldframe.toml", '[device]\nmain = "run"\nkeys = ["ok", "back"]\n')
    (kiosk / "scenes/home.py").unlink()
    assert len(discover(kiosk, "60")["added"]) == 2
    assert kiosk.run("update").status == 0
    with recording(kiosk) as page:
        shown = b64decode(page.state["frame"]["png"])
    assert shown == (kiosk / "goldens/en/discovered/menu.png").read_bytes()
    with Image.open(io.BytesIO(shown)) as image:
        assert (image.getpixel((2, 2)), image.getpixel((0, 0))) == ((255, 255, 255), (0, 0, 99))
