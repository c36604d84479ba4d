import pytest

from tests.goldframe.support.kettle import Kettle
from tests.goldframe.support.variants import VARIANTS


@pytest.fixture(scope="session")
def built_line(tmp_path_factory, built_kettle):
    line = Kettle(tmp_path_factory.mktemp("line") / "kettle", built_kettle.root)
    height = "#define OLED_HEIGHT 64\n"
    line.edit("src/oled.h", height, f"#ifndef OLED_HEIGHT\n{height}#endif\n")
    line.append("goldframe.toml", VARIANTS)
    line.first_update = line.run("update")
    return line


@pytest.fixture
def line(tmp_path, built_line):
    """A green copy of the kettle with two variants, and a warm cache for both."""
    return Kettle(tmp_path / "kettle", built_line.root)
