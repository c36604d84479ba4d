import pytest
from frames import FRAMES
from syrupy.extensions.single_file import SingleFileSnapshotExtension


@pytest.mark.parametrize("name", FRAMES)
def test_frame(name, snapshot):
    """Raw bytes, a file each: no PNG is encoded or decoded."""
    assert bytes.fromhex(FRAMES[name]) == snapshot(extension_class=SingleFileSnapshotExtension)
