"""Each scene starts from the same device, whatever the scenes before it have done."""

from itertools import permutations

import pytest

from goldframe.devices.interface import Halted
from tests.goldframe.devices.flipper.tricks import playing, said_by

pytestmark = pytest.mark.slow


def outcome_of(device, trick):
    try:
        return said_by(device, trick)
    except Halted as halt:
        return halt.message


def test_within_a_scene_the_traces_stay(device):
    with playing(device, "leaves_traces") as play:
        first = play.said
        play.app.press("ok")
        second = play.said
    assert [line.split()[:2] for line in first[:2]] == [["ram", "0"], ["card", "0"]]
    assert [line.split()[:2] for line in second[:2]] == [["ram", "1"], ["card", "4"]]
    assert (first[2], second[2]) == ("2000-1-1/6 0:0:1", "2024-2-29/4 0:0:1")
    assert int(second[3].split()[1]) - int(first[3].split()[1]) == 250
    assert len({*first[4].split(), *second[4].split()}) == 4


@pytest.mark.parametrize("before", ["leaves_traces", "closes", "recurses", "counts_by_timer"])
def test_no_trace_of_a_scene_reaches_the_next(device, before):
    """Of the RAM, the heap, the card, the clock, the tick or the random numbers."""
    wanted = said_by(device, "leaves_traces")
    outcome_of(device, before)
    assert said_by(device, "leaves_traces") == wanted
    assert wanted[0].startswith("ram 0")


def test_another_boot_is_the_same(device):
    with playing(device, "leaves_traces") as one, playing(device, "leaves_traces") as other:
        assert one.state != other.state
        assert one.said == other.said


def test_an_app_that_writes_over_its_code_is_told_so_and_harms_no_other_scene(device):
    wanted = {
        "patches_its_code": "crashed: it wrote over its own code",
        "shows_its_number": ["number 1"],
    }
    for order in permutations(wanted):
        outcome_of(device, "crashes")  # after which no code has been translated
        assert {trick: outcome_of(device, trick) for trick in order} == wanted


def test_the_card_starts_as_the_folder_which_is_never_written_to(tricks):
    tricks.append("goldframe.toml", 'card = "card"\n')
    tricks.write("card/books/LONG.txt", "x" * 70_000 + "the end.")
    tricks.write("card/apps_data/tricks/best.txt", "42")
    tricks.write("card/.DS_Store", "")
    (tricks / "card/empty").mkdir()
    before, device = tricks.snapshot(), tricks.device()
    for _ in range(2):
        with playing(device, "reads_the_card") as play:
            assert play.said == ["70008 the end.", "2 42", "app 0"]
            play.app.press("ok")
            assert play.said == ["0 ", "0 ", "app 0"]
    assert tricks.changes_since(before) == set()

    tricks.write("card/apps_data/tricks/best.txt", "43")
    assert said_by(tricks.device(), "reads_the_card")[1] == "2 43"
