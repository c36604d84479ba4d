from pathlib import Path

import pytest
from PIL import Image


@pytest.mark.parametrize("name", sorted(path.name for path in Path("frames").iterdir()))
def test_frame(name, image_regression):
    image = Image.frombytes("RGB", (320, 240), Path("frames", name).read_bytes())
    image_regression.check(image, diff_threshold=0)
