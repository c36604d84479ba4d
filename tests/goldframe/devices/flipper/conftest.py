import pytest

from tests.goldframe.devices.flipper.tricks import Tricks


@pytest.fixture(scope="session")
def built_tricks(flipper_sdk, tmp_path_factory):
    """With its debug file read already."""
    folder = tmp_path_factory.mktemp("built")
    tricks = Tricks(folder / "warm", flipper_sdk.project("tricks", folder).root)
    tricks.device()
    return tricks


@pytest.fixture
def tricks(built_tricks, tmp_path):
    return Tricks(tmp_path / "tricks", built_tricks.root)


@pytest.fixture(scope="session")
def device(built_tricks):
    """In this process, where it boots only once."""
    return built_tricks.device()
