"""The code for the files, against a card that is full, missing, damaged or loses its power."""

from collections.abc import Callable
from typing import NamedTuple

import pytest

from tests.jokeri.card import Card, PowerCut
from tests.jokeri.flipper_rig import (
    BACK,
    DOWN,
    OK,
    RIGHT,
    UP,
    OnPc,
    card_with,
    codec,
    fixture,
    game_in,
)
from tests.jokeri.saves_format import (
    GAME_FILES,
    GAME_MAGIC,
    HEADER_BYTES,
    SETTINGS_FILES,
    counter_of,
    resealed,
    sealed,
    settings_file,
)

GAME = fixture("flipper_mid_trick.sav")
OTHER_GAME = fixture("quick_nines_result.sav")
LAST_DEAL = fixture("38_card_last_deal.sav")
SETTINGS = settings_file("en", harsh=1, bots=0)
NEWER_GAME = sealed(GAME_MAGIC, bytes(3000), version=0xFFFF)
SLOW = pytest.mark.slow


def past_notices(jokeri):
    while jokeri.notice:
        jokeri.tap(OK)
    return jokeri


def ready_to_save(files) -> OnPc:
    """In a new game, which Back will save over any old one."""
    jokeri = past_notices(OnPc(Card(dict(files)))).tap(OK)
    jokeri.tap(*[DOWN] * jokeri.app.can_continue, OK)
    return jokeri if jokeri.app.playing else jokeri.tap(DOWN, OK)


def ready_to_store(files) -> OnPc:
    """With a setting changed, which Back will store."""
    return past_notices(OnPc(Card(dict(files)))).tap(OK, UP, UP, OK, DOWN, RIGHT)


class Subject(NamedTuple):
    names: tuple[str, str]
    file: bytes
    other: bytes
    ready: Callable[[dict], OnPc]
    held: Callable[[OnPc], bytes | None]


SAVE = Subject(GAME_FILES, GAME, OTHER_GAME, ready_to_save, OnPc.game.fget)
CONFIG = Subject(
    SETTINGS_FILES, SETTINGS, settings_file(bots=2), ready_to_store, OnPc.settings.fget
)
BOTH = pytest.mark.parametrize("subject", [SAVE, CONFIG], ids=["game", "settings"])


def twice(subject):
    return dict.fromkeys(subject.names, subject.file)


def loaded(subject, files):
    return subject.held(past_notices(OnPc(Card(dict(files)))))


def flipped(file, at, bits=0xFF):
    return file[:at] + bytes([file[at] ^ bits]) + file[at + 1 :]


# Power cuts


def outcomes_of_cuts(subject, files, stride=1, stale_tails=False, spoil=None):
    """What loads after a cut at each change, as a string of o for old and n for new."""
    before = files | (spoil or {})
    old, outcomes = loaded(subject, before), ""
    while True:
        cut = len(outcomes) * stride
        jokeri = subject.ready(files)
        card, new = jokeri.card, subject.held(jokeri)
        assert new != old
        card.files, card.cut_at, card.stale_tails = dict(before), card.changes + cut, stale_tails
        try:
            jokeri.tap(BACK)
        except PowerCut:
            outcomes += {old: "o", new: "n"}.get(loaded(subject, card.files), "?")
        else:
            assert loaded(subject, card.files) == new
            return outcomes


def is_old_then_new(outcomes):
    return outcomes[0] + outcomes[-1] == "on" and not outcomes.lstrip("o").strip("n")


@pytest.mark.parametrize(
    "stale_tails", [False, pytest.param(True, marks=SLOW)], ids=["cut short", "stale tail"]
)
@pytest.mark.parametrize(
    "subject", [pytest.param(SAVE, marks=SLOW), CONFIG], ids=["game", "settings"]
)
def test_a_power_cut_at_any_byte_leaves_the_old_or_the_new(subject, stale_tails):
    outcomes = outcomes_of_cuts(subject, twice(subject), stale_tails=stale_tails)
    written = subject.ready(twice(subject)).tap(BACK).card.files[subject.names[0]]
    assert len(outcomes) == 2 * (1 + len(written))
    assert is_old_then_new(outcomes)


@pytest.mark.parametrize("at", [0, 1])
@pytest.mark.parametrize("other", ["missing", "torn", "older", "impossible"])
def test_a_power_cut_never_takes_the_only_good_copy(at, other):
    files = {GAME_FILES[at]: GAME} | {
        "missing": {},
        "torn": {GAME_FILES[1 - at]: GAME[:500]},
        "older": {GAME_FILES[1 - at]: resealed(OTHER_GAME, counter=counter_of(GAME) - 1)},
        "impossible": {GAME_FILES[1 - at]: resealed(flipped(GAME, 300), counter=99)},
    }[other]
    assert is_old_then_new(outcomes_of_cuts(SAVE, {}, stride=325, spoil=files))


def test_a_power_cut_in_the_first_save_leaves_no_game_or_the_new():
    assert is_old_then_new(outcomes_of_cuts(SAVE, {}, stride=325))


def test_a_power_cut_while_a_copy_is_mended_loses_nothing():
    for cut in (0, 1, 500, len(GAME)):
        card = Card({"pulka.sav": GAME, "pulka2.sav": b"x"}, cut_at=cut)
        with pytest.raises(PowerCut):
            OnPc(card)
        assert loaded(SAVE, card.files) == game_in(GAME)


def finish(jokeri):
    while jokeri.app.can_continue:
        jokeri.tap(OK).wait(25)
    return jokeri


@pytest.mark.parametrize("older", GAME_FILES)
@pytest.mark.parametrize("cut", [0, 1])
def test_a_power_cut_while_deleting_brings_back_no_earlier_game(older, cut):
    jokeri = OnPc(card_with(LAST_DEAL, cut_at=cut)).tap(OK, OK)
    jokeri.card.files[older] = resealed(OTHER_GAME, counter=1)
    with pytest.raises(PowerCut):
        finish(jokeri)
    assert jokeri.restarted().game == game_in(LAST_DEAL)


def test_a_finished_game_that_could_not_be_deleted_is_deleted_on_quitting():
    jokeri = OnPc(card_with(LAST_DEAL)).tap(OK, OK)
    jokeri.card.present = False
    assert finish(jokeri).notice == "delete_game no_card"
    jokeri.card.present = True
    assert jokeri.tap(OK).hold(BACK).has_quit
    assert jokeri.card.files == {}


# Damage


@pytest.mark.parametrize(
    ("subject", "stride"),
    [(CONFIG, 1), (SAVE, 61), pytest.param(SAVE, 1, marks=SLOW)],
    ids=["settings", "game, some bytes", "game"],
)
def test_a_flipped_byte_in_either_file_is_told_and_loses_nothing(subject, stride):
    sound = loaded(subject, twice(subject))
    for name in subject.names:
        for at in range(0, len(subject.file), stride):
            jokeri = OnPc(Card(twice(subject) | {name: flipped(subject.file, at)}))
            assert jokeri.notice.endswith(" recovered"), (name, at)
            assert subject.held(jokeri) == sound
            assert jokeri.card.files == twice(subject)


@pytest.mark.parametrize(
    ("subject", "stride"),
    [(CONFIG, 1), (SAVE, 61), pytest.param(SAVE, 1, marks=SLOW)],
    ids=["settings", "game, some bytes", "game"],
)
def test_a_flipped_byte_in_both_files_is_told_and_loads_nothing(subject, stride):
    nothing = loaded(subject, {})
    for at in range(0, len(subject.file), stride):
        files = dict.fromkeys(subject.names, flipped(subject.file, at))
        jokeri = OnPc(Card(dict(files)))
        assert jokeri.notice.endswith(" damaged"), at
        assert subject.held(jokeri) == nothing
        assert jokeri.card.files == files


def test_damage_just_after_a_save_does_not_bring_back_the_game_before():
    jokeri = ready_to_save(twice(SAVE)).tap(BACK)
    for name in GAME_FILES:
        assert loaded(SAVE, jokeri.card.files | {name: b""}) == jokeri.game


@pytest.mark.parametrize(
    ("files", "frame"),
    [
        ({"pulka.sav": GAME, "pulka2.sav": b""}, "recovered"),
        ({"pulka.sav": GAME + b"\0"}, "game_unread_damaged"),
        ({"pulka.sav": GAME + bytes(5000)}, "game_unread_damaged"),
        ({"pulka.sav": resealed(flipped(GAME, HEADER_BYTES + 300, 1))}, "game_unread_damaged"),
        ({"pulka.sav": SETTINGS}, "game_unread_damaged"),
        ({"pulka.sav": NEWER_GAME, "pulka2.sav": GAME}, "game_unread_newer"),
        ({"pulka.cfg": settings_file(bots=3)}, "settings_unread_damaged"),
        ({"pulka2.cfg": resealed(SETTINGS, version=0xFFFF)}, "settings_unread_newer"),
    ],
)
def test_the_notice_for_a_bad_file_is_its_golden(files, frame):
    assert OnPc(Card(files)).shows(f"en/notice/{frame}")


def test_files_of_a_newer_version_are_left_alone():
    files = {
        "pulka.sav": NEWER_GAME,
        "pulka2.sav": GAME,
        "pulka.cfg": resealed(SETTINGS, version=0xFFFF),
    }
    jokeri = past_notices(OnPc(Card(dict(files)))).tap(OK, OK)
    assert jokeri.shows("en/start_over/asks_before_new_game")
    assert jokeri.tap(OK, BACK).has_quit
    assert jokeri.card.files == files


def test_a_newer_versions_game_is_replaced_if_the_player_says_so():
    jokeri = ready_to_save(dict.fromkeys(GAME_FILES, NEWER_GAME)).tap(BACK)
    assert (jokeri.restarted().notice, jokeri.restarted().game) == (None, jokeri.game)


def test_a_save_is_not_done_while_a_newer_versions_file_would_still_outweigh_it():
    jokeri = ready_to_save(dict.fromkeys(GAME_FILES, NEWER_GAME))
    jokeri.card.failing = {jokeri.card.operations + 9}  # the opening of the second file to write
    assert jokeri.tap(BACK).notice == "save_game failed"
    assert [file == NEWER_GAME for file in jokeri.card.files.values()] == [False, True]


@pytest.mark.parametrize("counter", [5, 2**31 - 1, 2**32 - 1])
@pytest.mark.parametrize("names", [GAME_FILES, GAME_FILES[::-1]])
def test_the_later_file_is_loaded_and_copied_even_as_the_counter_wraps(counter, names):
    later = resealed(GAME, counter=(counter + 1) % 2**32)
    jokeri = OnPc(Card({names[0]: resealed(OTHER_GAME, counter=counter), names[1]: later}))
    assert (jokeri.notice, jokeri.game) == (None, game_in(GAME))
    assert jokeri.card.files == dict.fromkeys(names, later)


# A card that is full, missing or failing


@BOTH
@pytest.mark.parametrize("room", [0, 1, 30])
def test_a_full_card_is_told_and_keeps_the_old_file(subject, room):
    jokeri = subject.ready(twice(subject))
    jokeri.card.capacity = len(subject.file) + room
    assert jokeri.tap(BACK).notice.endswith(" full")
    after = jokeri.restarted()
    assert (after.notice, subject.held(after)) == (None, loaded(subject, twice(subject)))


def test_room_for_one_copy_is_enough():
    jokeri = ready_to_save({})
    jokeri.card.capacity = len(codec().encode(jokeri.app.session))
    assert jokeri.tap(BACK).notice is None
    assert jokeri.restarted().game == jokeri.game


def test_a_game_outlasts_a_missing_card_and_is_saved_once_it_is_back():
    jokeri = ready_to_save(twice(SAVE))
    jokeri.card.present = False
    assert jokeri.tap(BACK).shows("en/notice/game_unsaved_no_card")
    game, jokeri.card.present = jokeri.game, True
    assert jokeri.tap(OK, BACK).has_quit
    assert jokeri.restarted().game == game


def test_a_save_that_could_not_be_looked_for_is_not_replaced_unasked():
    jokeri = OnPc(card_with(GAME, present=False))
    assert jokeri.tap(OK).shows("en/notice/game_unread_no_card")
    assert jokeri.tap(OK, OK, OK).shows("en/start_over/asks_before_new_game")


@BOTH
@pytest.mark.parametrize("fault", ["one fails", "two fail", "pulled"])
def test_whichever_operation_of_a_save_fails_the_player_is_told_the_truth(subject, fault):
    old, told = loaded(subject, twice(subject)), set()
    for number in range(12):
        jokeri = subject.ready(twice(subject))
        card, new = jokeri.card, subject.held(jokeri)
        at = card.operations + number
        if fault == "pulled":
            card.pulled_at = at
        else:
            card.failing = {at} if fault == "one fails" else {at, at + 6}
        failed = jokeri.tap(BACK).notice is not None
        assert card.operations > at
        assert loaded(subject, card.files) in ((old, new) if failed else (new,)), number
        told.add(failed)
    assert told == {True, False}


@pytest.mark.parametrize("number", range(12))
def test_whichever_operation_of_a_load_fails_nothing_is_lost(number):
    card = card_with(GAME, SETTINGS, failing={number})
    jokeri = past_notices(OnPc(card))
    assert card.operations > number
    assert (jokeri.game, jokeri.settings) == (game_in(GAME), loaded(CONFIG, twice(CONFIG)))
    assert card.files == card_with(GAME, SETTINGS).files
