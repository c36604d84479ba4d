import pytest
from frames import FRAMES, SIZE
from PIL import Image


@pytest.mark.parametrize("name", FRAMES)
def test_frame(name, image_snapshot):
    image_snapshot(Image.frombytes("1", SIZE, bytes.fromhex(FRAMES[name])), f"{name}.png")
