import pytest
from frames import FRAMES


@pytest.mark.parametrize("name", FRAMES)
def test_frame(name):
    """The floor: what pytest itself costs."""
