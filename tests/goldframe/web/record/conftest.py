import pytest

from tests.goldframe.support.kettle import Kettle

# BACK misbehaves in another way for each number of cups, and is harmless with one.
ON_KEY = """
    if(key == BACK && plain->kettle.cups == 3) abort();
    if(key == BACK && plain->kettle.cups == 4) for(;;) {}
    if(key == BACK && plain->kettle.cups == 5 && plain->language == 1) abort();
    if(key == BACK && plain->kettle.cups == 6) plain->language = 0;
    if(key == BACK && plain->kettle.cups == 7) plain->kettle.cups = ++frames_drawn;
"""


@pytest.fixture(scope="session")
def built_playable(tmp_path_factory, built_kettle):
    kettle = Kettle(tmp_path_factory.mktemp("playable") / "kettle", built_kettle.root)
    kettle.make_playable(ON_KEY)
    kettle.edit("src/plain.c", "enum {", "static int frames_drawn;\nenum {")
    kettle.edit("src/plain.c", "    oled_language =", "    frames_drawn++;\n    oled_language =")
    assert kettle.findings() == []
    return kettle


@pytest.fixture
def playable(tmp_path, built_playable):
    return Kettle(tmp_path / "kettle", built_playable.root)
