import pytest
from frames import FRAMES, SIZE
from PIL import Image


@pytest.mark.parametrize("name", FRAMES)
def test_frame(name, image_regression):
    image = Image.frombytes("1", SIZE, bytes.fromhex(FRAMES[name]))
    image_regression.check(image, diff_threshold=0)
